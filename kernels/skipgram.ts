/**
 * Skip-gram with negative sampling (Mikolov et al. 2013), trained without locks. A word's input vector is a weighted
 * sum of parts: its own row and those of its n-grams. The pairs of one window share their negative samples, so
 * a window is one product of a vector with a small matrix, and each row is visited once for it.
 */
import { exponential } from "./matrix/exponential";
import { addRow, dotFour, exchangeFour, gatherFour, scatterFour } from "./skipgram/rows";

/** The weights and tables that all threads share. Built in src/embed/skip-gram.ts. */
@unmanaged
class Model {
  rowBytes: i32;
  wordCount: i32;
  window: i32;
  negative: i32;
  /** [words, row] */
  outputs: usize;
  /** [words + 1] i32, into the two lists that follow. */
  partStarts: usize;
  /** The address of each part's row. */
  partRows: usize;
  /** f32 */
  partWeights: usize;
  /** [words] u32: a token is kept if a random number is at most this. */
  keepBelow: usize;
  /** [words, 2] u32: Walker's alias table of the noise distribution, a threshold and the other word. */
  noise: usize;
  /** [threads] The address of each thread's `Scratch`. */
  scratches: usize;
}

@unmanaged
class Scratch {
  random: u32;
  hidden: usize;
  gradient: usize;
  /** The addresses of a window's output rows, and for each its label and its weight as f32. */
  rows: usize;
  labels: usize;
  weights: usize;
  /** The tokens of a line that subsampling kept. */
  kept: usize;
  /** [RECENT_NOISE] The addresses of the output rows of the last noise words drawn, and how many have been drawn. */
  recent: usize;
  drawn: u32;
}

/** How many pairs of a window share a noise word. More would make its step so long that training swings. */
const PAIRS_PER_SAMPLE = 4;
/**
 * Fetching a rare word's row from main memory takes longer than using it. So samples are taken from the last few noise
 * words drawn, whose rows are in the cache, and each is used about this many times. The same as in skip-gram.ts.
 */
const RECENT_NOISE = 128;
const USES_PER_DRAW = 6;
/** Beyond this the logistic function is flat. */
const LARGEST_SCORE: f32 = 12;

function nextRandom(scratch: Scratch): u32 {
  scratch.random += 0x9e3779b9;
  let bits = (scratch.random ^ (scratch.random >> 16)) * 0x21f0aaad;
  bits = (bits ^ (bits >> 15)) * 0x735a2d97;
  return bits ^ (bits >> 15);
}

function below(scratch: Scratch, bound: i32): i32 {
  return <i32>((<u64>nextRandom(scratch) * bound) >> 32);
}

function noiseWord(model: Model, scratch: Scratch): i32 {
  const word = below(scratch, model.wordCount);
  return nextRandom(scratch) <= load<u32>(model.noise + word * 8) ? word : load<i32>(model.noise + word * 8, 4);
}

function list(scratch: Scratch, index: i32, row: usize, label: f32, weight: f32): void {
  store<usize>(scratch.rows + index * 4, row);
  store<f32>(scratch.labels + index * 4, label);
  store<f32>(scratch.weights + index * 4, weight);
}

/** Lists the output rows of the window around `centre` and of its negative samples, and returns their number. */
function listOutputs(model: Model, scratch: Scratch, centre: i32, length: i32): i32 {
  const reach = 1 + below(scratch, model.window);
  let count = 0;
  for (let position = max(0, centre - reach); position <= min(length - 1, centre + reach); position++) {
    if (position !== centre)
      list(scratch, count++, model.outputs + load<i32>(scratch.kept + position * 4) * model.rowBytes, 1, 1);
  }
  const pairs = count;
  const least = max(model.negative, (pairs * model.negative) / PAIRS_PER_SAMPLE);
  // Lanes that would be left empty take more samples. Together they weigh as much as `negative` for each pair.
  const samples = ((pairs + least + 3) & ~3) - pairs;
  const weight = <f32>(pairs * model.negative) / <f32>samples;
  for (let fresh = 0; fresh < samples; fresh += USES_PER_DRAW) {
    store<usize>(
      scratch.recent + (scratch.drawn++ % RECENT_NOISE) * 4,
      model.outputs + noiseWord(model, scratch) * model.rowBytes,
    );
  }
  for (let sample = 0; sample < samples; sample++) {
    list(
      scratch,
      count++,
      load<usize>(scratch.recent + below(scratch, min<u32>(scratch.drawn, RECENT_NOISE)) * 4),
      0,
      weight,
    );
  }
  return count;
}

function compose(model: Model, word: i32, vector: usize): void {
  memory.fill(vector, 0, model.rowBytes);
  const end = load<i32>(model.partStarts + word * 4, 4) * 4;
  let at = load<i32>(model.partStarts + word * 4) * 4;
  for (; at + 16 <= end; at += 16) gatherFour(vector, model.partRows + at, model.partWeights + at, model.rowBytes);
  for (; at < end; at += 4)
    addRow(vector, load<usize>(model.partRows + at), load<f32>(model.partWeights + at), model.rowBytes);
}

/** As in fastText, each part takes the whole step, so that the word's vector does too. */
function updateParts(model: Model, word: i32, gradient: usize): void {
  const end = load<i32>(model.partStarts + word * 4, 4) * 4;
  let at = load<i32>(model.partStarts + word * 4) * 4;
  for (; at + 16 <= end; at += 16) scatterFour(gradient, model.partRows + at, model.rowBytes);
  for (; at < end; at += 4) addRow(load<usize>(model.partRows + at), gradient, 1, model.rowBytes);
}

function trainWindow(model: Model, scratch: Scratch, centre: i32, length: i32, rate: f32): void {
  const word = load<i32>(scratch.kept + centre * 4);
  const end = listOutputs(model, scratch, centre, length) * 4;
  compose(model, word, scratch.hidden);
  memory.fill(scratch.gradient, 0, model.rowBytes);
  const one = f32x4.splat(1);
  for (let at = 0; at < end; at += 16) {
    const dots = dotFour(scratch.hidden, scratch.rows + at, model.rowBytes);
    const scores = f32x4.pmin(f32x4.splat(LARGEST_SCORE), f32x4.pmax(f32x4.splat(-LARGEST_SCORE), dots));
    const errors = f32x4.sub(
      v128.load(scratch.labels + at),
      f32x4.div(one, f32x4.add(one, exponential(f32x4.neg(scores)))),
    );
    const steps = f32x4.mul(errors, f32x4.mul(v128.load(scratch.weights + at), f32x4.splat(rate)));
    exchangeFour(scratch.hidden, scratch.gradient, scratch.rows + at, steps, model.rowBytes);
  }
  updateParts(model, word, scratch.gradient);
}

/**
 * One task trains on one piece of `tokens`, from `pieces[2 * task]` up to `pieces[2 * task + 1]`.
 * The learning rate falls evenly over the `tasks` from `firstRate` to `lastRate`.
 */
export function train(
  task: i32,
  thread: i32,
  model: Model,
  tokens: usize,
  pieces: usize,
  tasks: i32,
  firstRate: f32,
  lastRate: f32,
  seed: u32,
): void {
  const scratch = load<Scratch>(model.scratches + thread * 4);
  scratch.random = seed + task * 0x632be5ab;
  let length = 0;
  for (let at = load<i32>(pieces + task * 8); at < load<i32>(pieces + task * 8, 4); at++) {
    const word = load<i32>(tokens + at * 4);
    if (word >= 0 && nextRandom(scratch) <= load<u32>(model.keepBelow + word * 4))
      store<i32>(scratch.kept + length++ * 4, word);
  }
  if (length < 2) return;
  const rate = firstRate + ((lastRate - firstRate) * <f32>task) / <f32>tasks;
  for (let centre = 0; centre < length; centre++) trainWindow(model, scratch, centre, length, rate);
}

/** Fills `count` numbers with noise from -`range` to `range`. */
export function randomize(model: Model, numbers: usize, count: i32, range: f32, seed: u32): void {
  const scratch = load<Scratch>(model.scratches);
  scratch.random = seed;
  for (let at = 0; at < count; at++)
    store<f32>(numbers + at * 4, <f32>(<i32>nextRandom(scratch)) * (range / 2147483648));
}

/** Puts each word's input vector, which is the result of training, in place of its output row. */
export function finish(model: Model): void {
  for (let word = 0; word < model.wordCount; word++) compose(model, word, model.outputs + word * model.rowBytes);
}
