/** The features of the log-linear model (Och and Ney 2002), with the weights that tuning starts from. */

const STARTING = {
  /** Logarithms of how often a phrase pair is seen, as a share of its source's occurrences and of its target's. */
  forward: 0.55,
  backward: 0.27,
  /** The same from the translations of its single units. */
  lexicalForward: 0.2,
  lexicalBackward: 0.43,
  /** One over the count of the pair, and over that of its source. */
  rarePair: 0,
  rareSource: 0,
  phrases: -0.05,
  words: 0.45,
  affixes: 0.7,
  marks: 0.4,
  letters: 0.27,
  /** Phrases that are translated by nothing. */
  deletions: -1.15,
  /** Stems of the source, and of the target, that nothing on the other side of their pair translates. */
  dropped: -1.5,
  added: -0.8,
  /** Options from another stem of the source's lexeme, with another stem of the target's, or from the dictionary. */
  borrowed: -0.5,
  reinflected: -0.5,
  glossed: 0,
  /** Pairs with a negative unit on one side only. */
  polarity: -1,
  /** Phrases that end inside a word of the source. */
  splits: -0.25,
  /** Negations, counted for or against by whether the source's whole word is negative. */
  negation: 3,
  /** The dictionary's confidence in the glosses that a phrase has. */
  dictionary: 3,
  /** The language model's log probability. */
  fluency: 0.55,
  /** Words that are built of morphs, and that the text lacks. */
  newWords: -0.7,
  /** Units of the source that are jumped over. */
  distortion: -0.15,
  /** Lexicalised reordering: a phrase's log probability of following the one before as it does, and of being followed. */
  monotoneBefore: 0.36,
  swapBefore: 0.25,
  jumpBefore: 0.33,
  monotoneAfter: 0.35,
  swapAfter: 0.25,
  jumpAfter: 0.33,
};

export type FeatureName = keyof typeof STARTING;

export const FEATURE_NAMES = Object.keys(STARTING) as FeatureName[];
export const FEATURE = Object.fromEntries(FEATURE_NAMES.map((name, id) => [name, id])) as Record<FeatureName, number>;
export const STARTING_WEIGHTS: readonly number[] = Object.values(STARTING);

/** The features before this one belong to an option, wherever it stands. */
export const OPTION_FEATURES = FEATURE.splits;

export const [MONOTONE, SWAP, JUMP, ORIENTATIONS] = [0, 1, 2, 3];

/** One way to translate some units of the source. */
export interface Option {
  target: number[];
  /** [target] The place in the source phrase of the unit that each translates best. */
  origins: number[];
  /** [OPTION_FEATURES] */
  features: number[];
  /** [2, ORIENTATIONS] Log probabilities, towards the phrase before and then the one after. */
  orientations: readonly number[];
  /** The language model's score of `target` by itself. */
  fluency: number;
  /** How surely `target` is negative. */
  negativity: number;
  /** What the `UNKNOWN` units of `target` stand for. With none, such a unit is a copy of the source. */
  literals: string[] | undefined;
  /** The letters of a stem that the text lacks. The unit at `place` of `target` stands in for it, and chooses its affixes. */
  standIn: { place: number; letters: string } | undefined;
}

export function weighted(weights: readonly number[], features: ArrayLike<number>): number {
  let sum = 0;
  for (let feature = 0; feature < features.length; feature++) sum += weights[feature] * features[feature];
  return sum;
}
