/** Adam with decoupled weight decay (Kingma and Ba 2015; Loshchilov and Hutter 2019), as part of the graph. */
import { gradientsOf } from "./gradients.js";
import { add, divide, multiply, scale, squareRoot, subtract } from "./operations.js";
import { type Arrays, input, scalar, type Tensor } from "./tensor.js";

const MOMENTUM = 0.9;
/** A short memory, as is usual for Transformers, so that one large gradient cannot make a large step. */
const SQUARES_MOMENTUM = 0.98;
const EPSILON = 1e-8;

/**
 * The next value of each variable and of its two running sums, by the names of their inputs.
 * The sums lack the paper's factors of 1 - beta: `adamInputs` puts those in the step size, which saves two passes.
 */
export function adamUpdates(loss: Tensor, variables: Map<string, Tensor>): Record<string, Tensor> {
  const gradients = gradientsOf(loss, [...variables.values()]);
  const [stepSize, retention] = [input("stepSize", []), input("retention", [])];
  const updates: Record<string, Tensor> = {};
  [...variables].forEach(([name, weight], index) => {
    const gradient = gradients[index];
    const sum = add(scale(input(`${name}:sum`, weight.shape), MOMENTUM), gradient);
    const squares = add(scale(input(`${name}:squares`, weight.shape), SQUARES_MOMENTUM), multiply(gradient, gradient));
    const direction = divide(sum, add(squareRoot(squares), scalar(EPSILON)));
    updates[name] = subtract(multiply(weight, retention), multiply(direction, stepSize));
    updates[`${name}:sum`] = sum;
    updates[`${name}:squares`] = squares;
  });
  return updates;
}

/** What `adamUpdates` must be fed at `step`, which counts from 1. */
export function adamInputs(step: number, rate: number, decay: number): Arrays {
  const toMean = (momentum: number): number => (1 - momentum) / (1 - momentum ** step);
  return {
    stepSize: Float32Array.of((rate * toMean(MOMENTUM)) / Math.sqrt(toMean(SQUARES_MOMENTUM))),
    retention: Float32Array.of(1 - rate * decay),
  };
}
