/** Products of sparse rows [rows, n] with a dense matrix [n, dim]. */
import { allocate, onHeap, withHeap } from "./heap.js";
import type { Matrix } from "./matrix.js";
import { matrixKernels } from "./panels.js";
import { rowCount, type SparseRows } from "./sparse.js";

function sumsOnHeap(weights: SparseRows, vectors: Float32Array, dim: number): Float32Array {
  const rows = rowCount(weights);
  const sums = allocate(Float32Array, rows * dim);
  matrixKernels.call.sumCells(
    onHeap(weights.starts),
    onHeap(weights.columns),
    onHeap(weights.values),
    rows,
    vectors,
    dim,
    sums,
  );
  matrixKernels.call.normalize(sums, rows, dim);
  return sums;
}

/** [rows, dim] The weighted sum of each row's vectors, scaled to length 1. */
export function meanDirections(weights: SparseRows, { data, columns }: Matrix): Matrix {
  return withHeap(() => ({
    rows: rowCount(weights),
    columns,
    data: sumsOnHeap(weights, onHeap(data), columns).slice(),
  }));
}

/** [cells] The dot product of each cell's vector with the mean direction of its row. */
export function agreementWithMean(weights: SparseRows, { data, columns: dim }: Matrix): Float32Array {
  return withHeap(() => {
    const vectors = onHeap(data);
    const means = sumsOnHeap(weights, vectors, dim);
    const dots = allocate(Float32Array, weights.values.length);
    matrixKernels.call.dotCells(
      onHeap(weights.starts),
      onHeap(weights.columns),
      dots,
      rowCount(weights),
      vectors,
      dim,
      means,
    );
    return dots.slice();
  });
}
