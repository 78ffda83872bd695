import { add, log, multiply, scale, softmax, subtract, sumRows } from "./operations.js";
import { reshape } from "./products.js";
import { apply, differentiable, scalar, type Tensor, widthOf } from "./tensor.js";

/** Stands in for a probability too small for 32 bits. The GPU provider has no logarithmic softmax that would avoid it. */
const LEAST_PROBABILITY = 1e-30;

/**
 * The log probability of each label under the softmax of its logits: [..., classes] and [...] give [..., 1].
 * `smoothing` is the share of each label that is spread over all classes (Szegedy et al. 2016).
 */
export function logLikelihood(logits: Tensor, labels: Tensor, smoothing = 0): Tensor {
  const classes = widthOf(logits);
  const column = reshape(labels, [...labels.shape, 1]);
  const picked = (x: Tensor): Tensor => apply("GatherElements", [x, column], column.shape, { axis: -1 });
  const probabilities = softmax(logits);
  const ofLabel = log(add(picked(probabilities), scalar(LEAST_PROBABILITY)));
  // Log probabilities differ from one another as their logits do.
  const meanLessLabel = subtract(scale(sumRows(logits), 1 / classes), picked(logits));
  const value = smoothing ? add(ofLabel, scale(meanLessLabel, smoothing)) : ofLabel;
  return differentiable(value, [
    logits,
    (gradient) => {
      // The derivative is the smoothed label less the softmax. One pass writes the label's part into place.
      const spread = multiply(subtract(scalar(smoothing / classes), probabilities), gradient);
      const operands = [spread, column, scale(gradient, 1 - smoothing)];
      return apply("ScatterElements", operands, logits.shape, { axis: -1, reduction: "add" });
    },
  ]);
}
