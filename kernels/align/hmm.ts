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
import { Language } from "./model";
import { Line } from "./pair";

/** A logarithm is slow, and a double holds the product of this many floats. */
const STEPS_PER_LOG = 8;

export function jumpRow(line: Line, row: i32): Floats {
  return line.jumps.from(row * line.room + MARGIN);
}

export function fillJumps(line: Line, language: Language): void {
  const length = line.length;
  for (let row = 0; row < JUMPS; row++) {
    for (let i = line.stride - 4; i < line.stride + MARGIN; i += 4) jumpRow(line, row).setLanes(i, f32x4.splat(0));
  }
  for (let i = 0; i < length; i++) {
    const learned = language.jumps.from(line.classes[i] * JUMPS);
    let total = learned[JUMPS - 1];
    for (let row = max(0, REACH + 1 - i); row < min(JUMPS - 1, REACH + length - i); row++) total += learned[row];
    const scale: f32 = 1 / total;
    const column = line.jumps.from(MARGIN + i);
    for (let row = 0; row < JUMPS - 1; row++) column[row * line.room] = learned[row] * scale;
    column[(JUMPS - 1) * line.room] = (learned[JUMPS - 1] * scale) / <f32>length;
  }
}

function dot(first: Floats, second: Floats, stride: i32): f32 {
  let sum = f32x4.splat(0);
  for (let i = 0; i < stride; i += 4) sum = f32x4.add(sum, f32x4.mul(first.lanes(i), second.lanes(i)));
  return sumOfLanes(sum);
}

/** Three taps of the band: weights a `step` apart, times values a `shift` apart. */
function threeTaps(weights: Floats, step: i32, values: Floats, shift: i32): v128 {
  const first = f32x4.mul(weights.lanes(0), values.lanes(0));
  const second = f32x4.mul(weights.lanes(step), values.lanes(shift));
  return f32x4.add(f32x4.add(first, second), f32x4.mul(weights.lanes(2 * step), values.lanes(2 * shift)));
}

function band(weights: Floats, step: i32, values: Floats, shift: i32): v128 {
  let sum = f32x4.splat(0);
  for (let tap = 0; tap < JUMPS - 1; tap += 3) {
    sum = f32x4.add(sum, threeTaps(weights.from(tap * step), step, values.from(tap * shift), shift));
  }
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
  const farthestBack = jumpRow(other, 0).from(REACH);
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
    for (let i = 0; i < stride; i += 4) {
      const arriving = f32x4.add(far, band(farthestBack.from(i), room - 1, before.from(i + REACH), -1));
      const choosing = f32x4.mul(arriving, f32x4.mul(emissions.lanes(i), f32x4.splat(scale)));
      const here = f32x4.add(choosing, f32x4.mul(none, before.lanes(i)));
      chosen.setLanes(i, choosing);
      after.setLanes(i, here);
      sum = f32x4.add(sum, here);
    }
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
  const farthestBack = jumpRow(other, 0);
  const floor = jumpRow(other, JUMPS - 1);
  const future = rows.from(MARGIN);
  const choosing = rows.from(other.room + MARGIN);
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
    for (let i = 0; i < stride; i += 4) {
      const near = band(farthestBack.from(i), other.room, choosing.from(i - REACH), 1);
      future.setLanes(i, f32x4.add(f32x4.add(future.lanes(i), near), f32x4.mul(anywhere, floor.lanes(i))));
    }
  }
}

/** Returns the log probability of the line, as a ratio to chance. `rows` is [3, room] of scratch space. */
export function hmmPosteriors(line: Line, other: Line, rows: Floats): f64 {
  const scales = rows.from(2 * line.room);
  const logRatio = forwardPass(line, other, rows, scales);
  backwardPass(line, other, rows, scales);
  return logRatio;
}
