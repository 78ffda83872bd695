/** Entries of like meaning, by their words' vectors. */
import { addScaled, normalizeRows, rowOf, selectRows, zeros } from "../../../compute/matrix.js";
import { nearest } from "../../../compute/nearest.js";
import type { RunOptions } from "../../../core/run.js";
import { isKnown, type Lexeme } from "../../../lexicon/model.js";
import type { WordVectors } from "../../../vectors/word-vectors.js";

const RELATED_WORDS = 8;
/** Under this cosine, two words have little to do with each other. */
const LEAST_SIMILARITY = 0.4;

/** For each entry, the headwords of the nearest others. Only entries with a likely gloss and several uses are offered. */
export function relatedEntries(entries: readonly Lexeme[], vectors: WordVectors, options: RunOptions): string[][] {
  const means = zeros(entries.length, vectors.dimension);
  for (const [index, { forms }] of entries.entries()) {
    for (const { word, count } of forms) {
      const row = vectors.rowOf(word);
      if (row !== undefined) addScaled(rowOf(means, index), rowOf(vectors.matrix, row), Math.sqrt(count));
    }
  }
  normalizeRows(means);
  const offered = [...entries.keys()].filter((index) => entries[index].count > 1 && isKnown(entries[index].glosses));
  const { k, indices, scores } = nearest(means, selectRows(means, offered), RELATED_WORDS + 1, options);
  return entries.map((_, index) =>
    Array.from(indices.subarray(index * k, (index + 1) * k), (neighbour) => offered[neighbour])
      .filter((other, place) => other !== index && scores[index * k + place] >= LEAST_SIMILARITY)
      .slice(0, RELATED_WORDS)
      .map((other) => entries[other].headword),
  );
}
