/** Sizes that the aligner's kernels and their callers agree on. This file is also compiled as AssemblyScript. */

/** A word has this many keys in the lexical table: itself, then ever coarser stems. */
export const LEVELS = 3;
/** Bantu verbs stack several prefixes, which count as one of up to this many letters. */
export const LONGEST_PREFIX = 6;
/** Words fall into kinds by frequency, with one kind for punctuation. */
export const KINDS = 16;
/** Spreads frequencies down to one in 200,000 over the kinds. */
export const KINDS_PER_HALVING = 0.8;
export const PUNCTUATION = KINDS - 1;
/** A language's commonest word endings are numbered from 1 up to below this. All others share the number 0. */
export const ENDINGS = 128;
/** 32-bit words in a spelling. */
export const SPELLING_WORDS = 4;
/** Degrees of likeness between two spellings. */
export const LIKENESSES = 16;
/** Jumps up to this far, either way, have their own probability. */
export const REACH = 7;
/** The near jumps, then one cell for all far ones. */
export const JUMPS = 2 * REACH + 2;
/** Coarser jumps, which are counted by the word that makes them: 3 or more back, each size between, 4 or more on. */
export const STEPS = 8;
export const LONGEST_STEP_BACK = 3;
/** Zeros on each side of a row that is read at a jump's distance: `REACH`, in whole SIMD vectors. */
export const MARGIN = 8;
/** The most positions that the sampler offers a word. */
export const MOST_CANDIDATES = 12;
/** Fertilities from 0 up; the last stands for all higher ones. */
export const FERTILITIES = 8;
/** The lexical table's buckets hold four keys and then their four counts. */
export const BUCKET_WORDS = 8;
/** A stored probability of 1. */
export const CERTAIN = 65535;

/** What a pass models. Each adds to the one before. */
export const IBM1 = 1;
export const HMM = 2;
export const FERTILITY = 3;

/** Small enough to keep every thread busy to the end of a pass. */
export const LINES_PER_TASK = 32;
