/** A project's tuned model, and what is kept beside it: the projected vectors of the project's words, and its trial. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ElakaError } from "../../core/errors.js";
import { readModel, readModelFile, type Stored, writeModelFile } from "../../neural/model-file.js";
import { PROJECTION_FILE } from "../../neural/training-folder.js";
import type { DecodingOptions } from "../../neural/translator/translate-lines.js";
import { fromStored, type Translator, type TranslatorDescription } from "../../neural/translator/translator.js";
import { MODEL_FOLDER } from "../../store/model.js";
import type { Project } from "../../store/view.js";
import { type FormRules, WordVectors } from "../../vectors/word-vectors.js";
import { bitextFor, projectedVectors } from "./project-language.js";
import { type Trial, tryModel } from "./trial.js";

export interface TunedModel {
  translator: Translator;
  vectors: WordVectors;
  trial?: Trial;
}

/** It holds for one build and one model, and is made again when either has changed. */
interface Projection {
  built: string;
  modelChecksum: string;
  words: string[];
  forms: FormRules;
  trial?: Trial;
}

/** Nothing for a file that cannot be used, since all that it holds can be made again. */
function readProjection(file: string): Stored<Projection> | undefined {
  try {
    return existsSync(file) ? readModelFile<Projection>(file, "projection") : undefined;
  } catch (error) {
    if (error instanceof ElakaError) return undefined;
    throw error;
  }
}

async function makeProjection(
  project: Project,
  translator: Translator,
  modelChecksum: string,
  options: DecodingOptions,
): Promise<Stored<Projection>> {
  options.onNotice?.("Trying the neural model on held-out verses. This is done once after each build or tuning.");
  const bitext = bitextFor(project, translator);
  const trial = await tryModel(bitext, translator, options);
  const { words, forms, matrix } = projectedVectors(bitext, options);
  return {
    description: { built: project.settings.built, modelChecksum, words, forms, trial },
    tensors: { vectors: { shape: [matrix.rows, matrix.columns], values: matrix.data } },
  };
}

export async function openTunedModel(project: Project, options: DecodingOptions): Promise<TunedModel> {
  const folder = join(project.folder, MODEL_FOLDER);
  const file = join(folder, PROJECTION_FILE);
  const model = readModel<TranslatorDescription>(folder, "translator");
  const translator = fromStored(model);
  let kept = readProjection(file);
  if (kept?.description.built !== project.settings.built || kept.description.modelChecksum !== model.checksum) {
    kept = await makeProjection(project, translator, model.checksum, options);
    try {
      writeModelFile(file, "projection", kept);
    } catch (error) {
      if (!(error instanceof ElakaError)) throw error;
      options.onNotice?.(`The result could not be kept, so this will be done again next time. ${error.message}`);
    }
  }
  const { words, forms, trial } = kept.description;
  const matrix = { rows: words.length, columns: translator.settings.dim, data: kept.tensors.vectors.values };
  return { translator, vectors: new WordVectors({ words, matrix }, forms), trial };
}
