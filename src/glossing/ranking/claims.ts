/**
 * Which words of a verse's translation are spoken for. The aligner often links a rare word to its neighbour's
 * counterpart, and leaves its own without a link. What the neighbour's lexeme means elsewhere shows that.
 */
import type { SparseRows } from "../../compute/sparse.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";

export class Claims {
  /** [reference tokens] The strongest claim on each from 0 to 1, the token of the text that makes it, and the next claim. */
  private readonly first: Float32Array;
  private readonly claimant: Int32Array;
  private readonly second: Float32Array;

  /** `meanings` is [words, lemmas]: how strongly each word claims a lemma. `lemmaAt` is [reference tokens]. */
  constructor(
    text: IndexedText,
    meanings: SparseRows,
    reference: IndexedText,
    lemmaAt: Int32Array,
    lemmaCount: number,
  ) {
    [this.first, this.second] = [new Float32Array(lemmaAt.length), new Float32Array(lemmaAt.length)];
    this.claimant = new Int32Array(lemmaAt.length);
    const [first, second] = [new Float32Array(lemmaCount), new Float32Array(lemmaCount)];
    const claimant = new Int32Array(lemmaCount);
    for (let line = 0; line < lineCount(text); line++) {
      const [from, to] = [reference.starts[line], reference.starts[line + 1]];
      for (let target = from; target < to; target++) first[lemmaAt[target]] = second[lemmaAt[target]] = 0;
      for (let token = text.starts[line]; token < text.starts[line + 1]; token++) {
        const word = text.tokens[token];
        for (let cell = meanings.starts[word]; cell < meanings.starts[word + 1]; cell++) {
          const lemma = meanings.columns[cell];
          const claim = meanings.values[cell];
          second[lemma] = Math.max(second[lemma], Math.min(claim, first[lemma]));
          if (claim > first[lemma]) claimant[lemma] = token;
          first[lemma] = Math.max(first[lemma], claim);
        }
      }
      for (let target = from; target < to; target++) {
        this.first[target] = first[lemmaAt[target]];
        this.second[target] = second[lemmaAt[target]];
        this.claimant[target] = claimant[lemmaAt[target]];
      }
    }
  }

  /** From 0 to 1: how far no other token of the text than `token` claims the reference's token `target`. */
  freedom(token: number, target: number): number {
    return 1 - (this.claimant[target] === token ? this.second[target] : this.first[target]);
  }
}
