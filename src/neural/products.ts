/** Matrix products, and the operations that move elements without changing them. */
import { expand, sumTo } from "./operations.js";
import {
  apply,
  constant,
  type Dimension,
  differentiable,
  integers,
  type Shape,
  type Tensor,
  widthOf,
} from "./tensor.js";

/** ONNX works out the size of an axis given as this. */
const REST = -1;

export function reshape(x: Tensor, shape: Shape): Tensor {
  return differentiable(apply("Reshape", [x, integers(shape)], shape), [x, (gradient) => reshape(gradient, x.shape)]);
}

/** Axis `n` of the result is axis `order[n]` of `x`. */
export function transpose(x: Tensor, order: number[]): Tensor {
  const shape = order.map((axis) => x.shape[axis]);
  const back = order.map((_, axis) => order.indexOf(axis));
  return differentiable(apply("Transpose", [x], shape, { perm: order }), [x, (gradient) => transpose(gradient, back)]);
}

/** Swaps the last two axes. The runtime folds this into a product that follows. */
export function flip(x: Tensor): Tensor {
  const rank = x.shape.length;
  return transpose(x, [...Array(rank - 2).keys(), rank - 1, rank - 2]);
}

/** [..., n, k] by [..., k, m], or by one matrix [k, m] for all. */
export function product(a: Tensor, b: Tensor): Tensor {
  if (a.shape.at(-1) !== b.shape.at(-2)) throw new TypeError(`[${a.shape}] and [${b.shape}] cannot be multiplied.`);
  const ofRight = (gradient: Tensor): Tensor => {
    // One product over all the rows of a tensor of four axes would be too long and thin for a GPU to share out.
    if (b.shape.length > 2 || a.shape.length > 3) return sumTo(product(flip(a), gradient), b.shape);
    const rows = [a, gradient].map((x) => reshape(x, [REST, widthOf(x)]));
    return apply("Gemm", rows, b.shape, { transA: 1 });
  };
  const result = apply("MatMul", [a, b], [...a.shape.slice(0, -1), ...b.shape.slice(-1)]);
  return differentiable(result, [a, (gradient) => product(gradient, flip(b))], [b, ofRight]);
}

/** The rows of `table` [n, width] that `ids` [...] name: [..., width]. */
export function gather(table: Tensor, ids: Tensor): Tensor {
  const width = widthOf(table);
  return differentiable(apply("Gather", [table, ids], [...ids.shape, width]), [
    table,
    (gradient) => {
      const zeros = expand(constant(new Float32Array(1)), table.shape);
      const places = reshape(expand(reshape(ids, [...ids.shape, 1]), gradient.shape), [REST, width]);
      const operands = [zeros, places, reshape(gradient, [REST, width])];
      return apply("ScatterElements", operands, table.shape, { reduction: "add" });
    },
  ]);
}

/** The `rows` [count] of `x` along its first axis. No gradient flows through it. */
export function selectRows(x: Tensor, rows: Tensor): Tensor {
  return apply("Gather", [x, rows], x.shape.with(0, rows.shape[0]));
}

/** Joins along an axis, whose size is then `size`. No gradient flows through it. */
export function concatenate(parts: Tensor[], axis: number, size: Dimension): Tensor {
  return apply("Concat", parts, parts[0].shape.with(axis, size), { axis });
}
