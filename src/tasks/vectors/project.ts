/** Vectors for a text's words, projected from translations that have vectors. */

import { checkSources, checkValues } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import { readText } from "../../corpus/read-text.js";
import { indexLines } from "../../text/indexed.js";
import { checkCoverage } from "../../vectors/coverage.js";
import { type ReadVectorsOptions, writeVectors } from "../../vectors/files.js";
import { PROJECTION_METHODS } from "../../vectors/methods.js";
import type { ProjectionSource } from "../../vectors/projection/evidence.js";
import { type ProjectionOptions, projectVectors } from "../../vectors/projection/project.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import { alignTokenized, type SpellingOptions, tokenize } from "./tokenized.js";
import { checkVectorOutput, readOneSpace, type VectorOutput } from "./vector-files.js";

/** The paths of a text and of vectors for its words. */
export interface TextWithVectors {
  text: string;
  vectors: string;
}

export interface ProjectOptions
  extends Omit<ProjectionOptions, "tokenizer">,
    ReadVectorsOptions,
    SpellingOptions,
    VectorOutput {
  /** Translations of the text, with vectors that are all in one space. */
  source: readonly TextWithVectors[];
}

/** Aligns the text with each source, and writes a vector for each of its words in the sources' space. */
export async function project(path: string, options: ProjectOptions): Promise<WordVectors> {
  const { source } = options;
  checkSources(source);
  if (source.length === 0) throw new ElakaError("There is nothing to project from. Give --source TEXT=VEC.");
  checkValues(options, { method: PROJECTION_METHODS });
  checkVectorOutput(options, [path, ...source.flatMap(({ text, vectors }) => [text, vectors])]);
  const tables = await readOneSpace(
    source.map(({ vectors }) => vectors),
    options,
  );
  const own = tokenize(await readText(path, options), options);
  const sources: ProjectionSource[] = [];
  for (const [index, vectors] of tables.entries()) {
    const aligned = alignTokenized(own, await readText(source[index].text, options), vectors.forms.tokenizer, options);
    checkCoverage(vectors, aligned.translation, source[index], options);
    sources.push({ ...aligned, vectors });
  }
  const projected = projectVectors(indexLines(own.lines), sources, { ...options, tokenizer: own.tokenizer.rules });
  writeVectors(options.out, projected, options);
  return projected;
}
