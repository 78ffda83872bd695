/**
 * Matrix products, and searches that use a product block by block without keeping it. Matrices are row-major f32.
 * Each thread has one [BLOCK, BLOCK] block of scratch space in `blocks`.
 */
import { BLOCK } from "../src/compute/shape";
import { multiplyBlock, PANEL } from "./matrix/product";
import { exponential } from "./shared/exponential";
import { Floats, Ints } from "./shared/slice";

export { pack } from "./matrix/product";
export { dotCells, normalize, sumCells } from "./matrix/rows";

/** Multiplies up to `BLOCK` rows from `row` on by the block of columns from `column` on. */
function product(
  left: Floats,
  row: i32,
  rows: i32,
  depth: i32,
  panels: Floats,
  column: i32,
  columns: i32,
  block: Floats,
): i32 {
  const panelCount = (min(BLOCK, columns - column) + PANEL - 1) / PANEL;
  multiplyBlock(left.from(row * depth), min(BLOCK, rows - row), depth, panels.from(column * depth), panelCount, block);
  return panelCount * PANEL;
}

/** One task makes `BLOCK` rows of [rows, depth] times [depth, columns]. */
export function multiply(
  task: i32,
  thread: i32,
  left: Floats,
  rows: i32,
  depth: i32,
  panels: Floats,
  columns: i32,
  blocks: Floats,
  result: Floats,
): void {
  const block = blocks.from(thread * BLOCK * BLOCK);
  const first = task * BLOCK;
  for (let column = 0; column < columns; column += BLOCK) {
    const width = product(left, first, rows, depth, panels, column, columns, block);
    for (let row = first; row < min(first + BLOCK, rows); row++) {
      const bytes = min(BLOCK, columns - column) * sizeof<f32>();
      memory.copy(result.addressOf(row * columns + column), block.addressOf((row - first) * width), bytes);
    }
  }
}

/** Puts a score into a list of `k` that is in falling order, and drops the last. Of equal scores the earlier leads. */
function insert(scores: Floats, indices: Ints, k: i32, score: f32, index: i32): void {
  let at = k - 1;
  for (; at >= 4 && scores[at - 4] < score; at -= 4) {
    scores.setLanes(at - 3, scores.lanes(at - 4));
    indices.setLanes(at - 3, indices.lanes(at - 4));
  }
  for (; at > 0 && scores[at - 1] < score; at--) {
    scores[at] = scores[at - 1];
    indices[at] = indices[at - 1];
  }
  scores[at] = score;
  indices[at] = index;
}

/**
 * One task updates the `k` best targets of `BLOCK` packed queries, by dot product plus the target's `bias`.
 * `scores` and `indices` are [queries, k]. `floors` holds each query's k-th score, and +Infinity past the last query.
 */
export function keepBest(
  task: i32,
  thread: i32,
  targets: Floats,
  targetCount: i32,
  depth: i32,
  panels: Floats,
  queryCount: i32,
  blocks: Floats,
  bias: Floats,
  firstIndex: i32,
  k: i32,
  floors: Floats,
  scores: Floats,
  indices: Ints,
): void {
  const block = blocks.from(thread * BLOCK * BLOCK);
  const first = task * BLOCK;
  for (let row = 0; row < targetCount; row += BLOCK) {
    const width = product(targets, row, targetCount, depth, panels, first, queryCount, block);
    let dots = block;
    for (let target = row; target < min(row + BLOCK, targetCount); target++) {
      const shift = bias[target];
      for (let query = first; query < first + width; query += 4, dots = dots.from(4)) {
        const four = f32x4.add(dots.lanes(0), f32x4.splat(shift));
        for (let better = i32x4.bitmask(f32x4.gt(four, floors.lanes(query))); better; better &= better - 1) {
          const lane = ctz(better);
          const list = (query + lane) * k;
          insert(scores.from(list), indices.from(list), k, dots[lane] + shift, firstIndex + target);
          floors[query + lane] = scores[list + k - 1];
        }
      }
    }
  }
}

/** One task adds exp(sharpness * (dot product - 1)) over the targets to the `sums` of `BLOCK` packed queries. */
export function addExponentials(
  task: i32,
  thread: i32,
  targets: Floats,
  targetCount: i32,
  depth: i32,
  panels: Floats,
  queryCount: i32,
  blocks: Floats,
  sharpness: f32,
  sums: Floats,
): void {
  const block = blocks.from(thread * BLOCK * BLOCK);
  const first = task * BLOCK;
  for (let row = 0; row < targetCount; row += BLOCK) {
    const width = product(targets, row, targetCount, depth, panels, first, queryCount, block);
    let dots = block;
    for (let target = row; target < min(row + BLOCK, targetCount); target++) {
      for (let query = first; query < first + width; query += 4, dots = dots.from(4)) {
        const power = f32x4.mul(f32x4.sub(dots.lanes(0), f32x4.splat(1)), f32x4.splat(sharpness));
        sums.setLanes(query, f32x4.add(sums.lanes(query), exponential(f32x4.pmax(power, f32x4.splat(-87)))));
      }
    }
  }
}
