/** The default weighting: forms with one stem pool their links, and the links that agree with the rest lead. */
import { RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import { agreementWithMean } from "../../compute/sparse-product.js";
import { reweighted, sharpened } from "../../compute/sparse-weights.js";
import { takeInventory } from "../../grammar/kinship/pieces.js";
import { Relatives } from "../../grammar/kinship/relatives.js";
import type { LabelLinks } from "./evidence.js";

/** How many labels stand for a word when stems are learned, and how many make its vector. */
const PROFILE_LABELS = 12;
const LABELS_KEPT = 24;
/** The weight of "none of these" in a profile, in links for each source. */
const DOUBT = 0.5;
/** A word's relatives count as this many links for each source, and as this share of its own links. */
const RELATIVES_LINKS = 1.5;
const RELATIVES_SHARE = 0.3;
/** Below 1, so that several lesser labels that agree can outweigh a larger one that stands alone. */
const COUNT_POWER = 0.8;
const SHIFTS = 2;
/** A label's weight falls e-fold for each such step of its cosine away from the mean. */
const BANDWIDTH = 0.2;

function withRelatives(words: string[], { links, vectors }: LabelLinks, sources: number, seed: number): SparseRows {
  const tally = new Tally(vectors.rows);
  const profiles = new RowBuilder();
  for (let row = 0; row < words.length; row++) {
    tally.addRow(links, row);
    profiles.addLargest(tally, PROFILE_LABELS, 1 / (tally.total + DOUBT * sources));
  }
  const { borrowed } = new Relatives(takeInventory(words), seed).share(profiles.finish(), vectors.rows);
  const pooled = new RowBuilder();
  for (let row = 0; row < words.length; row++) {
    tally.addRow(links, row);
    tally.addRow(borrowed, row, RELATIVES_LINKS * sources + RELATIVES_SHARE * tally.total);
    pooled.addLargest(tally, LABELS_KEPT);
  }
  return pooled.finish();
}

/** Weights whose mean is the densest place among each word's labels, found by mean shift: a soft coherence filter. */
export function consensusLinks(words: string[], evidence: LabelLinks, sources: number, seed: number): SparseRows {
  const counts = sharpened(withRelatives(words, evidence, sources, seed), COUNT_POWER, 1);
  let weights = counts;
  for (let shift = 0; shift < SHIFTS; shift++) {
    const agreement = agreementWithMean(weights, evidence.vectors);
    weights = reweighted(counts, (count, _, cell) => count * Math.exp((agreement[cell] - 1) / BANDWIDTH));
  }
  return weights;
}
