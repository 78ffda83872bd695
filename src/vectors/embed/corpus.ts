/** A text as skip-gram takes it: a vocabulary, and lines of word ids that can be gone through again and again. */
import { enlarged } from "../../core/arrays.js";
import { WordNumbers } from "../../text/word-numbers.js";

/** Follows each line's ids. */
export const LINE_END = -1;

export interface Corpus {
  /** Every distinct word, in any order. A word's id is its index here. */
  words: readonly string[];
  counts: readonly number[];
  /** The whole text, in batches of whole lines that each fit in memory. */
  batches(): Iterable<Int32Array>;
}

/** Turns lines of words into batches of ids, and keeps the vocabulary. */
export class CorpusEncoder extends WordNumbers {
  private batch = new Int32Array(1 << 16);
  /** The length of the batch so far. */
  length = 0;

  addLine(line: readonly string[]): void {
    const end = this.length + line.length;
    if (end >= this.batch.length) this.batch = enlarged(this.batch, 2 * end);
    for (const word of line) this.batch[this.length++] = this.add(word);
    this.batch[this.length++] = LINE_END;
  }

  /** The lines added since the last call. */
  takeBatch(): Int32Array {
    const batch = this.batch.slice(0, this.length);
    this.length = 0;
    return batch;
  }
}

export function corpusOf(lines: Iterable<readonly string[]>): Corpus {
  const encoder = new CorpusEncoder();
  for (const line of lines) encoder.addLine(line);
  const batch = encoder.takeBatch();
  return { words: encoder.words, counts: encoder.counts, batches: () => [batch] };
}

export function tokenCount({ counts }: Corpus): number {
  return counts.reduce((sum, count) => sum + count, 0);
}
