/**
 * Matrix products, and searches that use a product block by block without keeping it. Matrices are row-major f32.
 * Each thread has one [BLOCK, BLOCK] block of scratch space in `blocks`.
 */
import { exponential } from "./matrix/exponential";
import { multiplyBlock, PANEL } from "./matrix/product";

export { pack } from "./matrix/product";
export { dotCells, normalize, sumCells } from "./matrix/rows";

/** A block's share of both factors stays in the second-level cache. The same as in src/compute/panels.ts. */
const BLOCK = 64;

/** Multiplies up to `BLOCK` rows from `row` on by the block of columns from `column` on. */
function product(
  left: usize,
  row: i32,
  rows: i32,
  depth: i32,
  panels: usize,
  column: i32,
  columns: i32,
  block: usize,
): i32 {
  const panelCount = (min(BLOCK, columns - column) + PANEL - 1) / PANEL;
  const rowBytes = depth * 4;
  multiplyBlock(left + row * rowBytes, min(BLOCK, rows - row), depth, panels + column * rowBytes, panelCount, block);
  return panelCount * PANEL;
}

/** One task makes `BLOCK` rows of [rows, depth] times [depth, columns]. */
export function multiply(
  task: i32,
  thread: i32,
  left: usize,
  rows: i32,
  depth: i32,
  panels: usize,
  columns: i32,
  blocks: usize,
  result: usize,
): void {
  const block = blocks + thread * BLOCK * BLOCK * 4;
  const first = task * BLOCK;
  for (let column = 0; column < columns; column += BLOCK) {
    const width = product(left, first, rows, depth, panels, column, columns, block);
    for (let row = first; row < min(first + BLOCK, rows); row++) {
      const to = result + (<usize>row * columns + column) * 4;
      memory.copy(to, block + (row - first) * width * 4, min(BLOCK, columns - column) * 4);
    }
  }
}

/** Puts a score into a list of `k` that is in falling order, and drops the last. Of equal scores the earlier leads. */
function insert(scores: usize, indices: usize, k: i32, score: f32, index: i32): void {
  let at = <usize>(k - 1) * 4;
  for (; at >= 16 && load<f32>(scores + at - 16) < score; at -= 16) {
    v128.store(scores + at - 12, v128.load(scores + at - 16));
    v128.store(indices + at - 12, v128.load(indices + at - 16));
  }
  for (; at > 0 && load<f32>(scores + at - 4) < score; at -= 4) {
    store<f32>(scores + at, load<f32>(scores + at - 4));
    store<i32>(indices + at, load<i32>(indices + at - 4));
  }
  store<f32>(scores + at, score);
  store<i32>(indices + at, index);
}

/**
 * One task updates the `k` best targets of `BLOCK` packed queries, by dot product plus the target's `bias`.
 * `scores` and `indices` are [queries, k]. `floors` holds each query's k-th score, and +Infinity past the last query.
 */
export function keepBest(
  task: i32,
  thread: i32,
  targets: usize,
  targetCount: i32,
  depth: i32,
  panels: usize,
  queryCount: i32,
  blocks: usize,
  bias: usize,
  firstIndex: i32,
  k: i32,
  floors: usize,
  scores: usize,
  indices: usize,
): void {
  const block = blocks + thread * BLOCK * BLOCK * 4;
  const first = task * BLOCK;
  for (let row = 0; row < targetCount; row += BLOCK) {
    const width = product(targets, row, targetCount, depth, panels, first, queryCount, block);
    let dots = block;
    for (let target = row; target < min(row + BLOCK, targetCount); target++) {
      const shift = load<f32>(bias + target * 4);
      for (let query = first; query < first + width; query += 4, dots += 16) {
        const four = f32x4.add(v128.load(dots), f32x4.splat(shift));
        for (let better = i32x4.bitmask(f32x4.gt(four, v128.load(floors + query * 4))); better; better &= better - 1) {
          const lane = ctz(better);
          const list = <usize>(query + lane) * k * 4;
          insert(scores + list, indices + list, k, load<f32>(dots + lane * 4) + shift, firstIndex + target);
          store<f32>(floors + (query + lane) * 4, load<f32>(scores + list + (k - 1) * 4));
        }
      }
    }
  }
}

/** One task adds exp(sharpness * (dot product - 1)) over the targets to the `sums` of `BLOCK` packed queries. */
export function addExponentials(
  task: i32,
  thread: i32,
  targets: usize,
  targetCount: i32,
  depth: i32,
  panels: usize,
  queryCount: i32,
  blocks: usize,
  sharpness: f32,
  sums: usize,
): void {
  const block = blocks + thread * BLOCK * BLOCK * 4;
  const first = task * BLOCK;
  for (let row = 0; row < targetCount; row += BLOCK) {
    const width = product(targets, row, targetCount, depth, panels, first, queryCount, block);
    let dots = block;
    for (let target = row; target < min(row + BLOCK, targetCount); target++) {
      for (let sum = sums + first * 4; sum < sums + (first + width) * 4; sum += 16, dots += 16) {
        const power = f32x4.mul(f32x4.sub(v128.load(dots), f32x4.splat(1)), f32x4.splat(sharpness));
        v128.store(sum, f32x4.add(v128.load(sum), exponential(f32x4.pmax(power, f32x4.splat(-87)))));
      }
    }
  }
}
