/** A word's prefixes and suffixes as rows of a table. They carry the person, tense and case that its vector blurs. */
import { hashOf } from "./vocabulary.js";

/** Features share rows by their hash. More rows would only let the model learn its verses by heart. */
export const AFFIX_ROWS = 4096;
const PREFIX_LENGTHS = [1, 2, 3, 4, 5, 6];
const SUFFIX_LENGTHS = [1, 2, 3, 4];
export const AFFIX_FEATURES = PREFIX_LENGTHS.length + SUFFIX_LENGTHS.length;

export function affixFeatures(word: string): number[] {
  const marked = ` ${word} `;
  const parts = [
    ...PREFIX_LENGTHS.map((length) => marked.slice(0, length + 1)),
    ...SUFFIX_LENGTHS.map((length) => marked.slice(-length - 1)),
  ];
  return parts.map((part) => hashOf(part) % AFFIX_ROWS);
}
