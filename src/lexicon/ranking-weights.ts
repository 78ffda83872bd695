/** The same for every language. `npm run bench -- DATA ranking` fits them to word lists of ten languages. */

/** Each feature's weight for a common word, and for a word that is not in the text. */
export const RANKING_WEIGHTS = {
  /** The log of the share of the word's occurrences in which the gloss is the head of what it is linked to. */
  heads: [0.8, 0.8],
  /** The share in which it is linked at all. */
  links: [0, 0],
  /** The log of what the word's relatives say. */
  borrowed: [0.28, 1.2],
  /** How much of the gloss's own links go to this word. */
  exclusiveness: [3, 3],
  frequency: [0, -0.2],
  grammar: [0, 0],
  /** A name as the gloss of a word without a capital. */
  name: [-3, -3],
  likeness: [5, 5],
};

/** A logistic regression on the best gloss. */
export const RELIABILITY_WEIGHTS = {
  bias: 0,
  rarity: -2,
  links: 1,
  borrowed: 1,
  exclusiveness: 0,
  grammar: -0.5,
  likeness: 0,
};
