/** The spelling prior's view of a word. */
import { extendHash, type Letters } from "./letters.js";
import type { Transliteration } from "./model.js";
import { T } from "./tune.js";

/** 32-bit words in a spelling. */
export const SPELLING_WORDS = 4;

/** Fills `spellings`, which is [words, SPELLING_WORDS], with each word's set of neighbouring letters, hashed to 128 bits. */
export function fillSpellings(
  spellings: Uint32Array,
  { codes, starts }: Letters,
  transliteration: Transliteration,
): void {
  const compared = new Map(transliteration);
  spellings.fill(0);
  for (let word = 0; word + 1 < starts.length; word++) {
    let previous = 0;
    let earlier = -1;
    for (let at = starts[word]; at <= starts[word + 1]; at++) {
      const letter = at < starts[word + 1] ? (compared.get(codes[at]) ?? codes[at]) : 0;
      if (T[85] && letter === previous) continue;
      const bit = extendHash(previous, letter) >>> 23;
      spellings[word * SPELLING_WORDS + (bit >> 5)] |= 1 << (bit & 31);
      if (T[86] && earlier >= 0) {
        const b = extendHash(earlier, letter) >>> 23;
        spellings[word * SPELLING_WORDS + (b >> 5)] |= 1 << (b & 31);
      }
      earlier = previous;
      previous = letter;
    }
  }
}
