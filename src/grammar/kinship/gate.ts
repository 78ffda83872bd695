/**
 * Learns which piece of a word carries its meaning. Each piece gets a score from what is left of the word around it
 * and from how well the other words that hold it agree; a softmax over a word's pieces, and over "none", makes the
 * scores into shares. Prefixes and suffixes are treated alike, so the text decides which end of a word matters.
 */
import { Random } from "../../core/random.js";
import { lettersIn } from "./pieces.js";
import { EDGE_CODE } from "./spellings.js";

/** Features are hashed into a table of weights. */
const HASH_BITS = 16;
/** Those that describe the affixes and the piece's length come first. */
const SHAPE_FEATURES = 6;
export const FEATURES = SHAPE_FEATURES + 6;

/** The pieces of every word, word after word. */
export interface Choices {
  /** [words + 1] */
  starts: Int32Array;
  /** [choices, FEATURES] Indices into the weights. */
  features: Uint16Array;
  /** [choices] The chance that this word and another that holds the piece get the same label. */
  agreement: Float32Array;
}

/** What the other words that hold a piece are like. */
export interface Company {
  words: number;
  /** Their summed weight. */
  support: number;
  /** The chance that two labels drawn from them are the same. */
  purity: number;
  /** The shape features of the piece in the word that weighs most, and that weight. */
  leader: Uint16Array;
  leaderWeight: number;
}

/** The weights are stored in projects, so a change here needs a new version of their format. */
function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);
}

function slot(kind: number, first: number, second = 0): number {
  return mix(mix(mix(0x51ed270b, kind), first), second) >>> (32 - HASH_BITS);
}

/** How many letters next to a piece make a feature of their own, and how many make one at all. */
const NEAR_LETTERS = 2;
const FAR_LETTERS = 16;
/** Longer pieces and affixes are not told apart by their length. */
const LONG = 8;

/**
 * Writes three features of the affixes on one side of a piece: all their letters, the nearest, and how many there are.
 * `end` is the piece's outermost position on that side, and `step` leads away from it.
 */
function describeSide(text: string, end: number, step: number, letters: number, into: Uint16Array, at: number): void {
  let whole = step;
  let near = step;
  let count = 0;
  for (let code = text.charCodeAt(end); code !== EDGE_CODE && count < FAR_LETTERS; ) {
    code = text.charCodeAt(end + step * ++count);
    whole = mix(whole, code);
    if (count <= NEAR_LETTERS) near = whole;
  }
  into[at] = slot(0, whole);
  into[at + 2] = slot(1, near);
  into[at + 4] = slot(3 + step, letters, Math.min(count, LONG));
}

/** Writes the features of the piece at `position` that depend on spelling alone. Its prefix and suffix come first. */
export function describeShape(text: string, position: number, length: number, into: Uint16Array, at: number): void {
  const letters = Math.min(lettersIn(text, position, length), LONG + 1);
  describeSide(text, position, -1, letters, into, at);
  describeSide(text, position + length - 1, 1, letters, into, at + 1);
}

/** A positive amount's place on a logarithmic scale. */
function band(amount: number, perDoubling: number): number {
  return Math.floor(perDoubling * Math.LOG2E * Math.log(amount + 1e-4) + 0.5);
}

/** Writes the other features. Pairing a word's affixes with the leader's learns which affixes go together. */
export function describeCompany(
  { words, support, purity, leader, leaderWeight }: Company,
  into: Uint16Array,
  at: number,
): void {
  const size = band(words, 1);
  into[at + SHAPE_FEATURES] = slot(6, band(purity, 1.5), size);
  into[at + SHAPE_FEATURES + 1] = slot(7, band(support / words, 1.5), Math.min(size, 2));
  into[at + SHAPE_FEATURES + 2] = slot(8, band(support, 1));
  into[at + SHAPE_FEATURES + 3] = slot(9, into[at], leader[0]);
  into[at + SHAPE_FEATURES + 4] = slot(10, into[at + 1], leader[1]);
  into[at + SHAPE_FEATURES + 5] = slot(11, band(leaderWeight, 1.5));
}

function sum(weights: Float32Array, features: Uint16Array, from: number, count: number): number {
  let total = 0;
  for (let index = from; index < from + count; index++) total += weights[features[index]];
  return total;
}

/** Makes `plausibility` small enough that it stays in proportion to the gate's odds for all but the best shapes. */
const PLAUSIBILITY_ODDS = 8;

/** How plausible a stem the piece is by its shape alone, from 0 to 1. */
export function plausibility(weights: Float32Array, features: Uint16Array, at: number): number {
  return 1 / (1 + PLAUSIBILITY_ODDS * Math.exp(-sum(weights, features, at, SHAPE_FEATURES)));
}

/** Writes the share of each choice from `from` up to `to`, and returns the share of "none". */
export function shareOut(
  weights: Float32Array,
  features: Uint16Array,
  from: number,
  to: number,
  shares: Float32Array,
): number {
  let total = 1;
  for (let choice = from; choice < to; choice++) {
    shares[choice] = Math.exp(sum(weights, features, choice * FEATURES, FEATURES));
    total += shares[choice];
  }
  for (let choice = from; choice < to; choice++) shares[choice] /= total;
  return 1 / total;
}

/** The agreement of two unrelated words, which is what "none" offers. */
const CHANCE_AGREEMENT = 0.004;
const LEARNING_RATE = 0.3;
/** Adagrad starts from this much squared gradient, so that an affix seen once moves little. */
const CAUTION = 1;
/** Smaller gradients are not worth their time. */
const NEGLIGIBLE = 0.003;

/** Weights under which each word's labels are best predicted from the other words', by Adagrad. */
export function trainGate({ starts, features, agreement }: Choices, steps: number, seed: number): Float32Array {
  const weights = new Float32Array(1 << HASH_BITS);
  const squares = new Float32Array(1 << HASH_BITS).fill(CAUTION);
  const shares = new Float32Array(agreement.length);
  const order = new Random(seed).shuffle(Int32Array.from({ length: starts.length - 1 }, (_, word) => word));
  for (let step = 0; step < steps && order.length; step++) {
    const word = order[step % order.length];
    const [from, to] = [starts[word], starts[word + 1]];
    let likelihood = CHANCE_AGREEMENT * shareOut(weights, features, from, to, shares);
    for (let choice = from; choice < to; choice++) likelihood += shares[choice] * agreement[choice];
    for (let choice = from; choice < to; choice++) {
      const gradient = shares[choice] * (agreement[choice] / likelihood - 1);
      if (Math.abs(gradient) < NEGLIGIBLE) continue;
      for (let index = choice * FEATURES; index < (choice + 1) * FEATURES; index++) {
        const feature = features[index];
        squares[feature] += gradient * gradient;
        weights[feature] += (LEARNING_RATE * gradient) / Math.sqrt(squares[feature]);
      }
    }
  }
  return weights;
}
