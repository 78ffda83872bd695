/** Arithmetic on rows of `bytes` bytes of f32, a multiple of 16. These are the innermost loops, so a row is its address. */
import { Floats, Slice } from "../shared/slice";

export type Rows = Slice<usize>;

function sumLanes(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return f32x4.add(v128.shuffle<f32>(ab, cd, 0, 1, 4, 5), v128.shuffle<f32>(ab, cd, 2, 3, 6, 7));
}

/** The dot products of `vector` with four rows. */
export function dotFour(vector: usize, rows: Rows, bytes: i32): v128 {
  const a = rows[0];
  const b = rows[1];
  const c = rows[2];
  const d = rows[3];
  let sumA = f32x4.splat(0);
  let sumB = sumA;
  let sumC = sumA;
  let sumD = sumA;
  for (let at = 0; at < bytes; at += 16) {
    const numbers = v128.load(vector + at);
    sumA = f32x4.relaxed_madd(numbers, v128.load(a + at), sumA);
    sumB = f32x4.relaxed_madd(numbers, v128.load(b + at), sumB);
    sumC = f32x4.relaxed_madd(numbers, v128.load(c + at), sumC);
    sumD = f32x4.relaxed_madd(numbers, v128.load(d + at), sumD);
  }
  return sumLanes(sumA, sumB, sumC, sumD);
}

/** For each of four rows and its step: gradient += step * row, and row += step * hidden. */
export function exchangeFour(hidden: usize, gradient: usize, rows: Rows, steps: v128, bytes: i32): void {
  const a = rows[0];
  const b = rows[1];
  const c = rows[2];
  const d = rows[3];
  const stepA = v128.shuffle<f32>(steps, steps, 0, 0, 0, 0);
  const stepB = v128.shuffle<f32>(steps, steps, 1, 1, 1, 1);
  const stepC = v128.shuffle<f32>(steps, steps, 2, 2, 2, 2);
  const stepD = v128.shuffle<f32>(steps, steps, 3, 3, 3, 3);
  for (let at = 0; at < bytes; at += 16) {
    const numbers = v128.load(hidden + at);
    let sum = v128.load(gradient + at);
    let row = v128.load(a + at);
    sum = f32x4.relaxed_madd(stepA, row, sum);
    v128.store(a + at, f32x4.relaxed_madd(stepA, numbers, row));
    row = v128.load(b + at);
    sum = f32x4.relaxed_madd(stepB, row, sum);
    v128.store(b + at, f32x4.relaxed_madd(stepB, numbers, row));
    row = v128.load(c + at);
    sum = f32x4.relaxed_madd(stepC, row, sum);
    v128.store(c + at, f32x4.relaxed_madd(stepC, numbers, row));
    row = v128.load(d + at);
    sum = f32x4.relaxed_madd(stepD, row, sum);
    v128.store(d + at, f32x4.relaxed_madd(stepD, numbers, row));
    v128.store(gradient + at, sum);
  }
}

/** Adds four rows, each times its weight, to `sum`. */
export function gatherFour(sum: usize, rows: Rows, weights: Floats, bytes: i32): void {
  const a = rows[0];
  const b = rows[1];
  const c = rows[2];
  const d = rows[3];
  const weightA = f32x4.splat(weights[0]);
  const weightB = f32x4.splat(weights[1]);
  const weightC = f32x4.splat(weights[2]);
  const weightD = f32x4.splat(weights[3]);
  for (let at = 0; at < bytes; at += 16) {
    let numbers = f32x4.relaxed_madd(weightA, v128.load(a + at), v128.load(sum + at));
    numbers = f32x4.relaxed_madd(weightB, v128.load(b + at), numbers);
    numbers = f32x4.relaxed_madd(weightC, v128.load(c + at), numbers);
    v128.store(sum + at, f32x4.relaxed_madd(weightD, v128.load(d + at), numbers));
  }
}

/** Adds `vector` to each of four rows. */
export function scatterFour(vector: usize, rows: Rows, bytes: i32): void {
  const a = rows[0];
  const b = rows[1];
  const c = rows[2];
  const d = rows[3];
  for (let at = 0; at < bytes; at += 16) {
    const numbers = v128.load(vector + at);
    v128.store(a + at, f32x4.add(v128.load(a + at), numbers));
    v128.store(b + at, f32x4.add(v128.load(b + at), numbers));
    v128.store(c + at, f32x4.add(v128.load(c + at), numbers));
    v128.store(d + at, f32x4.add(v128.load(d + at), numbers));
  }
}

export function addRow(sum: usize, row: usize, weight: f32, bytes: i32): void {
  const factor = f32x4.splat(weight);
  for (let at = 0; at < bytes; at += 16)
    v128.store(sum + at, f32x4.relaxed_madd(factor, v128.load(row + at), v128.load(sum + at)));
}
