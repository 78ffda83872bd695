/** The spelling prior's view of a word. */
import { SPELLING_WORDS } from "../../src/align/shape";
import { Ints } from "../shared/slice";
import { extendHash, Letters } from "./letters";

/** Stands before the first letter and after the last. */
const EDGE = 0;

function addPair(spelling: Ints, first: i32, second: i32): void {
  const bit = extendHash(first, second) >>> 23;
  spelling[bit >> 5] = spelling[bit >> 5] | (1 << (bit & 31));
}

/**
 * Fills `spellings`, which is [words, SPELLING_WORDS], with each word's set of pairs of letters, hashed to 128 bits.
 * Pairs may skip a letter and doubled letters count once, since languages differ most in vowels and in doubling.
 */
export function fillSpellings(letters: Letters, spellings: Ints): void {
  for (let word = 0; word < letters.words; word++) {
    const spelling = spellings.from(word * SPELLING_WORDS);
    const end = letters.starts[word + 1];
    let earlier = EDGE;
    let previous = EDGE;
    for (let at = letters.starts[word]; at <= end; at++) {
      const letter = at < end ? letters.codes[at] : EDGE;
      if (letter === previous) continue;
      addPair(spelling, earlier, letter);
      addPair(spelling, previous, letter);
      earlier = previous;
      previous = letter;
    }
  }
}
