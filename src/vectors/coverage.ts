/** Whether a table of vectors is of a text's language. */
import { ElakaError, located } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import type { Vocabulary } from "./table.js";
import type { WordVectors } from "./word-vectors.js";

/** Vectors of a text's own language have at least this share of its running words. */
export const USUAL_COVERAGE = 0.5;

/** The share of a text's running words that have a row. */
export function coverageOf(vectors: WordVectors, { words, counts }: Vocabulary): number {
  let [covered, total] = [0, 0];
  for (const [id, word] of words.entries()) {
    total += counts[id];
    if (vectors.rowOf(word) !== undefined) covered += counts[id];
  }
  return covered / Math.max(1, total);
}

/** Refuses vectors that have none of a text's words, and warns of those that have few. `names` are for the message. */
export function checkCoverage(
  vectors: WordVectors,
  text: Vocabulary,
  names: { text: string; vectors: string },
  { onNotice }: RunOptions,
): void {
  const coverage = coverageOf(vectors, text);
  if (coverage >= USUAL_COVERAGE) return;
  const share = coverage ? `only ${Math.ceil(100 * coverage)}%` : "none";
  const message = `these vectors have ${share} of the words of ${names.text}. Check that they are of its language.`;
  if (coverage === 0) throw new ElakaError(message, { file: names.vectors });
  onNotice?.(located(message, { file: names.vectors }));
}
