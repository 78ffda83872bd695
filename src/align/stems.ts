/**
 * The two stems that the aligner backs off to. Cutting a word's end off needs no learning, but its prefix does. A
 * beginning counts as a prefix if the rest of its words often stands alone or after another beginning. A Turkish root
 * before a long chain of suffixes passes that test too, so a word with a prefix keeps its first letters as its second
 * stem, and the links show which of the two means something.
 */
import { extendHash, hashOf, isMarkAt, type Letters, lettersOfWords } from "./letters.js";
import { LEVELS } from "./shape.js";

export interface Stems {
  /** The hashes of the language's prefixes. */
  prefixes: Int32Array;
  /** [words, LEVELS - 1] The hashes of each word's stems, the more telling first. */
  hashes: Int32Array;
}

/** Letters in the stems of a word with no prefix, and in each stem of a word with one. */
const [LONG_STEM, SHORT_STEM, PREFIXED_STEM] = [5, 3, 4];
/** Bantu verbs stack several prefixes, which count as one here. */
const LONGEST_PREFIX = 6;
/** A shorter rest would be shared by chance. */
const SHORTEST_TELLING_REST = 5;
/** What a prefix must leave of a word. */
const SHORTEST_REST = 4;
/** A prefix begins at least this share of the vocabulary with a rest that is also found elsewhere... */
const LEAST_VOCABULARY_SHARE = 0.001;
/** ...and these are at least this share of the words that begin with it. */
const LEAST_FREE_SHARE = 0.4;
/** In a small vocabulary, the share above would be one or two words. */
const FEWEST_WORDS = 8;

const VARIOUS = -1;
const WORD_START = 1;

/** Calls `visit` for each cut that leaves a telling rest, with the rest's hash, from the last cut to the word's start. */
function forEachRest({ codes, starts }: Letters, visit: (start: number, cut: number, rest: number) => void): void {
  for (let word = 0; word + 1 < starts.length; word++) {
    const [start, end] = [starts[word], starts[word + 1]];
    const last = Math.min(start + LONGEST_PREFIX, end - SHORTEST_TELLING_REST);
    for (let cut = end - 1, rest = 0; cut >= start; cut--) {
      rest = extendHash(rest, codes[cut]);
      if (cut <= last) visit(start, cut, rest);
    }
  }
}

function learnPrefixes(letters: Letters): Int32Array {
  const { codes, starts } = letters;
  // Tables by hash, with no keys. They are large enough that the few collisions decide nothing.
  const mask = 2 ** Math.min(26, Math.ceil(Math.log2(16 * codes.length + 1))) - 1;
  const letterBefore = new Int16Array(mask + 1);
  forEachRest(letters, (start, cut, rest) => {
    const letter = cut === start ? WORD_START : (codes[cut - 1] & 0x3fff) + 2;
    const seen = letterBefore[rest & mask];
    letterBefore[rest & mask] = seen === 0 || seen === letter ? letter : VARIOUS;
  });

  const tallies = new Map<number, { words: number; free: number }>();
  forEachRest(letters, (start, cut, rest) => {
    if (cut === start || isMarkAt(codes, cut)) return;
    const prefix = hashOf(codes, start, cut);
    let tally = tallies.get(prefix);
    if (!tally) {
      tally = { words: 0, free: 0 };
      tallies.set(prefix, tally);
    }
    tally.words++;
    if (letterBefore[rest & mask] === VARIOUS) tally.free++;
  });

  const fewest = Math.max(FEWEST_WORDS, LEAST_VOCABULARY_SHARE * starts.length);
  const prefixes: number[] = [];
  tallies.forEach(({ words, free }, prefix) => {
    if (free >= fewest && free >= LEAST_FREE_SHARE * words) prefixes.push(prefix);
  });
  return Int32Array.from(prefixes);
}

function hashOfStem(codes: Int32Array, start: number, length: number, wordEnd: number): number {
  let end = Math.min(wordEnd, start + length);
  while (end < wordEnd && isMarkAt(codes, end)) end++;
  return hashOf(codes, start, end);
}

export function stemsOfLetters(letters: Letters, prefixes: Int32Array = learnPrefixes(letters)): Stems {
  const { codes, starts } = letters;
  const known = new Set(prefixes);
  const hashes = new Int32Array((starts.length - 1) * (LEVELS - 1));
  for (let word = 0; word + 1 < starts.length; word++) {
    const [start, end] = [starts[word], starts[word + 1]];
    let stem = start;
    for (let cut = start + 1, prefix = 0; cut <= Math.min(start + LONGEST_PREFIX, end - SHORTEST_REST); cut++) {
      prefix = extendHash(prefix, codes[cut - 1]);
      if (known.has(prefix) && !isMarkAt(codes, cut)) stem = cut;
    }
    hashes[word * (LEVELS - 1)] = hashOfStem(codes, stem, stem > start ? PREFIXED_STEM : LONG_STEM, end);
    hashes[word * (LEVELS - 1) + 1] = hashOfStem(codes, start, stem > start ? PREFIXED_STEM : SHORT_STEM, end);
  }
  return { prefixes, hashes };
}

/** Learns a text's stems from its distinct words, so that many alignments of one text can share them. */
export function stemsOf(words: readonly string[]): Stems {
  return stemsOfLetters(lettersOfWords(words));
}
