/** What alignments say about each word of a text: the vectors that it is linked to, and how strongly. */

import { LINK_THRESHOLD } from "../../align/alignment.js";
import { type AlignedTexts, countLinks } from "../../align/link-counts.js";
import { countLoyalLinks, headShares } from "../../align/link-weights.js";
import { type Matrix, matrixOf, normalizeRows } from "../../compute/matrix.js";
import { RowBuilder, type SparseRows } from "../../compute/sparse.js";
import type { WordVectors } from "../word-vectors.js";

/** A translation of the text, aligned with it, whose words have vectors. */
export interface ProjectionSource extends AlignedTexts {
  vectors: WordVectors;
}

/** A *label* is a word of one source that has a vector. */
export interface LabelLinks {
  /** [words, labels] */
  links: SparseRows;
  /** [labels, dim] Of length 1. */
  vectors: Matrix;
}

/** [words, the source's words] */
export type LinkCounter = (words: readonly string[], source: ProjectionSource) => SparseRows;

/** Each final link counts once. */
export const finalLinks: LinkCounter = (words, source) =>
  countLinks(
    words,
    source,
    source.alignment.posterior.map((posterior) => Number(posterior >= LINK_THRESHOLD)),
  );

/** How fast a word's claim to be a token's head falls with its count. */
const HEAD_POWER = 0.4;

/** Each token counts once at most, and mostly for its head. */
export const meaningLinks: LinkCounter = (words, source) =>
  countLoyalLinks(words, source, headShares(source, source.translation.counts, HEAD_POWER));

/** Pools the links of all sources. Row `n` of the result belongs to `words[n]`. */
export function gatherEvidence(
  words: readonly string[],
  sources: readonly ProjectionSource[],
  count: LinkCounter,
): LabelLinks {
  const vectors: Float32Array[] = [];
  const counted = sources.map((source) => ({
    ...count(words, source),
    labelOf: source.translation.words.map((word) => {
      const vector = source.vectors.vectorOf(word);
      return vector?.some(Boolean) ? vectors.push(vector) - 1 : -1;
    }),
  }));
  const links = new RowBuilder();
  for (let row = 0; row < words.length; row++) {
    for (const { starts, columns, values, labelOf } of counted) {
      for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
        if (labelOf[columns[cell]] >= 0) links.add(labelOf[columns[cell]], values[cell]);
      }
    }
    links.endRow();
  }
  return { links: links.finish(), vectors: normalizeRows(matrixOf(vectors, sources[0].vectors.dimension)) };
}
