/** Arithmetic on tensors, each operation with its derivative. Operands broadcast as in NumPy. */
import { apply, differentiable, integers, type Shape, scalar, type Tensor, widthOf } from "./tensor.js";

function broadcast(a: Shape, b: Shape): Shape {
  if (a.length < b.length) return broadcast(b, a);
  return a.map((size, axis) => {
    const other = b[axis - a.length + b.length] ?? 1;
    if (size !== other && size !== 1 && other !== 1) throw new TypeError(`[${a}] and [${b}] do not broadcast.`);
    return size === 1 ? other : size;
  });
}

/** Undoes broadcasting: sums `x` over the axes that `shape` lacks or has of size one. */
export function sumTo(x: Tensor, shape: Shape): Tensor {
  const kept = x.shape.map((_, axis) => shape[axis - x.shape.length + shape.length] ?? 1);
  const axes = kept.flatMap((size, axis) => (size === x.shape[axis] ? [] : [axis]));
  const summed = axes.length ? apply("ReduceSum", [x, integers(axes)], kept) : x;
  const result = kept.length === shape.length ? summed : apply("Reshape", [summed, integers(shape)], shape);
  return result === x ? x : differentiable(result, [x, (gradient) => expand(gradient, x.shape)]);
}

/** [..., n] to [..., 1] */
export function sumRows(x: Tensor): Tensor {
  return sumTo(x, x.shape.with(-1, 1));
}

/** Repeats `x` to fill `shape`. No gradient flows through it. */
export function expand(x: Tensor, shape: Shape): Tensor {
  return apply("Expand", [x, integers(shape)], shape);
}

type Share = (gradient: Tensor, result: Tensor) => Tensor;

function binary(operator: string, a: Tensor, b: Tensor, ofA: Share, ofB: Share): Tensor {
  const result: Tensor = differentiable(
    apply(operator, [a, b], broadcast(a.shape, b.shape)),
    [a, (gradient) => sumTo(ofA(gradient, result), a.shape)],
    [b, (gradient) => sumTo(ofB(gradient, result), b.shape)],
  );
  return result;
}

function unary(operator: string, x: Tensor, share: Share): Tensor {
  const result: Tensor = differentiable(apply(operator, [x], x.shape), [x, (gradient) => share(gradient, result)]);
  return result;
}

const unchanged: Share = (gradient) => gradient;

export function add(a: Tensor, b: Tensor): Tensor {
  return binary("Add", a, b, unchanged, unchanged);
}

export function subtract(a: Tensor, b: Tensor): Tensor {
  return binary("Sub", a, b, unchanged, (gradient) => scale(gradient, -1));
}

export function multiply(a: Tensor, b: Tensor): Tensor {
  return binary(
    "Mul",
    a,
    b,
    (gradient) => multiply(gradient, b),
    (gradient) => multiply(gradient, a),
  );
}

export function divide(a: Tensor, b: Tensor): Tensor {
  return binary(
    "Div",
    a,
    b,
    (gradient) => divide(gradient, b),
    (gradient, result) => scale(divide(multiply(gradient, result), b), -1),
  );
}

export function scale(x: Tensor, factor: number): Tensor {
  return multiply(x, scalar(factor));
}

export function exp(x: Tensor): Tensor {
  return unary("Exp", x, multiply);
}

export function log(x: Tensor): Tensor {
  return unary("Log", x, (gradient) => divide(gradient, x));
}

export function squareRoot(x: Tensor): Tensor {
  return unary("Sqrt", x, (gradient, root) => divide(gradient, add(root, root)));
}

export function sigmoid(x: Tensor): Tensor {
  return unary("Sigmoid", x, (gradient, y) => multiply(gradient, multiply(y, subtract(scalar(1), y))));
}

/** max(0, x)², which learns faster than the plain rectifier (So et al. 2021) and needs no mask going back. */
export function squaredRelu(x: Tensor): Tensor {
  const positive = apply("Relu", [x], x.shape);
  return differentiable(multiply(positive, positive), [x, (gradient) => scale(multiply(gradient, positive), 2)]);
}

/** Over the last axis. */
export function softmax(x: Tensor): Tensor {
  return unary("Softmax", x, (gradient, y) => multiply(y, subtract(gradient, sumRows(multiply(gradient, y)))));
}

/** Keeps a row of zeros from dividing by zero. */
const NORM_EPSILON = 1e-5;

/** Scales each row to a root mean square of one (Zhang and Sennrich 2019). The next layer's weights supply the gain. */
export function normalize(x: Tensor): Tensor {
  const meanProduct = (a: Tensor, b: Tensor): Tensor => scale(sumRows(multiply(a, b)), 1 / widthOf(x));
  const inverse = divide(scalar(1), squareRoot(add(meanProduct(x, x), scalar(NORM_EPSILON))));
  const y: Tensor = differentiable(multiply(x, inverse), [
    x,
    (gradient) => multiply(subtract(gradient, multiply(y, meanProduct(gradient, y))), inverse),
  ]);
  return y;
}
