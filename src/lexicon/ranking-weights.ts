/** The same for every language. `npm run bench -- DATA ranking` fits them to the word lists of ten languages. */

/** Each feature's weight for a common word, a rare one, and one that is not in the text. */
export const RANKING_WEIGHTS = {
  /** The log of the share of the word's occurrences in which the gloss is the head of what it is linked to. */
  heads: [1.04, 0.44, 0],
  /** The log of what the word's relatives say. */
  borrowed: [0.2, 1.01, 1.33],
  /** How much of the gloss's own links go to this word, and to its family. */
  exclusiveness: [1.88, 2.22, 0],
  familyExclusiveness: [1.23, 1.3, 0],
  /** How alike the two are spelled. */
  likeness: [3.76, 4.73, 3.61],
  /** A name as the gloss of a word without a capital. */
  name: [-1.7, -2.38, -1.49],
  /** How much of its links go to the gloss's plainest form. */
  plainness: [0.71, 0.58, -0.01],
  /** The logs of how often the gloss occurs, how many words it glosses, how many forms it has, and its length. */
  frequency: [-0.04, -0.56, -0.68],
  spread: [0.1, -0.08, 0.42],
  inflections: [0.34, 1.24, 0.96],
  length: [-0.44, -1.56, -1.12],
};

/** A logistic regression on whether a word's best gloss is right. */
export const RELIABILITY_WEIGHTS = {
  bias: -1,
  rarity: -0.6,
  /** The gloss's share in the ranking. */
  share: 0.4,
  /** The share of the word's occurrences that are linked to the gloss, and to its plainest form. */
  links: 0.5,
  plainLinks: 0.4,
  /** The root of what its relatives say. */
  borrowed: 1,
  exclusiveness: 1.3,
  familyExclusiveness: 0.4,
  likeness: 1.3,
  frequency: 0.2,
  /** Grows with the frequency of only the commonest glosses. */
  grammar: -0.6,
  length: -0.5,
};
