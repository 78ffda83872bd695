/** A character language model conditioned on a vector for each language (Östling and Tiedemann 2017). */
import type { Network, Weights } from "../network.js";
import { add, multiply, normalize } from "../operations.js";
import { gather, reshape } from "../products.js";
import { input, scalar, type Tensor } from "../tensor.js";

export interface LanguageModelSize {
  /** How many earlier characters it sees. */
  window: number;
  characterWidth: number;
  vectorWidth: number;
  width: number;
  layers: number;
}

/** The window is too short to tell languages apart by itself, so what is particular to one must go into its vector. */
export const DEFAULT_SIZE: LanguageModelSize = {
  window: 6,
  characterWidth: 24,
  vectorWidth: 64,
  width: 192,
  layers: 2,
};

export interface LanguageModelDescription {
  size: LanguageModelSize;
  alphabet: string[];
  /** The name of each row of the weight `VECTORS`. */
  names: string[];
}

export interface LanguageModel {
  description: LanguageModelDescription;
  tensors: Weights;
}

export const VECTORS = "vectors";

/**
 * The logits of the next character, [rows, places, alphabet], for `vectors` [rows, 1, vectorWidth] and the input
 * `context` [rows, places, window]. The vector shifts the input and scales every layer (Perez et al. 2018).
 */
export function nextCharacter(network: Network, { size, alphabet }: LanguageModelDescription, vectors: Tensor): Tensor {
  const context = input("context", ["rows", "places", size.window], "int32");
  const characters = gather(network.weight("characters", [alphabet.length, size.characterWidth], 1), context);
  const joined = reshape(characters, ["rows", "places", size.window * size.characterWidth]);
  const scaled = (name: string, x: Tensor): Tensor =>
    multiply(x, add(network.linear(name, vectors, size.width), scalar(1)));
  let state = add(network.linear("input", joined, size.width), network.linear("shift", vectors, size.width));
  for (let layer = 0; layer < size.layers; layer++) {
    state = add(state, network.feedForward(`layer${layer}`, scaled(`layer${layer}.scale`, state), 2 * size.width));
  }
  const logits = network.linear("output", scaled("output.scale", normalize(state)), alphabet.length, 0.5);
  return add(logits, network.linear("output.shift", vectors, alphabet.length));
}
