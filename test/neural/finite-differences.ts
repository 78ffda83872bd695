import { expect } from "vitest";
import { Random } from "../../src/core/random.js";
import { gradientsOf } from "../../src/neural/gradients.js";
import { Network } from "../../src/neural/network.js";
import { multiply, sumTo } from "../../src/neural/operations.js";
import { compile } from "../../src/neural/runtime.js";
import { elementCount, input } from "../../src/neural/tensor.js";

const STEP = 0.004;

/** Checks the gradient of a random weighted sum of `build`'s result, at the first and the steepest elements of each weight. */
export async function expectRightGradients(
  build,
  { weights = {}, feed = { arrays: {}, sizes: {} }, varies = (_) => true, elements = 24 } = {},
) {
  const random = new Random(7);
  const network = new Network(weights, { varies, random, training: true });
  const result = build(network);
  const shape = result.shape.map((size) => feed.sizes[size] ?? size);
  const mix = Float32Array.from({ length: elementCount(shape) }, () => random.normal());
  const loss = sumTo(multiply(result, input("mix", result.shape)), []);
  const names = [...network.variables.keys()];
  const gradients = gradientsOf(loss, [...network.variables.values()]);
  const forward = await compile({ loss }, { threads: 1 });
  const backward = await compile(Object.fromEntries(names.map((name, index) => [`d ${name}`, gradients[index]])), {
    threads: 1,
  });
  const whole = {
    ...feed,
    arrays: { ...feed.arrays, mix, ...Object.fromEntries(names.map((name) => [name, weights[name].values])) },
  };
  const found = await backward.run(whole);
  for (const name of names) {
    const [{ values }, gradient] = [weights[name], found[`d ${name}`]];
    const steepest = gradient.indexOf(gradient.reduce((a, b) => (Math.abs(a) > Math.abs(b) ? a : b)));
    for (const at of [steepest, ...values.slice(0, elements).keys()]) {
      const original = values[at];
      const lossAt = async (offset) => {
        values[at] = original + offset;
        return (await forward.run(whole)).loss[0];
      };
      const slopeOver = async (step) => ((await lossAt(step)) - (await lossAt(-step))) / (2 * step);
      // Richardson's extrapolation takes out the error that curvature causes.
      const slope = (4 * (await slopeOver(STEP)) - (await slopeOver(2 * STEP))) / 3;
      values[at] = original;
      expect(Math.abs(gradient[at] - slope), `${name}[${at}]`).toBeLessThan(
        0.003 + 0.01 * Math.abs(gradient[steepest]),
      );
    }
  }
}
