import { add } from "./operations.js";
import { inOrder, scalar, type Tensor } from "./tensor.js";

/** The gradient of the scalar `loss` with respect to each of `variables`, by reverse-mode differentiation. */
export function gradientsOf(loss: Tensor, variables: readonly Tensor[]): Tensor[] {
  const order = inOrder([loss], (tensor) => tensor.derivatives.map(([operand]) => operand));
  const varying = new Set(variables);
  for (const tensor of order) {
    if (tensor.derivatives.some(([operand]) => varying.has(operand))) varying.add(tensor);
  }
  const gradients = new Map([[loss, scalar(1)]]);
  for (const tensor of order.reverse()) {
    const gradient = gradients.get(tensor);
    for (const [operand, share] of tensor.derivatives) {
      if (!gradient || !varying.has(operand)) continue;
      const earlier = gradients.get(operand);
      gradients.set(operand, earlier ? add(earlier, share(gradient)) : share(gradient));
    }
  }
  return variables.map((variable) => {
    const gradient = gradients.get(variable);
    if (!gradient) throw new TypeError(`The loss does not depend on ${JSON.stringify(variable.origin)}.`);
    return gradient;
  });
}
