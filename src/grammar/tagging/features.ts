/**
 * The features of each word. The reference tells what a word's whole phrase expresses, which the word itself may not:
 * Spanish `quiere` is often negated, but by `no`. So a value is given only where spelling predicts it in held-out words.
 */

import {
  CATEGORIES,
  type Features,
  LABELS,
  VALUES,
  valueId,
  WORD_CLASSES,
  type WordClass,
} from "../../lexicon/categories.js";
import type { ProjectedTags } from "../projection.js";
import { Classifier } from "./classifier.js";
import { affixScales } from "./cues.js";
import type { TaggingEvidence } from "./evidence.js";
import { addFunctionWordFeatures } from "./function-words.js";
import { chooseValue, consistent, INFLECTING } from "./inflection.js";
import { type SpellingModel, spellingModelOf } from "./spelling-model.js";

/** A category that the words of some classes show in their spelling. */
export interface MarkedCategory extends SpellingModel {
  classes: readonly WordClass[];
  category: string;
  /** Those of its values that spelling shows. */
  values: string[];
}

/** See `affixScales`. It is lower than for classes, since one ending of many is often rare. */
const HALF_SPREAD = 0.001;
/** A word with less than this of a labelled token is no example. */
const FEWEST_LABELS = 0.2;
const HELD_OUT_EVERY = 3;
/** These are enough to see whether a category is marked at all. */
const MOST_TRIAL_WORDS = 5000;
/** A category is marked if some value's chance by spelling correlates this well with its share of held-out labels. */
const MARKED_CATEGORY = 0.4;
/** In a marked category, each value that reaches this is marked. */
const MARKED_VALUE = 0.3;
/** The correlation must also be this many standard errors above none, so that a short text claims little. */
const STANDARD_ERRORS = 4;
/** Labels are biased in ways that do not average out, such as English past for another's present, so affixes count more. */
const LABEL_TRUST = 0.4;
const SPELLING_DOUBT = 0.01;

/** [values] Pearson's correlation, over `words`, between each value's chance by spelling and its share of the labels. */
function correlations(classifier: Classifier, words: Int32Array): number[] {
  const moments = Array.from({ length: classifier.size }, () => ({ x: 0, y: 0, xx: 0, yy: 0, xy: 0 }));
  let all = 0;
  for (const word of words) {
    const [prior, total] = [classifier.prior(word), classifier.total(word)];
    const weight = Math.min(1, total);
    all += weight;
    for (let value = 0; value < moments.length; value++) {
      const [x, y, sums] = [prior[value], classifier.count(word, value) / total, moments[value]];
      sums.x += weight * x;
      sums.y += weight * y;
      sums.xx += weight * x * x;
      sums.yy += weight * y * y;
      sums.xy += weight * x * y;
    }
  }
  return moments.map(({ x, y, xx, yy, xy }) => (all * xy - x * y) / Math.sqrt((all * xx - x * x) * (all * yy - y * y)));
}

/** Words with labels: all of them, those to try a category on, and those to judge the trial by. */
interface Split {
  examples: Int32Array;
  trial: Int32Array;
  heldOut: Int32Array;
}

/**
 * Whole lexemes are held out, since a stem also predicts: "follow" mostly has "me" for its object. Imperatives
 * cannot show that person is marked, since they are in the second person in any language.
 */
function split(examples: Int32Array, category: string, lexemeOf: Int32Array, { sums, totals }: ProjectedTags): Split {
  const [imperative, mood] = [valueId("Mood", "Imp"), CATEGORIES.indexOf("Mood")];
  const isImperative = (word: number): boolean =>
    2 * sums[word * VALUES.length + imperative] > totals[word * CATEGORIES.length + mood];
  const isHeldOut = (word: number): boolean => lexemeOf[word] % HELD_OUT_EVERY === 0;
  return {
    examples,
    trial: examples.filter((word) => !isHeldOut(word)).subarray(0, MOST_TRIAL_WORDS),
    heldOut: examples.filter((word) => isHeldOut(word) && !(category === "Person" && isImperative(word))),
  };
}

/** Trains the classifier, and returns the values that the language marks. With none, it stops early. */
function trainIfMarked(classifier: Classifier, category: string, { examples, trial, heldOut }: Split): string[] {
  classifier.train(trial, 1);
  const found = correlations(classifier, heldOut);
  const significant = STANDARD_ERRORS / Math.sqrt(heldOut.length);
  if (!found.some((correlation) => correlation >= Math.max(MARKED_CATEGORY, significant))) return [];
  classifier.train(examples, 1);
  return Object.keys(LABELS[category]).filter((_, value) => found[value] >= Math.max(MARKED_VALUE, significant));
}

export interface WordFeatures {
  /** [words] */
  features: Features[];
  /** For words that the text lacks. */
  marked: MarkedCategory[];
}

/** `lexemeOf` is [words]. `lexemeClasses` is [lexemes], with indices into `WORD_CLASSES`. */
export function learnFeatures(
  evidence: TaggingEvidence,
  lexemeOf: Int32Array,
  lexemeClasses: ArrayLike<number>,
): WordFeatures {
  const classOf = lexemeOf.map((lexeme) => lexemeClasses[lexeme]);
  const { words, cues, shuffled, projected } = evidence;
  const scales = affixScales(cues, HALF_SPREAD * words.length);
  const scaled = { ...cues, values: cues.values.map((strength, cell) => strength * scales[cues.columns[cell]]) };
  const features = words.map((): Features => ({}));
  const marked: MarkedCategory[] = [];
  for (const { classes, categories } of INFLECTING) {
    const isMember = (word: number): boolean => classes.includes(WORD_CLASSES[classOf[word]]);
    const [members, attested] = [[...words.keys()].filter(isMember), shuffled.filter(isMember)];
    for (const category of categories) {
      const first = VALUES.findIndex(({ name }) => name === category);
      const labels = {
        counts: projected.sums,
        width: VALUES.length,
        first,
        size: Object.keys(LABELS[category]).length,
      };
      const classifier = new Classifier(scaled, cues.hashes.length, labels, attested);
      const examples = attested.filter((word) => classifier.total(word) >= FEWEST_LABELS);
      const values = trainIfMarked(classifier, category, split(examples, category, lexemeOf, projected));
      if (!values.length) continue;
      for (const word of members) {
        chooseValue(
          features[word],
          category,
          classifier.posterior(word, classifier.prior(word), LABEL_TRUST, SPELLING_DOUBT),
          values,
        );
      }
      marked.push({ classes, category, values, ...spellingModelOf(classifier, cues, scales) });
    }
  }
  addFunctionWordFeatures(evidence, classOf, features);
  return { features: features.map(consistent), marked };
}
