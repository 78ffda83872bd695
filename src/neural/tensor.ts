/** Tensors as expressions: each names the ONNX operator that makes it and knows how to pass a gradient back. */

/** A fixed size, or the name of one that changes from batch to batch. */
export type Dimension = number | string;
export type Shape = readonly Dimension[];
export type ElementType = "float32" | "int32" | "int64";
export type Attributes = Record<string, number | number[] | string>;

export type Origin =
  | { kind: "input"; name: string }
  | { kind: "constant"; values: Float32Array | Int32Array | BigInt64Array }
  | { kind: "operator"; operator: string; operands: readonly Tensor[]; attributes: Attributes };

/** An operand, and its share of the gradient given the gradient of the result. */
export type Derivative = readonly [Tensor, (gradient: Tensor) => Tensor];

export interface Tensor {
  readonly origin: Origin;
  readonly shape: Shape;
  readonly type: ElementType;
  readonly derivatives: readonly Derivative[];
}

/** Arrays by the names of the inputs that they fill. */
export type Arrays = Record<string, Float32Array | Int32Array>;

/** One run's input: the arrays, and the value of each named dimension. */
export interface Feed {
  arrays: Arrays;
  sizes: Record<string, number>;
}

/** The inputs that carry named dimensions start with this. */
export const SIZE_PREFIX = "size:";

export function input(name: string, shape: Shape, type: ElementType = "float32"): Tensor {
  return { origin: { kind: "input", name }, shape, type, derivatives: [] };
}

export function constant(values: Float32Array | Int32Array, shape: readonly number[] = [values.length]): Tensor {
  const type = values instanceof Int32Array ? "int32" : "float32";
  return { origin: { kind: "constant", values }, shape, type, derivatives: [] };
}

export function scalar(value: number): Tensor {
  return constant(Float32Array.of(value), []);
}

/** Sizes or axes in the form that operators take them. */
export function integers(values: Shape): Tensor {
  if (values.every((value) => typeof value === "number")) {
    const origin = { kind: "constant", values: BigInt64Array.from(values, BigInt) } as const;
    return { origin, shape: [values.length], type: "int64", derivatives: [] };
  }
  const parts = values.map((value) =>
    typeof value === "number" ? integers([value]) : input(SIZE_PREFIX + value, [1], "int64"),
  );
  return apply("Concat", parts, [values.length], { axis: 0 });
}

/** The result of an ONNX operator, through which no gradient flows until `differentiable` says how. */
export function apply(
  operator: string,
  operands: readonly Tensor[],
  shape: Shape,
  attributes: Attributes = {},
): Tensor {
  return {
    origin: { kind: "operator", operator, operands, attributes },
    shape,
    type: operands[0].type,
    derivatives: [],
  };
}

export function differentiable(result: Tensor, ...derivatives: Derivative[]): Tensor {
  return { ...result, derivatives };
}

/** Every tensor that `roots` reach through `parentsOf`, each after its parents. */
export function inOrder(roots: readonly Tensor[], parentsOf: (tensor: Tensor) => readonly Tensor[]): Tensor[] {
  const ordered = new Set<Tensor>();
  const visit = (tensor: Tensor): void => {
    if (ordered.has(tensor)) return;
    parentsOf(tensor).forEach(visit);
    ordered.add(tensor);
  };
  roots.forEach(visit);
  return [...ordered];
}

export function elementCount(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}

/** The size of the last axis, which layers need to be fixed. */
export function widthOf(tensor: Tensor): number {
  const width = tensor.shape.at(-1);
  if (typeof width !== "number") throw new TypeError(`The last axis of [${tensor.shape}] has no fixed size.`);
  return width;
}
