/**
 * Skip-gram with negative sampling (Mikolov et al. 2013), trained without locks. A word's input vector is a weighted
 * sum of parts: its own row and those of its n-grams. The pairs of one window share their negative samples, so
 * a window is one product of a vector with a small matrix, and each row is visited once for it.
 */
import { RECENT_NOISE } from "../src/vectors/embed/shape";
import { exponential } from "./shared/exponential";
import { Floats, Ints, Slice } from "./shared/slice";
import { addRow, dotFour, exchangeFour, gatherFour, Rows, scatterFour } from "./skipgram/rows";

/** The weights and tables that all threads share. Built in src/vectors/embed/skip-gram.ts. */
@unmanaged
class Model {
  rowBytes!: i32;
  wordCount!: i32;
  window!: i32;
  negative!: i32;
  /** The address of [words, row]. */
  outputs!: usize;
  /** [words + 1] Into the two lists that follow. */
  partStarts!: Ints;
  partRows!: Rows;
  partWeights!: Floats;
  /** [words] A token is kept if a random number is at most this. */
  keepBelow!: Slice<u32>;
  /** [words, 2] Walker's alias table of the noise distribution: a threshold and the other word. */
  noise!: Slice<u32>;
  /** [threads] */
  scratches!: Slice<Scratch>;

  @inline
  outputOf(word: i32): usize {
    return this.outputs + word * this.rowBytes;
  }
}

@unmanaged
class Scratch {
  random!: u32;
  /** The addresses of two rows. */
  hidden!: usize;
  gradient!: usize;
  /** A window's output rows, and for each its label and its weight. */
  rows!: Rows;
  labels!: Floats;
  weights!: Floats;
  /** The tokens of a line that subsampling kept. */
  kept!: Ints;
  /** [RECENT_NOISE] The output rows of the last noise words drawn, and how many have been drawn. */
  recent!: Rows;
  drawn!: u32;
}

/** How many pairs of a window share a noise word. More would make its step so long that training swings. */
const PAIRS_PER_SAMPLE = 4;
/** About how often each of the recent noise words is used. */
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
  return nextRandom(scratch) <= model.noise[2 * word] ? word : <i32>model.noise[2 * word + 1];
}

function list(scratch: Scratch, index: i32, row: usize, label: f32, weight: f32): void {
  scratch.rows[index] = row;
  scratch.labels[index] = label;
  scratch.weights[index] = weight;
}

/** Lists the output rows of the window around `centre` and of its negative samples, and returns their number. */
function listOutputs(model: Model, scratch: Scratch, centre: i32, length: i32): i32 {
  const reach = 1 + below(scratch, model.window);
  let count = 0;
  for (let position = max(0, centre - reach); position <= min(length - 1, centre + reach); position++) {
    if (position !== centre) list(scratch, count++, model.outputOf(scratch.kept[position]), 1, 1);
  }
  const pairs = count;
  const least = max(model.negative, (pairs * model.negative) / PAIRS_PER_SAMPLE);
  // Lanes that would be left empty take more samples. Together they weigh as much as `negative` for each pair.
  const samples = ((pairs + least + 3) & ~3) - pairs;
  const weight = <f32>(pairs * model.negative) / <f32>samples;
  for (let fresh = 0; fresh < samples; fresh += USES_PER_DRAW) {
    scratch.recent[scratch.drawn++ % RECENT_NOISE] = model.outputOf(noiseWord(model, scratch));
  }
  const recent = min<u32>(scratch.drawn, RECENT_NOISE);
  for (let sample = 0; sample < samples; sample++)
    list(scratch, count++, scratch.recent[below(scratch, recent)], 0, weight);
  return count;
}

function compose(model: Model, word: i32, vector: usize): void {
  memory.fill(vector, 0, model.rowBytes);
  const end = model.partStarts[word + 1];
  let at = model.partStarts[word];
  for (; at + 4 <= end; at += 4)
    gatherFour(vector, model.partRows.from(at), model.partWeights.from(at), model.rowBytes);
  for (; at < end; at++) addRow(vector, model.partRows[at], model.partWeights[at], model.rowBytes);
}

/** As in fastText, each part takes the whole step, so that the word's vector does too. */
function updateParts(model: Model, word: i32, gradient: usize): void {
  const end = model.partStarts[word + 1];
  let at = model.partStarts[word];
  for (; at + 4 <= end; at += 4) scatterFour(gradient, model.partRows.from(at), model.rowBytes);
  for (; at < end; at++) addRow(model.partRows[at], gradient, 1, model.rowBytes);
}

function trainWindow(model: Model, scratch: Scratch, centre: i32, length: i32, rate: f32): void {
  const word = scratch.kept[centre];
  const end = listOutputs(model, scratch, centre, length);
  compose(model, word, scratch.hidden);
  memory.fill(scratch.gradient, 0, model.rowBytes);
  const one = f32x4.splat(1);
  for (let at = 0; at < end; at += 4) {
    const dots = dotFour(scratch.hidden, scratch.rows.from(at), model.rowBytes);
    const scores = f32x4.pmin(f32x4.splat(LARGEST_SCORE), f32x4.pmax(f32x4.splat(-LARGEST_SCORE), dots));
    const errors = f32x4.sub(scratch.labels.lanes(at), f32x4.div(one, f32x4.add(one, exponential(f32x4.neg(scores)))));
    const steps = f32x4.mul(errors, f32x4.mul(scratch.weights.lanes(at), f32x4.splat(rate)));
    exchangeFour(scratch.hidden, scratch.gradient, scratch.rows.from(at), steps, model.rowBytes);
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
  tokens: Ints,
  pieces: Ints,
  tasks: i32,
  firstRate: f32,
  lastRate: f32,
  seed: u32,
): void {
  const scratch = model.scratches[thread];
  scratch.random = seed + task * 0x632be5ab;
  let length = 0;
  for (let at = pieces[2 * task]; at < pieces[2 * task + 1]; at++) {
    const word = tokens[at];
    if (word >= 0 && nextRandom(scratch) <= model.keepBelow[word]) scratch.kept[length++] = word;
  }
  if (length < 2) return;
  const rate = firstRate + ((lastRate - firstRate) * <f32>task) / <f32>tasks;
  for (let centre = 0; centre < length; centre++) trainWindow(model, scratch, centre, length, rate);
}

/** Fills `count` numbers with noise from -`range` to `range`. */
export function randomize(model: Model, numbers: Floats, count: i32, range: f32, seed: u32): void {
  const scratch = model.scratches[0];
  scratch.random = seed;
  for (let at = 0; at < count; at++) numbers[at] = <f32>(<i32>nextRandom(scratch)) * (range / 2147483648);
}

/** Puts each word's input vector, which is the result of training, in place of its output row. */
export function finish(model: Model): void {
  for (let word = 0; word < model.wordCount; word++) compose(model, word, model.outputOf(word));
}
