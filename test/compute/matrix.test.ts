import fc from "fast-check";
import { expect, test } from "vitest";
import { invert } from "../../src/compute/lists.js";
import { matrixOf, multiply, multiplyTransposed, normalizeRows, rowOf, transpose } from "../../src/compute/matrix.js";
import { nearest, softMaximum } from "../../src/compute/nearest.js";
import { agreementWithMean, meanDirections } from "../../src/compute/sparse-product.js";
import { plainDot, randomMatrix, rowsOf } from "../support/matrices.js";

const size = fc.integer({ min: 1, max: 150 });

test("a product of any shape equals the sums written out", () => {
  fc.assert(
    fc.property(size, size, size, fc.integer({ min: 1, max: 3 }), (m, depth, n, threads) => {
      const [left, right] = [randomMatrix(m, depth, 1), randomMatrix(n, depth, 2)];
      const expected = rowsOf(left).flatMap((a) => rowsOf(right).map((b) => plainDot(a, b)));
      for (const product of [
        multiplyTransposed(left, right, { threads }),
        multiply(left, transpose(right), { threads }),
      ]) {
        expect([product.rows, product.columns]).toEqual([m, n]);
        expect(expected.every((value, at) => Math.abs(value - product.data[at]) < 1e-3)).toBe(true);
      }
    }),
    { numRuns: 25 },
  );
});

test("rows get length 1, and a row of zeros stays zero", () => {
  const unit = normalizeRows(
    matrixOf([
      [3, 0, 0, 0, -4],
      [0, 0, 0, 0, 0],
    ]),
  );
  expect(rowsOf(unit)).toEqual([[0.6, 0, 0, 0, -0.8].map((value) => expect.closeTo(value, 6)), [0, 0, 0, 0, 0]]);
});

test("the nearest targets are those that sorting every score finds", () => {
  fc.assert(
    fc.property(size, size, fc.integer({ min: 1, max: 12 }), (queryCount, targetCount, k) => {
      const [queries, targets] = [randomMatrix(queryCount, 7, 3), randomMatrix(targetCount, 7, 4)];
      const bias = randomMatrix(1, targetCount, 5).data;
      const expected = rowsOf(queries).flatMap((query) =>
        rowsOf(targets)
          .map((target, index) => ({ index, score: plainDot(query, target) + bias[index] }))
          .sort((a, b) => b.score - a.score)
          .slice(0, k),
      );
      expect([...nearest(queries, targets, k, { bias, threads: 2 }).indices]).toEqual(
        expected.map(({ index }) => index),
      );
    }),
    { numRuns: 25 },
  );
});

test("a row is its own nearest among more targets than visit the heap at once", () => {
  const targets = normalizeRows(randomMatrix(9000, 300, 6));
  const queries = matrixOf([0, 7100, 8999].map((row) => rowOf(targets, row)));
  expect([...nearest(queries, targets, 1).indices]).toEqual([0, 7100, 8999]);
});

test("the soft maximum equals the logarithm of the summed exponentials", () => {
  const [queries, targets] = [randomMatrix(70, 5, 7), randomMatrix(99, 5, 8)].map(normalizeRows);
  const expected = rowsOf(queries).map(
    (query) => Math.log(rowsOf(targets).reduce((sum, target) => sum + Math.exp(20 * plainDot(query, target)), 0)) / 20,
  );
  expect([...softMaximum(queries, targets, 20)]).toEqual(expected.map((value) => expect.closeTo(value, 4)));
});

test("sparse rows give the direction of their weighted vectors, and each vector's agreement with it", () => {
  const vectors = matrixOf([
    [1, 0, 0, 0, 0],
    [0, 0, 0, 0, 1],
  ]);
  const weights = { starts: Int32Array.of(0, 0, 2), columns: Int32Array.of(1, 0), values: Float32Array.of(4, 3) };
  const near = (values) => values.map((value) => expect.closeTo(value, 6));
  expect(rowsOf(meanDirections(weights, vectors))).toEqual([[0, 0, 0, 0, 0], near([0.6, 0, 0, 0, 0.8])]);
  expect([...agreementWithMean(weights, vectors)]).toEqual(near([0.8, 0.6]));
});

test("inverted lists name the lists that hold each item", () => {
  const inverse = invert({ starts: Int32Array.of(0, 2, 2, 4), items: Int32Array.of(2, 0, 2, 2) }, 3);
  expect([[...inverse.starts], [...inverse.items]]).toEqual([
    [0, 1, 1, 4],
    [0, 0, 2, 2],
  ]);
});
