/** Two readings of Östling's (2018) "keep the 25% most coherent word types for the projection". */
import type { SparseRows } from "../../compute/sparse.js";
import { rowCount } from "../../compute/sparse.js";
import { agreementWithMean } from "../../compute/sparse-product.js";
import { reweighted } from "../../compute/sparse-weights.js";
import type { LabelLinks } from "./evidence.js";

const SHARE_KEPT = 0.25;

/** The least of the best quarter. */
function cutOf(scores: Float32Array): number {
  return scores.toSorted()[scores.length - Math.ceil(SHARE_KEPT * scores.length)];
}

/** Each word keeps the quarter of its linked words that lie nearest their mean. */
export function coherentLinks({ links, vectors }: LabelLinks): SparseRows {
  const agreement = agreementWithMean(links, vectors);
  const cuts = Array.from({ length: rowCount(links) }, (_, row) =>
    cutOf(agreement.subarray(links.starts[row], links.starts[row + 1])),
  );
  return reweighted(links, (count, _, cell, row) => (agreement[cell] >= cuts[row] ? count : 0));
}

/** Only a quarter of the sources' words project: those that lie nearest, on average, to the words they are linked to. */
export function coherentTypes({ links, vectors }: LabelLinks): SparseRows {
  const agreement = agreementWithMean(links, vectors);
  // A word starts with one link of no agreement, or any that is the only link of a rare word would be perfect.
  const [sums, counts] = [new Float32Array(vectors.rows), new Float32Array(vectors.rows).fill(1)];
  for (const [cell, label] of links.columns.entries()) {
    sums[label] += links.values[cell] * agreement[cell];
    counts[label] += links.values[cell];
  }
  const coherence = sums.map((sum, label) => sum / counts[label]);
  const cut = cutOf(coherence);
  return reweighted(links, (count, label) => (coherence[label] >= cut ? count : 0));
}
