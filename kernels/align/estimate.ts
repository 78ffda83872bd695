/** The loops of src/align/estimate.ts, which turn counts into probabilities and ratios in place. */
import { ENDINGS, KINDS, STEPS } from "../../src/align/shape";
import { Floats, Ints, Slice } from "../shared/slice";

/** How many observations a kind's prior, which is the whole language's distribution, is worth. */
const KIND_PRIOR_WEIGHT: f32 = 100;
/** The same for a class's steps, whose prior is the language's. */
const STEP_PRIOR_WEIGHT: f32 = 10;
/** Added to the links of two endings and to the number that chance would give them. */
const ENDING_PRIOR_LINKS: f32 = 3;

export function clear(array: Floats, length: i32): void {
  array.clear(length);
}

/** Adds each of `count` values to the sum of its group. */
export function sumByGroup(groups: Ints, values: Floats, count: i32, sums: Slice<f64>): void {
  for (let at = 0; at < count; at++) sums.add(groups[at], values[at]);
}

function addRow(to: Floats, row: Floats, width: i32): void {
  for (let cell = 0; cell < width; cell += 4) to.setLanes(cell, f32x4.add(to.lanes(cell), row.lanes(cell)));
}

/** Normalises a row of counts after adding `weight` times `prior`. */
function smoothRow(row: Floats, prior: Floats, width: i32, weight: f32): void {
  let total = weight;
  for (let cell = 0; cell < width; cell++) total += row[cell];
  for (let cell = 0; cell < width; cell += 4) {
    const sums = f32x4.add(row.lanes(cell), f32x4.mul(f32x4.splat(weight), prior.lanes(cell)));
    row.setLanes(cell, f32x4.div(sums, f32x4.splat(total)));
  }
}

/**
 * `counts` is [classes, width]. A class backs off to its kind with `weight`, and a kind to the language, whose counts
 * start at `overall`. `byKind` is [KINDS, width] of zeros.
 */
export function smoothClasses(
  counts: Floats,
  classKinds: Ints,
  classes: i32,
  width: i32,
  weight: f32,
  overall: Floats,
  byKind: Floats,
): void {
  for (let row = 1; row < classes; row++) addRow(byKind.from(classKinds[row] * width), counts.from(row * width), width);
  for (let kind = 0; kind < KINDS; kind++) addRow(overall, byKind.from(kind * width), width);
  smoothRow(overall, overall, width, 0);
  for (let kind = 0; kind < KINDS; kind++) smoothRow(byKind.from(kind * width), overall, width, KIND_PRIOR_WEIGHT);
  for (let row = 0; row < classes; row++) {
    smoothRow(counts.from(row * width), byKind.from(classKinds[row] * width), width, weight);
  }
}

/**
 * `steps` is [classes, STEPS], and the language's counts start at `overall`. Each ratio is taken to the power of 3/4,
 * since the jumps of the word that is left tell part of the same.
 */
export function estimateSteps(steps: Floats, classes: i32, overall: Floats): void {
  for (let row = 0; row < classes; row++) addRow(overall, steps.from(row * STEPS), STEPS);
  smoothRow(overall, overall, STEPS, 0);
  for (let row = 0; row < classes; row++) {
    const own = steps.from(row * STEPS);
    smoothRow(own, overall, STEPS, STEP_PRIOR_WEIGHT);
    for (let cell = 0; cell < STEPS; cell += 4) {
      const ratios = f32x4.div(own.lanes(cell), overall.lanes(cell));
      own.setLanes(cell, f32x4.sqrt(f32x4.mul(ratios, f32x4.sqrt(ratios))));
    }
  }
}

/** `ratios` is [ENDINGS, ENDINGS], and `targetLinks` is [ENDINGS] of zeros. */
export function estimateEndingRatios(ratios: Floats, targetLinks: Floats): void {
  let links: f32 = 1;
  for (let source = 0; source < ENDINGS; source++) addRow(targetLinks, ratios.from(source * ENDINGS), ENDINGS);
  for (let target = 0; target < ENDINGS; target++) links += targetLinks[target];
  for (let source = 0; source < ENDINGS; source++) {
    const row = ratios.from(source * ENDINGS);
    let share: f32 = 0;
    for (let target = 0; target < ENDINGS; target++) share += row[target] / links;
    for (let target = 0; target < ENDINGS; target++) {
      row[target] = (row[target] + ENDING_PRIOR_LINKS) / (share * targetLinks[target] + ENDING_PRIOR_LINKS);
    }
  }
}
