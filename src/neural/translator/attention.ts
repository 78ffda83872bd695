/** Multi-head attention (Vaswani et al. 2017), with positions given as a learned bias for each distance. */
import type { Network } from "../network.js";
import { add, scale, softmax } from "../operations.js";
import { flip, gather, product, reshape, transpose } from "../products.js";
import { constant, type Tensor, widthOf } from "../tensor.js";

/** Added to a score, this hides a place. */
export const HIDDEN = -1e4;
/** Biases must grow to several units, which Adam's small steps reach in time only with this much leverage. */
const BIAS_GAIN = 8;

/** Distances up to each of these share a bias. */
const DISTANCE_LIMITS = [-17, -9, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8, 16, Infinity];
/** The class of a place that must not be seen. */
export const OUT_OF_SIGHT = DISTANCE_LIMITS.length;

/** `distance` is how far back the place attended to lies. */
export function distanceClass(distance: number): number {
  let found = 0;
  while (distance > DISTANCE_LIMITS[found]) found++;
  return found;
}

/** What is attended to. Both are [batch, heads, places, width / heads]. */
export interface Memory {
  keys: Tensor;
  values: Tensor;
}

const HEADS_FIRST = [0, 3, 1, 2];
const SWAP_HEADS = [0, 2, 1, 3];

/** [batch, heads, queries, places] from distance classes [batch, queries, places]. */
export function distanceBias(network: Network, name: string, classes: Tensor, heads: number): Tensor {
  const count = OUT_OF_SIGHT + 1;
  const hiding = constant(new Float32Array(count).fill(HIDDEN, OUT_OF_SIGHT), [count, 1]);
  const table = add(scale(network.weight(name, [count, heads], 0.1), BIAS_GAIN), hiding);
  // Gathering from the table itself would send thousands of gradients to each row, which a GPU adds one at a time.
  const identity = Float32Array.from({ length: count * count }, (_, cell) => Number(cell % (count + 1) === 0));
  return transpose(product(gather(constant(identity, [count, count]), classes), table), HEADS_FIRST);
}

/** [batch, heads, queries, places] from features [batch, queries, places, hints]. */
export function hintBias(network: Network, name: string, hints: Tensor, heads: number): Tensor {
  const weights = scale(network.weight(name, [widthOf(hints), heads], 0.05), BIAS_GAIN);
  return transpose(product(hints, weights), HEADS_FIRST);
}

/** Projects [batch, places, width] to [batch, heads, places, width / heads]. */
function inHeads(network: Network, name: string, x: Tensor, heads: number): Tensor {
  const [batch, places] = x.shape;
  const projected = network.linear(name, x, widthOf(x));
  return transpose(reshape(projected, [batch, places, heads, widthOf(x) / heads]), SWAP_HEADS);
}

export function memoryOf(network: Network, name: string, x: Tensor, heads: number): Memory {
  return { keys: inHeads(network, `${name}.keys`, x, heads), values: inHeads(network, `${name}.values`, x, heads) };
}

/** softmax(queries · keys / √width + bias) */
export function attentionWeights(queries: Tensor, keys: Tensor, bias: Tensor): Tensor {
  return softmax(add(scale(product(queries, flip(keys)), widthOf(keys) ** -0.5), bias));
}

/** What `x` [batch, queries, width] reads from `memory`, in its own shape. */
export function attend(network: Network, name: string, x: Tensor, memory: Memory, bias: Tensor): Tensor {
  const queries = inHeads(network, `${name}.queries`, x, Number(memory.keys.shape[1]));
  const read = product(attentionWeights(queries, memory.keys, bias), memory.values);
  return network.linear(`${name}.out`, reshape(transpose(read, SWAP_HEADS), x.shape), widthOf(x), 0.3);
}
