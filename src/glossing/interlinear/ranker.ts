/**
 * A log-linear model that chooses among a word's candidates. A candidate's score is the weighted sum of its own
 * features, plus a weight for each pair of one of its labels and one cue from the sentence. Features are hashed.
 */
import { Random } from "../../core/random.js";
import STARTING_WEIGHTS from "./starting-weights.json" with { type: "json" };
import { Table } from "./tally.js";

const SLOTS = 1 << 19;
const EPOCHS = 2;
/** AdaGrad's step, and the sum of squared gradients from which it starts. */
const RATE = 0.15;
const DAMPING = 0.3;
/** The general features start from weights that suit most languages, so they move more slowly. */
const GENERAL_DAMPING = 10;
/** A gradient under this changes nothing that matters, and is skipped. */
const NEGLIGIBLE = 0.003;

/** Scratch, all zero between calls. */
const gradients = new Float32Array(SLOTS);

export function mixed(a: number, b: number): number {
  const hash = Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + Math.imul(b, 0x9e3779b1);
  return Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
}

export function hashOfLabel(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** The features that mean the same in every language have the first slots to themselves. */
const GENERAL_SLOTS = 256;
export const generalSlots: Table<string, number> = new Table(() => generalSlots.size);
for (const name of Object.keys(STARTING_WEIGHTS)) generalSlots.at(name);

export const slotOf = (hash: number): number => (hash >>> 13) | (hash >>> 13 < GENERAL_SLOTS ? GENERAL_SLOTS : 0);

/** Hashes or slots, each with a value. */
export class SparseVector {
  readonly keys: number[] = [];
  readonly values: number[] = [];

  add(key: number, value = 1): void {
    if (!value) return;
    this.keys.push(key);
    this.values.push(value);
  }
}

/** The candidates of one word. */
export interface Choice {
  /** Candidate `c` has the features from `ends[c - 1]` to `ends[c]`. A negative slot `~n` stands for `labels[n]`. */
  ends: Int32Array;
  slots: Int32Array;
  values: Float32Array;
  labels: Int32Array;
  cues: Int32Array;
  cueValues: Float32Array;
}

export function startingWeights(): Float32Array {
  const weights = new Float32Array(SLOTS);
  for (const [name, weight] of Object.entries(STARTING_WEIGHTS)) weights[generalSlots.at(name)] = weight;
  return weights;
}

/** The softmax of `scores`, in place. */
export function toChances(scores: Float64Array): Float64Array {
  let [best, total] = [-Infinity, 0];
  for (const score of scores) best = Math.max(best, score);
  for (let at = 0; at < scores.length; at++) total += scores[at] = Math.exp(scores[at] - best);
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}

/** [candidates] */
export function candidateChances(
  { ends, slots, values, labels, cues, cueValues }: Choice,
  weights: Float32Array,
): Float64Array {
  const labelScores = new Float64Array(labels.length);
  for (let label = 0; label < labels.length; label++) {
    for (let cue = 0; cue < cues.length; cue++)
      labelScores[label] += weights[slotOf(mixed(labels[label], cues[cue]))] * cueValues[cue];
  }
  const scores = new Float64Array(ends.length);
  for (let candidate = 0, at = 0; candidate < ends.length; candidate++) {
    for (; at < ends[candidate]; at++)
      scores[candidate] += values[at] * (slots[at] < 0 ? labelScores[~slots[at]] : weights[slots[at]]);
  }
  return toChances(scores);
}

/** The candidates of a word, and those of them that a person would accept. */
export interface Lesson {
  choice: Choice;
  right: number[];
}

/** Visits the slots with the gradient of the log of the right candidates' summed chance, and returns that chance. */
function ascend(
  { choice, right }: Lesson,
  weights: Float32Array,
  step: (slot: number, gradient: number) => void,
): number {
  const { ends, slots, values, labels, cues, cueValues } = choice;
  const chances = candidateChances(choice, weights);
  const total = right.reduce((sum, candidate) => sum + chances[candidate], 0);
  if (!total || total > 1 - NEGLIGIBLE) return total;
  const labelGradients = new Float64Array(labels.length);
  const touched: number[] = [];
  for (let candidate = 0; candidate < ends.length; candidate++) {
    const error = (right.includes(candidate) ? chances[candidate] / total : 0) - chances[candidate];
    if (Math.abs(error) < NEGLIGIBLE / 10) continue;
    for (let at = candidate ? ends[candidate - 1] : 0; at < ends[candidate]; at++) {
      const slot = slots[at];
      if (slot < 0) labelGradients[~slot] += error * values[at];
      else {
        if (!gradients[slot]) touched.push(slot);
        gradients[slot] += error * values[at];
      }
    }
  }
  for (const slot of touched) {
    step(slot, gradients[slot]);
    gradients[slot] = 0;
  }
  for (let label = 0; label < labels.length; label++) {
    const gradient = labelGradients[label];
    if (Math.abs(gradient) < NEGLIGIBLE) continue;
    for (let cue = 0; cue < cues.length; cue++)
      step(slotOf(mixed(labels[label], cues[cue])), gradient * cueValues[cue]);
  }
  return total;
}

/** By AdaGrad (Duchi et al. 2011). */
export function fitWeights(lessons: readonly Lesson[], seed: number): Float32Array {
  const weights = startingWeights();
  const squares = new Float32Array(SLOTS).fill(DAMPING).fill(GENERAL_DAMPING, 0, GENERAL_SLOTS);
  const step = (slot: number, gradient: number): void => {
    squares[slot] += gradient * gradient;
    weights[slot] += (RATE * gradient) / Math.sqrt(squares[slot]);
  };
  const random = new Random(seed);
  const order = [...lessons];
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const lesson of random.shuffle(order)) ascend(lesson, weights, step);
  return weights;
}

/** A correction takes small steps until its candidate is this likely in its own sentence. */
const CORRECTION = { chance: 0.8, rate: 0.02, mostSteps: 200 };

/** Moves the weights of the lesson's own labels and cues, and leaves the general ones alone. */
export function correctWeights(weights: Float32Array, lesson: Lesson): void {
  const step = (slot: number, gradient: number): void => {
    if (slot >= GENERAL_SLOTS) weights[slot] += CORRECTION.rate * gradient;
  };
  for (let steps = 0; steps < CORRECTION.mostSteps; steps++)
    if (ascend(lesson, weights, step) >= CORRECTION.chance) break;
}
