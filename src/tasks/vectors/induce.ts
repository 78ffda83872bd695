/** Nearest neighbours across two tables of vectors in one space. */

import { copyOf } from "../../compute/matrix.js";
import { checkStrings, checkValues, whole } from "../../core/bounds.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import type { ReadVectorsOptions } from "../../vectors/files.js";
import { type InducedEntry, type InductionOptions, induceEntries } from "../../vectors/induction.js";
import { RETRIEVALS } from "../../vectors/methods.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import { readOneSpace } from "./vector-files.js";

export interface InduceOptions extends InductionOptions, ReadVectorsOptions, WriteOptions {
  /** The words to translate. Default: every word of the source. */
  words?: readonly string[];
  /** Translate from the second table into the first. */
  reverse?: boolean;
  /** A file to write the entries to, as `formatInduced` lays them out. */
  out?: string;
  json?: boolean;
}

/** A line of JSON for each entry, or a line for each gloss: word, gloss and confidence between tabs. */
export function* formatInduced(entries: Iterable<InducedEntry>, json = false): Generator<string> {
  for (const entry of entries) {
    if (json) yield `${JSON.stringify(entry)}\n`;
    else if (entry.glosses.length === 0) yield `${entry.word}\t\t\n`;
    else yield* entry.glosses.map(({ text, confidence }) => `${entry.word}\t${text}\t${confidence.toFixed(3)}\n`);
  }
}

/**
 * Translates words of the table `source` into the nearest words of the table `target`. Each is a file or, for many
 * calls, what `readVectors` gave.
 */
export async function induce(
  source: string | WordVectors,
  target: string | WordVectors,
  options: InduceOptions = {},
): Promise<InducedEntry[]> {
  checkStrings("words", options.words ?? []);
  checkValues(options, { method: RETRIEVALS, top: whole(1) });
  const tables = options.reverse ? [target, source] : [source, target];
  const files = tables.filter((table) => typeof table === "string");
  if (options.out) checkOutput(options.out, files, options);
  const [from, to] = await readOneSpace(tables, options);
  // The search rescales its targets, and a caller's table must stay as it is.
  const targets = to === tables[1] ? { words: to.words, matrix: copyOf(to.matrix) } : to;
  const entries = induceEntries(from, targets, options.words ?? from.words, options);
  if (options.out) writeAtomically(options.out, formatInduced(entries, options.json));
  return entries;
}
