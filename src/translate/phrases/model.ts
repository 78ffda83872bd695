/** All that is learned for one direction. Plain data, as `pack` takes it. */
import type { Links, NamePair } from "./learning/bitext.js";
import type { Respellings } from "./source/respelling.js";
import type { NGrams } from "./tables/language-model.js";
import type { SuffixArray } from "./tables/suffix-array.js";
import type { StoredVocabulary } from "./vocabulary.js";

export interface ModelSide {
  vocabulary: StoredVocabulary;
  /** The passages that have both sides. */
  index: SuffixArray;
  /** The weights by which `negationIn` judges a word. */
  negation: Float32Array;
  /** [units] The mean of that judgement over the words that have each. */
  negativity: Float32Array;
}

export interface PhraseModel {
  source: ModelSide;
  target: ModelSide;
  alignments: Links[];
  /** Of all passages of the target, paired or not. */
  grams: NGrams;
  rareNames: NamePair[];
  respellings: Respellings;
  /** One for each feature. */
  weights: number[];
}
