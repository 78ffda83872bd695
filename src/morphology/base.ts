/** Chooses the form that stands for its family, as a dictionary's headword does. */
import type { Families } from "./families.js";

/** What a letter more costs a headword, and a gloss, which should be the bare word even where that is rare. */
export const LETTER_COSTS = { headword: 0.6, gloss: 2.5 };
/** What a form gains from being e times as common. */
const COUNT_GAIN = 0.5;
/** What it gains when e times as many families take its affixes. */
const PATTERN_GAIN = 0.8;

/**
 * [words] The larger, the better a form does as its family's headword. The plainest form is short and common, and has
 * affixes that many families take, as the Swahili infinitive `ku-...-a` does.
 */
export function plainness(
  words: readonly string[],
  counts: ArrayLike<number>,
  families: Families,
  letterCost: number,
): Float32Array {
  const { root, stemStart, stemEnd } = families;
  const hasRelatives = new Uint8Array(words.length);
  for (const [word, family] of root.entries()) if (family !== word) hasRelatives[word] = hasRelatives[family] = 1;
  const patterns = words.map((word, id) =>
    hasRelatives[id] ? `${word.slice(0, stemStart[id])} ${word.slice(stemEnd[id])}` : "",
  );
  const uses = new Map<string, number>();
  for (const pattern of patterns) uses.set(pattern, (uses.get(pattern) ?? 0) + 1);
  return Float32Array.from(
    words,
    (word, id) =>
      PATTERN_GAIN * Math.log(uses.get(patterns[id]) ?? 1) +
      COUNT_GAIN * Math.log(counts[id] + 0.5) -
      letterCost * word.length,
  );
}
