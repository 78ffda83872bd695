/**
 * How well each word explains each word of the other line, as a ratio to chance: P(e | f) / P(e).
 * At each level the ratio is (count / P(e) + a * coarser) / (links of f + a), the mean of a Dirichlet posterior whose
 * prior is the next coarser level. The coarsest prior comes from the words' kinds and the likeness of their spellings.
 * A cell's own link is left out of its counts, as in a collapsed sampler, so that a rare word cannot vouch for itself.
 */
import { BUCKET_WORDS, KINDS, LEVELS, LIKENESSES } from "../../src/align/shape";
import { Floats, Ints, Slice } from "../shared/slice";
import { Model } from "./model";
import { Line, Pair } from "./pair";
import { bucketIn, matching } from "./table";

/** The most that a count is lowered by. Small counts lose half, since they are often accidents. */
const DISCOUNT: f32 = 0.5;

/** The Dice coefficient of two sets of letter pairs, in steps. `sizes` is the sum of their sizes. */
export function likeness(first: Slice<u64>, second: Slice<u64>, sizes: i32): i32 {
  const shared = <u32>(popcnt(first[0] & second[0]) + popcnt(first[1] & second[1]));
  return (2 * LIKENESSES * shared) / <u32>(sizes + 3);
}

function fillPriors(model: Model, source: Line, target: Line, i: i32, priors: Floats): void {
  const kindRatios = model.kindRatios.from(source.kinds[i] * KINDS);
  const likenessRatios = model.likenessRatios;
  const spelling = source.spellings.from(2 * i);
  const size = source.spellingSizes[i];
  const spellings = target.spellings;
  const sizes = target.spellingSizes;
  const kinds = target.kinds;
  for (let j = 0, end = target.stride; j < end; j++) {
    priors[j] = kindRatios[kinds[j]] * likenessRatios[likeness(spelling, spellings.from(2 * j), size + sizes[j])];
  }
}

/** The counts of four target keys in one row of the table. */
function fourCounts(row: Ints, buckets: i32, keys: Ints, hashes: Ints): v128 {
  const a = matching(bucketIn(row, buckets, hashes[0]), keys[0]);
  const b = matching(bucketIn(row, buckets, hashes[1]), keys[1]);
  const c = matching(bucketIn(row, buckets, hashes[2]), keys[2]);
  const d = matching(bucketIn(row, buckets, hashes[3]), keys[3]);
  const ab = v128.or(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = v128.or(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return v128.or(v128.shuffle<f32>(ab, cd, 0, 1, 4, 5), v128.shuffle<f32>(ab, cd, 2, 3, 6, 7));
}

/** Refines row `i` of both directions' ratios with the counts of one level. */
function refine(model: Model, pair: Pair, i: i32, level: i32, forward: Floats, reverse: Floats): void {
  const source = pair.source;
  const target = pair.target;
  const at = level * source.room;
  const first = model.rows[source.keys[at + i]];
  const buckets = model.rows[source.keys[at + i] + 1] - first;
  const row = model.table.from(first * BUCKET_WORDS);
  const own = pair.cells.from(i * target.stride);
  const sourceRarity = f32x4.splat(source.rarity[at + i]);
  const sourceBackOff = f32x4.splat(source.backOff[at + i]);
  const sourceScale = f32x4.splat(source.scale[at + i]);
  const keys = target.keys.from(at);
  const hashes = target.hashes.from(at);
  const rarity = target.rarity.from(at);
  const backOff = target.backOff.from(at);
  const scale = target.scale.from(at);
  for (let j = 0, end = target.stride; j < end; j += 4) {
    const all = fourCounts(row, buckets, keys.from(j), hashes.from(j));
    const raw = f32x4.pmax(f32x4.splat(0), f32x4.sub(all, own.lanes(j)));
    const counts = f32x4.sub(raw, f32x4.div(f32x4.mul(f32x4.splat(DISCOUNT), raw), f32x4.add(raw, f32x4.splat(1))));
    const ofTarget = f32x4.add(f32x4.mul(counts, rarity.lanes(j)), f32x4.mul(sourceBackOff, forward.lanes(j)));
    const ofSource = f32x4.add(f32x4.mul(counts, sourceRarity), f32x4.mul(backOff.lanes(j), reverse.lanes(j)));
    forward.setLanes(j, f32x4.mul(ofTarget, sourceScale));
    reverse.setLanes(j, f32x4.mul(ofSource, scale.lanes(j)));
  }
}

/** Favours words that are usually linked and, as far as `tension` asks, cells near the diagonal. */
function favour(source: Line, target: Line, i: i32, tension: f32, forward: Floats, reverse: Floats): void {
  const step: f32 = 1 / <f32>(target.length - 1);
  const place = f32x4.splat(<f32>i / <f32>(source.length - 1));
  const sourceRate = f32x4.splat(source.rate[i]);
  for (let j = 0, end = target.stride; j < end; j += 4) {
    const places = f32x4.mul(f32x4.add(f32x4.splat(<f32>j), f32x4(0, 1, 2, 3)), f32x4.splat(step));
    const distance = f32x4.add(f32x4.splat(1), f32x4.mul(f32x4.splat(tension), f32x4.abs(f32x4.sub(places, place))));
    const favour = f32x4.div(f32x4.splat(1), f32x4.mul(distance, distance));
    forward.setLanes(j, f32x4.mul(f32x4.mul(forward.lanes(j), favour), sourceRate));
    reverse.setLanes(j, f32x4.mul(f32x4.mul(reverse.lanes(j), favour), target.rate.lanes(j)));
  }
}

/** `from` is [rows, columns] and `to` is [columns, rows]; both sizes are multiples of four. */
export function transpose(from: Floats, to: Floats, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row += 4) {
    for (let column = 0; column < columns; column += 4) {
      const block = from.from(row * columns + column);
      const low = v128.shuffle<f32>(block.lanes(0), block.lanes(columns), 0, 4, 1, 5);
      const high = v128.shuffle<f32>(block.lanes(0), block.lanes(columns), 2, 6, 3, 7);
      const nextLow = v128.shuffle<f32>(block.lanes(2 * columns), block.lanes(3 * columns), 0, 4, 1, 5);
      const nextHigh = v128.shuffle<f32>(block.lanes(2 * columns), block.lanes(3 * columns), 2, 6, 3, 7);
      const turned = to.from(column * rows + row);
      turned.setLanes(0, v128.shuffle<f32>(low, nextLow, 0, 1, 4, 5));
      turned.setLanes(rows, v128.shuffle<f32>(low, nextLow, 2, 3, 6, 7));
      turned.setLanes(2 * rows, v128.shuffle<f32>(high, nextHigh, 0, 1, 4, 5));
      turned.setLanes(3 * rows, v128.shuffle<f32>(high, nextHigh, 2, 3, 6, 7));
    }
  }
}

/** Leaves words no way to choose a mark or padding, and marks no choice but each other. */
function pinMarks(line: Line, other: Line): void {
  const stride = other.stride;
  const last = line.emissions.from((line.length - 1) * stride);
  for (let position = 1; position < line.length - 1; position++) {
    const row = line.emissions.from(position * stride);
    row[0] = 0;
    for (let beyond = other.length - 1; beyond < stride; beyond++) row[beyond] = 0;
  }
  for (let choice = 0; choice < stride; choice += 4) last.setLanes(choice, f32x4.splat(0));
  last[other.length - 1] = 1;
  line.none[line.length - 1] = 0;
}

/** Fills both lines' `emissions`. `pair.cells` holds the weight that each cell adds to the counts now. */
export function fillEmissions(model: Model, pair: Pair, tension: f32): void {
  const source = pair.source;
  const target = pair.target;
  for (let i = 1; i < source.length - 1; i++) {
    const forward = pair.moreCells.from(i * target.stride);
    const reverse = source.emissions.from(i * target.stride);
    fillPriors(model, source, target, i, forward);
    for (let j = 0; j < target.stride; j += 4) reverse.setLanes(j, forward.lanes(j));
    for (let level = LEVELS - 1; level >= 0; level--) refine(model, pair, i, level, forward, reverse);
    favour(source, target, i, tension, forward, reverse);
  }
  transpose(pair.moreCells, target.emissions, source.stride, target.stride);
  pinMarks(source, target);
  pinMarks(target, source);
}
