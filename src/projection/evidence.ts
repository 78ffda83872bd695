/** What alignments say about each word of a text: the vectors that it is linked to, and how strongly. */
import { LINK_THRESHOLD } from "../align/alignment.js";
import { type AlignedTexts, countLinks, linkEnds } from "../align/link-counts.js";
import { type Matrix, matrixOf, normalizeRows } from "../compute/matrix.js";
import { RowBuilder, type SparseRows } from "../compute/sparse.js";
import { columnSums, reweighted } from "../compute/sparse-weights.js";
import type { WordVectors } from "../vectors/word-vectors.js";

/** A translation of the text, aligned with it, whose words have vectors. */
export interface ProjectionSource extends AlignedTexts {
  vectors: WordVectors;
}

/** A *label* is a word of one source that has a vector. */
export interface Evidence {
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

/** Of "he said" for `alisema`, the rarer word carries the meaning: a word's claim falls with its count to this power. */
const CLAIM_POWER = 0.4;
const CLAIM_SMOOTHING = 20;
/** A source word counts by the share of its own links that go to this word, to this power. */
const LOYALTY_POWER = 0.5;

/** Each token counts once at most, shared among its links by their posteriors and by their words' claims. */
export const meaningLinks: LinkCounter = (words, source) => {
  const { text, translation, alignment } = source;
  const { tokens, linked } = linkEnds(source);
  const claims = Float32Array.from(translation.counts, (count) => (count + CLAIM_SMOOTHING) ** -CLAIM_POWER);
  const [linkedInAll, claimed] = [new Float32Array(text.tokens.length), new Float32Array(text.tokens.length)];
  const { posterior } = alignment;
  for (let link = 0; link < posterior.length; link++) {
    linkedInAll[tokens[link]] += posterior[link];
    claimed[tokens[link]] += posterior[link] * claims[linked[link]];
  }
  const weights = posterior.map(
    (chance, link) => (chance * claims[linked[link]] * Math.min(1, linkedInAll[tokens[link]])) / claimed[tokens[link]],
  );
  const counts = countLinks(words, source, weights);
  const totals = columnSums(counts, translation.words.length);
  return reweighted(counts, (count, word) => count * (count / totals[word]) ** LOYALTY_POWER);
};

/** Pools the links of all sources. Row `n` of the result belongs to `words[n]`. */
export function gatherEvidence(
  words: readonly string[],
  sources: readonly ProjectionSource[],
  count: LinkCounter,
): Evidence {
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
