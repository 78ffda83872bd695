/** The links of a text to all its references in one language, gathered under each token and each word. */

import type { Alignment } from "../../align/alignment.js";
import { headShares } from "../../align/link-weights.js";
import { RowBuilder, type SparseRows } from "../../compute/sparse.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";
import type { Side } from "../../text/side.js";

export interface AlignedReference extends Side {
  /** From the text under study to this reference. */
  alignment: Alignment;
  /** How much it counts beside the other references in its language. They sum to 1. */
  weight: number;
}

/** The words that can be glosses, numbered. A gloss's number is its *label*. */
export class Vocabulary {
  readonly words: string[] = [];
  /** How often each occurs in the references, weighted. */
  readonly counts: number[] = [];
  private readonly labels = new Map<string, number>();

  add(word: string, count = 0): number {
    const label = this.labels.get(word) ?? this.words.push(word) - 1;
    this.labels.set(word, label);
    this.counts[label] = (this.counts[label] ?? 0) + count;
    return label;
  }
}

/** [tokens, labels] Each token's posteriors, times their reference's share of the weight of those that have the verse. */
export interface TokenLinks extends SparseRows {
  /** [cells] The part of each that carries the token's meaning: of "he said" for `alisema`, most goes to "said". */
  heads: Float32Array;
}

/** A word's claim to be the head of what a token is linked to falls with its frequency to this power. */
const HEAD_POWER = 0.6;

export function gatherLinks(
  text: IndexedText,
  references: readonly AlignedReference[],
  vocabulary: Vocabulary,
): TokenLinks {
  const labels = references.map(({ text: { words, counts }, weight }) =>
    Int32Array.from(words, (word, id) => vocabulary.add(word, weight * counts[id])),
  );
  const shares = references.map(({ text: translation, alignment }, index) => {
    const counts = Array.from(labels[index], (label) => vocabulary.counts[label]);
    return headShares({ text, translation, alignment }, counts, HEAD_POWER);
  });
  const rows = new RowBuilder();
  const heads = new Float32Array(references.reduce((sum, { alignment }) => sum + alignment.source.length, 0));
  const cursors = new Int32Array(references.length);
  let cell = 0;
  for (let line = 0; line < lineCount(text); line++) {
    const present = references.reduce((sum, { lines, weight }) => sum + (lines[line] ? weight : 0), 0);
    for (let position = 0; position < text.starts[line + 1] - text.starts[line]; position++) {
      for (let index = 0; index < references.length; index++) {
        const { alignment, text: target } = references[index];
        const weight = references[index].weight / present;
        let link = cursors[index];
        for (; link < alignment.starts[line + 1] && alignment.source[link] === position; link++) {
          const label = labels[index][target.tokens[target.starts[line] + alignment.target[link]]];
          rows.add(label, weight * alignment.posterior[link]);
          heads[cell++] = weight * shares[index][link];
        }
        cursors[index] = link;
      }
      rows.endRow();
    }
  }
  return { ...rows.finish(), heads };
}
