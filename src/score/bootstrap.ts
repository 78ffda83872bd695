import { Random } from "../core/random.js";

/** A per cent, with the bounds of its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const RESAMPLES = 1000;

/** The middle 95% of a figure's resamples. */
export function intervalOf(resampled: ArrayLike<number>): { low: number; high: number } {
  const sorted = Float64Array.from(resampled).sort();
  return { low: sorted[0.025 * RESAMPLES], high: sorted[0.975 * RESAMPLES - 1] };
}

/**
 * The paired bootstrap test (Koehn 2004) as sacreBLEU has it: how often the size of the difference, less its mean,
 * reaches the observed one. Here a tie counts, so that equal systems get 1.
 */
export function pairedPValue(observed: number, first: readonly number[], second: readonly number[]): number {
  const differences = first.map((score, draw) => Math.abs(score - second[draw]));
  const mean = differences.reduce((sum, difference) => sum + difference) / RESAMPLES;
  return (differences.filter((difference) => difference - mean >= Math.abs(observed)).length + 1) / (RESAMPLES + 1);
}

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
  const resampled = Float64Array.from({ length: RESAMPLES }, () => share(() => random.below(parts.length)));
  return { value: share((index) => index), ...intervalOf(resampled) };
}
