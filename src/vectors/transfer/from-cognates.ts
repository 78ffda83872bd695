/** The default transfer: each word gets the vectors of the glosses that reach it from the sister's word list. */
import type { AlignedTexts } from "../../align/link-counts.js";
import { RowBuilder, type SparseRows } from "../../compute/sparse.js";
import { columnSums, reweighted, sharpened } from "../../compute/sparse-weights.js";
import { type RunOptions, report } from "../../core/run.js";
import type { Seed } from "../mapping/seeds.js";
import { findCognates } from "./cognates.js";
import { transferProfiles } from "./profiles.js";

export interface Sister {
  /** The words of its text and of its word list. */
  words: readonly string[];
  /** The word list, as indices into `words` and rows of the target vectors. */
  seeds: readonly Seed[];
  /** From the own text to the sister's, if the two are parallel. */
  aligned?: AlignedTexts;
}

/** Of an entry's glosses the commoner is likelier, by its rank to this power. */
const RANK_POWER = 0.35;
const FIRST_RANK = 100;
/** A gloss that very many words have reached loses to a more particular one. */
const SPREAD_POWER = 0.15;
const USUAL_SPREAD = 5;
/** The best gloss outweighs the next, so that it is also the nearest to their mean. */
const SHARPNESS = 2;
const LEAD = 2.2;

function listedProfiles({ words, seeds }: Sister): SparseRows {
  const targetsOf = new Map(seeds.map(({ source, targets }) => [source, targets]));
  const profiles = new RowBuilder();
  for (let word = 0; word < words.length; word++) {
    const targets = targetsOf.get(word) ?? [];
    const weights = targets.map((rank) => (rank + FIRST_RANK) ** -RANK_POWER);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, target] of targets.entries()) profiles.add(target, weights[index] / total);
    profiles.endRow();
  }
  return profiles.finish();
}

/** [words, labelCount] The weights under which the target's vectors make those of `words`. */
export function glossWeights(
  words: readonly string[],
  sister: Sister,
  labelCount: number,
  options: RunOptions,
): SparseRows {
  report(options, "Finding cognates", 0);
  const cognates = findCognates(words, sister.words, sister.aligned);
  const profiles = transferProfiles(
    cognates,
    { words: sister.words, profiles: listedProfiles(sister), labelCount },
    options,
  );
  const fading = columnSums(profiles, labelCount).map((spread) => (spread + USUAL_SPREAD) ** -SPREAD_POWER);
  return sharpened(
    reweighted(profiles, (weight, label) => weight * fading[label]),
    SHARPNESS,
    LEAD,
  );
}
