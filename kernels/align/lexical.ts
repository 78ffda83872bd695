/**
 * How well each word explains each word of the other line, as a ratio to chance: P(e | f) / P(e).
 * At each level the ratio is (count / P(e) + a * coarser) / (links of f + a), the mean of a Dirichlet posterior whose
 * prior is the next coarser level. The coarsest prior comes from the words' kinds, endings and likeness of spelling.
 * A cell's own link is left out of its counts, as in a collapsed sampler, so that a rare word cannot vouch for itself.
 *
 * The inner loops are `do` loops, because V8 leaves constants inside a loop that might not run at all.
 */
import { BUCKET_WORDS, ENDINGS, KINDS, LEVELS, LIKENESSES } from "../../src/align/shape";
import { Floats, Ints, Slice } from "../shared/slice";
import { transpose } from "../shared/transpose";
import { Model } from "./model";
import { Line, Pair } from "./pair";
import { bucketsIn, matching } from "./table";

/** The most that a count is lowered by. Small counts lose half, since they are often accidents. */
const DISCOUNT: f32 = 0.5;

/** The Dice coefficient of two sets of letter pairs, in steps. `sizes` is the sum of their sizes. */
export function likeness(first: Slice<u64>, second: Slice<u64>, sizes: i32): i32 {
  const shared = <u32>(popcnt(first[0] & second[0]) + popcnt(first[1] & second[1]));
  return (2 * LIKENESSES * shared) / <u32>(sizes + 3);
}

function fillPriors(model: Model, source: Line, target: Line, i: i32, priors: Floats): void {
  const kindRatios = model.kindRatios.from(source.kinds[i] * KINDS);
  const endingRatios = model.endingRatios.from(source.endings[i] * ENDINGS);
  const likenessRatios = model.likenessRatios;
  const spelling = source.spellings.from(2 * i);
  const size = source.spellingSizes[i];
  const spellings = target.spellings;
  const sizes = target.spellingSizes;
  const kinds = target.kinds;
  const endings = target.endings;
  const end = target.length;
  let j = 1;
  do {
    const alike = likenessRatios[likeness(spelling, spellings.from(2 * j), size + sizes[j])];
    priors[j] = kindRatios[kinds[j]] * endingRatios[endings[j]] * alike;
    j++;
  } while (j < end - 1);
}

/** The counts of four target keys in the buckets at four addresses. */
function fourCounts(buckets: v128, keys: Ints): v128 {
  const a = matching(i32x4.extract_lane(buckets, 0), v128.load32_splat(keys.addressOf(0), 0));
  const b = matching(i32x4.extract_lane(buckets, 1), v128.load32_splat(keys.addressOf(0), 4));
  const c = matching(i32x4.extract_lane(buckets, 2), v128.load32_splat(keys.addressOf(0), 8));
  const d = matching(i32x4.extract_lane(buckets, 3), v128.load32_splat(keys.addressOf(0), 12));
  const ab = v128.or(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = v128.or(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return v128.or(v128.shuffle<f32>(ab, cd, 0, 1, 4, 5), v128.shuffle<f32>(ab, cd, 2, 3, 6, 7));
}

/** Fills `counts` with the links between a source key and each target word's key of the same level. */
function lookUp(model: Model, sourceKey: i32, target: Line, level: i32, counts: Floats): void {
  const first = model.rows[sourceKey];
  const buckets = model.rows[sourceKey + 1] - first;
  const row = model.table.from(first * BUCKET_WORDS);
  const keys = target.keys.from(level * target.room);
  const hashes = target.hashes.from(level * target.room);
  const end = target.length;
  let j = 1;
  do {
    counts.setLanes(j, fourCounts(bucketsIn(row, buckets, hashes.lanes(j)), keys.from(j)));
    j += 4;
  } while (j < end - 1);
}

/** Refines row `i` of both directions' ratios with the counts of one level. */
function refine(pair: Pair, i: i32, level: i32, all: Floats, forward: Floats, reverse: Floats): void {
  const source = pair.source;
  const target = pair.target;
  const at = level * source.room;
  const own = pair.cells.from(i * target.stride);
  const sourceRarity = f32x4.splat(source.rarity[at + i]);
  const sourceBackOff = f32x4.splat(source.backOff[at + i]);
  const sourceScale = f32x4.splat(source.scale[at + i]);
  const rarity = target.rarity.from(at);
  const backOff = target.backOff.from(at);
  const scale = target.scale.from(at);
  const end = target.length;
  let j = 1;
  do {
    const raw = f32x4.pmax(f32x4.splat(0), f32x4.sub(all.lanes(j), own.lanes(j)));
    const counts = f32x4.sub(raw, f32x4.div(f32x4.mul(f32x4.splat(DISCOUNT), raw), f32x4.add(raw, f32x4.splat(1))));
    const ofTarget = f32x4.add(f32x4.mul(counts, rarity.lanes(j)), f32x4.mul(sourceBackOff, forward.lanes(j)));
    const ofSource = f32x4.add(f32x4.mul(counts, sourceRarity), f32x4.mul(backOff.lanes(j), reverse.lanes(j)));
    forward.setLanes(j, f32x4.mul(ofTarget, sourceScale));
    reverse.setLanes(j, f32x4.mul(ofSource, scale.lanes(j)));
    j += 4;
  } while (j < end - 1);
}

/** Favours words that are usually linked and, as far as `tension` asks, cells near the diagonal. */
function favour(source: Line, target: Line, i: i32, tension: f32, forward: Floats, reverse: Floats): void {
  const step: f32 = 1 / <f32>(target.length - 1);
  const place = f32x4.splat(<f32>i / <f32>(source.length - 1));
  const sourceRate = f32x4.splat(source.rate[i]);
  const end = target.stride;
  let j = 0;
  do {
    const places = f32x4.mul(f32x4.add(f32x4.splat(<f32>j), f32x4(0, 1, 2, 3)), f32x4.splat(step));
    const distance = f32x4.add(f32x4.splat(1), f32x4.mul(f32x4.splat(tension), f32x4.abs(f32x4.sub(places, place))));
    const favour = f32x4.div(f32x4.splat(1), f32x4.mul(distance, distance));
    forward.setLanes(j, f32x4.mul(f32x4.mul(forward.lanes(j), favour), sourceRate));
    reverse.setLanes(j, f32x4.mul(f32x4.mul(reverse.lanes(j), favour), target.rate.lanes(j)));
    j += 4;
  } while (j < end);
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
    for (let level = LEVELS - 1; level >= 0; level--) {
      lookUp(model, source.keys[level * source.room + i], target, level, pair.rows.from(level * source.room));
    }
    for (let level = LEVELS - 1; level >= 0; level--)
      refine(pair, i, level, pair.rows.from(level * source.room), forward, reverse);
    favour(source, target, i, tension, forward, reverse);
  }
  transpose(pair.moreCells, target.emissions, source.stride, target.stride);
  pinMarks(source, target);
  pinMarks(target, source);
}
