/** Tells a translator which language it is reading, by a vector that a character model learned (Östling 2018). */
import type { Matrix } from "../../compute/matrix.js";
import type { Network, Weights } from "../network.js";
import { scale } from "../operations.js";
import { gather } from "../products.js";
import { input, type Tensor } from "../tensor.js";

/** The languages that a model has vectors for. Language `n` of `names` has the number `n + 1`. */
export interface Conditioning {
  names: string[];
  /** Of the vectors. */
  dim: number;
}

/** The number of a language that has no vector. */
export const UNNAMED = 0;

const LANGUAGE_VECTORS = "frozen.languages";
/** The vectors have length 1, and the states that they shift have elements of about 1. */
const GAIN = 4;

/** The frozen weight that holds `vectors` [names, dim], after a row of zeros for `UNNAMED`. */
export function languageWeights({ rows, columns, data }: Matrix): Weights {
  const values = new Float32Array((rows + 1) * columns);
  values.set(data, columns);
  return { [LANGUAGE_VECTORS]: { shape: [rows + 1, columns], values } };
}

/**
 * [batch, 1, width] What each sentence's language adds to its words. The projection starts at zero, so a language that
 * is not trained on gets the shifts of those that are, by its likeness to each.
 */
export function languageShift(network: Network, { names, dim }: Conditioning, width: number): Tensor {
  const vectors = network.weight(LANGUAGE_VECTORS, [names.length + 1, dim], 0);
  const chosen = gather(vectors, input("languages", ["batch", 1], "int32"));
  return scale(network.linear("language", chosen, width, 0), GAIN);
}
