import { ElakaError } from "../core/errors.js";
import type { Random } from "../core/random.js";
import { add, multiply, normalize, squaredRelu } from "./operations.js";
import { gather, product } from "./products.js";
import { constant, elementCount, input, type Tensor, widthOf } from "./tensor.js";

export interface Weight {
  shape: number[];
  values: Float32Array;
}

export type Weights = Record<string, Weight>;

/** How a network is used. */
export interface Mode {
  /** Which weights are inputs, to be learned or checked. The rest are constants. Default: none. */
  varies?: (name: string) => boolean;
  /** Draws the weights that do not exist yet. Without it, a missing weight is a fault. */
  random?: Random;
  /** Whether dropout and label smoothing apply. */
  training?: boolean;
}

/** Dropout takes its masks from a table of this many rows, which is far quicker than drawing a number for each element. */
const MASK_ROWS = 1024;
/** Each use of dropout reads one row further on, so the table has room for this many uses. */
const MOST_DROPOUTS = 64;

/** The input that picks a dropout mask for each of `rows` rows. */
export function maskChoices(rows: number, random: Random): Int32Array {
  return Int32Array.from({ length: rows }, () => random.below(MASK_ROWS));
}

/** Builds layers over named weights. A name stands for the same weight wherever it is used. */
export class Network {
  /** The weights that have been used as inputs. */
  readonly variables = new Map<string, Tensor>();
  private readonly tensors = new Map<string, Tensor>();
  private masks: Tensor | undefined;
  private dropouts = 0;

  constructor(
    private readonly weights: Weights,
    readonly mode: Mode = {},
  ) {}

  /** A weight, which starts as normal noise of the given deviation. */
  weight(name: string, shape: number[], deviation: number): Tensor {
    const known = this.tensors.get(name);
    if (known) return known;
    const { random, varies } = this.mode;
    if (random && !this.weights[name]) {
      const values = Float32Array.from({ length: elementCount(shape) }, () => deviation * random.normal());
      this.weights[name] = { shape, values };
    }
    if (this.weights[name]?.shape.join() !== shape.join()) {
      throw new ElakaError(
        `The model is damaged: it has no weight "${name}" of size ${shape.join("×")}. Train it again.`,
      );
    }
    const tensor = varies?.(name) ? input(name, shape) : constant(this.weights[name].values, shape);
    if (varies?.(name)) this.variables.set(name, tensor);
    this.tensors.set(name, tensor);
    return tensor;
  }

  /** [..., in] to [..., width]. At the start it multiplies the size of its input by `gain`. */
  linear(name: string, x: Tensor, width: number, gain = 1): Tensor {
    return product(x, this.weight(name, [widthOf(x), width], gain / Math.sqrt(widthOf(x))));
  }

  /** The Transformer's position-wise block. Its output starts small, so that a deep stack starts near the identity. */
  feedForward(name: string, x: Tensor, hidden: number): Tensor {
    return this.linear(`${name}.out`, squaredRelu(this.linear(`${name}.in`, normalize(x), hidden)), widthOf(x), 0.2);
  }

  /** Zeroes a share of the elements of `x` [..., width] in training. `choices` [...] comes from `maskChoices`. */
  dropout(x: Tensor, choices: Tensor, share: number): Tensor {
    const { random, training } = this.mode;
    if (!training || !random || !share) return x;
    const shape = [MASK_ROWS + MOST_DROPOUTS, widthOf(x)];
    const draw = (): number => (random.uniform() < share ? 0 : 1 / (1 - share));
    this.masks ??= constant(Float32Array.from({ length: elementCount(shape) }, draw), shape);
    const offset = constant(Int32Array.of(this.dropouts++ % MOST_DROPOUTS), []);
    return multiply(x, gather(this.masks, add(choices, offset)));
  }
}
