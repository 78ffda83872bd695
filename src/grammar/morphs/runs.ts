/**
 * A *run* is all the affixes on one side of a stem. Runs are read from the word's edge inward, so that prefixes and
 * suffixes share their code: a *depth* is a number of UTF-16 units from that edge.
 */
import type { WordClass } from "../../lexicon/categories.js";
import { canCut } from "../../text/letters.js";

export const [PREFIXES, SUFFIXES] = [0, 1];
export const EDGES = [PREFIXES, SUFFIXES];

/** No run is longer. */
export const LONGEST_RUN = 14;

/** The letters of `word` between two depths. */
export function between(word: string, edge: number, from: number, to: number): string {
  return edge === PREFIXES ? word.slice(from, to) : word.slice(word.length - to, word.length - from);
}

export function codeAt(word: string, edge: number, depth: number): number {
  return word.charCodeAt(edge === PREFIXES ? depth : word.length - 1 - depth);
}

export function canCutAt(word: string, edge: number, depth: number): boolean {
  return canCut(word, edge === PREFIXES ? depth : word.length - depth);
}

/** The hash of some letters and one more. It stays a small integer, which a `Map` finds quickly. */
export function extended(hash: number, code: number): number {
  return (Math.imul(hash ^ code, 0x9e3779b1) ^ (hash >>> 13)) & 0x3fffffff;
}

/** The hash of no letters. */
export const EMPTY_HASH = 0x1f123bb5;

/** The ways in which words inflect. Each has its own frequencies of runs. */
export const [VERBS, NOUNS, NAMES, OTHER_WORDS] = [0, 1, 2, 3];
export const INFLECTIONS = [VERBS, NOUNS, NAMES, OTHER_WORDS];

/** Without word classes, every word inflects as a noun. */
export function inflectionOf(wordClass: WordClass | undefined): number {
  if (wordClass === "VERB" || wordClass === "AUX") return VERBS;
  if (wordClass === "PROPN") return NAMES;
  return !wordClass || wordClass === "NOUN" || wordClass === "ADJ" ? NOUNS : OTHER_WORDS;
}

/** Verbs have one template of slots at each edge, and all other words share another. */
export const TEMPLATES = [VERBS, NOUNS];

export function templateOf(inflection: number): number {
  return Math.min(inflection, NOUNS);
}

/** The chance of each run at one edge of a word. */
export interface RunModel {
  /** Writes the chance of the run that ends at each depth, up to `LONGEST_RUN` or the word's length. */
  chancesAlong(word: string, into: Float64Array): void;
}

/** A word cut into morphs, which spell it when joined. */
export interface Cut {
  /** [edges] The affixes, each list from the word's edge inward. */
  affixes: string[][];
  /** [edges] The same as they are spelled. */
  runs: readonly string[];
  stem: string;
}

export function morphsOf({ affixes, stem }: Cut): string[] {
  return [...affixes[PREFIXES], stem, ...affixes[SUFFIXES].toReversed()];
}
