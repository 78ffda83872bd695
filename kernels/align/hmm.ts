/**
 * Posteriors of one direction, in which each word of `line` chooses a position in `other` or none: under IBM 1, and
 * under the HMM of Vogel et al. (1996), where a word that chooses none keeps the position (Och and Ney 2003).
 *
 * The transition matrix is a band plus a flat floor for far jumps, so a step costs O(length), not O(length²).
 * Row `REACH + d` of `other.jumps` holds P(i + d | i) at column `i`, and the last row holds the floor.
 * Every row that is read at a shifted place has `MARGIN` zeros on each side.
 */
import { JUMPS, MARGIN, REACH } from "../../src/align/shape";
import { Floats, sumOfLanes } from "../shared/slice";
import { storeTransposed } from "../shared/transpose";
import { Language } from "./model";
import { Line } from "./pair";

/** A logarithm is slow, and a double holds the product of this many floats. */
const STEPS_PER_LOG = 8;

export function jumpRow(line: Line, row: i32): Floats {
  return line.jumps.from(row * line.room + MARGIN);
}

/** Copies the learned jumps of the four positions from `i` on into their columns. */
function copyJumps(line: Line, language: Language, i: i32): void {
  const room = line.room;
  const classes = line.classes.from(i);
  const first = language.jumps.from(classes[0] * JUMPS);
  const second = language.jumps.from(classes[1] * JUMPS);
  const third = language.jumps.from(classes[2] * JUMPS);
  const fourth = language.jumps.from(classes[3] * JUMPS);
  for (let row = 0; row < JUMPS; row += 4) {
    const to = jumpRow(line, row).from(i);
    inline.always(storeTransposed(first.lanes(row), second.lanes(row), third.lanes(row), fourth.lanes(row), to, room));
  }
}

/** Scales four columns so that the jumps which stay inside the line sum to 1. Columns past its end become zero. */
function normalizeJumps(line: Line, i: i32): void {
  const room = line.room;
  const columns = jumpRow(line, 0).from(i);
  const length = i32x4.splat(line.length);
  const positions = i32x4.add(i32x4.splat(i), i32x4(0, 1, 2, 3));
  const far = columns.lanes((JUMPS - 1) * room);
  let total = far;
  for (let row = 0; row < JUMPS - 1; row++) {
    const to = i32x4.add(positions, i32x4.splat(row - REACH));
    const inside = v128.and(i32x4.gt_s(to, i32x4.splat(0)), i32x4.lt_s(to, length));
    total = f32x4.add(total, v128.and(inside, columns.lanes(row * room)));
  }
  const scale = v128.and(i32x4.lt_s(positions, length), f32x4.div(f32x4.splat(1), total));
  for (let row = 0; row < JUMPS - 1; row++) columns.setLanes(row * room, f32x4.mul(columns.lanes(row * room), scale));
  columns.setLanes((JUMPS - 1) * room, f32x4.div(f32x4.mul(far, scale), f32x4.splat(<f32>line.length)));
}

export function fillJumps(line: Line, language: Language): void {
  const stride = line.stride;
  for (let row = 0; row < JUMPS; row++) clearRow(jumpRow(line, row).from(stride), 0);
  for (let i = 0; i < stride; i += 4) {
    copyJumps(line, language, i);
    normalizeJumps(line, i);
  }
}

function dot(first: Floats, second: Floats, stride: i32): f32 {
  let sum = f32x4.splat(0);
  for (let i = 0; i < stride; i += 4) sum = f32x4.add(sum, f32x4.mul(first.lanes(i), second.lanes(i)));
  return sumOfLanes(sum);
}

/** Five taps of the band: weights `step` bytes apart, times neighbouring values. */
function fiveTaps(weights: usize, step: usize, values: usize): v128 {
  const first = f32x4.mul(v128.load(weights), v128.load(values));
  const second = f32x4.mul(v128.load(weights + step), v128.load(values, 4));
  const third = f32x4.mul(v128.load(weights + 2 * step), v128.load(values, 8));
  const fourth = f32x4.mul(v128.load(weights + 3 * step), v128.load(values, 12));
  const fifth = f32x4.mul(v128.load(weights + 4 * step), v128.load(values, 16));
  return f32x4.add(f32x4.add(f32x4.add(first, second), f32x4.add(third, fourth)), fifth);
}

/** The sum over the `JUMPS - 1` near jumps, of `weights` that lie `step` apart times neighbouring `values`. */
function band(weights: Floats, step: i32, values: Floats): v128 {
  let sum = f32x4.splat(0);
  let tap = 0;
  do {
    sum = f32x4.add(sum, inline.always(fiveTaps(weights.addressOf(tap * step), step << 2, values.addressOf(tap))));
    tap += 5;
  } while (tap < JUMPS - 1);
  return sum;
}

function clearRow(row: Floats, stride: i32): void {
  for (let i = 0; i < stride + MARGIN; i += 4) row.setLanes(i, f32x4.splat(0));
}

/** Returns the log probability of the line, as a ratio to chance. */
export function ibm1Posteriors(line: Line, other: Line): f64 {
  const stride = other.stride;
  let logRatio: f64 = 0;
  for (let j = 1; j < line.length - 1; j++) {
    const emissions = line.emissions.from(j * stride);
    const posteriors = line.posteriors.from(j * stride);
    let sum = f32x4.splat(0);
    for (let i = 0; i < stride; i += 4) sum = f32x4.add(sum, emissions.lanes(i));
    const total = sumOfLanes(sum) + line.none[j] * <f32>(other.length - 2);
    for (let i = 0; i < stride; i += 4) posteriors.setLanes(i, f32x4.mul(emissions.lanes(i), f32x4.splat(1 / total)));
    logRatio += Mathf.log(total / <f32>(other.length - 2));
  }
  return logRatio;
}

/** Leaves the forward probabilities of choosing each word in `line.posteriors`, and each step's scale in `scales`. */
function forwardPass(line: Line, other: Line, rows: Floats, scales: Floats): f64 {
  const stride = other.stride;
  const room = other.room;
  const farthestOn = jumpRow(other, 2 * REACH).from(-REACH);
  const floor = jumpRow(other, JUMPS - 1);
  let before = rows.from(MARGIN);
  let after = rows.from(room + MARGIN);
  clearRow(before, stride);
  clearRow(after, stride);
  before[0] = 1;
  let logRatio: f64 = 0;
  let product: f64 = 1;
  let scale: f32 = 1;
  for (let j = 1; j < line.length; j++) {
    const emissions = line.emissions.from(j * stride);
    const chosen = line.posteriors.from(j * stride);
    const far = f32x4.splat(dot(before, floor, stride));
    const none = f32x4.splat(line.none[j] * scale);
    let sum = f32x4.splat(0);
    let i = 0;
    do {
      const arriving = f32x4.add(far, band(farthestOn.from(i), 1 - room, before.from(i - REACH)));
      const choosing = f32x4.mul(arriving, f32x4.mul(emissions.lanes(i), f32x4.splat(scale)));
      const here = f32x4.add(choosing, f32x4.mul(none, before.lanes(i)));
      chosen.setLanes(i, choosing);
      after.setLanes(i, here);
      sum = f32x4.add(sum, here);
      i += 4;
    } while (i < stride);
    scale = 1 / sumOfLanes(sum);
    scales[j] = scale;
    product *= scale;
    if (j % STEPS_PER_LOG === 0 || j === line.length - 1) {
      logRatio -= Math.log(product);
      product = 1;
    }
    const swap = before;
    before = after;
    after = swap;
  }
  return logRatio;
}

function backwardPass(line: Line, other: Line, rows: Floats, scales: Floats): void {
  const stride = other.stride;
  const room = other.room;
  const farthestBack = jumpRow(other, 0);
  const floor = jumpRow(other, JUMPS - 1);
  const future = rows.from(MARGIN);
  const choosing = rows.from(room + MARGIN);
  for (let i = 0; i < stride; i += 4) future.setLanes(i, f32x4.splat(1));
  for (let j = line.length - 1; j > 0; j--) {
    const emissions = line.emissions.from(j * stride);
    const posteriors = line.posteriors.from(j * stride);
    const scale = f32x4.splat(scales[j]);
    let sum = f32x4.splat(0);
    for (let i = 0; i < stride; i += 4) {
      const scaled = f32x4.mul(future.lanes(i), scale);
      const weight = f32x4.mul(scaled, emissions.lanes(i));
      posteriors.setLanes(i, f32x4.mul(posteriors.lanes(i), scaled));
      future.setLanes(i, f32x4.mul(scaled, f32x4.splat(line.none[j])));
      choosing.setLanes(i, weight);
      sum = f32x4.add(sum, weight);
    }
    const anywhere = f32x4.splat(sumOfLanes(sum));
    let i = 0;
    do {
      const near = band(farthestBack.from(i), room, choosing.from(i - REACH));
      future.setLanes(i, f32x4.add(f32x4.add(future.lanes(i), near), f32x4.mul(anywhere, floor.lanes(i))));
      i += 4;
    } while (i < stride);
  }
}

/** Returns the log probability of the line, as a ratio to chance. `rows` is [3, room] of scratch space. */
export function hmmPosteriors(line: Line, other: Line, rows: Floats): f64 {
  const scales = rows.from(2 * line.room);
  const logRatio = forwardPass(line, other, rows, scales);
  backwardPass(line, other, rows, scales);
  return logRatio;
}
