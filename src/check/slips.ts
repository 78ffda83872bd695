/** Pairs of words that are one slip of the pen apart. */
import type { IndexedText } from "../text/indexed.js";
import { lettersOf } from "../text/letters.js";

/** The usual form is at least this many times as common as the slip. */
export const LEAST_RATIO = 3;
const RUN_LETTERS = 4;
const NONE: readonly number[] = [];

export interface Neighbours {
  rare: number;
  usual: number;
  /** How many letters they share at their starts and at their ends. */
  before: number;
  after: number;
  /** The first letter between those in the rare word, and in the usual one, or 0. */
  has: number;
  lacks: number;
  isSwap: boolean;
}

/** A word as a number for each letter. */
export function spellingOf(word: string): number[] {
  return lettersOf(word).map((letter) => {
    let hash = 0;
    for (let at = 0; at < letter.length; at++) hash = mixed(hash, letter.charCodeAt(at));
    return hash;
  });
}

/** The hash of a run of letters that goes on with one more. It stays a small integer, which maps look up fastest. */
function mixed(hash: number, letter: number): number {
  return (Math.imul(hash, 0x2c1b3c6d) + (hash >> 13) + letter) & 0x3fffffff;
}

/** The hashes of the word, and of the word without each of its letters. Two words that are one slip apart share one. */
function shortenings(letters: readonly number[]): number[] {
  const keys: number[] = [];
  for (let left = -1; left < letters.length; left++) {
    let hash = 0;
    for (let at = 0; at < letters.length; at++) if (at !== left) hash = mixed(hash, letters[at]);
    keys.push(hash);
  }
  return keys;
}

/** The hashes of the runs of letters, with the word's ends as letters, that overlap its letters from `start` up to `end`. */
export function runsOver(letters: readonly number[], start = 0, end = letters.length): number[] {
  const runs: number[] = [];
  for (
    let first = Math.max(-1, start + 1 - RUN_LETTERS);
    first < Math.min(end, letters.length + 2 - RUN_LETTERS);
    first++
  ) {
    let hash = 0;
    for (let at = first; at < first + RUN_LETTERS; at++)
      hash = mixed(hash, at < 0 || at === letters.length ? 1 : letters[at]);
    runs.push(hash);
  }
  return runs;
}

/** How `rare` differs from `usual`, if by one letter changed, added or left out, or by two that changed places. */
function differenceOf(rare: number[], usual: number[]): Omit<Neighbours, "rare" | "usual"> | undefined {
  const shorter = Math.min(rare.length, usual.length);
  let [before, after] = [0, 0];
  while (before < shorter && rare[before] === usual[before]) before++;
  while (before + after < shorter && rare.at(-1 - after) === usual.at(-1 - after)) after++;
  const [has, lacks] = [rare.length - before - after, usual.length - before - after];
  const isSwap = has === 2 && lacks === 2 && rare[before] === usual[before + 1] && rare[before + 1] === usual[before];
  if (!isSwap && (has > 1 || lacks > 1)) return undefined;
  return { before, after, has: has && rare[before], lacks: lacks && usual[before], isSwap };
}

/** Every pair of `ids` that is one slip apart, of which the second is the commoner. `spellings` are those of `spellingOf`. */
export function findNeighbours({ counts }: IndexedText, ids: number[], spellings: number[][]): Neighbours[] {
  const index = new Map<number, number[]>();
  for (const word of ids.filter((id) => counts[id] >= LEAST_RATIO)) {
    for (const key of shortenings(spellings[word])) if (!index.get(key)?.push(word)) index.set(key, [word]);
  }
  const pairs: Neighbours[] = [];
  for (const rare of ids) {
    const first = pairs.length;
    for (const key of shortenings(spellings[rare])) {
      for (const usual of index.get(key) ?? NONE) {
        if (counts[usual] <= counts[rare] || pairs.slice(first).some((pair) => pair.usual === usual)) continue;
        const difference = differenceOf(spellings[rare], spellings[usual]);
        if (difference) pairs.push({ rare, usual, ...difference });
      }
    }
  }
  return pairs;
}
