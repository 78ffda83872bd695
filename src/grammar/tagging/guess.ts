/** The class and features of a word that the text lacks, from its spelling. */
import { CLASS, type Features, WORD_CLASSES, type WordClass } from "../../lexicon/categories.js";
import { largestAt } from "./classifier.js";
import type { MarkedCategory } from "./features.js";
import { chooseValue, consistent } from "./inflection.js";
import { chancesOf, type SpellingModel } from "./spelling-model.js";

/** Plain data: `model` of `learnClasses` and `marked` of `learnFeatures`. */
export interface TagModel {
  classes: SpellingModel;
  marked: MarkedCategory[];
}

/** It is always an open class, since a text of any length has all the function words. */
export function guessClass({ classes }: TagModel, word: string): WordClass {
  return WORD_CLASSES[largestAt(chancesOf(classes, word).subarray(0, CLASS.ADV + 1))];
}

/** `wordClass` is that of the word's lexeme where one is found, or else `guessClass`. */
export function guessFeatures({ marked }: TagModel, word: string, wordClass: WordClass): Features {
  const features: Features = {};
  for (const model of marked) {
    if (model.classes.includes(wordClass)) chooseValue(features, model.category, chancesOf(model, word), model.values);
  }
  return consistent(features);
}
