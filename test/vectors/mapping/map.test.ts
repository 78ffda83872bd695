import { join } from "node:path";
import { Matrix, SingularValueDecomposition, solve } from "ml-matrix";
import { expect, test } from "vitest";
import {
  addScaled,
  copyOf,
  matrixOf,
  multiply,
  multiplyTransposed,
  normalizeRows,
} from "../../../src/compute/matrix.js";
import { induce } from "../../../src/tasks/vectors/induce.js";
import { map } from "../../../src/tasks/vectors/map.js";
import { polarFactor, solveShifted } from "../../../src/vectors/mapping/linear-algebra.js";
import { mapVectors } from "../../../src/vectors/mapping/map.js";
import { ridgeMap } from "../../../src/vectors/mapping/ridge.js";
import { WordVectors } from "../../../src/vectors/word-vectors.js";
import { elaka } from "../../support/command.js";
import { randomMatrix, rowsOf } from "../../support/matrices.js";
import { folderWith } from "../../support/scratch.js";

const near = (rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 3)));

function rotationOf(matrix) {
  const { leftSingularVectors: u, rightSingularVectors: v } = new SingularValueDecomposition(rowsOf(matrix), {
    autoTranspose: true,
  });
  return u.mmul(v.transpose()).to2DArray();
}

test.each([
  [9, 9],
  [5, 8],
  [8, 5],
])("the polar factor of a %i by %i matrix is that of its singular value decomposition", (rows, columns) => {
  const matrix = randomMatrix(rows, columns, 1);
  expect(rowsOf(polarFactor(matrix, {}))).toEqual(near(rotationOf(matrix)));
});

test("a shifted system has the solution that elimination gives", () => {
  const [factor, right] = [randomMatrix(9, 4, 1), randomMatrix(9, 3, 2)];
  const gram = multiplyTransposed(factor, factor);
  const expected = solve(new Matrix(rowsOf(gram)).add(Matrix.eye(9).mul(0.1)), new Matrix(rowsOf(right)));
  expect(rowsOf(solveShifted(gram, 0.1, right, {}))).toEqual(near(expected.to2DArray()));
});

test("ridge regression solves the normal equations of the pairs, with a word's several glosses", () => {
  const [source, target] = [randomMatrix(20, 4, 1), randomMatrix(21, 3, 2)];
  const seeds = Array.from({ length: 20 }, (_, row) => ({ source: row, targets: row % 3 ? [row] : [row, 20] }));
  const x = new Matrix(seeds.flatMap(({ source: row, targets }) => targets.map(() => rowsOf(source)[row])));
  const y = new Matrix(seeds.flatMap(({ targets }) => targets.map((row) => rowsOf(target)[row])));
  const expected = solve(x.transpose().mmul(x).add(Matrix.eye(4).mul(2)), x.transpose().mmul(y));
  expect(rowsOf(ridgeMap(seeds, source, target, { lambda: 2 }).map)).toEqual(near(expected.to2DArray()));
});

test("cross-validation penalises an exact relation little and noise much", () => {
  const source = randomMatrix(60, 10, 1);
  const seeds = Array.from({ length: 60 }, (_, row) => ({ source: row, targets: [row] }));
  expect(ridgeMap(seeds, source, multiply(source, randomMatrix(10, 10, 2)), {}).lambda).toBeLessThan(0.1);
  expect(ridgeMap(seeds, source, randomMatrix(60, 10, 3), {}).lambda).toBeGreaterThan(100);
});

/** Words that share no letter sequence, so that spelling tells nothing. */
const nameOf = (row, start) => String.fromCodePoint(start + row);

/** Two spaces, one a noisy rotation of the other, and a list of their first words. */
function rotatedSpaces(words, listed, dimension = 16) {
  const source = normalizeRows(randomMatrix(words, 16, 1));
  const target = multiply(source, matrixOf(rotationOf(randomMatrix(16, dimension, 2))));
  addScaled(target.data, randomMatrix(words, dimension, 3).data, 0.02);
  const text = (matrix, start) =>
    rowsOf(matrix)
      .map((row, index) => `${nameOf(index, start)} ${row.join(" ")}\n`)
      .join("");
  const list = Array.from({ length: listed }, (_, row) => `${nameOf(row, 0x4e00)}\t${nameOf(row, 0xac00)}\n`).join("");
  return folderWith({ "a.vec": text(source, 0x4e00), "b.vec": text(target, 0xac00), "list.tsv": list });
}

async function shareRight(folder, method) {
  const [source, target, wordlist, out] = ["a.vec", "b.vec", "list.tsv", `${method}.vec`].map((name) =>
    join(folder, name),
  );
  await map(source, target, { wordlist, out, method });
  const entries = await induce(out, target);
  return entries.filter(({ glosses }, row) => glosses[0].text === nameOf(row, 0xac00)).length / entries.length;
}

test.each(["anchored", "ridge", "orthogonal", "self-learning"])(
  "%s translates unlisted words, in small spaces and across dimensions",
  async (method) => {
    expect(await shareRight(rotatedSpaces(300, 100, 20), method)).toBeGreaterThan(0.98);
    expect(await shareRight(rotatedSpaces(50, 35), method)).toBeGreaterThan(0.9);
  },
);

test("the default turns to the rotation where words that are spelled alike mean nothing alike", () => {
  const source = normalizeRows(randomMatrix(600, 16, 1));
  const target = multiply(source, matrixOf(rotationOf(randomMatrix(16, 16, 2))));
  addScaled(target.data, randomMatrix(600, 16, 3).data, 0.2);
  const words = Array.from({ length: 600 }, (_, row) => nameOf(row >> 1, 0x4e00).repeat(20) + (row % 2));
  const seeds = Array.from({ length: 500 }, (_, row) => ({ source: row, targets: [row] }));
  const mapped = (method) => {
    const [from, to] = [source, target].map((matrix) => new WordVectors({ words, matrix: copyOf(matrix) }));
    return mapVectors(from, to, seeds, { method }).matrix;
  };
  expect(mapped(undefined)).toEqual(mapped("orthogonal"));
});

test("self-learning makes up for a list too short to fix the rotation", async () => {
  const folder = rotatedSpaces(300, 10);
  expect(await shareRight(folder, "orthogonal")).toBeLessThan(0.9);
  expect(await shareRight(folder, "self-learning")).toBeGreaterThan(0.98);
});

const FILES = { "a.vec": "maji 1 0\nmoto 0 1\n", "b.vec": "water 1 0\nfire 0 1\n" };
const mapWith = (list) => {
  const cwd = folderWith({ ...FILES, "list.tsv": list });
  return { cwd, ...elaka("map a.vec b.vec --wordlist list.tsv --out m.vec".split(" "), { cwd }) };
};

test("a single pair gives finite vectors", () => {
  const { cwd } = mapWith("maji\twater\n");
  expect(elaka(["induce", "m.vec", "b.vec", "maji"], { cwd }).status).toBe(0);
});

test.each([
  ["simba\tlion\n", /^list\.tsv: none of its 1 pairs, such as "simba" and "lion"/],
  [
    `water\tmaji\n${Array.from({ length: 99 }, (_, n) => `${"a".repeat(n + 1)}\tlion\n`).join("")}`,
    /^list\.tsv: none of its 100 .*for these two languages/,
  ],
  ["water\tmaji\nfire\tmoto\n", /^list\.tsv: none of .*columns swapped 2 are/],
])("unusable list %# is refused with its cause", (list, message) => {
  expect(mapWith(list)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
