/** Two ways to tell the links that carry a word's meaning from those to words such as "he" and "and". */
import type { SparseRows } from "../compute/sparse.js";
import { columnSums, reweighted } from "../compute/sparse-weights.js";
import { type AlignedTexts, countLinks, linkEnds } from "./link-counts.js";

/** Added to each count, so that of two rare words neither takes all. */
const HEAD_SMOOTHING = 20;
/** A word of the translation counts by the share of its own links that go to the word in hand, to this power. */
const LOYALTY_POWER = 0.5;

/**
 * [links] The part of its token's meaning that each link carries: of "he said" for `alisema`, most goes to "said".
 * A word's claim falls with its count to `power`. `counts` is [translation's words]. A token's links sum to at most 1.
 */
export function headShares(aligned: AlignedTexts, counts: ArrayLike<number>, power: number): Float32Array {
  const { length } = aligned.text.tokens;
  const { posterior } = aligned.alignment;
  const { tokens, linked } = linkEnds(aligned);
  const claims = Float32Array.from(counts, (count) => (count + HEAD_SMOOTHING) ** -power);
  const [linkedInAll, claimed] = [new Float32Array(length), new Float32Array(length)];
  for (let link = 0; link < posterior.length; link++) {
    linkedInAll[tokens[link]] += posterior[link];
    claimed[tokens[link]] += posterior[link] * claims[linked[link]];
  }
  return posterior.map(
    (chance, link) => (chance * claims[linked[link]] * Math.min(1, linkedInAll[tokens[link]])) / claimed[tokens[link]],
  );
}

/** Like `countLinks`, but a word of the translation that is linked to everything keeps little in each row. */
export function countLoyalLinks(words: readonly string[], aligned: AlignedTexts, weights: Float32Array): SparseRows {
  const counts = countLinks(words, aligned, weights);
  const totals = columnSums(counts, aligned.translation.words.length);
  return reweighted(counts, (count, word) => count * (count / totals[word]) ** LOYALTY_POWER);
}
