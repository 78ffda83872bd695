/** Vectors for a text's words, projected from translations that have vectors. */
import { ElakaError } from "../core/errors.js";
import type { ReadOptions } from "../core/read.js";
import { readText } from "../corpus/read-text.js";
import { type ProjectionOptions, projectVectors } from "../projection/project.js";
import { indexLines } from "../text/indexed.js";
import { type ReadVectorsOptions, writeVectors } from "../vectors/files.js";
import type { WordVectors } from "../vectors/word-vectors.js";
import { alignTokenized, tokenize } from "./tokenized.js";
import { checkVectorOutput, readOneSpace, type VectorOutput } from "./vector-files.js";

/** The paths of a text and of vectors for its words. */
export interface TextWithVectors {
  text: string;
  vectors: string;
}

export interface ProjectOptions
  extends Omit<ProjectionOptions, "tokenizer">,
    ReadOptions,
    ReadVectorsOptions,
    VectorOutput {
  /** Translations of the text, with vectors that are all in one space. */
  source: readonly TextWithVectors[];
}

/** Aligns the text with each source, and writes a vector for each of its words in the sources' space. */
export async function project(path: string, options: ProjectOptions): Promise<WordVectors> {
  const { source } = options;
  if (source.length === 0) throw new ElakaError("There is nothing to project from. Give --source TEXT=VEC.");
  checkVectorOutput(options, [path, ...source.flatMap(({ text, vectors }) => [text, vectors])]);
  const tables = await readOneSpace(
    source.map(({ vectors }) => vectors),
    options,
  );
  const own = tokenize(await readText(path, options));
  const sources = [];
  for (const [index, vectors] of tables.entries()) {
    const other = tokenize(await readText(source[index].text, options), vectors.forms.tokenizer);
    sources.push({ ...alignTokenized(own, other, options), vectors });
  }
  const projected = projectVectors(indexLines(own.lines), sources, { ...options, tokenizer: own.tokenizer.rules });
  writeVectors(options.out, projected, options);
  return projected;
}
