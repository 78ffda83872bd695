/** Vectors for a text's words, projected from translations that have vectors. */

import { checkValues } from "../core/bounds.js";
import { ElakaError } from "../core/errors.js";
import { readText } from "../corpus/read-text.js";
import type { ProjectionSource } from "../projection/evidence.js";
import { type ProjectionOptions, projectVectors } from "../projection/project.js";
import { type IndexedText, indexLines } from "../text/indexed.js";
import { type ReadVectorsOptions, writeVectors } from "../vectors/files.js";
import { PROJECTION_METHODS } from "../vectors/methods.js";
import type { WordVectors } from "../vectors/word-vectors.js";
import { alignTokenized, tokenize } from "./tokenized.js";
import { checkVectorOutput, readOneSpace, type VectorOutput } from "./vector-files.js";

/** The paths of a text and of vectors for its words. */
export interface TextWithVectors {
  text: string;
  vectors: string;
}

export interface ProjectOptions extends Omit<ProjectionOptions, "tokenizer">, ReadVectorsOptions, VectorOutput {
  /** Translations of the text, with vectors that are all in one space. */
  source: readonly TextWithVectors[];
}

/** Vectors of a text's own language have more than this share of its running words. */
const USUAL_COVERAGE = 0.5;

function checkCoverage(
  { words, counts, tokens }: IndexedText,
  vectors: WordVectors,
  paths: TextWithVectors,
  options: ProjectOptions,
): void {
  const covered = words.reduce((sum, word, id) => sum + (vectors.rowOf(word) === undefined ? 0 : counts[id]), 0);
  if (covered >= USUAL_COVERAGE * tokens.length) return;
  const share = covered ? `only ${Math.ceil((100 * covered) / tokens.length)}%` : "none";
  const message = `these vectors have ${share} of the words of ${paths.text}. Check that they are of its language.`;
  if (covered === 0) throw new ElakaError(message, { file: paths.vectors });
  options.onNotice?.(`${paths.vectors}: ${message}`);
}

/** Aligns the text with each source, and writes a vector for each of its words in the sources' space. */
export async function project(path: string, options: ProjectOptions): Promise<WordVectors> {
  const { source } = options;
  if (source.length === 0) throw new ElakaError("There is nothing to project from. Give --source TEXT=VEC.");
  checkValues(options, { method: PROJECTION_METHODS });
  checkVectorOutput(options, [path, ...source.flatMap(({ text, vectors }) => [text, vectors])]);
  const tables = await readOneSpace(
    source.map(({ vectors }) => vectors),
    options,
  );
  const own = tokenize(await readText(path, options));
  const sources: ProjectionSource[] = [];
  for (const [index, vectors] of tables.entries()) {
    const aligned = alignTokenized(own, await readText(source[index].text, options), vectors.forms.tokenizer, options);
    checkCoverage(aligned.translation, vectors, source[index], options);
    sources.push({ ...aligned, vectors });
  }
  const projected = projectVectors(indexLines(own.lines), sources, { ...options, tokenizer: own.tokenizer.rules });
  writeVectors(options.out, projected, options);
  return projected;
}
