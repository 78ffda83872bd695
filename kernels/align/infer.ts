/** Aligns one sentence pair under the current model, and replaces its stored links. */
import { CERTAIN, FERTILITY, IBM1 } from "../../src/align/shape";
import { endChain, startChain, sweep } from "./gibbs";
import { fillJumps, hmmPosteriors, ibm1Posteriors } from "./hmm";
import { fillEmissions, transpose } from "./lexical";
import { Corpus, Model } from "./model";
import { Line, Pair, readLine, weighLine } from "./pair";
import { Floats, P } from "./slice";

/** Notes what the line's stored links have added to the counts. */
function recallLinks(corpus: Corpus, line: i32, pair: Pair): void {
  const source = pair.source;
  const target = pair.target;
  pair.cells.clear(source.length * target.stride);
  for (let index = 0; index < corpus.linkCounts[line]; index++) {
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

/** Stores the cells whose two probabilities add up to `least`. Returns false if they do not fit. */
function storeLinks(corpus: Corpus, line: i32, pair: Pair, forwards: Floats, least: f32): bool {
  const room = corpus.linkStarts[line + 1] - corpus.linkStarts[line];
  const stride = pair.target.stride;
  let count = 0;
  for (let i = 1; i < pair.source.length - 1; i++) {
    const forward = forwards.from(i * stride);
    const reverse = pair.source.posteriors.from(i * stride);
    for (let block = 0; block < stride; block += 4) {
      let likely = i32x4.bitmask(f32x4.ge(f32x4.add(forward.lanes(block), reverse.lanes(block)), f32x4.splat(least)));
      for (; likely; likely &= likely - 1) {
        const j = block + ctz(likely);
        if (j === 0 || j >= pair.target.length - 1) continue;
        if (count === room) return false;
        const link = corpus.link(line, count++);
        link.source = <u16>(i - 1);
        link.target = <u16>(j - 1);
        link.forward = <u16>min<i32>(CERTAIN, <i32>(forward[j] * <f32>CERTAIN));
        link.reverse = <u16>min<i32>(CERTAIN, <i32>(reverse[j] * <f32>CERTAIN));
      }
    }
  }
  corpus.linkCounts[line] = count;
  return true;
}

function posteriors(pair: Pair, line: Line, other: Line, stage: i32): f64 {
  return stage === IBM1 ? ibm1Posteriors(line, other) : hmmPosteriors(pair, line, other);
}

function favour(line: Line, other: Line, support: Floats): void {
  for (let at = other.stride; at < (line.length - 1) * other.stride; at += 4) {
    const factor = f32x4.add(f32x4.splat(P(16)), f32x4.mul(f32x4.splat(P(17)), f32x4.sqrt(support.lanes(at))));
    line.emissions.setLanes(at, f32x4.mul(line.emissions.lanes(at), factor));
  }
}

export function alignPair(model: Model, corpus: Corpus, line: i32, pair: Pair, stage: i32): void {
  const source = pair.source;
  const target = pair.target;
  readLine(source, corpus.source, line);
  readLine(target, corpus.target, line);
  recallLinks(corpus, line, pair);
  const counted: f32 = corpus.linkCounts[line] ? 1 : 0;
  weighLine(source, model.source, counted);
  weighLine(target, model.target, counted);
  fillEmissions(model, pair, stage === IBM1 ? P(13) : P(14));
  if (stage !== IBM1) {
    fillJumps(source, model.source);
    fillJumps(target, model.target);
    if (P(17) > 0) {
      favour(source, target, pair.cells);
      transpose(pair.cells, pair.moreCells, source.stride, target.stride);
      favour(target, source, pair.moreCells);
    }
  }
  corpus.scores[2 * line] = <f32>posteriors(pair, target, source, stage);
  corpus.scores[2 * line + 1] = <f32>posteriors(pair, source, target, stage);
  transpose(target.posteriors, pair.moreCells, target.stride, source.stride);
  if (stage === FERTILITY) {
    transpose(source.posteriors, pair.cells, source.stride, target.stride);
    startChain(source, target, pair.moreCells);
    startChain(target, source, pair.cells);
    const sweeps = <i32>P(28);
    for (let n = 0; n < sweeps; n++) {
      sweep(pair, target, source, model.source, 1 / <f32>sweeps);
      sweep(pair, source, target, model.target, 1 / <f32>sweeps);
    }
    endChain(source, target);
    endChain(target, source);
    transpose(target.posteriors, pair.moreCells, target.stride, source.stride);
  }
  let least = P(15);
  while (!storeLinks(corpus, line, pair, pair.moreCells, least)) least *= 1.5;
}
