/**
 * Rare forms that are one slip away from a commoner form and stand where its meaning is called for.
 * Inflection also changes a letter, but it makes the same change in many words, and gives runs of letters that other
 * words have too.
 */

import { cellOf } from "../compute/sparse.js";
import { countsOf } from "../core/counting.js";
import { type IndexedText, lineCount, lineOf } from "../text/indexed.js";
import { lettersOf } from "../text/letters.js";
import { type LinkStatistics, linesByWord } from "./evidence.js";
import type { Unlabelled } from "./finding.js";

/** A form that is commoner than this is a spelling, not a slip. */
const MOST_SLIPS = 3;
/** The usual form is at least this many times as common as the slip. */
const LEAST_RATIO = 3;
/** In shorter words, one letter more often makes another word. */
const LEAST_LETTERS = 4;
const MOST_LETTERS = 40;
const RUN_LETTERS = 4;
/** A meaning accounts for this share of an entry's occurrences. */
const MEANING_SHARE = 0.04;
/** A word that occurs more often than this for each verse, such as "the", shows nothing by being there. */
const EVERYWHERE = 0.2;
/** How much each sign of inflection counts against the log of the two forms' ratio. Fitted on planted slips. */
const PARALLEL_WEIGHT = 0.6;
const FAMILIARITY_WEIGHT = 1.5;

interface Neighbours {
  rare: number;
  usual: number;
  /** The letters that differ, and how far they are from the nearer end of the word. */
  change: string;
  /** The rare form's runs of letters over the change. */
  runs: string[];
}

/** The word, and the word without each of its letters. Two words that are one slip apart share one of these. */
function shortenings(letters: string[]): string[] {
  return [letters.join(""), ...letters.map((_, place) => letters.toSpliced(place, 1).join(""))];
}

/** The runs of letters, with the word's ends marked, that overlap its letters from `start` up to `end`. */
function runsOver(letters: string[], start: number, end: number): string[] {
  const marked = ["#", ...letters, "#"];
  const runs: string[] = [];
  for (let at = Math.max(0, start + 2 - RUN_LETTERS); at <= Math.min(end, marked.length - RUN_LETTERS); at++) {
    runs.push(marked.slice(at, at + RUN_LETTERS).join(""));
  }
  return runs;
}

/** How `rare` differs from `usual`, if by one letter changed, added or left out, or by two that changed places. */
function differenceOf(rare: string[], usual: string[]): Pick<Neighbours, "change" | "runs"> | undefined {
  const shorter = Math.min(rare.length, usual.length);
  let [before, after] = [0, 0];
  while (before < shorter && rare[before] === usual[before]) before++;
  while (before + after < shorter && rare.at(-1 - after) === usual.at(-1 - after)) after++;
  const [has, lacks] = [rare, usual].map((letters) => letters.slice(before, letters.length - after));
  const isSwap = has.length === 2 && lacks.length === 2 && has[0] === lacks[1] && has[1] === lacks[0];
  if (!isSwap && (has.length > 1 || lacks.length > 1)) return undefined;
  const change = `${before <= after ? before : `-${after}`} ${[has.join(""), lacks.join("")].sort()}`;
  return { change, runs: runsOver(rare, before, rare.length - after) };
}

/** Every pair of `ids` that is one slip apart, of which the second is the commoner. */
function findNeighbours({ counts }: IndexedText, ids: number[], spellings: string[][]): Neighbours[] {
  const index = new Map<string, number[]>();
  for (const word of ids.filter((id) => counts[id] >= LEAST_RATIO)) {
    for (const key of shortenings(spellings[word])) index.set(key, [...(index.get(key) ?? []), word]);
  }
  return ids.flatMap((rare) => {
    const near = new Set(shortenings(spellings[rare]).flatMap((key) => index.get(key) ?? []));
    return [...near].flatMap((usual) => {
      const difference = counts[usual] > counts[rare] && differenceOf(spellings[rare], spellings[usual]);
      return difference ? { rare, usual, ...difference } : [];
    });
  });
}

/** Whether the reference has one of the meanings of `word` in each of `lines`. */
function isCalledFor(
  { target, entryOf, entryCounts, linkCounts }: LinkStatistics,
  word: number,
  lines: number[],
): boolean {
  const entry = entryOf[word];
  const isMeaning = (other: number): boolean =>
    target.counts[other] < EVERYWHERE * lineCount(target) &&
    cellOf(linkCounts, entry, other) >= MEANING_SHARE * entryCounts[entry];
  return lines.every((line) => lineOf(target, line).some(isMeaning));
}

export function findSpellingVariants(evidence: LinkStatistics): Unlabelled[] {
  const { words, counts } = evidence.source;
  const spellings = words.map(lettersOf);
  const ids = [...words.keys()].filter(
    (id) => spellings[id].length >= LEAST_LETTERS && spellings[id].length <= MOST_LETTERS && !/\p{N}/u.test(words[id]),
  );
  const neighbours = findNeighbours(evidence.source, ids, spellings);
  const parallels = countsOf(neighbours.map(({ change }) => change));
  const wordsWithRun = countsOf(ids.flatMap((id) => runsOver(spellings[id], 0, MOST_LETTERS)));
  const lines = linesByWord(evidence.source);
  const isName = (word: number): boolean => evidence.entries.get(words[word])?.isName ?? false;
  const findings = new Map<number, Unlabelled>();
  for (const { rare, usual, change, runs } of neighbours) {
    if (counts[rare] > MOST_SLIPS || counts[usual] < LEAST_RATIO * counts[rare]) continue;
    if (isName(rare) && !isName(usual)) continue;
    const familiarity = Math.min(...runs.map((run) => wordsWithRun.get(run) ?? 1));
    const score =
      Math.log(counts[usual] / counts[rare]) -
      PARALLEL_WEIGHT * Math.log(parallels.get(change) ?? 1) -
      FAMILIARITY_WEIGHT * Math.log(familiarity);
    if (score <= (findings.get(rare)?.score ?? 0) || !isCalledFor(evidence, usual, lines[rare])) continue;
    const message = `"${words[rare]}" (${counts[rare]}) may be a slip for "${words[usual]}" (${counts[usual]}).`;
    findings.set(rare, { kind: "spelling", message, lines: lines[rare], words: [words[rare], words[usual]], score });
  }
  return [...findings.values()];
}
