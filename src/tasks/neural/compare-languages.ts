/** What a trained character model says about its languages. Only sampling needs the neural runtime. */

import { join } from "node:path";
import { addScaled, rowOf } from "../../compute/matrix.js";
import { checkValues, whole } from "../../core/bounds.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import type { LanguageModel } from "../../neural/languages/model.js";
import { placeOfLanguage } from "../../neural/languages/names.js";
import { mapPicture, treePicture } from "../../neural/languages/pictures.js";
import { type SamplingOptions, sampleText } from "../../neural/languages/sample.js";
import { comparableVectors, learnedVectors, type Relative, relativesOf } from "../../neural/languages/space.js";
import { cluster, newick } from "../../neural/languages/tree.js";
import { MODEL_FILE, readModel } from "../../neural/model-file.js";
import { SAMPLING_BOUNDS } from "../../neural/settings.js";
import type { VectorTable } from "../../vectors/table.js";

export interface LanguageTreeOptions extends WriteOptions {
  /** Where to draw the tree, and a map in two dimensions, as SVG. */
  svg?: string;
  map?: string;
}

export interface SampleLanguageOptions extends SamplingOptions {
  /** A second language, and its share of the blend (default: 0.5). */
  blend?: string;
  share?: number;
}

/** A vector for each language, under its text's name: one to compare by cosine or, with `raw`, the one that the model reads. */
export function languageVectors(folder: string, options: { raw?: boolean } = {}): VectorTable {
  const model: LanguageModel = readModel(folder, "languages");
  const learned = learnedVectors(model);
  return { words: model.description.names, matrix: options.raw ? learned : comparableVectors(learned) };
}

/** A language's closest relatives, best first. `top` is 10 by default. */
export function nearLanguages(folder: string, name: string, { top = 10 }: { top?: number } = {}): Relative[] {
  checkValues({ top }, { top: whole(1) });
  const { words, matrix } = languageVectors(folder);
  return relativesOf(placeOfLanguage(name, words, folder), words, matrix).slice(0, top);
}

/** The languages' tree in Newick format. */
export function languageTree(folder: string, options: LanguageTreeOptions = {}): string {
  const { svg, map } = options;
  for (const path of [svg, map]) if (path) checkOutput(path, [join(folder, MODEL_FILE)], options);
  const { words, matrix } = languageVectors(folder);
  const tree = cluster(words, matrix);
  if (svg) writeAtomically(svg, treePicture(tree));
  if (map) writeAtomically(map, mapPicture(words, matrix));
  return newick(tree);
}

/** Text generated in a language, or in a blend of two. */
export function sampleLanguage(folder: string, name: string, options: SampleLanguageOptions = {}): Promise<string> {
  const model: LanguageModel = readModel(folder, "languages");
  checkValues(options, SAMPLING_BOUNDS);
  const { blend = name, share = 0.5 } = options;
  const [first, second] = [name, blend].map((each) =>
    rowOf(learnedVectors(model), placeOfLanguage(each, model.description.names, folder)),
  );
  const vector = first.map((value) => (1 - share) * value);
  addScaled(vector, second, share);
  return sampleText(model, vector, options);
}
