/** What alignments say about each word of a text: the vectors that it is linked to, and how strongly. */
import { type Alignment, LINK_THRESHOLD } from "../align/alignment.js";
import { type Matrix, matrixOf } from "../compute/matrix.js";
import { placesByKey, RowBuilder, type SparseRows, Tally } from "../compute/sparse.js";
import { type IndexedText, lineCount } from "../text/indexed.js";
import type { WordVectors } from "../vectors/word-vectors.js";

/** A translation of the text whose words have vectors. */
export interface ProjectionSource {
  /** The lines of the text that this source translates. */
  text: IndexedText;
  /** The same lines in the source's language. */
  translation: IndexedText;
  /** From `text` to `translation`. */
  alignment: Alignment;
  vectors: WordVectors;
}

/** A *label* is a word of one source that has a vector. */
export interface Evidence {
  /** [words, labels] */
  links: SparseRows;
  /** [labels, dim] */
  vectors: Matrix;
}

/** How one link counts: once if it is final, or by its posterior and its claim to carry the word's meaning. */
export type Weighting = "final" | "soft";

/** Of "he said" for `alisema`, the rarer word carries the meaning: a word's claim falls with its count to this power. */
const CLAIM_POWER = 0.6;
const CLAIM_SMOOTHING = 20;

/** Calls `visit` with the word, the translation's word and the weight of each link. */
function visitLinks(
  { text, translation, alignment }: ProjectionSource,
  weighting: Weighting,
  visit: (word: number, linked: number, weight: number) => void,
): void {
  const { starts, source, target, posterior } = alignment;
  const claims = Float32Array.from(translation.counts, (count) => (count + CLAIM_SMOOTHING) ** -CLAIM_POWER);
  for (let line = 0; line < lineCount(text); line++) {
    const linkedAt = (link: number): number => translation.tokens[translation.starts[line] + target[link]];
    for (let first = starts[line], end = first; first < starts[line + 1]; first = end) {
      let [linked, claimed] = [0, 0];
      for (; end < starts[line + 1] && source[end] === source[first]; end++) {
        linked += posterior[end];
        claimed += posterior[end] * claims[linkedAt(end)];
      }
      for (let link = first; link < end; link++) {
        const weight =
          weighting === "final"
            ? Number(posterior[link] >= LINK_THRESHOLD)
            : (posterior[link] * claims[linkedAt(link)] * Math.min(1, linked)) / claimed;
        if (weight > 0) visit(text.tokens[text.starts[line] + source[first]], linkedAt(link), weight);
      }
    }
  }
}

/** Pools the links of all sources. Row `n` of the result belongs to `words[n]`. */
export function gatherEvidence(
  words: readonly string[],
  sources: readonly ProjectionSource[],
  weighting: Weighting,
): Evidence {
  const rowOfWord = new Map(words.map((word, row) => [word, row]));
  const vectors: Float32Array[] = [];
  const [rows, labels, weights]: number[][] = [[], [], []];
  for (const source of sources) {
    const rowOf = source.text.words.map((word) => rowOfWord.get(word) ?? -1);
    const labelOf = source.translation.words.map((word) => {
      const vector = source.vectors.vectorOf(word);
      return vector?.some(Boolean) ? vectors.push(vector) - 1 : -1;
    });
    visitLinks(source, weighting, (word, linked, weight) => {
      if (rowOf[word] < 0 || labelOf[linked] < 0) return;
      rows.push(rowOf[word]);
      labels.push(labelOf[linked]);
      weights.push(weight);
    });
  }
  const { starts, places } = placesByKey(rows, words.length);
  const [links, tally] = [new RowBuilder(), new Tally(vectors.length)];
  for (let row = 0; row < words.length; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) tally.add(labels[places[at]], weights[places[at]]);
    links.addLargest(tally, weighting === "final" ? Infinity : 32);
  }
  return { links: links.finish(), vectors: matrixOf(vectors, sources[0].vectors.dimension) };
}
