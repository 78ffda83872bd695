/**
 * The stems that the aligner backs off to: the first few letters that follow a word's prefix. Cutting the end off
 * needs no learning, but the prefixes do. A beginning counts as one if the rest of its words often stands alone or
 * after another beginning, which gives Ndebele hundreds and Finnish hardly any.
 */
import { extendHash, hashOf, isMarkAt, type Letters, lettersOfWords } from "./letters.js";
import { LEVELS } from "./shape.js";
import { T } from "./tune.js";

export interface Stems {
  /** The hashes of the language's prefixes. */
  prefixes: Int32Array;
  /** [words, LEVELS - 1] The hashes of each word's stems, the longest first. */
  hashes: Int32Array;
}

/** Letters in a stem at each level below the word. */
const STEM_LENGTHS = () => [T[67], T[68]];
/** Bantu verbs stack several prefixes, which count as one here. */
const LONGEST_PREFIX = () => T[80];
/** A shorter rest would be shared by chance. */
const SHORTEST_TELLING_REST = () => T[81];
/** What a prefix must leave of a word. */
const SHORTEST_REST = () => T[82];
/** A prefix begins at least this share of the vocabulary with a rest that is also found elsewhere... */
const LEAST_VOCABULARY_SHARE = () => T[83];
/** ...and these are at least this share of the words that begin with it. */
const LEAST_FREE_SHARE = () => T[84];
/** In a small vocabulary, the share above would be one or two words. */
const FEWEST_WORDS = 8;

const VARIOUS = -1;
const WORD_START = 1;

/** Calls `visit` for each cut that leaves a telling rest, with the rest's hash, from the last cut to the word's start. */
function forEachRest({ codes, starts }: Letters, visit: (start: number, cut: number, rest: number) => void): void {
  for (let word = 0; word + 1 < starts.length; word++) {
    const [start, end] = [starts[word], starts[word + 1]];
    const last = Math.min(start + LONGEST_PREFIX(), end - SHORTEST_TELLING_REST());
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

  const fewest = Math.max(FEWEST_WORDS, LEAST_VOCABULARY_SHARE() * starts.length);
  const prefixes: number[] = [];
  tallies.forEach(({ words, free }, prefix) => {
    if (free >= fewest && free >= LEAST_FREE_SHARE() * words) prefixes.push(prefix);
  });
  return Int32Array.from(prefixes);
}

export function stemsOfLetters(letters: Letters, prefixes: Int32Array = learnPrefixes(letters)): Stems {
  const { codes, starts } = letters;
  const known = new Set(prefixes);
  const hashes = new Int32Array((starts.length - 1) * (LEVELS - 1));
  const lengths = STEM_LENGTHS();
  for (let word = 0; word + 1 < starts.length; word++) {
    const [start, end] = [starts[word], starts[word + 1]];
    let stem = start;
    for (let cut = start + 1, prefix = 0; cut <= Math.min(start + LONGEST_PREFIX(), end - SHORTEST_REST()); cut++) {
      prefix = extendHash(prefix, codes[cut - 1]);
      if (known.has(prefix) && !isMarkAt(codes, cut)) stem = cut;
    }
    for (let level = 0; level < LEVELS - 1; level++) {
      let stemEnd = Math.min(end, stem + lengths[level]);
      while (stemEnd < end && isMarkAt(codes, stemEnd)) stemEnd++;
      hashes[word * (LEVELS - 1) + level] = hashOf(codes, stem, stemEnd);
    }
  }
  return { prefixes, hashes };
}

/** Learns a text's stems from its distinct words, so that many alignments of one text can share them. */
export function stemsOf(words: readonly string[]): Stems {
  return stemsOfLetters(lettersOfWords(words));
}
