/** The word aligner. src/align/train.ts says how its passes follow one another. */
import { LEVELS, LINES_PER_TASK } from "../src/align/shape";
import { attachPair } from "./align/attach";
import { Bridge, bridgePair } from "./align/bridge";
import { Concordance, seedKey } from "./align/cooccurrence";
import { countChoices, countLevel, countLikenesses, countPair } from "./align/counts";
import { alignPair } from "./align/infer";
import { Corpus, Model, Pass } from "./align/model";
import { Pair } from "./align/pair";
import { Floats, Ints, Slice } from "./shared/slice";

export { listLines } from "./align/cooccurrence";
export { clear, estimateEndingRatios, estimateSteps, smoothClasses, sumByGroup } from "./align/estimate";
export { hmmPosteriors } from "./align/hmm";
export { packLinks } from "./align/links";

/** Seeds every `tasks`th source key. `levelStarts` is [LEVELS + 1]. */
export function seedTable(
  task: i32,
  thread: i32,
  tasks: i32,
  model: Model,
  corpus: Corpus,
  concordance: Concordance,
  levelStarts: Ints,
): void {
  for (let level = 0; level < LEVELS; level++) {
    for (let key = levelStarts[level] + task; key < levelStarts[level + 1]; key += tasks) {
      seedKey(model, corpus, concordance, thread, key, level);
    }
  }
}

function endOfTask(corpus: Corpus, task: i32): i32 {
  return min(corpus.lines, (task + 1) * LINES_PER_TASK);
}

/** Aligns the `task`th run of lines. `pairs` has a working copy for each thread. */
export function alignLines(task: i32, thread: i32, model: Model, corpus: Corpus, pairs: Slice<Pair>, pass: Pass): void {
  for (let line = task * LINES_PER_TASK; line < endOfTask(corpus, task); line++) {
    if (corpus.isAligned(line)) alignPair(model, corpus, line, pairs[thread], pass);
  }
}

/** Lets `count` bridges vote on the links of the `task`th run of lines. */
export function bridgeLines(
  task: i32,
  thread: i32,
  corpus: Corpus,
  pairs: Slice<Pair>,
  bridges: Slice<Bridge>,
  count: i32,
): void {
  for (let line = task * LINES_PER_TASK; line < endOfTask(corpus, task); line++) {
    if (corpus.linkCounts[line]) bridgePair(corpus, line, pairs[thread], bridges, count);
  }
}

/** Attaches the words with no counterpart in the `task`th run of lines. */
export function attachLines(
  task: i32,
  thread: i32,
  model: Model,
  corpus: Corpus,
  pairs: Slice<Pair>,
  grammaticality: Floats,
): void {
  for (let line = task * LINES_PER_TASK; line < endOfTask(corpus, task); line++) {
    if (corpus.linkCounts[line]) attachPair(model, corpus, line, pairs[thread], grammaticality);
  }
}

/** One of the `LEVELS + 3` parts of counting the stored links into an emptied model. */
export function countLinks(task: i32, thread: i32, model: Model, corpus: Corpus, pairs: Slice<Pair>): void {
  const scratch = pairs[thread].source;
  if (task < LEVELS) countLevel(model, corpus, task);
  else if (task === LEVELS) countChoices(corpus, true, model.target, model.source, scratch);
  else if (task === LEVELS + 1) countChoices(corpus, false, model.source, model.target, scratch);
  else countLikenesses(model, corpus);
}

/** Adds weighted pairs of words to the lexical counts. */
export function countPriors(
  model: Model,
  corpus: Corpus,
  pairs: i32,
  source: Ints,
  target: Ints,
  weights: Floats,
): void {
  for (let pair = 0; pair < pairs; pair++) {
    for (let level = 0; level < LEVELS; level++)
      countPair(model, corpus, source[pair], target[pair], level, weights[pair]);
  }
}
