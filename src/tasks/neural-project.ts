/** Neural translation from a project's language, whose vectors are projected from the model's own through the project's links. */
import { join, resolve } from "node:path";
import { addScaled, rowOf } from "../compute/matrix.js";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import type { WriteOptions } from "../core/write.js";
import { tidy } from "../corpus/text.js";
import { readModel } from "../neural/model-file.js";
import { requireRuntime } from "../neural/runtime.js";
import type { TrainingOptions } from "../neural/train.js";
import { checkModelFolder, type TrainingReport, trainInFolder } from "../neural/training-folder.js";
import { projectVectors } from "../projection/project.js";
import { MODEL_FOLDER } from "../store/model.js";
import { openProject, type Project } from "../store/view.js";
import { createTokenizer } from "../text/tokenizer.js";
import { TrainingCorpus } from "../translate/corpus.js";
import { TUNING, translationObjective } from "../translate/objective.js";
import { describeWords } from "../translate/source-words.js";
import { type DecodingOptions, type Draft, translateLines } from "../translate/translate-lines.js";
import { fromStored, type Translator, toStored } from "../translate/translator.js";
import { lookupIn, type VectorLookup } from "../translate/vocabulary.js";
import { WordVectors } from "../vectors/word-vectors.js";

export interface TuneOptions extends TrainingOptions, WriteOptions {
  /** The folder of the model to start from. */
  model: string;
}

/** A reference is in the model's target language if the model knows this share of its running words. */
const LEAST_KNOWN = 0.7;

/** The number of the first reference in the model's target language, and vectors for the project's words through it. */
function projectThrough(
  project: Project,
  target: WordVectors,
  options: RunOptions,
): { reference: number; vectors: WordVectors } {
  for (const reference of project.settings.references.keys()) {
    const { source: text, target: translation, alignment } = project.results.parallel(reference);
    const known = translation.words.reduce(
      (sum, word, id) => sum + (target.rowOf(word) === undefined ? 0 : translation.counts[id]),
      0,
    );
    if (known < LEAST_KNOWN * translation.tokens.length) continue;
    const sources = [{ text, translation, alignment, vectors: target }];
    return { reference, vectors: projectVectors(text, sources, { ...options, tokenizer: project.tokenizer.rules }) };
  }
  throw new ElakaError(
    "none of this project's references is in the language that the model writes. Build it again with one that is.",
    { file: project.folder },
  );
}

function targetVectors({ vocabulary, orthography }: Translator): WordVectors {
  return new WordVectors(
    { words: vocabulary.forms.map(({ word }) => word), matrix: vocabulary.vectors },
    { tokenizer: orthography.rules, subwords: false },
  );
}

/** Gives a word the meaning of the gloss that a person accepted for it, where there is one. */
function preferringAccepted(project: Project, target: WordVectors, projected: VectorLookup): VectorLookup {
  return (word) => {
    const glosses = project.entry(word)?.forms.find((form) => form.word === word)?.glosses;
    const accepted = glosses?.find(({ status }) => status === "accepted")?.text ?? "";
    const rows = target.tokenizer.words(accepted).flatMap((part) => target.rowOf(part) ?? []);
    if (!rows.length) return projected(word);
    const vector = new Float32Array(target.dimension);
    // Rows are in order of frequency, and the rarer words of a phrase carry its meaning.
    for (const row of rows) addScaled(vector, rowOf(target.matrix, row), Math.sqrt(row));
    return { vector, guessed: false };
  };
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
  const target = targetVectors(translator);
  const lookup = preferringAccepted(project, target, lookupIn(projectThrough(project, target, options).vectors));
  return translateLines(translator, { tokenizer: project.tokenizer, lookup }, lines.map(tidy), options);
}

/** Goes on training a translator on the verses of the project in `folder`, and keeps the result in the project. */
export async function tuneTranslator(folder: string, options: TuneOptions): Promise<TrainingReport> {
  const began = performance.now();
  const out = join(folder, MODEL_FOLDER);
  if (resolve(options.model) === resolve(out)) {
    throw new ElakaError("this is where the tuned model goes. Start from the model that `mt train` made.", {
      file: options.model,
    });
  }
  checkModelFolder(out, options);
  await requireRuntime();
  const general = fromStored(readModel(options.model, "translator"));
  const translator = { ...general, settings: { ...general.settings, spelling: true } };
  const project = openProject(folder);
  const corpus = new TrainingCorpus(createTokenizer(translator.orthography.rules), translator.vocabulary.ids);
  try {
    const { reference, vectors } = projectThrough(project, targetVectors(translator), options);
    const add = corpus.addLanguage(project.tokenizer);
    for (const { text, translations } of project.results.verses()) {
      add(text, translations.find((translation) => translation.reference === reference)?.text ?? "");
    }
    const words = describeWords(corpus.sources[0].words, lookupIn(vectors), translator.vocabulary, options);
    const objective = translationObjective(translator, corpus, [words], TUNING);
    const job = {
      kind: "translator",
      objective,
      weights: translator.weights,
      model: toStored(translator),
      began,
    } as const;
    return await trainInFolder(out, job, options);
  } finally {
    corpus.spool.close();
    project.close();
  }
}
