import { Random } from "../core/random.js";

/** A per cent, with the bounds of its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const RESAMPLES = 1000;

/**
 * The per cent `100 * sum(parts) / sum(wholes)` over test items, with a percentile interval from resampling the items
 * (Efron 1979). Without `wholes`, each item counts once.
 */
export function bootstrapShare(
  parts: ArrayLike<number>,
  wholes: ArrayLike<number> | undefined,
  seed: number,
): Estimate {
  const random = new Random(seed);
  const share = (pick: (index: number) => number): number => {
    let [part, whole] = [0, 0];
    for (let index = 0; index < parts.length; index++) {
      const item = pick(index);
      part += parts[item];
      whole += wholes ? wholes[item] : 1;
    }
    return whole ? (100 * part) / whole : 0;
  };
  const resampled = Float64Array.from({ length: RESAMPLES }, () => share(() => random.below(parts.length))).sort();
  return { value: share((index) => index), low: resampled[0.025 * RESAMPLES], high: resampled[0.975 * RESAMPLES - 1] };
}
