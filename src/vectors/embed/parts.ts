/**
 * The rows that add up to each word's input vector. fastText gives each n-gram a row. But n-grams that occur in
 * exactly the same words always take the same steps, so here they share one row that counts for them all.
 * That leaves the model as it is and takes a fraction of the rows.
 */
import { listOf } from "../../compute/lists.js";
import { RowBuilder, type SparseRows } from "../../compute/sparse.js";
import { Random } from "../../core/random.js";
import { hashNgrams } from "../ngrams.js";

export interface Parts {
  count: number;
  /** [words, count] A word's weights sum to 1. Part `n` is word `n`'s own, and the shared ones follow. */
  weights: SparseRows;
}

/** fastText's lengths, in enough buckets that few n-grams collide. */
const NGRAMS = { shortest: 3, longest: 6, buckets: 1 << 22 };

/** Only so much of a word gives n-grams, so that a line with no spaces cannot stall training. */
const LONGEST_WORD = 100;

export function wholeWords(count: number): Parts {
  const starts = Int32Array.from({ length: count + 1 }, (_, word) => word);
  return { count, weights: { starts, columns: starts.subarray(0, count), values: new Float32Array(count).fill(1) } };
}

export function wordsAndNgrams(words: readonly string[]): Parts {
  const ngrams = hashNgrams(
    words.map((word) => word.slice(0, LONGEST_WORD)),
    NGRAMS,
  );
  // The sum of a random mark for each of a bucket's words tells its set of words from every other.
  const random = new Random(1);
  const marks = Int32Array.from(words, () => random.uint32() >>> 2);
  const signatures = new Int32Array(NGRAMS.buckets);
  for (let word = 0; word < words.length; word++) {
    for (const bucket of listOf(ngrams, word)) signatures[bucket] = (signatures[bucket] + marks[word]) & 0x3fffffff;
  }
  const partOf = new Map<number, number>();
  const builder = new RowBuilder();
  for (let word = 0; word < words.length; word++) {
    const buckets = listOf(ngrams, word);
    const parts = [word];
    const shares = [1];
    for (const bucket of buckets) {
      const signature = signatures[bucket];
      let part = signature === marks[word] ? word : partOf.get(signature);
      if (part === undefined) {
        part = words.length + partOf.size;
        partOf.set(signature, part);
      }
      const place = parts.indexOf(part);
      if (place >= 0) shares[place]++;
      else shares[parts.push(part) - 1] = 1;
    }
    for (const [place, part] of parts.entries()) builder.add(part, shares[place] / (buckets.length + 1));
    builder.endRow();
  }
  return { count: words.length + partOf.size, weights: builder.finish() };
}
