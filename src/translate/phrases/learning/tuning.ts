/** Sets the weights by minimum risk training (Smith and Eisner 2006), for chrF on verses that the tables have not seen. */
import { FEATURE, FEATURE_NAMES, STARTING_WEIGHTS, weighted } from "../features.js";
import { GramCounts, lettersOnly, ORDERS, pooledChrF, RECALL_WEIGHT } from "../letter-grams.js";

export interface Sample {
  text: string;
  features: Float64Array;
}

interface Scored {
  features: Float64Array;
  /** N-grams of all orders. */
  matched: number;
  proposed: number;
}

const [STEPS, STEP_SIZE] = [40, 0.02];
/** The cost, in chrF out of 1, of each weight's squared distance from where it started. A few hundred verses are easily overfitted. */
const PULL = 0.01;

/** The weights that set the length are free of that cost. */
const FREE = [FEATURE.letters, FEATURE.words];
/** chrF alone gains a point by padding drafts by a fifth. So their length is held near this ratio to the references'. */
const [LENGTH, LENGTH_COST] = [1.03, 3];
/** Scores are multiplied by this, or else tuning would gain most by making all weights larger. */
const SHARPNESS = 2.5;
const LEAST_PROBABILITY = 1e-6;
/** The share of the last step's slope that the next one keeps. */
const MOMENTUM = 0.7;

/** The translations that have been found for one verse. */
export class Pool {
  readonly samples: Scored[] = [];
  readonly wanted: number;
  private readonly reference: GramCounts;
  private readonly seen = new Set<string>();

  constructor(reference: string) {
    this.reference = new GramCounts().add(lettersOnly(reference));
    this.wanted = this.reference.totals.reduce((sum, total) => sum + total);
  }

  add({ text, features }: Sample): void {
    const letters = lettersOnly(text);
    if (this.seen.has(letters)) return;
    this.seen.add(letters);
    const matched = this.reference.matches(letters).reduce((sum, count) => sum + count);
    this.samples.push({
      features,
      matched,
      proposed: Math.max(0, ORDERS * letters.length - (ORDERS * (ORDERS - 1)) / 2),
    });
  }
}

/** The expected chrF of `pools` under `weights`, less the cost of their length, and its gradient. */
export function expectedGain(
  pools: readonly Pool[],
  weights: readonly number[],
): { gain: number; gradient: Float64Array } {
  const size = FEATURE_NAMES.length;
  const [byMatched, byProposed] = [new Float64Array(size), new Float64Array(size)];
  let [matched, proposed, wanted] = [0, 0, 0];
  for (const pool of pools) {
    const scores = pool.samples.map(({ features }) => SHARPNESS * weighted(weights, features));
    const best = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - best));
    const total = odds.reduce((sum, one) => sum + one, 0);
    let [ownMatched, ownProposed] = [0, 0];
    for (const [at, sample] of pool.samples.entries()) {
      ownMatched += (odds[at] / total) * sample.matched;
      ownProposed += (odds[at] / total) * sample.proposed;
    }
    for (const [at, sample] of pool.samples.entries()) {
      const probability = (SHARPNESS * odds[at]) / total;
      if (probability < LEAST_PROBABILITY) continue;
      for (let feature = 0; feature < size; feature++) {
        byMatched[feature] += probability * (sample.matched - ownMatched) * sample.features[feature];
        byProposed[feature] += probability * (sample.proposed - ownProposed) * sample.features[feature];
      }
    }
    [matched, proposed, wanted] = [matched + ownMatched, proposed + ownProposed, wanted + pool.wanted];
  }
  const chrF = pooledChrF(matched, proposed, wanted);
  const excess = Math.log((proposed + 1) / (LENGTH * wanted + 1));
  const gradient = byMatched.map((slope, feature) => {
    const ofChrF =
      ((1 + RECALL_WEIGHT) * slope - chrF * byProposed[feature]) / (RECALL_WEIGHT * wanted + proposed || 1);
    return ofChrF - (2 * LENGTH_COST * excess * byProposed[feature]) / (proposed + 1);
  });
  return { gain: chrF - LENGTH_COST * excess ** 2, gradient };
}

/** Gradient ascent from `weights`, with each feature's steps scaled by its recent slopes. */
export function tuneWeights(pools: readonly Pool[], weights: readonly number[]): number[] {
  const tuned = [...weights];
  const [means, squares] = [new Float64Array(tuned.length), new Float64Array(tuned.length)];
  for (let step = 1; step <= STEPS; step++) {
    const { gradient } = expectedGain(pools, tuned);
    for (const [feature, own] of gradient.entries()) {
      const slope = own - (FREE.includes(feature) ? 0 : 2 * PULL * (tuned[feature] - STARTING_WEIGHTS[feature]));
      means[feature] = MOMENTUM * means[feature] + (1 - MOMENTUM) * slope;
      squares[feature] += slope ** 2;
      tuned[feature] +=
        (STEP_SIZE * (1 - (step - 1) / STEPS) * means[feature]) / Math.sqrt(squares[feature] / step + 1e-12);
    }
  }
  return tuned;
}
