/** A translation model: its settings, its target language and its weights. */
import { addScaled, rowOf, rowRange } from "../../compute/matrix.js";
import type { TokenizerRules } from "../../text/tokenizer.js";
import type { VectorTable } from "../../vectors/table.js";
import type { Stored } from "../model-file.js";
import type { Weights } from "../network.js";
import { languageWeights } from "./conditioning.js";
import { CENTRE, COMMON_VECTORS, OUTPUT_BIAS, type TransformerSettings } from "./transformer.js";
import { type TargetVocabulary, vocabularyOf } from "./vocabulary.js";
import type { WrittenForm } from "./writing.js";

/** How the target language is cut into words, and whether it has capitals. */
export interface Orthography {
  rules: TokenizerRules;
  capitals: boolean;
}

export interface Translator {
  settings: TransformerSettings;
  orthography: Orthography;
  vocabulary: TargetVocabulary;
  weights: Weights;
  /** The `classOfLine` of the lines that it was not trained on. Models of version 1 do not say. */
  heldOutClass?: number;
}

export interface TranslatorDescription extends Pick<Translator, "settings" | "orthography" | "heldOutClass"> {
  forms: WrittenForm[];
}

/** Sized for half an hour on two cores. */
const DEFAULT_SETTINGS = {
  width: 192,
  expansion: 3,
  heads: 4,
  encoderLayers: 2,
  decoderLayers: 2,
  common: 1536,
  dropout: 0.15,
  spelling: false,
};
/** What changes when a model is tuned to one language, whose few verses it sees many times. */
export const TUNED_SETTINGS = { spelling: true, dropout: 0.2 };
const TARGET_VECTORS = "target.vectors";

/** An untrained model. It has only the weights that come from the vocabulary; training draws the others. */
export function createTranslator(
  vocabulary: TargetVocabulary,
  orthography: Orthography,
  chosen: Partial<TransformerSettings> = {},
): Translator {
  const { rows, columns: dim } = vocabulary.vectors;
  const common = Math.min(chosen.common ?? DEFAULT_SETTINGS.common, rows);
  const centre = new Float32Array(dim);
  for (let id = 0; id < common; id++) addScaled(centre, rowOf(vocabulary.vectors, id), 1 / common);
  // The reserved words have no count, and are about as frequent as the commonest.
  const highest = vocabulary.forms.reduce((most, { count }) => Math.max(most, count), 1);
  const bias = Float32Array.from(vocabulary.forms.slice(0, common), ({ count }) =>
    Math.log((count || highest) / highest),
  );
  const weights = {
    [CENTRE]: { shape: [dim], values: centre },
    [COMMON_VECTORS]: { shape: [common, dim], values: rowRange(vocabulary.vectors, 0, common).data },
    [OUTPUT_BIAS]: { shape: [common], values: bias },
  };
  return { settings: { ...DEFAULT_SETTINGS, ...chosen, dim, common }, orthography, vocabulary, weights };
}

/** The untrained `translator` with a vector for each of some languages, which may be told to it with a sentence. */
export function conditionedOn(translator: Translator, { words: names, matrix }: VectorTable): Translator {
  const settings = { ...translator.settings, languages: { names, dim: matrix.columns } };
  return { ...translator, settings, weights: { ...translator.weights, ...languageWeights(matrix) } };
}

/** What is stored beside the weights. */
export function toStored({
  settings,
  orthography,
  vocabulary,
  heldOutClass,
}: Translator): Stored<TranslatorDescription> {
  const { rows, columns, data } = vocabulary.vectors;
  const tensors = { [TARGET_VECTORS]: { shape: [rows, columns], values: data } };
  return { description: { settings, orthography, forms: vocabulary.forms, heldOutClass }, tensors };
}

export function fromStored({ description, tensors }: Stored<TranslatorDescription>): Translator {
  const { [TARGET_VECTORS]: vectors, ...weights } = tensors;
  const { settings, orthography, forms, heldOutClass } = description;
  const vocabulary = vocabularyOf(forms, { rows: forms.length, columns: settings.dim, data: vectors.values });
  return { settings, orthography, vocabulary, weights, heldOutClass };
}
