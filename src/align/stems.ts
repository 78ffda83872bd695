/**
 * The two stems that the aligner backs off to. Cutting a word's end off needs no learning, but its prefix does. A
 * beginning counts as a prefix if the rest of its words often stands alone or after another beginning. A Turkish root
 * before a long chain of suffixes passes that test too, so a word with a prefix keeps its first letters as its second
 * stem, and the links show which of the two means something.
 */
import { allocate, withHeap } from "../compute/heap.js";
import { type Letters, lettersOfWords } from "./letters.js";
import { LEVELS, LONGEST_PREFIX } from "./shape.js";
import { emptyNumbering, lettersRecord, maskFor, numbered, wordKernels } from "./word-kernels.js";

export interface Stems {
  /** The hashes of the language's prefixes. */
  prefixes: Int32Array;
  /** [words, LEVELS - 1] The hashes of each word's stems, the more telling first. */
  hashes: Int32Array;
}

/** The table of words' rests is by hash, with no keys. It is large enough that the few collisions decide nothing. */
const SLOTS_PER_LETTER = 16;
const MOST_SLOTS = 2 ** 26;

function learnPrefixes(letters: Letters): Int32Array {
  return withHeap(() => {
    const mask = Math.min(MOST_SLOTS - 1, maskFor(SLOTS_PER_LETTER * letters.codes.length));
    const most = Math.min(letters.codes.length, LONGEST_PREFIX * letters.starts.length);
    const { fields, hashes } = emptyNumbering(most);
    const [letterBefore, tallies] = [allocate(Int16Array, mask + 1), allocate(Int32Array, 2 * most)];
    return hashes.slice(0, wordKernels.findPrefixes(lettersRecord(letters), letterBefore, mask, fields, tallies));
  });
}

export function stemsOfLetters(letters: Letters, prefixes: Int32Array = learnPrefixes(letters)): Stems {
  return withHeap(() => {
    const hashes = allocate(Int32Array, (letters.starts.length - 1) * (LEVELS - 1));
    wordKernels.hashStems(lettersRecord(letters), numbered(prefixes).fields, hashes);
    return { prefixes, hashes: hashes.slice() };
  });
}

/** Learns a text's stems from its distinct words, so that many alignments of one text can share them. */
export function stemsOf(words: readonly string[]): Stems {
  return stemsOfLetters(lettersOfWords(words));
}
