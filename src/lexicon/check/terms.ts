/** Words of the reference that nearly always have one rendering, and in a few verses have another instead. */
import { placesByKey } from "../../compute/sparse.js";
import { lineCount, lineOf } from "../../text/indexed.js";
import { lettersOf } from "../../text/letters.js";
import { type Evidence, linesByWord } from "./evidence.js";
import type { Unlabelled } from "./finding.js";

/** A rarer word has no usual rendering to speak of. */
const LEAST_VERSES = 10;
/** A word in more of the verses than this belongs to the grammar, unless its rendering is as steady as a name's. */
const COMMON_SHARE = 0.03;
const STEADY_SHARE = 0.85;
/** The share of its verses in which a key term has its usual rendering. */
const USUAL_SHARE = 0.7;
/** The share of the other verses that a second rendering must account for. */
const RIVAL_SHARE = 0.4;
/** In fewer verses, a link may be the aligner's mistake. */
const LEAST_RIVAL_VERSES = 3;
/** Forms of one word share at least this many letters in a row, or most of a shorter word. */
const SHARED_LETTERS = 4;

/** A test for the forms that look like `word`, which catches relatives that the dictionary files apart. */
function resembling(word: string): (other: string) => boolean {
  const letters = lettersOf(word);
  const length = Math.min(SHARED_LETTERS, Math.ceil(0.6 * letters.length));
  const pieces = letters.slice(length - 1).map((_, start) => letters.slice(start, start + length).join(""));
  return (other) => pieces.some((piece) => other.includes(piece));
}

/** The lines in which each word is linked to the term, the word with the most first. */
function renderingsOf(
  { source, links }: Evidence,
  own: Int32Array,
  keyOf: (word: number) => number,
): [number, Set<number>][] {
  const lines = new Map<number, Set<number>>();
  for (const link of own) {
    const key = keyOf(source.tokens[links.source[link]]);
    lines.set(key, (lines.get(key) ?? new Set<number>()).add(links.line[link]));
  }
  return [...lines].sort((a, b) => b[1].size - a[1].size);
}

function checkTerm(evidence: Evidence, term: number, own: Int32Array, verses: number[]): Unlabelled[] {
  const { source, target, entryOf, headwords, entryCounts } = evidence;
  const [first, ...others] = renderingsOf(evidence, own, (word) => entryOf[word]);
  if (!first || !others.some(([, lines]) => lines.size >= LEAST_RIVAL_VERSES)) return [];
  const usual = headwords[first[0]];
  const resembles = resembling(usual);
  const isUsual = (word: number): boolean => entryOf[word] === first[0] || resembles(source.words[word]);
  const without = new Set(verses.filter((line) => !first[1].has(line) && !lineOf(source, line).some(isUsual)));
  const share = 1 - without.size / verses.length;
  const isCommon = verses.length > COMMON_SHARE * lineCount(source);
  if (share < (isCommon ? STEADY_SHARE : USUAL_SHARE)) return [];
  return others.flatMap(([rival, linked]) => {
    const lines = [...linked].filter((line) => without.has(line));
    if (lines.length < Math.max(LEAST_RIVAL_VERSES, RIVAL_SHARE * without.size)) return [];
    if (entryCounts[rival] > COMMON_SHARE * lineCount(source)) return [];
    const counts = `"${usual}" in ${verses.length - without.size} verses, but "${headwords[rival]}" in ${lines.length}`;
    const score = (share * lines.length) / without.size;
    return {
      kind: "term",
      message: `"${target.words[term]}" is ${counts}.`,
      lines,
      words: [headwords[rival], usual],
      score,
    };
  });
}

export function findInconsistentTerms(evidence: Evidence, skipped: ReadonlySet<number>): Unlabelled[] {
  const { target, links } = evidence;
  const verses = linesByWord(target).map((lines) => lines.filter((line) => !skipped.has(line)));
  const { starts, places } = placesByKey(
    links.target.map((place) => target.tokens[place]),
    target.words.length,
  );
  return verses.flatMap((lines, term) =>
    lines.length < LEAST_VERSES
      ? []
      : checkTerm(evidence, term, places.subarray(starts[term], starts[term + 1]), lines),
  );
}
