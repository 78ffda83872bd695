/**
 * Learns which piece of a word carries its meaning. Each piece gets a score from what is left of the word around it
 * and from how well the other words that hold it agree; a softmax over a word's pieces, and over "none", makes the
 * scores into shares. Prefixes and suffixes are treated alike, so the text decides which end of a word matters.
 */
import { Random } from "../core/random.js";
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

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);
}

function slot(kind: number, first: number, second = 0): number {
  return mix(mix(mix(0x51ed270b, kind), first), second) >>> (32 - HASH_BITS);
}

/** Writes the features of the piece at `position` that depend on spelling alone. */
export function describeShape(text: string, position: number, length: number, into: Uint16Array, at: number): void {
  let [prefix, nearPrefix, before] = [1, 1, 0];
  if (text.charCodeAt(position) !== EDGE_CODE) {
    for (let code = 0; code !== EDGE_CODE; before++) {
      code = text.charCodeAt(position - 1 - before);
      prefix = mix(prefix, code);
      if (before < 2) nearPrefix = prefix;
    }
  }
  let [suffix, nearSuffix, after] = [1, 1, 0];
  if (text.charCodeAt(position + length - 1) !== EDGE_CODE) {
    for (let code = 0; code !== EDGE_CODE; after++) {
      code = text.charCodeAt(position + length + after);
      suffix = mix(suffix, code);
      if (after < 2) nearSuffix = suffix;
    }
  }
  const letters = Math.min(lettersIn(text, position, length), 9);
  into[at] = slot(0, prefix);
  into[at + 1] = slot(1, suffix);
  into[at + 2] = slot(2, nearPrefix);
  into[at + 3] = slot(3, nearSuffix);
  into[at + 4] = slot(4, letters, Math.min(before, 8));
  into[at + 5] = slot(5, letters, Math.min(after, 8));
}

/** A positive amount's place on a logarithmic scale. */
function band(amount: number, perDoubling: number): number {
  return Math.round(perDoubling * Math.log2(amount + 1e-4));
}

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
export const CHANCE_AGREEMENT = 0.004;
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
