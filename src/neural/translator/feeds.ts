/** Sentences as the arrays that the Transformer's inputs take. */
import { rowOf } from "../../compute/matrix.js";
import type { Random } from "../../core/random.js";
import { maskChoices } from "../network.js";
import type { Arrays, Feed } from "../tensor.js";
import { AFFIX_FEATURES, affixFeatures } from "./affixes.js";
import { distanceClass, HIDDEN, OUT_OF_SIGHT } from "./attention.js";
import { Coverage, lengthFeature, SENTENCE_HINTS, WORD_HINTS } from "./coverage.js";
import { matchesOf, type SourceToken } from "./sentence.js";
import { TRAITS } from "./transformer.js";
import type { Translator } from "./translator.js";
import { BOUNDARY, UNLISTED } from "./vocabulary.js";

export interface Source {
  sentence: readonly SourceToken[];
  /** Its number among the languages that the model is conditioned on. */
  language: number;
}

export interface TrainingPair extends Source {
  /** Target ids, without boundaries. */
  translation: ArrayLike<number>;
  /** Which of them the decoder is not shown afterwards. */
  hidden?: readonly boolean[];
}

/** What the decoder knows when it predicts one word. */
export interface Situation {
  previous: number;
  coverage: Coverage;
}

function longest(rows: readonly ArrayLike<unknown>[]): number {
  return Math.max(...rows.map(({ length }) => length));
}

export function sourceFeed({ settings }: Translator, sources: readonly Source[]): Feed {
  const sentences = sources.map(({ sentence }) => sentence);
  const [batch, source] = [sentences.length, longest(sentences)];
  const arrays = {
    sourceVectors: new Float32Array(batch * source * settings.dim),
    traits: new Float32Array(batch * source * TRAITS),
    spelling: new Int32Array(settings.spelling ? batch * source * AFFIX_FEATURES : 0),
    languages: Int32Array.from(sources, ({ language }) => language),
    padding: new Float32Array(batch * source).fill(HIDDEN),
    sourceDistances: new Int32Array(batch * source * source).fill(OUT_OF_SIGHT),
  };
  for (const [row, sentence] of sentences.entries()) {
    for (const [place, { word, letters, vector, unseen }] of sentence.entries()) {
      const at = row * source + place;
      arrays.sourceVectors.set(vector, at * settings.dim);
      arrays.traits.set([Number(unseen), lengthFeature(letters)], at * TRAITS);
      arrays.padding[at] = 0;
      if (settings.spelling) arrays.spelling.set(affixFeatures(word), at * AFFIX_FEATURES);
      for (let other = 0; other < sentence.length; other++) {
        arrays.sourceDistances[at * source + other] = distanceClass(place - other);
      }
    }
  }
  return { arrays, sizes: { batch, source } };
}

/** `situations` is [batch, up to `sizes.target`]. */
export function decoderArrays(
  { settings, vocabulary }: Translator,
  situations: readonly (readonly Situation[])[],
  { batch, source, target }: Feed["sizes"],
): Arrays {
  const arrays = {
    previousVectors: new Float32Array(batch * target * settings.dim),
    previousClasses: new Int32Array(batch * target),
    wordHints: new Float32Array(batch * target * source * WORD_HINTS),
    sentenceHints: new Float32Array(batch * target * SENTENCE_HINTS),
  };
  for (const [row, ofRow] of situations.entries()) {
    for (const [column, { previous, coverage }] of ofRow.entries()) {
      const at = row * target + column;
      const listed = previous < vocabulary.forms.length ? previous : UNLISTED;
      arrays.previousVectors.set(rowOf(vocabulary.vectors, listed), at * settings.dim);
      arrays.previousClasses[at] = previous < settings.common ? previous : UNLISTED;
      coverage.writeHints(arrays.wordHints, at * source * WORD_HINTS, arrays.sentenceHints, at * SENTENCE_HINTS);
    }
  }
  return arrays;
}

/** A batch for `predict`. */
export function trainingFeed(translator: Translator, examples: readonly TrainingPair[], random: Random): Feed {
  const { common } = translator.settings;
  const encoder = sourceFeed(translator, examples);
  const { batch, source } = encoder.sizes;
  const target = longest(examples.map(({ translation }) => translation)) + 1;
  const rareShare = 1 / Math.max(1, translator.vocabulary.forms.length - common);
  const arrays = {
    classes: new Int32Array(batch * target),
    shares: new Float32Array(batch * target),
    counted: new Float32Array(batch * target),
    matches: new Float32Array(batch * target * source),
    sourceMasks: maskChoices(batch * source, random),
    targetMasks: maskChoices(batch * target, random),
    targetDistances: Int32Array.from({ length: target * target }, (_, cell) => {
      const distance = Math.floor(cell / target) - (cell % target);
      return distance < 0 ? OUT_OF_SIGHT : distanceClass(distance);
    }),
  };
  const situations = examples.map(({ sentence, translation, hidden }, row) => {
    let situation: Situation = { previous: BOUNDARY, coverage: Coverage.start(sentence) };
    return [...Array.from(translation), BOUNDARY].map((word, column) => {
      const [at, before, matches] = [row * target + column, situation, matchesOf(sentence, word)];
      arrays.classes[at] = word < common ? word : UNLISTED;
      arrays.shares[at] = word < common ? 1 : rareShare;
      arrays.counted[at] = 1;
      arrays.matches.set(matches, at * source);
      const coverage = before.coverage.after(matches, translator.vocabulary.letters[word]);
      situation = { previous: hidden?.[column] ? UNLISTED : word, coverage };
      return before;
    });
  });
  const sizes = { batch, source, target };
  return { arrays: { ...encoder.arrays, ...decoderArrays(translator, situations, sizes), ...arrays }, sizes };
}
