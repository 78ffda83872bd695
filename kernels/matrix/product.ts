/**
 * The matrix product. The left factor is row-major. The right one is packed into panels of `PANEL` columns, each
 * [depth, PANEL] and padded with zeros, so that the inner loop reads it straight through.
 */
import { Floats } from "../shared/slice";

export const PANEL = 8;
/** Rows of the result made at once: with `PANEL` columns, as many sums as the SIMD registers hold. */
const STRIP = 4;

/** Packs `columns` columns of `depth` numbers. Number `d` of column `c` is at `source[c * columnStep + d * depthStep]`. */
export function pack(source: Floats, columns: i32, depth: i32, columnStep: i32, depthStep: i32, panels: Floats): void {
  for (let column = 0; column < columns; column++) {
    const from = source.from(column * columnStep);
    const to = panels.from((column / PANEL) * depth * PANEL + (column % PANEL));
    for (let d = 0; d < depth; d++) to[d * PANEL] = from[d * depthStep];
  }
}

/** `STRIP` rows times one panel. A strip that runs past the matrix repeats its last row. Strides are in bytes. */
function multiplyTile(left: usize, rows: i32, depth: i32, panel: usize, tile: usize, tileStride: i32): void {
  const rowBytes = depth * 4;
  const left1 = left + min(1, rows - 1) * rowBytes;
  const left2 = left + min(2, rows - 1) * rowBytes;
  const left3 = left + min(3, rows - 1) * rowBytes;
  let low0 = f32x4.splat(0);
  let high0 = low0;
  let low1 = low0;
  let high1 = low0;
  let low2 = low0;
  let high2 = low0;
  let low3 = low0;
  let high3 = low0;
  for (let at = 0; at < rowBytes; at += 4, panel += PANEL * 4) {
    const low = v128.load(panel);
    const high = v128.load(panel, 16);
    let factor = v128.load32_splat(left + at);
    low0 = f32x4.relaxed_madd(factor, low, low0);
    high0 = f32x4.relaxed_madd(factor, high, high0);
    factor = v128.load32_splat(left1 + at);
    low1 = f32x4.relaxed_madd(factor, low, low1);
    high1 = f32x4.relaxed_madd(factor, high, high1);
    factor = v128.load32_splat(left2 + at);
    low2 = f32x4.relaxed_madd(factor, low, low2);
    high2 = f32x4.relaxed_madd(factor, high, high2);
    factor = v128.load32_splat(left3 + at);
    low3 = f32x4.relaxed_madd(factor, low, low3);
    high3 = f32x4.relaxed_madd(factor, high, high3);
  }
  storePair(tile, low0, high0);
  storePair(tile + tileStride, low1, high1);
  storePair(tile + 2 * tileStride, low2, high2);
  storePair(tile + 3 * tileStride, low3, high3);
}

function storePair(to: usize, low: v128, high: v128): void {
  v128.store(to, low);
  v128.store(to, high, 16);
}

/** [rows, depth] times `panelCount` panels. `result` is [rows rounded up to `STRIP`, panelCount * PANEL]. */
export function multiplyBlock(
  left: Floats,
  rows: i32,
  depth: i32,
  panels: Floats,
  panelCount: i32,
  result: Floats,
): void {
  const width = panelCount * PANEL;
  for (let row = 0; row < rows; row += STRIP) {
    for (let column = 0; column < width; column += PANEL) {
      const tile = result.addressOf(row * width + column);
      multiplyTile(left.addressOf(row * depth), rows - row, depth, panels.addressOf(column * depth), tile, width * 4);
    }
  }
}
