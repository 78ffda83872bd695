/** From the links of tokens to the links of words. */
import { placesByKey, RowBuilder, type SparseRows, Tally } from "../compute/sparse.js";
import { type IndexedText, lineCount } from "../text/indexed.js";
import type { Alignment } from "./alignment.js";

export interface AlignedTexts {
  text: IndexedText;
  /** The same lines in another language. */
  translation: IndexedText;
  /** From `text` to `translation`. */
  alignment: Alignment;
}

/** [links] Each link's token in the text, as an index into `text.tokens`, and the id of its word in the translation. */
export function linkEnds({ text, translation, alignment }: AlignedTexts): { tokens: Int32Array; linked: Int32Array } {
  const { starts, source, target } = alignment;
  const [tokens, linked] = [new Int32Array(source.length), new Int32Array(source.length)];
  for (let line = 0; line < lineCount(text); line++) {
    for (let link = starts[line]; link < starts[line + 1]; link++) {
      tokens[link] = text.starts[line] + source[link];
      linked[link] = translation.tokens[translation.starts[line] + target[link]];
    }
  }
  return { tokens, linked };
}

/**
 * [words, translation's words] The summed `weights` of the links between each two words. Rows follow `words`,
 * which may have words that the aligned text lacks, and lack some that it has.
 */
export function countLinks(words: readonly string[], aligned: AlignedTexts, weights: Float32Array): SparseRows {
  const { text, translation } = aligned;
  const { tokens, linked } = linkEnds(aligned);
  const { starts, places } = placesByKey(
    tokens.map((token) => text.tokens[token]),
    text.words.length,
  );
  const idOf = new Map(text.words.map((word, id) => [word, id]));
  const [counts, tally] = [new RowBuilder(), new Tally(translation.words.length)];
  for (const word of words) {
    const id = idOf.get(word);
    if (id !== undefined) {
      for (let at = starts[id]; at < starts[id + 1]; at++) tally.add(linked[places[at]], weights[places[at]]);
    }
    for (let place = 0; place < tally.size; place++) counts.add(tally.keys[place], tally.sums[tally.keys[place]]);
    counts.endRow();
    tally.clear();
  }
  return counts.finish();
}
