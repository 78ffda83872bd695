import { type Matrix, rowOf, selectRows } from "../compute/matrix.js";
import type { SparseRows } from "../compute/sparse.js";
import { meanDirections } from "../compute/sparse-product.js";
import type { TokenizerRules } from "../text/tokenizer.js";
import { WordVectors } from "./word-vectors.js";

/**
 * Gives each of `words` the mean of `vectors` under its row of `weights`, scaled to length 1.
 * A word with no weights gets no row, so that it is treated as any other unseen form.
 */
export function weightedVectors(
  words: readonly string[],
  weights: SparseRows,
  vectors: Matrix,
  tokenizer?: TokenizerRules,
): WordVectors {
  const means = meanDirections(weights, vectors);
  const rows = [...words.keys()].filter((row) => rowOf(means, row).some(Boolean));
  return new WordVectors(
    { words: rows.map((row) => words[row]), matrix: selectRows(means, rows) },
    { tokenizer, subwords: true },
  );
}
