/** The matrix kernels, and the layout in which they take their factors. */
import { allocate, onHeap, withHeap } from "./heap.js";
import { loadKernels } from "./kernels.js";
import { BLOCK } from "./shape.js";

/** What every blocked kernel takes: [rows, depth] times packed [depth, columns], and scratch space. */
type Product = [
  task: number,
  thread: number,
  left: Float32Array,
  rows: number,
  depth: number,
  panels: Float32Array,
  columns: number,
  blocks: Float32Array,
];

/** What the kernels on sparse rows take: the three arrays of `SparseRows`, and a dense row for each column and each row. */
type Cells = [
  starts: Int32Array,
  columns: Int32Array,
  values: Float32Array,
  rows: number,
  vectors: Float32Array,
  dim: number,
  dense: Float32Array,
];

export const matrixKernels = loadKernels<{
  pack(
    source: Float32Array,
    columns: number,
    depth: number,
    columnStep: number,
    depthStep: number,
    panels: Float32Array,
  ): void;
  multiply(...args: [...Product, result: Float32Array]): void;
  keepBest(
    ...args: [
      ...Product,
      bias: Float32Array,
      firstIndex: number,
      k: number,
      floors: Float32Array,
      scores: Float32Array,
      indices: Int32Array,
    ]
  ): void;
  addExponentials(...args: [...Product, sharpness: number, sums: Float32Array]): void;
  sumCells(...args: Cells): void;
  dotCells(...args: Cells): void;
  normalize(matrix: Float32Array, rows: number, columns: number): void;
}>("matrix");

/** Large matrices visit the heap this many numbers at a time, so they are never held twice. */
const SLAB_NUMBERS = 1 << 21;

export function blocksIn(count: number): number {
  return Math.ceil(count / BLOCK);
}

export function allocateBlocks(threads: number): Float32Array {
  return allocate(Float32Array, threads * BLOCK * BLOCK);
}

/** Packs a right factor on the heap. `data` is [columns, depth] if `transposed`, and otherwise [depth, columns]. */
export function packed(data: Float32Array, columns: number, depth: number, transposed: boolean): Float32Array {
  const panels = allocate(Float32Array, blocksIn(columns) * BLOCK * depth);
  const [columnStep, depthStep] = transposed ? [depth, 1] : [1, columns];
  withHeap(() => matrixKernels.call.pack(onHeap(data), columns, depth, columnStep, depthStep, panels));
  return panels;
}

/** Calls `visit` for runs of rows, from `first` up to `end`, and frees what each call allocates. */
export function inSlabs(rows: number, width: number, visit: (first: number, end: number) => void): void {
  const step = BLOCK * Math.max(8, blocksIn(SLAB_NUMBERS / Math.max(1, width)));
  for (let first = 0; first < rows; first += step) withHeap(() => visit(first, Math.min(first + step, rows)));
}
