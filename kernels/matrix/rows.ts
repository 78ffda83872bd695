/** Work on one row at a time. Rows have any length: SIMD takes all but the last few numbers. */

function dot(a: usize, b: usize, dim: i32): f32 {
  let four = f32x4.splat(0);
  let at = 0;
  for (; at + 16 <= dim * 4; at += 16) four = f32x4.relaxed_madd(v128.load(a + at), v128.load(b + at), four);
  let sum =
    f32x4.extract_lane(four, 0) +
    f32x4.extract_lane(four, 1) +
    f32x4.extract_lane(four, 2) +
    f32x4.extract_lane(four, 3);
  for (; at < dim * 4; at += 4) sum += load<f32>(a + at) * load<f32>(b + at);
  return sum;
}

/** row = kept * row + weight * other */
function mix(row: usize, kept: f32, other: usize, weight: f32, dim: i32): void {
  let at = 0;
  for (; at + 16 <= dim * 4; at += 16) {
    const scaled = f32x4.mul(v128.load(row + at), f32x4.splat(kept));
    v128.store(row + at, f32x4.relaxed_madd(v128.load(other + at), f32x4.splat(weight), scaled));
  }
  for (; at < dim * 4; at += 4) store<f32>(row + at, kept * load<f32>(row + at) + weight * load<f32>(other + at));
}

/** Scales each row to length 1. A row of zeros stays as it is. */
export function normalize(matrix: usize, rows: i32, dim: i32): void {
  for (let row = 0; row < rows; row++, matrix += dim * 4) {
    const squares = dot(matrix, matrix, dim);
    if (squares > 0) mix(matrix, 1 / sqrt(squares), matrix, 0, dim);
  }
}

/** Adds to each row of `dense` the `vectors` of its cells' columns, times the cells' values. */
export function sumCells(
  starts: usize,
  columns: usize,
  values: usize,
  rows: i32,
  vectors: usize,
  dim: i32,
  dense: usize,
): void {
  for (let row = 0; row < rows; row++, dense += dim * 4) {
    for (let cell = load<i32>(starts + row * 4); cell < load<i32>(starts + row * 4, 4); cell++) {
      mix(dense, 1, vectors + load<i32>(columns + cell * 4) * dim * 4, load<f32>(values + cell * 4), dim);
    }
  }
}

/** Sets each cell's value to the dot product of its row of `dense` and its column's row of `vectors`. */
export function dotCells(
  starts: usize,
  columns: usize,
  values: usize,
  rows: i32,
  vectors: usize,
  dim: i32,
  dense: usize,
): void {
  for (let row = 0; row < rows; row++, dense += dim * 4) {
    for (let cell = load<i32>(starts + row * 4); cell < load<i32>(starts + row * 4, 4); cell++) {
      store<f32>(values + cell * 4, dot(dense, vectors + load<i32>(columns + cell * 4) * dim * 4, dim));
    }
  }
}
