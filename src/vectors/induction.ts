/** A dictionary from two tables of vectors in one space. */
import { dot, matrixOf, normalizeRows, rowOf } from "../compute/matrix.js";
import type { RunOptions } from "../core/run.js";
import type { Retrieval } from "./methods.js";
import { retrieve } from "./retrieval.js";
import type { VectorTable } from "./table.js";
import type { WordVectors } from "./word-vectors.js";

export interface InductionOptions extends RunOptions {
  /** The most glosses for a word. Default: 5. */
  top?: number;
  /** How candidates are ranked. Default: `cosine`. */
  method?: Retrieval;
}

export interface InducedGloss {
  text: string;
  /** Its share of a softmax over the leading candidates, less for a guessed word. It is not a calibrated chance. */
  confidence: number;
  cosine: number;
}

export interface InducedEntry {
  /** As it was asked for. */
  word: string;
  /** Best first. Empty if the word has no vector. */
  glosses: InducedGloss[];
  /** True if the word is not in the table, so that its vector comes from related forms. */
  guessed: boolean;
}

const DEFAULT_TOP = 5;
/** Confidences are shares among this many candidates, however many are asked for. */
const RIVALS = 10;
const CONFIDENCE_SHARPNESS = 20;

function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

/** The nearest words of `target` for each of `words`. It scales the rows of `target` to length 1. */
export function induceEntries(
  source: WordVectors,
  target: VectorTable,
  words: readonly string[],
  options: InductionOptions = {},
): InducedEntry[] {
  const { top = DEFAULT_TOP, method = "cosine" } = options;
  const entries = words.map((word): InducedEntry => ({ word, glosses: [], guessed: false }));
  const asked = entries.flatMap((entry) => {
    const vector = source.vectorOf(entry.word);
    return vector?.some(Boolean) ? [{ entry, vector }] : [];
  });
  const queries = normalizeRows(
    matrixOf(
      asked.map(({ vector }) => vector),
      source.dimension,
    ),
  );
  const targets = normalizeRows(target.matrix);
  const { k, indices, scores } = retrieve(queries, source.matrix, targets, Math.max(top, RIVALS), method, options);
  for (const [query, { entry }] of asked.entries()) {
    const odds = scores
      .subarray(query * k, (query + 1) * k)
      .map((score) => Math.exp(CONFIDENCE_SHARPNESS * (score - scores[query * k])));
    const total = odds.subarray(0, RIVALS).reduce((sum, value) => sum + value);
    entry.guessed = source.rowOf(entry.word) === undefined;
    const trust = entry.guessed ? source.likenessOf(entry.word) : 1;
    entry.glosses = Array.from(indices.subarray(query * k, query * k + Math.min(top, k)), (row, rank) => ({
      text: target.words[row],
      confidence: rounded((trust * odds[rank]) / total),
      cosine: rounded(dot(rowOf(queries, query), rowOf(targets, row))),
    }));
  }
  return entries;
}
