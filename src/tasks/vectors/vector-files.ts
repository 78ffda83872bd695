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

/** Reads tables that must be in one space, all at once and each file only once. Some may be read already. */
export async function readOneSpace(
  given: readonly (string | WordVectors)[],
  options: ReadVectorsOptions,
): Promise<WordVectors[]> {
  startThreads(threadsOf(options));
  const readings = new Map(
    [...new Set(given)].map((table) => [table, typeof table === "string" ? readVectors(table, options) : table]),
  );
  const tables = await Promise.all(given.flatMap((table) => readings.get(table) ?? []));
  const other = tables.findIndex(({ dimension }) => dimension !== tables[0].dimension);
  if (other < 0) return tables;
  const names = given.map((table, index) => (typeof table === "string" ? table : `table ${index + 1}`));
  throw new ElakaError(
    `these vectors have ${tables[other].dimension} dimensions, and those of ${names[0]} have ${tables[0].dimension}. ` +
      'Bring them into one space with "elaka map" first.',
    { file: names[other] },
  );
}
