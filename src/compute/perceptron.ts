/** A network with one layer of rectified units, small enough to judge hundreds of thousands of cases in a build. */

/** Plain data, as the benchmarks that fit such networks write it. The number of units is a multiple of four. */
export interface PerceptronWeights {
  /** Under each feature's name, what it adds to each unit. */
  features: Record<string, number[]>;
  /** [units] */
  bias: number[];
  /** Under each output's name, what each unit adds to it, and then its own bias. */
  outputs: Record<string, number[]>;
}

function rectified(sum: number): number {
  return (sum + Math.abs(sum)) / 2;
}

/**
 * The function from features, in the order of `names`, to one output: `output · max(0, inputs · features + bias)`.
 * It sums four units at once, which is twice as fast.
 */
export function perceptron(
  weights: PerceptronWeights,
  names: readonly string[],
  output: string,
): (features: Float64Array) => number {
  const [bias, outputs] = [weights.bias, weights.outputs[output]].map((row) => Float64Array.from(row));
  const inputs = Float64Array.from(
    weights.bias.flatMap((_, unit) => names.map((name) => weights.features[name][unit])),
  );
  const width = names.length;
  return (features) => {
    let result = outputs[bias.length];
    for (let unit = 0; unit < bias.length; unit += 4) {
      let first = bias[unit];
      let second = bias[unit + 1];
      let third = bias[unit + 2];
      let fourth = bias[unit + 3];
      for (let feature = 0, cell = unit * width; feature < width; feature++, cell++) {
        const value = features[feature];
        first += inputs[cell] * value;
        second += inputs[cell + width] * value;
        third += inputs[cell + 2 * width] * value;
        fourth += inputs[cell + 3 * width] * value;
      }
      result += outputs[unit] * rectified(first) + outputs[unit + 1] * rectified(second);
      result += outputs[unit + 2] * rectified(third) + outputs[unit + 3] * rectified(fourth);
    }
    return result;
  };
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
