/** The same for every language. `npm run bench -- DATA ranking` fits them to the word lists of eleven languages. */

/** Each feature's weight for a common word, a rare one, and one that is not in the text. */
export const RANKING_WEIGHTS = {
  /** The log of the share of the word's occurrences in which the gloss is the head of what it is linked to. */
  heads: [0.71, 0.41, 0],
  /** The log of what the word's relatives say. */
  borrowed: [0.21, 1.03, 1.35],
  /** How much of the gloss's own links go to this word, and to its family. */
  exclusiveness: [2.62, 2.82, 0],
  familyExclusiveness: [1.38, 1.53, 0],
  /** How alike the two are spelled. */
  likeness: [3.48, 4.38, 3.58],
  /** A name as the gloss of a word without a capital. */
  name: [-1.97, -2.14, -1.58],
  /** How much of its links go to the gloss's plainest form. */
  plainness: [0.73, 0.4, 0],
  /** The logs of how often the gloss occurs, how many words it glosses, how many forms it has, and its length. */
  frequency: [0.2, -0.73, -0.62],
  spread: [0.29, -0.04, 0.35],
  inflections: [0.48, 1.25, 0.86],
  length: [-0.36, -1.62, -1.1],
};

/** A logistic regression on whether a word's best gloss is right: for a word in the text, and for one that is not. */
export const RELIABILITY_WEIGHTS = {
  bias: [-0.48, -0.31],
  rarity: [-0.7, -0.31],
  /** The gloss's share in the ranking. */
  share: [0.63, -2.03],
  /** The share of the word's occurrences that are linked to the gloss's plainest form. */
  plainLinks: [0.8, 0],
  /** The root of what its relatives say. */
  borrowed: [0.83, 5.35],
  exclusiveness: [1.47, 0],
  likeness: [1.42, 1.98],
  frequency: [0.18, 0.03],
  /** Grows with the frequency of only the commonest glosses. */
  grammar: [-0.52, -1.46],
  length: [-0.66, -0.95],
};
