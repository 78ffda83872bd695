/** The decompositions that linear maps need. */
import { CholeskyDecomposition, Matrix as DoubleMatrix, EigenvalueDecomposition } from "ml-matrix";
import {
  addScaled,
  dot,
  type Matrix,
  multiply,
  multiplyTransposed,
  rowOf,
  transpose,
  zeros,
} from "../../compute/matrix.js";
import type { RunOptions } from "../../core/run.js";

function toDouble({ rows, columns, data }: Matrix): DoubleMatrix {
  return DoubleMatrix.from1DArray(rows, columns, data);
}

function fromDouble(matrix: DoubleMatrix): Matrix {
  return { rows: matrix.rows, columns: matrix.columns, data: Float32Array.from(matrix.to1DArray()) };
}

/** AᵀB for A [n, s] and B [n, t], which is [s, t]. */
export function crossProduct(a: Matrix, b: Matrix, options: RunOptions): Matrix {
  return multiply(transpose(a), b, options);
}

export function meanDiagonal({ rows, data }: Matrix): number {
  let sum = 0;
  for (let row = 0; row < rows; row++) sum += data[row * (rows + 1)];
  return sum / rows;
}

/** (G + λI)⁻¹ R, for a symmetric G [s, s] with no negative eigenvalue, and R [s, t]. */
export function solveShifted(gram: Matrix, lambda: number, right: Matrix, options: RunOptions): Matrix {
  const shifted = toDouble(gram);
  for (let row = 0; row < gram.rows; row++) shifted.set(row, row, shifted.get(row, row) + lambda);
  const lower = new CholeskyDecomposition(shifted).lowerTriangularMatrix;
  // With G + λI = LLᵀ, the inverse is L⁻ᵀL⁻¹. The library's own solver is ten times slower than these products.
  const inverse = zeros(gram.rows, gram.rows);
  const rows = Array.from({ length: gram.rows }, (_, row) => rowOf(inverse, row).subarray(0, row + 1));
  for (const [index, row] of rows.entries()) {
    const diagonal = lower.get(index, index);
    row[index] = 1 / diagonal;
    for (let above = 0; above < index; above++) addScaled(row, rows[above], -lower.get(index, above) / diagonal);
  }
  return crossProduct(inverse, multiply(inverse, right, options), options);
}

/** The eigenvalues of a symmetric matrix, and its eigenvectors as columns. */
export function eigenOf(symmetric: Matrix): { values: number[]; vectors: Matrix } {
  const found = new EigenvalueDecomposition(toDouble(symmetric), { assumeSymmetric: true });
  return { values: found.realEigenvalues, vectors: fromDouble(found.eigenvectorMatrix) };
}

/** A singular value grows by half in each step, so these bring one of 0.00001 of the total to 1. */
const POLAR_STEPS = 34;

/**
 * UVᵀ of the singular value decomposition USVᵀ, by Newton and Schulz's iteration X ← 1.5 X − 0.5 X XᵀX.
 * It takes only matrix products, which makes it several times quicker than the decomposition.
 */
export function polarFactor(matrix: Matrix, options: RunOptions): Matrix {
  const length = Math.sqrt(dot(matrix.data, matrix.data)) || 1;
  const factor = { ...matrix, data: matrix.data.map((value) => value / length) };
  for (let step = 0; step < POLAR_STEPS; step++) {
    const cubed = multiply(multiplyTransposed(factor, factor, options), factor, options);
    addScaled(factor.data, factor.data, 0.5);
    addScaled(factor.data, cubed.data, -0.5);
  }
  return factor;
}
