/** What the tasks that read and write vectors share. */
import { startThreads } from "../../compute/kernels.js";
import { ElakaError } from "../../core/errors.js";
import { threadsOf } from "../../core/run.js";
import { checkOutput, type WriteOptions } from "../../core/write.js";
import { filesOfText } from "../../corpus/read-text.js";
import { type ReadVectorsOptions, readVectors } from "../../vectors/files.js";
import { formsPath } from "../../vectors/forms-file.js";
import type { WordVectors } from "../../vectors/word-vectors.js";

export interface VectorOutput extends WriteOptions {
  /** The file to write: word2vec's binary format for `.bin`, and otherwise text. `.gz` packs either. */
  out: string;
}

/** Refuses, before the work, an output that would replace an input or a file that the user has not given up. */
export function checkVectorOutput(options: VectorOutput, inputs: readonly string[]): void {
  const files = inputs.flatMap(filesOfText);
  checkOutput(options.out, files, options);
  checkOutput(formsPath(options.out), files, { overwrite: true });
}

/** Reads tables that must be in one space, all at once and each file only once. */
export async function readOneSpace(paths: readonly string[], options: ReadVectorsOptions): Promise<WordVectors[]> {
  startThreads(threadsOf(options));
  const readings = new Map([...new Set(paths)].map((path) => [path, readVectors(path, options)]));
  const tables = await Promise.all(paths.flatMap((path) => readings.get(path) ?? []));
  const other = tables.findIndex(({ dimension }) => dimension !== tables[0].dimension);
  if (other < 0) return tables;
  throw new ElakaError(
    `these vectors have ${tables[other].dimension} dimensions, and those of ${paths[0]} have ${tables[0].dimension}. ` +
      'Bring them into one space with "elaka map" first.',
    { file: paths[other] },
  );
}
