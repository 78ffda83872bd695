/** Finds the words of a vocabulary that share most of their rare letter sequences with a given form. */
import { invert, type Lists, listOf } from "../compute/lists.js";
import { hashNgrams } from "./ngrams.js";

export interface SimilarForm {
  row: number;
  /** The cosine of the two words' n-grams, each weighted by its rarity. */
  similarity: number;
}

const NGRAMS = { shortest: 3, longest: 6, buckets: 1 << 21 };
/** An n-gram in more words than this is an affix, and says little about meaning. */
const MOST_WORDS_PER_NGRAM = 300;

export class SimilarForms {
  private readonly wordsWith: Lists;
  private readonly lengths: Float32Array;
  private readonly shared: Float32Array;

  constructor(private readonly words: readonly string[]) {
    const ngrams = hashNgrams(words, NGRAMS);
    this.wordsWith = invert(ngrams, NGRAMS.buckets);
    this.lengths = Float32Array.from(words, (_, row) => this.lengthOf(listOf(ngrams, row)));
    this.shared = new Float32Array(words.length);
  }

  private weightOf(bucket: number): number {
    const { starts } = this.wordsWith;
    return Math.log(1 + this.words.length / (1 + starts[bucket + 1] - starts[bucket]));
  }

  private lengthOf(buckets: Int32Array): number {
    let sum = 0;
    for (let at = 0; at < buckets.length; at++) sum += this.weightOf(buckets[at]);
    return Math.sqrt(sum);
  }

  /** The `wanted` most similar words of those that reach the `least` similarity, best first. */
  of(form: string, wanted: number, least: number): SimilarForm[] {
    const { items: buckets } = hashNgrams([form], NGRAMS);
    const met: number[] = [];
    const { starts, items: rows } = this.wordsWith;
    for (const bucket of buckets) {
      const [first, end] = [starts[bucket], starts[bucket + 1]];
      if (first === end || end - first > MOST_WORDS_PER_NGRAM) continue;
      const weight = this.weightOf(bucket);
      for (let at = first; at < end; at++) {
        const row = rows[at];
        if (this.shared[row] === 0) met.push(row);
        this.shared[row] += weight;
      }
    }
    const length = this.lengthOf(buckets);
    const found: SimilarForm[] = [];
    for (const row of met) {
      const similarity = this.shared[row] / (length * this.lengths[row]);
      if (similarity >= least) found.push({ row, similarity });
      this.shared[row] = 0;
    }
    return found.sort((a, b) => b.similarity - a.similarity).slice(0, wanted);
  }
}
