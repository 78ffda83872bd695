/**
 * A Transformer over frozen word vectors. Each word is either generated, from the commonest target words, or copied: the
 * decoder points at a source word and takes one of the target words nearest its vector (after See et al. 2017).
 * Named dimensions: `batch`, `source` for places in the source, and `target` for the words being predicted.
 */
import { logLikelihood } from "../likelihood.js";
import type { Network } from "../network.js";
import { add, exp, log, multiply, normalize, scale, sigmoid, subtract, sumRows, sumTo } from "../operations.js";
import { flip, gather, product, reshape } from "../products.js";
import { input, scalar, type Tensor } from "../tensor.js";
import type { Prediction } from "../train.js";
import { AFFIX_FEATURES, AFFIX_ROWS } from "./affixes.js";
import { attend, attentionWeights, distanceBias, hintBias, type Memory, memoryOf } from "./attention.js";
import { type Conditioning, languageShift } from "./conditioning.js";
import { SENTENCE_HINTS, WORD_HINTS } from "./coverage.js";

export interface TransformerSettings {
  /** Of the word vectors. */
  dim: number;
  width: number;
  /** The feed-forward blocks are this many times as wide. */
  expansion: number;
  heads: number;
  encoderLayers: number;
  decoderLayers: number;
  /** How many of the commonest target words can be generated. */
  common: number;
  dropout: number;
  /** Whether source words' prefixes and suffixes have weights too, which ties the model to one language. */
  spelling: boolean;
  languages?: Conditioning;
}

/** Weights that come from the target's vectors and are never changed: their mean, and those of the common words. */
export const CENTRE = "frozen.centre";
export const COMMON_VECTORS = "frozen.common";
/** Starts as the logarithm of each word's frequency. */
export const OUTPUT_BIAS = "output.bias";

/** What is known of a source word besides its vector: whether that is only a guess, and the word's length. */
export const TRAITS = 2;

const LABEL_SMOOTHING = 0.05;
/** Keeps the logarithm finite for a word that can be neither generated nor copied. */
const LEAST_PROBABILITY = 1e-12;
const POINTER_WIDTH = 64;
/** A row of a table is seen in few batches, so it is given this much leverage to keep up with the dense layers. */
const TABLE_GAIN = 4;

/** All that the decoder needs of the source, by name: keys and values for each layer, and for the pointer. */
export type Encoded = Record<string, Tensor>;

export interface Decoded {
  /** [batch, target, common] */
  logits: Tensor;
  /** [batch, target, 1] The probability of generating rather than copying. */
  generates: Tensor;
  /** [batch, target, source] The probability of each source word's being the one copied. */
  pointer: Tensor;
}

/** One projection serves both languages and the output layer, so that a meaning is the same thing everywhere. */
function embed(network: Network, { dim, width }: TransformerSettings, vectors: Tensor): Tensor {
  return network.linear("embedding", normalize(subtract(vectors, network.weight(CENTRE, [dim], 0))), width);
}

function affixEmbedding(network: Network, width: number): Tensor {
  const features = input("spelling", ["batch", "source", AFFIX_FEATURES], "int32");
  const rows = gather(scale(network.weight("affixes", [AFFIX_ROWS, width], 0), TABLE_GAIN), features);
  return reshape(sumTo(rows, ["batch", "source", 1, width]), ["batch", "source", width]);
}

function sourceEmbedding(network: Network, settings: TransformerSettings): Tensor {
  const { dim, width, spelling, languages } = settings;
  const parts = [
    embed(network, settings, input("sourceVectors", ["batch", "source", dim])),
    network.linear("marks", input("traits", ["batch", "source", TRAITS]), width, 0.5),
  ];
  if (spelling) parts.push(affixEmbedding(network, width));
  if (languages) parts.push(languageShift(network, languages, width));
  return parts.reduce((sum, part) => add(sum, part));
}

export function encode(network: Network, settings: TransformerSettings): Encoded {
  const { heads, width, expansion } = settings;
  const masks = input("sourceMasks", ["batch", "source"], "int32");
  const distances = input("sourceDistances", ["batch", "source", "source"], "int32");
  const drop = (x: Tensor): Tensor => network.dropout(x, masks, settings.dropout);
  const embedded = drop(sourceEmbedding(network, settings));
  let state = embedded;
  for (let layer = 0; layer < settings.encoderLayers; layer++) {
    const [name, x] = [`encoder${layer}`, normalize(state)];
    const bias = distanceBias(network, `${name}.distances`, distances, heads);
    state = add(state, drop(attend(network, name, x, memoryOf(network, name, x, heads), bias)));
    state = add(state, drop(network.feedForward(`${name}.forward`, state, expansion * width)));
  }
  const output = normalize(state);
  const encoded: Encoded = { embedded, pointerKeys: network.linear("pointer.keys", output, POINTER_WIDTH) };
  for (let layer = 0; layer < settings.decoderLayers; layer++) {
    const { keys, values } = memoryOf(network, `decoder${layer}.source`, output, heads);
    Object.assign(encoded, { [`keys${layer}`]: keys, [`values${layer}`]: values });
  }
  return encoded;
}

/**
 * `distances` [batch or 1, target, places] gives the distance class of each place in the decoder's own memory, and
 * `remember` turns a layer's keys and values for the new words into all of that memory.
 */
export function decode(
  network: Network,
  settings: TransformerSettings,
  encoded: Encoded,
  distances: Tensor,
  remember: (layer: number, added: Memory) => Memory = (_, added) => added,
): Decoded {
  const { dim, width, heads, expansion, common } = settings;
  const masks = input("targetMasks", ["batch", "target"], "int32");
  const hints = input("wordHints", ["batch", "target", "source", WORD_HINTS]);
  const padding = input("padding", ["batch", 1, 1, "source"]);
  const drop = (x: Tensor): Tensor => network.dropout(x, masks, settings.dropout);
  const sourceBias = (name: string, count: number): Tensor => add(hintBias(network, name, hints, count), padding);
  const own = scale(network.weight("words", [common, width], 0.1), TABLE_GAIN);
  const previous = add(
    embed(network, settings, input("previousVectors", ["batch", "target", dim])),
    gather(own, input("previousClasses", ["batch", "target"], "int32")),
  );
  let state = add(
    drop(previous),
    network.linear("hints", input("sentenceHints", ["batch", "target", SENTENCE_HINTS]), width, 0.3),
  );
  for (let layer = 0; layer < settings.decoderLayers; layer++) {
    const [name, x] = [`decoder${layer}`, normalize(state)];
    const memory = remember(layer, memoryOf(network, name, x, heads));
    state = add(
      state,
      drop(attend(network, name, x, memory, distanceBias(network, `${name}.distances`, distances, heads))),
    );
    const source = { keys: encoded[`keys${layer}`], values: encoded[`values${layer}`] };
    state = add(
      state,
      drop(attend(network, `${name}.source`, normalize(state), source, sourceBias(`${name}.hints`, heads))),
    );
    state = add(state, drop(network.feedForward(`${name}.forward`, state, expansion * width)));
  }
  const output = normalize(state);
  const pointerBias = reshape(sourceBias("pointer.hints", 1), ["batch", "target", "source"]);
  const pointer = attentionWeights(
    network.linear("pointer.queries", output, POINTER_WIDTH),
    encoded.pointerKeys,
    pointerBias,
  );
  const meaning = add(network.linear("output", output, width, 0.3), product(pointer, encoded.embedded));
  const table = scale(
    add(embed(network, settings, network.weight(COMMON_VECTORS, [common, dim], 0)), own),
    width ** -0.5,
  );
  return {
    logits: add(product(meaning, flip(table)), network.weight(OUTPUT_BIAS, [common], 0)),
    generates: sigmoid(network.linear("gate", meaning, 1, 0.1)),
    pointer,
  };
}

/** The log probability of each word of the reference translations. */
export function predict(network: Network, settings: TransformerSettings): Prediction {
  const distances = input("targetDistances", [1, "target", "target"], "int32");
  const { logits, generates, pointer } = decode(network, settings, encode(network, settings), distances);
  const classes = input("classes", ["batch", "target"], "int32");
  const ofClass = logLikelihood(logits, classes, network.mode.training ? LABEL_SMOOTHING : 0);
  // The rare words are one class, and `shares` has each word's part of its class.
  const generated = multiply(exp(ofClass), input("shares", generates.shape));
  const copied = sumRows(multiply(pointer, input("matches", pointer.shape)));
  const probability = add(multiply(generates, generated), multiply(subtract(scalar(1), generates), copied));
  return {
    logProbabilities: log(add(probability, scalar(LEAST_PROBABILITY))),
    counted: input("counted", generates.shape),
  };
}
