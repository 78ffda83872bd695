/** Exact searches over the dot products of two sets of rows, which never hold the whole matrix of products. */
import { type RunOptions, report, threadsOf } from "../core/run.js";
import { allocate, onHeap } from "./heap.js";
import { type Matrix, rowRange } from "./matrix.js";
import { allocateBlocks, blocksIn, inSlabs, matrixKernels, packed } from "./panels.js";
import { BLOCK } from "./shape.js";

export interface Neighbours {
  /** How many each query has: the number asked for, or all the targets if there are fewer. */
  k: number;
  /** [queries, k] Rows of the targets, best first. */
  indices: Int32Array;
  /** [queries, k] */
  scores: Float32Array;
}

export interface NearestOptions extends RunOptions {
  /** [targets] Added to each target's scores. */
  bias?: Float32Array;
}

const STEP = "Searching vectors";

/** For each of `queries` [q, dim], the `wanted` rows of `targets` [t, dim] with the highest dot product. */
export function nearest(queries: Matrix, targets: Matrix, wanted: number, options: NearestOptions = {}): Neighbours {
  const k = Math.min(wanted, targets.rows);
  const result = { k, indices: new Int32Array(queries.rows * k), scores: new Float32Array(queries.rows * k) };
  if (k === 0) return result;
  const { columns: dim } = queries;
  const { bias = new Float32Array(targets.rows) } = options;
  const threads = threadsOf(options);
  inSlabs(queries.rows, dim + 2 * k, (firstQuery, endQuery) => {
    const count = endQuery - firstQuery;
    const panels = packed(rowRange(queries, firstQuery, endQuery).data, count, dim, true);
    const blocks = allocateBlocks(threads);
    const floors = allocate(Float32Array, blocksIn(count) * BLOCK)
      .fill(Infinity)
      .fill(-Infinity, 0, count);
    const scores = allocate(Float32Array, count * k).fill(-Infinity);
    const indices = allocate(Int32Array, count * k);
    inSlabs(targets.rows, dim, (first, end) => {
      report(options, STEP, (firstQuery + (count * first) / targets.rows) / queries.rows);
      const [slab, shifts] = [rowRange(targets, first, end).data, bias.subarray(first, end)].map(onHeap);
      matrixKernels
        .spread(blocksIn(count), threads)
        .keepBest(slab, end - first, dim, panels, count, blocks, shifts, first, k, floors, scores, indices);
    });
    result.scores.set(scores, firstQuery * k);
    result.indices.set(indices, firstQuery * k);
  });
  return result;
}

/** For each query, log(sum over targets of exp(sharpness * dot product)) / sharpness. All rows have length 1 or less. */
export function softMaximum(
  queries: Matrix,
  targets: Matrix,
  sharpness: number,
  options: RunOptions = {},
): Float32Array {
  const result = new Float32Array(queries.rows);
  const { columns: dim } = queries;
  const threads = threadsOf(options);
  inSlabs(queries.rows, dim, (firstQuery, endQuery) => {
    const count = endQuery - firstQuery;
    const panels = packed(rowRange(queries, firstQuery, endQuery).data, count, dim, true);
    const blocks = allocateBlocks(threads);
    const sums = allocate(Float32Array, blocksIn(count) * BLOCK);
    inSlabs(targets.rows, dim, (first, end) => {
      report(options, STEP, (firstQuery + (count * first) / targets.rows) / queries.rows);
      const slab = onHeap(rowRange(targets, first, end).data);
      matrixKernels
        .spread(blocksIn(count), threads)
        .addExponentials(slab, end - first, dim, panels, count, blocks, sharpness, sums);
    });
    for (let query = 0; query < count; query++) result[firstQuery + query] = 1 + Math.log(sums[query]) / sharpness;
  });
  return result;
}
