/** Aligns one sentence pair under the current model, and replaces its stored links. */
import { FERTILITY, IBM1 } from "../../src/align/shape";
import { transpose } from "../shared/transpose";
import { reportDirection } from "./directions";
import { sample } from "./gibbs";
import { fillJumps, hmmPosteriors, ibm1Posteriors } from "./hmm";
import { fillEmissions } from "./lexical";
import { blendStoredLinks, recallLinks, storeLinks } from "./links";
import { Corpus, Model, Pass } from "./model";
import { Line, Pair, readLine, weighLine } from "./pair";

/** How strongly IBM 1 favours the diagonal. Later stages have jumps instead. */
const DIAGONAL_TENSION: f32 = 1.5;
/** The part of a final link's probability that comes from the pass before, which evens out the sampler's noise. */
const EARLIER_SHARE: f32 = 0.2;

function posteriors(pair: Pair, line: Line, other: Line, stage: i32): f64 {
  return stage === IBM1 ? ibm1Posteriors(line, other) : hmmPosteriors(line, other, pair.rows);
}

/** From the pair's words, so that it is aligned alike on any thread and at any place in a file. */
function seedOf(pair: Pair, pass: Pass): u32 {
  let state = pass.seed;
  for (let i = 0; i < pair.source.length; i++) state = (state ^ (state >>> 15)) * 0x9e3779b1 + pair.source.keys[i];
  return state;
}

export function alignPair(model: Model, corpus: Corpus, line: i32, pair: Pair, pass: Pass): void {
  const source = pair.source;
  const target = pair.target;
  readLine(source, corpus.source, line);
  readLine(target, corpus.target, line);
  recallLinks(corpus, line, pair);
  const counted: f32 = corpus.linkCounts[line] ? 1 : 0;
  weighLine(source, model.source, counted, pass.nullPrior);
  weighLine(target, model.target, counted, pass.nullPrior);
  fillEmissions(model, pair, pass.stage === IBM1 ? DIAGONAL_TENSION : 0);
  if (pass.stage !== IBM1 || pass.isLast) {
    fillJumps(source, model.source);
    fillJumps(target, model.target);
  }

  const scoredApart = pass.isLast && (pass.scoreStage === IBM1) !== (pass.stage === IBM1);
  const forwardRatio = posteriors(pair, target, source, scoredApart ? pass.scoreStage : pass.stage);
  const reverseRatio = posteriors(pair, source, target, scoredApart ? pass.scoreStage : pass.stage);
  if (scoredApart) {
    posteriors(pair, target, source, pass.stage);
    posteriors(pair, source, target, pass.stage);
  }
  if (pass.stage === FERTILITY) {
    pair.random = seedOf(pair, pass);
    sample(model, pair, pass);
  }
  if (pass.isLast) {
    const forward = corpus.forwardChoices.from(corpus.target.starts[line]);
    const reverse = corpus.reverseChoices.from(corpus.source.starts[line]);
    corpus.forwardScores[line] = reportDirection(target, source, model.source, pass, forwardRatio, forward);
    corpus.reverseScores[line] = reportDirection(source, target, model.target, pass, reverseRatio, reverse);
  }
  transpose(target.posteriors, pair.moreCells, target.stride, source.stride);
  if (pass.isLast && corpus.linkCounts[line]) blendStoredLinks(corpus, line, pair, pair.moreCells, EARLIER_SHARE);
  storeLinks(corpus, line, pair, pair.moreCells);
}
