import { rowOf, zeros } from "../../src/compute/matrix.js";
import { Random } from "../../src/core/random.js";

export function randomMatrix(rows: number, columns: number, seed: number) {
  const random = new Random(seed);
  const matrix = zeros(rows, columns);
  matrix.data.set(matrix.data.map(() => random.normal()));
  return matrix;
}

export function rowsOf(matrix) {
  return Array.from({ length: matrix.rows }, (_, row) => [...rowOf(matrix, row)]);
}

export function plainDot(a, b) {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

export function cosine(a, b) {
  return plainDot(a, b) / Math.sqrt(plainDot(a, a) * plainDot(b, b));
}
