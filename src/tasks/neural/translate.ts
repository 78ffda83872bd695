/** Neural translation of new lines: through a file of vectors, or from a project's language. */
import { checkStrings } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import { tidy } from "../../corpus/text.js";
import { placeOfLanguage } from "../../neural/languages/names.js";
import { readModel } from "../../neural/model-file.js";
import { requireRuntime } from "../../neural/runtime.js";
import { type DecodingOptions, languageOf, translateLines } from "../../neural/translator/translate-lines.js";
import { fromStored, type Translator } from "../../neural/translator/translator.js";
import type { Project } from "../../store/view.js";
import type { Draft } from "../../text/draft.js";
import { indexLines } from "../../text/indexed.js";
import { bitextFor, projectedLanguage, withAcceptedGlosses } from "./project-language.js";
import { checkLanguage, readSourceVectors } from "./source-vectors.js";

export interface NeuralTranslateOptions extends DecodingOptions {
  /** The source language's word vectors, in the space that the model was trained in. */
  vectors: string;
  /** For a model that was trained with `languages`: the source language's name there. */
  language?: string;
}

/** A few words may all be names, so it takes this many different ones to tell that vectors are of another language. */
const LEAST_WORDS_TO_JUDGE = 20;

function numberOfLanguage(name: string, { settings }: Translator, model: string): number {
  if (settings.languages) return placeOfLanguage(name, settings.languages.names, model) + 1;
  throw new ElakaError("this model was trained without language vectors. Leave out --language.", { file: model });
}

/** Translates with the model in the folder `model`. There is one draft for each line. */
export async function neuralTranslate(
  model: string,
  lines: readonly string[],
  options: NeuralTranslateOptions,
): Promise<Draft[]> {
  checkStrings("lines", lines);
  await requireRuntime();
  const translator = fromStored(readModel(model, "translator"));
  const number = options.language === undefined ? undefined : numberOfLanguage(options.language, translator, model);
  const vectors = await readSourceVectors(options.vectors, translator.vocabulary, options);
  const tidied = lines.map(tidy);
  const text = indexLines(tidied.map((line) => vectors.tokenizer.words(line)));
  if (text.words.length >= LEAST_WORDS_TO_JUDGE) {
    checkLanguage(vectors, text, { text: "the text to translate", vectors: options.vectors }, options);
  }
  return translateLines(translator, { ...languageOf(vectors), number }, tidied, options);
}

/** Translates lines of the open project's language with the model in the folder `model`. */
export async function draftWithModel(
  project: Project,
  model: string,
  lines: readonly string[],
  options: DecodingOptions,
): Promise<Draft[]> {
  await requireRuntime();
  const translator = fromStored(readModel(model, "translator"));
  const bitext = bitextFor(project, translator);
  const language = withAcceptedGlosses(projectedLanguage(bitext, options), bitext);
  return translateLines(translator, language, lines.map(tidy), options);
}
