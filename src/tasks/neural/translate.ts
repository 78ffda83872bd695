/** Neural translation of new lines: through a file of vectors, or from a project's language. */
import { resolve } from "node:path";
import { checkStrings } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import { placeOfLanguage } from "../../neural/languages/names.js";
import { readModel } from "../../neural/model-file.js";
import { requireRuntime } from "../../neural/runtime.js";
import { languageOf, readSourceLines, type SourceLanguage } from "../../neural/translator/source-lines.js";
import { type DecodingOptions, translateLines } from "../../neural/translator/translate-lines.js";
import { fromStored, type Translator } from "../../neural/translator/translator.js";
import { MODEL_FOLDER } from "../../store/model.js";
import type { Project } from "../../store/view.js";
import type { Draft } from "../../text/draft.js";
import { indexLines } from "../../text/indexed.js";
import { draftOf } from "../../translate/drafts.js";
import { type PhraseOptions, phraseTranslator } from "../dictionary/translating/phrase-based.js";
import { combine } from "./combine.js";
import { bitextFor, projectedVectors, projectLanguage } from "./project-language.js";
import { checkLanguage, readSourceVectors } from "./source-vectors.js";
import { describeTrial } from "./trial.js";
import { openTunedModel, type TunedModel } from "./tuned-model.js";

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

async function neuralDrafts(
  translator: Translator,
  language: SourceLanguage,
  lines: readonly string[],
  options: DecodingOptions,
): Promise<Draft[]> {
  const source = readSourceLines(translator.vocabulary, language, lines, options);
  return (await translateLines(translator, source, options)).map(([{ text, phrases, doubts }]) =>
    draftOf(text, phrases, doubts),
  );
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
  const normalized = lines.map((line) => line.normalize("NFC"));
  const text = indexLines(normalized.map((line) => vectors.tokenizer.words(line)));
  if (text.words.length >= LEAST_WORDS_TO_JUDGE) {
    checkLanguage(vectors, text, { text: "the text to translate", vectors: options.vectors }, options);
  }
  return neuralDrafts(translator, { ...languageOf(vectors), number }, normalized, options);
}

const tunedModels = new WeakMap<Project, TunedModel>();

/** An open project reads its model once. */
async function tunedModelOf(project: Project, options: DecodingOptions): Promise<TunedModel> {
  const model = tunedModels.get(project) ?? (await openTunedModel(project, options));
  tunedModels.set(project, model);
  return model;
}

/** Translates NFC lines of the open project's language with the model in the folder `model` alone. */
export async function draftWithModel(
  project: Project,
  model: string,
  lines: readonly string[],
  options: DecodingOptions,
): Promise<Draft[]> {
  await requireRuntime();
  const tuned =
    resolve(model) === resolve(project.folder, MODEL_FOLDER) ? await tunedModelOf(project, options) : undefined;
  const translator = tuned?.translator ?? fromStored(readModel(model, "translator"));
  const vectors = tuned?.vectors ?? projectedVectors(bitextFor(project, translator), options);
  return neuralDrafts(translator, projectLanguage(project, translator, vectors), lines, options);
}

/** Drafts by the project's tuned model and its phrase-based translator together. Nothing, if the model has not earned that. */
export async function draftWithBoth(
  project: Project,
  lines: readonly string[],
  options: DecodingOptions & PhraseOptions,
): Promise<Draft[] | undefined> {
  const { translator, vectors, trial } = await tunedModelOf(project, options);
  if (!trial?.isHelpful) {
    options.onNotice?.(describeTrial(trial));
    return undefined;
  }
  const [phrases, language] = [
    phraseTranslator(project, "translate", options),
    projectLanguage(project, translator, vectors),
  ];
  return (await combine(phrases, translator, language, lines, options)).map(({ combined }) => combined);
}
