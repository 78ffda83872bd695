/** All that the aligner learns, as plain data. kernels/align/model.ts describes the arrays that kernels read. */

/** Pairs of code points: a letter, and the letter of the other language that it is compared as. */
export type Transliteration = [from: number, to: number][];

/** What is known of a language before any link is made. */
export interface KeyedWords {
  words: string[];
  /** [words, LEVELS] Each word's keys. Its own key is its id; stems follow, level by level. */
  keys: Int32Array;
  /** [LEVELS + 1] Each level's first key. The last is the key of every unknown word and stem. */
  levelStarts: Int32Array;
  /** [keys] The hash of each stem's key. */
  stemHashes: Int32Array;
  prefixes: Int32Array;
  /** [keys] */
  occurrences: Float32Array;
  tokenCount: number;
  /** [words] */
  kinds: Int32Array;
  /** [words] */
  classes: Int32Array;
  /** The rare words of one kind fall into this many classes by length. */
  lengthClasses: number;
  /** [classes] */
  classKinds: Int32Array;
  /** [words] The number of each word's ending, below `ENDINGS`. */
  endings: Int32Array;
  /** The hashes of the endings that are numbered from 1. */
  endingHashes: Int32Array;
  /** [words] How far each word leans on the next word (1) rather than on the one before (0). */
  leanings: Float32Array;
}

/** What the links say of a language. */
export interface Habits {
  linked: Float32Array;
  unlinked: Float32Array;
  unlinkedRates: Float32Array;
  jumps: Float32Array;
  steps: Float32Array;
  fertilities: Float32Array;
}

export interface Language {
  vocabulary: KeyedWords;
  habits: Habits;
  transliteration: Transliteration;
}

export interface AlignmentModel {
  source: Language;
  target: Language;
  rows: Int32Array;
  table: Int32Array;
  kindRatios: Float32Array;
  endingRatios: Float32Array;
  likenessRatios: Float32Array;
  /** How the last pass of training went about it, which is how new lines are aligned too. */
  pass: Pass;
}

/** The settings of one pass over the lines. */
export interface Pass {
  /** `IBM1`, `HMM` or `FERTILITY`. */
  stage: number;
  /** The stage whose probabilities score the lines. */
  scoreStage: number;
  /** Gibbs chains for each line, and sweeps in each chain. */
  chains: number;
  sweeps: number;
  nullPrior: number;
  /** How much likelier a link is when the other direction links its word to the next or previous word. */
  nearAgreement: number;
  seed: number;
}
