/** Fits the small networks of src/compute/perceptron.ts, and writes their weights into the source tree. */
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { PerceptronWeights } from "../src/compute/perceptron.js";
import { Random } from "../src/core/random.js";

/** Cases that are judged together, such as a word's candidate glosses. */
export interface Sample {
  /** [cases][features] */
  cases: ArrayLike<number>[];
  /** From the network's outputs to the slope of the log likelihood by each. Both are [cases][outputs]. */
  slopes(outputs: number[][]): number[][];
}

export interface Fitting {
  features: readonly string[];
  outputs: readonly string[];
  units: number;
  steps: number;
  /** Default: `DECAY`. */
  decay?: number;
  draw(random: Random): Sample;
}

const [BATCH, RATE, DECAY] = [128, 0.015, 0.1];
/** A case with a smaller slope is not worth its time. */
const NEGLIGIBLE = 1e-3;
/** How many samples the features' means and deviations are taken from. */
const SCALING_SAMPLES = 5000;

function scalesOf({ features, draw }: Fitting, random: Random): { mean: number; deviation: number }[] {
  const cases = Array.from({ length: SCALING_SAMPLES }, () => draw(random).cases).flat();
  return features.map((_, feature) => {
    const mean = cases.reduce((sum, one) => sum + one[feature], 0) / cases.length;
    const variance = cases.reduce((sum, one) => sum + (one[feature] - mean) ** 2, 0) / cases.length;
    return { mean, deviation: Math.max(0.01, Math.sqrt(variance)) };
  });
}

/** `inputs` ends in a 1, for the row's bias. */
function dot(row: Float64Array, inputs: Float64Array): number {
  let sum = 0;
  for (let input = 0; input < inputs.length; input++) sum += row[input] * inputs[input];
  return sum;
}

function addScaled(row: Float64Array, inputs: Float64Array, scale: number): void {
  for (let input = 0; input < inputs.length; input++) row[input] += scale * inputs[input];
}

/** Climbs the log likelihood by AdamW at a falling rate. */
export function fitPerceptron(fitting: Fitting, seed: number): PerceptronWeights {
  const { features, outputs, units, steps, decay = DECAY } = fitting;
  const random = new Random(seed);
  const scales = scalesOf(fitting, random);
  const zeros = (): Float64Array[] =>
    Array.from(
      { length: units + outputs.length },
      (_, row) => new Float64Array(1 + (row < units ? features.length : units)),
    );
  const weights = zeros().map((row) => row.map(() => 0.12 * random.normal()));
  const [hidden, last] = [weights.slice(0, units), weights.slice(units)];
  const [mean, square] = [zeros(), zeros()];

  /** [cases] The scaled features, and the hidden units, of the sample in hand. */
  const [inputs, layers]: Float64Array[][] = [[], []];

  function forward(one: ArrayLike<number>, index: number): number[] {
    inputs[index] ??= new Float64Array(features.length + 1).fill(1);
    layers[index] ??= new Float64Array(units + 1).fill(1);
    for (let feature = 0; feature < features.length; feature++) {
      inputs[index][feature] = (one[feature] - scales[feature].mean) / scales[feature].deviation;
    }
    for (let unit = 0; unit < units; unit++) layers[index][unit] = Math.max(0, dot(hidden[unit], inputs[index]));
    return last.map((row) => dot(row, layers[index]));
  }

  function addSlope({ cases, slopes }: Sample, slope: Float64Array[]): void {
    for (const [index, byOutput] of slopes(cases.map(forward)).entries()) {
      if (byOutput.every((scale) => Math.abs(scale) < NEGLIGIBLE)) continue;
      for (const [output, scale] of byOutput.entries()) addScaled(slope[units + output], layers[index], scale);
      for (let unit = 0; unit < units; unit++) {
        if (!layers[index][unit]) continue;
        let byUnit = 0;
        for (let output = 0; output < last.length; output++) byUnit += byOutput[output] * last[output][unit];
        addScaled(slope[unit], inputs[index], byUnit);
      }
    }
  }

  for (let step = 1; step <= steps; step++) {
    const slope = zeros();
    for (let drawn = 0; drawn < BATCH; drawn++) addSlope(fitting.draw(random), slope);
    for (const [row, values] of slope.entries()) {
      for (const [column, value] of values.entries()) {
        mean[row][column] += 0.1 * (value - mean[row][column]);
        square[row][column] += 0.01 * (value * value - square[row][column]);
        const climb = mean[row][column] / (Math.sqrt(square[row][column] / (1 - 0.99 ** step)) + 1e-9);
        weights[row][column] += RATE * (1 - step / steps) * (climb - decay * weights[row][column]);
      }
    }
  }

  // The result is for features as they come, so the first layer takes in their scaling.
  const rounded = (weight: number): number => Number(weight.toFixed(3));
  const unscaled = (row: Float64Array, feature: number): number => row[feature] / scales[feature].deviation;
  return {
    features: Object.fromEntries(
      features.map((name, feature) => [name, hidden.map((row) => rounded(unscaled(row, feature)))]),
    ),
    bias: hidden.map((row) =>
      rounded(scales.reduce((sum, scale, feature) => sum - scale.mean * unscaled(row, feature), row[features.length])),
    ),
    outputs: Object.fromEntries(outputs.map((name, output) => [name, Array.from(last[output], rounded)])),
  };
}

/** `path` is from the project's root. */
export function writeWeights(path: string, weights: PerceptronWeights): void {
  writeFileSync(path, JSON.stringify(weights, null, 2));
  execSync(`npx biome format --write ${path}`, { stdio: "ignore" });
  console.log(`Wrote ${path}`);
}

/** Draws from each set equally often, however many samples it has. */
export function drawEvenly(sets: readonly Sample[][]): Fitting["draw"] {
  return (random) => {
    const set = sets[random.below(sets.length)];
    return set[random.below(set.length)];
  };
}
