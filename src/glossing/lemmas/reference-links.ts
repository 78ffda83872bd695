/** The links of a text to the whole words of its references. */
import { linkEnds } from "../../align/link-counts.js";
import { headShares } from "../../align/link-weights.js";
import { WordNumbers } from "../../text/word-numbers.js";
import { HEAD_POWER } from "../profiles.js";
import type { AlignedReference } from "../source.js";
import type { Study } from "../study.js";

/** The links to all references, with their words numbered together. */
export interface ReferenceLinks {
  words: string[];
  /** [words] How often each occurs. */
  counts: Int32Array;
  /** [links] Each one's token of the text, its word of the references, and the part of the token's meaning that it carries. */
  tokens: Int32Array;
  linked: Int32Array;
  heads: Float32Array;
}

export function linksTo({ text }: Study, references: readonly AlignedReference[]): ReferenceLinks {
  const numbers = new WordNumbers();
  const ids = references.map(({ text: { words } }) => words.map((word) => numbers.add(word)));
  const size = references.reduce((sum, { alignment }) => sum + alignment.source.length, 0);
  const [tokens, linked, heads] = [new Int32Array(size), new Int32Array(size), new Float32Array(size)];
  const counts = new Int32Array(numbers.words.length);
  let filled = 0;
  for (const [index, { text: translation, alignment, weight }] of references.entries()) {
    const aligned = { text, translation, alignment };
    const ends = linkEnds(aligned);
    for (const [word, id] of ids[index].entries()) counts[id] = Math.max(counts[id], translation.counts[word]);
    tokens.set(ends.tokens, filled);
    linked.set(
      ends.linked.map((word) => ids[index][word]),
      filled,
    );
    heads.set(
      headShares(aligned, translation.counts, HEAD_POWER).map((share) => weight * share),
      filled,
    );
    filled += ends.tokens.length;
  }
  return { words: numbers.words, counts, tokens, linked, heads };
}
