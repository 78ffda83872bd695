/** Trains the network of src/glossing/ranking/ranking.ts: one layer of rectified units, with two outputs. */
import { Random } from "../src/core/random.js";

/** One word's candidate glosses. */
export type Sample = { features: Float64Array; right: boolean }[];

const UNITS = 12;
const [STEPS, BATCH, RATE, DECAY] = [3000, 128, 0.015, 0.1];
/** The lists lack many right glosses, so a word's failure may cost only so much. */
const LIST_GAPS = 0.05;

/** Rows of `UNITS` weights: one for each feature, then the bias, the score and the trust. */
type Weights = Float64Array[];

function unitsOf(features: Float64Array, weights: Weights): Float64Array {
  const units = weights[features.length].slice();
  for (let feature = 0; feature < features.length; feature++) {
    for (let unit = 0; unit < UNITS; unit++) units[unit] += features[feature] * weights[feature][unit];
  }
  return units.map((sum) => Math.max(0, sum));
}

function dot(first: Float64Array, second: Float64Array): number {
  return first.reduce((sum, value, index) => sum + value * second[index], 0);
}

/** Adds the gradient of two log likelihoods: of the right glosses' summed share, and of the best one's merit. */
function addSlope(sample: Sample, weights: Weights, slope: Weights): void {
  const [bias, score, trust] = [3, 2, 1].map((last) => weights.length - last);
  const layers = sample.map(({ features }) => unitsOf(features, weights));
  const odds = layers.map((units) => Math.exp(dot(units, weights[score])));
  const total = odds.reduce((sum, value) => sum + value);
  const rightShare = odds.reduce((sum, value, index) => sum + (sample[index].right ? value / total : 0), 0);
  const best = odds.indexOf(Math.max(...odds));
  const reliability = 1 / (1 + Math.exp(-dot(layers[best], weights[trust])));
  const merit = reliability * Math.sqrt(odds[best] / total);
  sample.forEach(({ features, right }, index) => {
    const byScore = ((odds[index] / total) * (Number(right) - rightShare)) / (rightShare + LIST_GAPS);
    const byTrust = index === best ? ((Number(right) - merit) * (1 - reliability)) / (1 - merit) : 0;
    for (let unit = 0; unit < UNITS; unit++) {
      if (!layers[index][unit]) continue;
      slope[score][unit] += byScore * layers[index][unit];
      slope[trust][unit] += byTrust * layers[index][unit];
      const byUnit = byScore * weights[score][unit] + byTrust * weights[trust][unit];
      slope[bias][unit] += byUnit;
      for (let feature = 0; feature < features.length; feature++) slope[feature][unit] += byUnit * features[feature];
    }
  });
}

/** Gives each feature a mean of 0 and a deviation of 1, in place, and returns what they were. */
function standardize(rows: readonly Float64Array[]): { mean: number; deviation: number }[] {
  return Array.from(rows[0], (_, feature) => {
    const mean = rows.reduce((sum, row) => sum + row[feature], 0) / rows.length;
    const deviation = Math.sqrt(rows.reduce((sum, row) => sum + (row[feature] - mean) ** 2, 0) / rows.length);
    for (const row of rows) row[feature] = (row[feature] - mean) / deviation;
    return { mean, deviation };
  });
}

/** Climbs by AdamW at a falling rate. It rescales the samples, and its result is for features as they were. */
export function fitRanking(samples: readonly Sample[], seed: number): Weights {
  const scales = standardize(samples.flat().map(({ features }) => features));
  const random = new Random(seed);
  const zeros = (): Weights => Array.from({ length: scales.length + 3 }, () => new Float64Array(UNITS));
  const weights = zeros().map((row) => row.map(() => (random.below(401) - 200) / 1000));
  const [mean, square] = [zeros(), zeros()];
  for (let step = 1; step <= STEPS; step++) {
    const slope = zeros();
    for (let drawn = 0; drawn < BATCH; drawn++) addSlope(samples[random.below(samples.length)], weights, slope);
    for (const [row, values] of slope.entries()) {
      for (const [unit, value] of values.entries()) {
        mean[row][unit] += 0.1 * (value - mean[row][unit]);
        square[row][unit] += 0.01 * (value * value - square[row][unit]);
        const climb = mean[row][unit] / (Math.sqrt(square[row][unit] / (1 - 0.99 ** step)) + 1e-9);
        weights[row][unit] += RATE * (1 - step / STEPS) * (climb - DECAY * weights[row][unit]);
      }
    }
  }
  for (const [feature, { mean, deviation }] of scales.entries()) {
    for (let unit = 0; unit < UNITS; unit++) {
      weights[feature][unit] /= deviation;
      weights[scales.length][unit] -= mean * weights[feature][unit];
    }
  }
  return weights;
}
