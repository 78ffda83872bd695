/** Dense matrices of 32-bit numbers. They live in ordinary memory and visit the kernels' heap only while in use. */
import { type RunOptions, threadsOf } from "../core/run.js";
import { allocate, onHeap, withHeap } from "./heap.js";
import { allocateBlocks, blocksIn, inSlabs, matrixKernels, packed } from "./panels.js";

export interface Matrix {
  rows: number;
  columns: number;
  /** [rows, columns], row after row. */
  data: Float32Array;
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, data: new Float32Array(rows * columns) };
}

export function matrixOf(rows: readonly ArrayLike<number>[], columns = rows[0]?.length ?? 0): Matrix {
  const matrix = zeros(rows.length, columns);
  for (const [index, row] of rows.entries()) matrix.data.set(row, index * columns);
  return matrix;
}

export function copyOf(matrix: Matrix): Matrix {
  return { ...matrix, data: matrix.data.slice() };
}

/** One row, as a view. */
export function rowOf({ data, columns }: Matrix, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

/** The rows from `first` up to `end`, or as many of them as there are, as a view. */
export function rowRange({ data, rows, columns }: Matrix, first: number, end: number): Matrix {
  const last = Math.min(end, rows);
  return { rows: last - first, columns, data: data.subarray(first * columns, last * columns) };
}

export function selectRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  return matrixOf(
    Array.from(rows, (row) => rowOf(matrix, row)),
    matrix.columns,
  );
}

export function transpose({ data, rows, columns }: Matrix): Matrix {
  const result = zeros(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result.data[column * rows + row] = data[row * columns + column];
  }
  return result;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** Adds `weight` times `vector` to `sum`, or to the start of a longer one. */
export function addScaled(sum: Float32Array, vector: Float32Array, weight: number): void {
  for (let index = 0; index < vector.length; index++) sum[index] += weight * vector[index];
}

/** Scales each row to length 1, in place, and returns `matrix`. A row of zeros stays as it is. */
export function normalizeRows(matrix: Matrix): Matrix {
  inSlabs(matrix.rows, matrix.columns, (first, end) => {
    const { data, rows, columns } = rowRange(matrix, first, end);
    const slab = onHeap(data);
    matrixKernels.call.normalize(slab, rows, columns);
    data.set(slab);
  });
  return matrix;
}

function product(left: Matrix, right: Matrix, transposed: boolean, options: RunOptions): Matrix {
  const [depth, columns] = transposed ? [right.columns, right.rows] : [right.rows, right.columns];
  if (depth !== left.columns) throw new RangeError(`Cannot multiply ${left.columns} columns by ${depth} rows.`);
  const result = zeros(left.rows, columns);
  const threads = threadsOf(options);
  withHeap(() => {
    const panels = packed(right.data, columns, depth, transposed);
    const blocks = allocateBlocks(threads);
    inSlabs(left.rows, Math.max(depth, columns), (first, end) => {
      const { data, rows } = rowRange(left, first, end);
      const slab = allocate(Float32Array, rows * columns);
      matrixKernels.spread(blocksIn(rows), threads).multiply(onHeap(data), rows, depth, panels, columns, blocks, slab);
      result.data.set(slab, first * columns);
    });
  });
  return result;
}

/** [m, depth] times [depth, n]. */
export function multiply(left: Matrix, right: Matrix, options: RunOptions = {}): Matrix {
  return product(left, right, false, options);
}

/** The dot product of each row of `left` [m, depth] with each row of `right` [n, depth], as [m, n]. */
export function multiplyTransposed(left: Matrix, right: Matrix, options: RunOptions = {}): Matrix {
  return product(left, right, true, options);
}

/** Multiplies each row by its own factor, in place, and returns `matrix`. */
export function scaleRows(matrix: Matrix, factors: ArrayLike<number>): Matrix {
  const { data, rows, columns } = matrix;
  for (let row = 0; row < rows; row++) {
    for (let at = row * columns; at < (row + 1) * columns; at++) data[at] *= factors[row];
  }
  return matrix;
}

/** Adds `weight` times `vector` to every row, in place, and returns `matrix`. */
export function shiftRows(matrix: Matrix, vector: Float32Array, weight: number): Matrix {
  for (let row = 0; row < matrix.rows; row++) addScaled(rowOf(matrix, row), vector, weight);
  return matrix;
}

export function meanRow(matrix: Matrix): Float32Array {
  const mean = new Float32Array(matrix.columns);
  for (let row = 0; row < matrix.rows; row++) addScaled(mean, rowOf(matrix, row), 1 / matrix.rows);
  return mean;
}
