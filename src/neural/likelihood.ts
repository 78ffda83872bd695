import { add, multiply, scale, softmax, subtract, sumRows } from "./operations.js";
import { reshape } from "./products.js";
import { apply, differentiable, scalar, type Tensor, widthOf } from "./tensor.js";

/**
 * The log probability of each label under the softmax of its logits: [..., classes] and [...] give [..., 1].
 * `smoothing` is the share of each label that is spread over all classes (Szegedy et al. 2016).
 */
export function logLikelihood(logits: Tensor, labels: Tensor, smoothing = 0): Tensor {
  const classes = widthOf(logits);
  const column = reshape(labels, [...labels.shape, 1]);
  const logs = apply("LogSoftmax", [logits], logits.shape);
  const picked = apply("GatherElements", [logs, column], column.shape, { axis: -1 });
  const value = smoothing ? add(scale(picked, 1 - smoothing), scale(sumRows(logs), smoothing / classes)) : picked;
  return differentiable(value, [
    logits,
    (gradient) => {
      // The derivative is the smoothed label less the softmax. One pass writes the label's part into place.
      const spread = multiply(subtract(scalar(smoothing / classes), softmax(logits)), gradient);
      const operands = [spread, column, scale(gradient, 1 - smoothing)];
      return apply("ScatterElements", operands, logits.shape, { axis: -1, reduction: "add" });
    },
  ]);
}
