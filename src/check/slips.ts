/** Pairs of words that are one slip of the pen apart. */
import type { IndexedText } from "../text/indexed.js";

/** The usual form is at least this many times as common as the slip. */
export const LEAST_RATIO = 3;
const RUN_LETTERS = 4;

export interface Neighbours {
  rare: number;
  usual: number;
  /** How many letters they share at their starts and at their ends. */
  before: number;
  after: number;
  /** The letters between those, in the rare word and in the usual one. */
  has: string;
  lacks: string;
}

/** The word, and the word without each of its letters. Two words that are one slip apart share one of these. */
function shortenings(letters: string[]): string[] {
  const word = letters.join("");
  const keys = [word];
  for (let place = 0, at = 0; place < letters.length; at += letters[place++].length) {
    keys.push(word.slice(0, at) + word.slice(at + letters[place].length));
  }
  return keys;
}

/** The runs of letters, with the word's ends marked, that overlap its letters from `start` up to `end`. */
export function runsOver(letters: string[], start = 0, end = letters.length): string[] {
  const marked = ["#", ...letters, "#"];
  const runs: string[] = [];
  for (let at = Math.max(0, start + 2 - RUN_LETTERS); at <= Math.min(end, marked.length - RUN_LETTERS); at++) {
    let run = "";
    for (let letter = at; letter < at + RUN_LETTERS; letter++) run += marked[letter];
    runs.push(run);
  }
  return runs;
}

/** How `rare` differs from `usual`, if by one letter changed, added or left out, or by two that changed places. */
function differenceOf(rare: string[], usual: string[]): Omit<Neighbours, "rare" | "usual"> | undefined {
  const shorter = Math.min(rare.length, usual.length);
  let [before, after] = [0, 0];
  while (before < shorter && rare[before] === usual[before]) before++;
  while (before + after < shorter && rare.at(-1 - after) === usual.at(-1 - after)) after++;
  const [has, lacks] = [rare, usual].map((letters) => letters.slice(before, letters.length - after));
  const isSwap = has.length === 2 && lacks.length === 2 && has[0] === lacks[1] && has[1] === lacks[0];
  if (!isSwap && (has.length > 1 || lacks.length > 1)) return undefined;
  return { before, after, has: has.join(""), lacks: lacks.join("") };
}

/** Every pair of `ids` that is one slip apart, of which the second is the commoner. `spellings` are the words' letters. */
export function findNeighbours({ counts }: IndexedText, ids: number[], spellings: string[][]): Neighbours[] {
  const index = new Map<string, number[]>();
  for (const word of ids.filter((id) => counts[id] >= LEAST_RATIO)) {
    for (const key of shortenings(spellings[word])) if (!index.get(key)?.push(word)) index.set(key, [word]);
  }
  const pairs: Neighbours[] = [];
  for (const rare of ids) {
    const near = new Set<number>();
    for (const key of shortenings(spellings[rare])) for (const usual of index.get(key) ?? []) near.add(usual);
    for (const usual of near) {
      const difference = counts[usual] > counts[rare] && differenceOf(spellings[rare], spellings[usual]);
      if (difference) pairs.push({ rare, usual, ...difference });
    }
  }
  return pairs;
}
