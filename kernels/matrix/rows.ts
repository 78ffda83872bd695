/** Work on one row at a time. Rows have any length: SIMD takes all but the last few numbers. */
import { Floats, Ints } from "../shared/slice";

function dot(a: Floats, b: Floats, dim: i32): f32 {
  let four = f32x4.splat(0);
  let at = 0;
  for (; at + 4 <= dim; at += 4) four = f32x4.relaxed_madd(a.lanes(at), b.lanes(at), four);
  let sum =
    f32x4.extract_lane(four, 0) +
    f32x4.extract_lane(four, 1) +
    f32x4.extract_lane(four, 2) +
    f32x4.extract_lane(four, 3);
  for (; at < dim; at++) sum += a[at] * b[at];
  return sum;
}

/** row = kept * row + weight * other */
function mix(row: Floats, kept: f32, other: Floats, weight: f32, dim: i32): void {
  let at = 0;
  for (; at + 4 <= dim; at += 4) {
    const scaled = f32x4.mul(row.lanes(at), f32x4.splat(kept));
    row.setLanes(at, f32x4.relaxed_madd(other.lanes(at), f32x4.splat(weight), scaled));
  }
  for (; at < dim; at++) row[at] = kept * row[at] + weight * other[at];
}

/** Scales each row to length 1. A row of zeros stays as it is. */
export function normalize(matrix: Floats, rows: i32, dim: i32): void {
  for (let row = 0; row < rows; row++) {
    const vector = matrix.from(row * dim);
    const squares = dot(vector, vector, dim);
    if (squares > 0) mix(vector, 1 / sqrt(squares), vector, 0, dim);
  }
}

/** Adds to each row of `dense` the `vectors` of its cells' columns, times the cells' values. */
export function sumCells(
  starts: Ints,
  columns: Ints,
  values: Floats,
  rows: i32,
  vectors: Floats,
  dim: i32,
  dense: Floats,
): void {
  for (let row = 0; row < rows; row++) {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
      mix(dense.from(row * dim), 1, vectors.from(columns[cell] * dim), values[cell], dim);
    }
  }
}

/** Sets each cell's value to the dot product of its row of `dense` and its column's row of `vectors`. */
export function dotCells(
  starts: Ints,
  columns: Ints,
  values: Floats,
  rows: i32,
  vectors: Floats,
  dim: i32,
  dense: Floats,
): void {
  for (let row = 0; row < rows; row++) {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
      values[cell] = dot(dense.from(row * dim), vectors.from(columns[cell] * dim), dim);
    }
  }
}
