import { expect, test } from "vitest";
import { logLikelihood } from "../../src/neural/likelihood.js";
import * as math from "../../src/neural/operations.js";
import { flip, gather, product, reshape, transpose } from "../../src/neural/products.js";
import { compile } from "../../src/neural/runtime.js";
import { constant, input } from "../../src/neural/tensor.js";
import { expectRightGradients } from "./finite-differences.js";

const ids = constant(Int32Array.of(2, 0, 2, 3, 1, 2), [2, 3]);
const positive = (x) => math.add(math.exp(x), constant(Float32Array.of(0.5), []));

const CASES = {
  "a sum that broadcasts both ways": (w) => math.add(w("a", 2, 1, 4), w("b", 3, 1)),
  "a difference": (w) => math.subtract(w("a", 4), w("b", 3, 4)),
  "a product of elements": (w) => math.multiply(w("a", 2, 3, 4), w("b", 2, 1, 4)),
  "a tensor used twice": (w) => math.multiply(w("a", 3), math.add(w("a", 3), w("b", 3))),
  "a quotient": (w) => math.divide(w("a", 3, 4), positive(w("b", 3, 1))),
  "an exponential": (w) => math.exp(w("a", 5)),
  "a logarithm": (w) => math.log(positive(w("a", 5))),
  "a square root": (w) => math.squareRoot(positive(w("a", 5))),
  "a sigmoid": (w) => math.sigmoid(w("a", 5)),
  "a squared rectifier": (w) => math.squaredRelu(w("a", 3, 4)),
  "a softmax": (w) => math.softmax(w("a", 2, 3, 4)),
  "a normalisation": (w) => math.normalize(w("a", 3, 6)),
  "a sum over a middle axis": (w) => math.sumTo(w("a", 2, 3, 4), [2, 1, 4]),
  "a product with a shared matrix": (w) => product(w("a", 2, 3, 4), w("b", 4, 5)),
  "a product of four axes with a shared matrix": (w) => product(w("a", 2, 2, 3, 4), w("b", 4, 5)),
  "a batched product with a flipped side": (w) => product(w("a", 2, 2, 3, 4), flip(w("b", 2, 2, 5, 4))),
  "a transposition that is not its own inverse": (w) => transpose(reshape(w("a", 24), [2, 3, 4]), [2, 0, 1]),
  "rows gathered more than once": (w) => gather(w("a", 5, 3), ids),
  "a log likelihood": (w) => logLikelihood(w("a", 2, 3, 4), ids),
  "a smoothed log likelihood": (w) => logLikelihood(w("a", 2, 3, 4), ids, 0.2),
};

test.each(Object.entries(CASES))("the gradient of %s equals its finite difference", async (_, build) => {
  await expectRightGradients((network) => build((name, ...shape) => network.weight(name, shape, 1)));
});

test("a smoothed log likelihood mixes the label's log probability with the mean of all", async () => {
  const logits = constant(Float32Array.from([1, 2, 5], Math.log), [1, 3]);
  const program = await compile({ value: logLikelihood(logits, constant(Int32Array.of(2)), 0.3) }, { threads: 1 });
  const { value } = await program.run({ arrays: {}, sizes: {} });
  expect(value[0]).toBeCloseTo(0.7 * Math.log(5 / 8) + 0.1 * Math.log((1 / 8) * (2 / 8) * (5 / 8)), 5);
});

test("one program takes any value of a named dimension", async () => {
  const pairs = reshape(input("x", ["rows", 4]), ["rows", 2, 2]);
  const program = await compile({ sums: math.sumRows(pairs) }, { threads: 1 });
  const run = async (...x) => [
    ...(await program.run({ arrays: { x: Float32Array.from(x) }, sizes: { rows: x.length / 4 } })).sums,
  ];
  expect(await run(1, 2, 3, 4)).toEqual([3, 7]);
  expect(await run(1, 2, 3, 4, 5, 6, 7, 8)).toEqual([3, 7, 11, 15]);
});
