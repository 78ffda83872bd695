/** Which of some texts is the closest sister to the first. */
import { checkStrings } from "../../core/bounds.js";
import type { ReadOptions } from "../../core/read.js";
import { type RunOptions, report } from "../../core/run.js";
import { readText, textName } from "../../corpus/read-text.js";
import { distinctNames } from "../../corpus/text-names.js";
import { indexLines } from "../../text/indexed.js";
import type { Vocabulary } from "../../vectors/table.js";
import { type Overlap, overlapWith } from "../../vectors/transfer/overlap.js";
import { tokenize } from "./tokenized.js";

export interface TextOverlap extends Overlap {
  name: string;
}

/** A row for the first text, and then one for each other, those with the most similar words first. */
export async function overlap(
  paths: readonly string[],
  options: ReadOptions & RunOptions = {},
): Promise<TextOverlap[]> {
  checkStrings("paths", paths);
  const rows: TextOverlap[] = [];
  const names = distinctNames(paths.map((path) => ({ name: textName(path), path })));
  let first: Vocabulary | undefined;
  for (const path of paths) {
    report(options, "Comparing", rows.length / paths.length);
    const text = await readText(path, options);
    const vocabulary = indexLines(tokenize(text).lines);
    first ??= vocabulary;
    rows.push({ name: names[rows.length], ...overlapWith(first, vocabulary) });
  }
  return rows.sort((a, b) => b.similar - a.similar);
}
