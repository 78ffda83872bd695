import { tidy } from "../../corpus/text.js";
import { readModel } from "../../neural/model-file.js";
import { requireRuntime } from "../../neural/runtime.js";
import { type DecodingOptions, type Draft, languageOf, translateLines } from "../../translate/translate-lines.js";
import { fromStored } from "../../translate/translator.js";
import { readSourceVectors } from "./train-translator.js";

export interface NeuralTranslateOptions extends DecodingOptions {
  /** The source language's word vectors, in the space that the model was trained in. */
  vectors: string;
}

/** Translates with the model in the folder `model`. There is one draft for each line. */
export async function neuralTranslate(
  model: string,
  lines: readonly string[],
  options: NeuralTranslateOptions,
): Promise<Draft[]> {
  await requireRuntime();
  const translator = fromStored(readModel(model, "translator"));
  const vectors = await readSourceVectors(options.vectors, translator, options);
  return translateLines(translator, languageOf(vectors), lines.map(tidy), options);
}
