/** The same for every language. `npm run bench -- DATA ranking` fits them to the word lists of ten languages. */

/** Each feature's weight for a common word, a rare one, and one that is not in the text. */
export const RANKING_WEIGHTS = {
  /** The log of the share of the word's occurrences in which the gloss is the head of what it is linked to. */
  heads: [1, 0.46, 0],
  /** The log of what the word's relatives say. */
  borrowed: [0.21, 1.02, 1.35],
  /** How much of the gloss's own links go to this word, and to its family. */
  exclusiveness: [1.9, 2.26, 0],
  familyExclusiveness: [1.26, 1.29, 0],
  /** How alike the two are spelled. */
  likeness: [3.71, 4.63, 3.73],
  /** A name as the gloss of a word without a capital. */
  name: [-1.7, -2.3, -1.64],
  /** How much of its links go to the gloss's plainest form. */
  plainness: [0.95, 0.41, -0.01],
  /** The logs of how often the gloss occurs, how many words it glosses, how many forms it has, and its length. */
  frequency: [0.02, -0.57, -0.62],
  spread: [0.13, -0.11, 0.34],
  inflections: [0.2, 1.13, 0.81],
  length: [-0.35, -1.63, -1.09],
};

/** A logistic regression on whether a word's best gloss is right: for a word in the text, and for one that is not. */
export const RELIABILITY_WEIGHTS = {
  bias: [-0.33, -0.33],
  rarity: [-0.92, -0.33],
  /** The gloss's share in the ranking. */
  share: [0.64, -2.02],
  /** The share of the word's occurrences that are linked to the gloss's plainest form. */
  plainLinks: [0.99, 0],
  /** The root of what its relatives say. */
  borrowed: [0.87, 5.37],
  exclusiveness: [1.41, 0],
  likeness: [1.46, 2.07],
  frequency: [0.15, 0.02],
  /** Grows with the frequency of only the commonest glosses. */
  grammar: [-0.45, -1.58],
  length: [-0.68, -0.91],
};
