/** The spelling prior's view of a word. */
import { extendHash, type Letters } from "./letters.js";
import type { Transliteration } from "./model.js";

/** 32-bit words in a spelling. */
export const SPELLING_WORDS = 4;
/** Stands before the first letter and after the last. */
const EDGE = 0;

/**
 * Fills `spellings`, which is [words, SPELLING_WORDS], with each word's set of pairs of letters, hashed to 128 bits.
 * Pairs may skip a letter and doubled letters count once, since languages differ most in vowels and in doubling.
 */
export function fillSpellings(
  spellings: Uint32Array,
  { codes, starts }: Letters,
  transliteration: Transliteration,
): void {
  const compared = new Map(transliteration);
  const addPair = (word: number, first: number, second: number): void => {
    const bit = extendHash(first, second) >>> 23;
    spellings[word * SPELLING_WORDS + (bit >> 5)] |= 1 << (bit & 31);
  };
  spellings.fill(0);
  for (let word = 0; word + 1 < starts.length; word++) {
    let [earlier, previous] = [EDGE, EDGE];
    for (let at = starts[word]; at <= starts[word + 1]; at++) {
      const letter = at < starts[word + 1] ? (compared.get(codes[at]) ?? codes[at]) : EDGE;
      if (letter === previous) continue;
      addPair(word, earlier, letter);
      addPair(word, previous, letter);
      earlier = previous;
      previous = letter;
    }
  }
}
