/** Tunes a translator to a project's language. */
import { join, resolve } from "node:path";
import { ElakaError } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import type { WriteOptions } from "../../core/write.js";
import { readModel } from "../../neural/model-file.js";
import { requireRuntime } from "../../neural/runtime.js";
import type { TrainingOptions } from "../../neural/train.js";
import { checkModelFolder, type TrainingReport, trainInFolder } from "../../neural/training-folder.js";
import { TrainingCorpus } from "../../neural/translator/corpus.js";
import { type TrainingLanguage, TUNING, translationJob } from "../../neural/translator/objective.js";
import { describeWords } from "../../neural/translator/source-words.js";
import { fromStored, type Translator, TUNED_SETTINGS } from "../../neural/translator/translator.js";
import { lookupIn } from "../../neural/translator/vocabulary.js";
import { MODEL_FOLDER } from "../../store/model.js";
import { withProject } from "../../store/view.js";
import { createTokenizer } from "../../text/tokenizer.js";
import { type Bitext, bitextFor, heldOutClassOf, keepingLines, pairsOf, projectedVectors } from "./project-language.js";
import type { Trial } from "./trial.js";
import { openTunedModel } from "./tuned-model.js";

export interface TuneOptions extends TrainingOptions, WriteOptions {
  /** The folder of the model to start from. */
  model: string;
}

export interface TuningReport extends TrainingReport {
  /** Absent if the project has too few verses for the phrase-based translator. */
  trial?: Trial;
}

/**
 * A word's vector fits the verses that it was projected from too well. So tuning splits the verses into folds, in runs of
 * about a chapter, and reads each fold through vectors from the other folds, just as new text will be read.
 */
const FOLDS = 6;
const RUN_OF_VERSES = 25;

function foldOf(line: number): number {
  return Math.floor(line / RUN_OF_VERSES) % FOLDS;
}

/** Adds the project's verses to `corpus`, each fold as a language of its own, and describes the words of each. */
function addVerses(
  corpus: TrainingCorpus,
  bitext: Bitext,
  pairs: readonly [string, string][],
  translator: Translator,
  options: RunOptions,
): TrainingLanguage[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const add = corpus.addLanguage(bitext.project.tokenizer);
    for (const [line, pair] of pairs.entries()) if (foldOf(line) === fold) add(...pair);
    const others = keepingLines(bitext, (line) => foldOf(line) !== fold);
    const lookup = lookupIn(projectedVectors(others, options));
    return { words: describeWords(corpus.sources[fold].words, lookup, translator.vocabulary, options) };
  });
}

/** Goes on training a translator on the verses of the project in `folder`, and keeps the result in the project. */
export async function tuneTranslator(folder: string, options: TuneOptions): Promise<TuningReport> {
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
  const translator = { ...general, settings: { ...general.settings, ...TUNED_SETTINGS } };
  return withProject(folder, async (project) => {
    const bitext = bitextFor(project, translator);
    const pairs = pairsOf(bitext);
    const tokenizer = createTokenizer(translator.orthography.rules);
    const corpus = new TrainingCorpus(tokenizer, translator.vocabulary.ids, FOLDS, heldOutClassOf(pairs, translator));
    try {
      const job = translationJob(translator, corpus, addVerses(corpus, bitext, pairs, translator, options), TUNING);
      const training = await trainInFolder(out, job, options, began);
      return { ...training, trial: (await openTunedModel(project, options)).trial };
    } finally {
      corpus.spool.close();
    }
  });
}
