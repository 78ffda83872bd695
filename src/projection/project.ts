/** Vectors for a text's words from the vectors of the words that they are aligned to (Östling 2018). */
import { addScaled, normalizeRows, rowOf, selectRows, zeros } from "../compute/matrix.js";
import type { RunOptions } from "../core/run.js";
import type { TokenizerRules } from "../text/tokenizer.js";
import { WordVectors } from "../vectors/word-vectors.js";
import { gatherEvidence, type ProjectionSource } from "./evidence.js";

export interface ProjectionOptions extends RunOptions {
  /** How the text was split into words, to be kept with the vectors. */
  tokenizer?: TokenizerRules;
}

/** A vector of length 1 for each word of `vocabulary` that has any evidence, commonest first. */
export function projectVectors(
  vocabulary: { words: readonly string[]; counts: ArrayLike<number> },
  sources: readonly ProjectionSource[],
  options: ProjectionOptions = {},
): WordVectors {
  const { counts } = vocabulary;
  const words = [...vocabulary.words.keys()].sort((a, b) => counts[b] - counts[a]).map((id) => vocabulary.words[id]);
  const { links, vectors } = gatherEvidence(words, sources, "soft");
  normalizeRows(vectors);
  const matrix = zeros(words.length, vectors.columns);
  for (let row = 0; row < words.length; row++) {
    for (let cell = links.starts[row]; cell < links.starts[row + 1]; cell++) {
      addScaled(rowOf(matrix, row), rowOf(vectors, links.columns[cell]), links.values[cell] ** 1.5);
    }
  }
  const linked = [...words.keys()].filter((row) => links.starts[row + 1] > links.starts[row]);
  const table = { words: linked.map((row) => words[row]), matrix: normalizeRows(selectRows(matrix, linked)) };
  return new WordVectors(table, { tokenizer: options.tokenizer, subwords: true });
}
