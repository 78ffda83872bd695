/** Between a pair's matrices and the few links that are kept of them from pass to pass. */
import { CERTAIN } from "../../src/align/shape";
import { Floats, Ints, Slice } from "../shared/slice";
import { Corpus } from "./model";
import { Pair } from "./pair";

/** A link is kept if its two probabilities add up to this. */
const LEAST_SUM: f32 = 0.04;

/** Notes, in `pair.cells` and in the two lines, what the stored links have added to the counts. */
export function recallLinks(corpus: Corpus, line: i32, pair: Pair): void {
  const source = pair.source;
  const target = pair.target;
  pair.cells.clear(source.length * target.stride);
  for (let index = 0, count = corpus.linkCounts[line]; index < count; index++) {
    const link = corpus.link(line, index);
    const i = <i32>link.source + 1;
    const j = <i32>link.target + 1;
    const weight = link.weight;
    pair.cells[i * target.stride + j] = weight;
    source.ownLinks.add(i, weight);
    target.ownLinks.add(j, weight);
    source.ownChoice.add(i, <f32>link.reverse / <f32>CERTAIN);
    target.ownChoice.add(j, <f32>link.forward / <f32>CERTAIN);
  }
}

function scaleCells(cells: Floats, count: i32, factor: f32): void {
  for (let at = 0; at < count; at += 4) cells.setLanes(at, f32x4.mul(cells.lanes(at), f32x4.splat(factor)));
}

/** Gives the stored links `share` of both directions' posteriors. `forwards` is the forward one's, source by target. */
export function blendStoredLinks(corpus: Corpus, line: i32, pair: Pair, forwards: Floats, share: f32): void {
  const stride = pair.target.stride;
  scaleCells(forwards, pair.source.length * stride, 1 - share);
  scaleCells(pair.source.posteriors, pair.source.length * stride, 1 - share);
  for (let index = 0, count = corpus.linkCounts[line]; index < count; index++) {
    const link = corpus.link(line, index);
    const cell = (<i32>link.source + 1) * stride + <i32>link.target + 1;
    forwards.add(cell, (share * <f32>link.forward) / <f32>CERTAIN);
    pair.source.posteriors.add(cell, (share * <f32>link.reverse) / <f32>CERTAIN);
  }
}

function packed(probability: f32): u16 {
  return <u16>min<i32>(CERTAIN, <i32>(probability * <f32>CERTAIN));
}

/** A bit for each of up to 64 cells in which `first + weight * second` reaches `least`. Few do, at places hard to predict. */
export function cellsReaching(first: Floats, weight: f32, second: Floats, count: i32, least: f32): u64 {
  let bits: u64 = 0;
  let at = 0;
  do {
    const sums = f32x4.add(first.lanes(at), f32x4.mul(f32x4.splat(weight), second.lanes(at)));
    bits |= (<u64>i32x4.bitmask(f32x4.ge(sums, f32x4.splat(least)))) << at;
    at += 4;
  } while (at < count);
  return bits;
}

/** Stores the cells whose two probabilities add up to `least`. Returns false if they do not fit. */
function storeFrom(corpus: Corpus, line: i32, pair: Pair, forwards: Floats, least: f32): bool {
  const room = corpus.linkStarts[line + 1] - corpus.linkStarts[line];
  const stride = pair.target.stride;
  let count = 0;
  for (let i = 1; i < pair.source.length - 1; i++) {
    const forward = forwards.from(i * stride);
    const reverse = pair.source.posteriors.from(i * stride);
    for (let first = 0; first < stride; first += 64) {
      let likely = cellsReaching(forward.from(first), 1, reverse.from(first), min(64, stride - first), least);
      for (; likely; likely &= likely - 1) {
        const j = first + <i32>ctz(likely);
        if (j === 0 || j >= pair.target.length - 1) continue;
        if (count === room) return false;
        const link = corpus.link(line, count++);
        link.source = <u16>(i - 1);
        link.target = <u16>(j - 1);
        link.forward = packed(forward[j]);
        link.reverse = packed(reverse[j]);
      }
    }
  }
  corpus.linkCounts[line] = count;
  return true;
}

/** Stores as many of the likeliest links as fit. `forwards` is the forward direction's posteriors, source by target. */
export function storeLinks(corpus: Corpus, line: i32, pair: Pair, forwards: Floats): void {
  let least = LEAST_SUM;
  while (!storeFrom(corpus, line, pair, forwards, least)) least *= 1.5;
}

/** Lays all links end to end, each with the mean of its two probabilities. */
export function packLinks(
  corpus: Corpus,
  starts: Ints,
  source: Slice<u16>,
  target: Slice<u16>,
  posterior: Floats,
): void {
  for (let line = 0; line < corpus.lines; line++) {
    const first = starts[line];
    starts[line + 1] = first + corpus.linkCounts[line];
    for (let index = 0; index < corpus.linkCounts[line]; index++) {
      const link = corpus.link(line, index);
      source[first + index] = link.source;
      target[first + index] = link.target;
      posterior[first + index] = link.posterior;
    }
  }
}
