/** Writes tensor expressions as an ONNX model. The numbers in `field` calls are those of onnx.proto. */
import { type Attributes, type ElementType, inOrder, type Tensor } from "./tensor.js";

const IR_VERSION = 8;
const OPERATOR_SET = 18;
const TYPE_CODES: Record<ElementType, number> = { float32: 1, int32: 6, int64: 7 };
const ATTRIBUTE_KINDS = { integer: 2, text: 3, integers: 7 };

function varint(value: number): Uint8Array {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 0x7fn; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80);
  return Uint8Array.of(...bytes, Number(rest));
}

/** One protocol-buffer field: a whole number, a string, or a message given as its own fields. */
function field(number: number, value: number | string | Uint8Array[]): Uint8Array {
  if (typeof value === "number") return Buffer.concat([varint(number << 3), varint(value)]);
  const body = typeof value === "string" ? Buffer.from(value) : Buffer.concat(value);
  return Buffer.concat([varint((number << 3) | 2), varint(body.length), body]);
}

function attribute([name, value]: [string, Attributes[string]]): Uint8Array[] {
  if (typeof value === "number") return [field(1, name), field(3, value), field(20, ATTRIBUTE_KINDS.integer)];
  if (typeof value === "string") return [field(1, name), field(4, value), field(20, ATTRIBUTE_KINDS.text)];
  return [field(1, name), ...value.map((item) => field(8, item)), field(20, ATTRIBUTE_KINDS.integers)];
}

function node(operator: string, operands: string[], result: string, attributes: Attributes = {}): Uint8Array[] {
  return [
    ...operands.map((name) => field(1, name)),
    field(2, result),
    field(4, operator),
    ...Object.entries(attributes).map((entry) => field(5, attribute(entry))),
  ];
}

function initializer(name: string, { shape, type }: Tensor, values: ArrayBufferView): Uint8Array[] {
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  return [...shape.map((size) => field(1, size)), field(2, TYPE_CODES[type]), field(8, name), field(9, [bytes])];
}

function declaration(name: string, { shape, type }: Tensor): Uint8Array[] {
  const dimensions = shape.map((size) => field(1, [field(typeof size === "number" ? 1 : 2, size)]));
  return [field(1, name), field(2, [field(1, [field(1, TYPE_CODES[type]), field(2, dimensions)])])];
}

export interface OnnxModel {
  bytes: Uint8Array;
  /** The inputs that the outputs depend on, by name. */
  inputs: Map<string, Tensor>;
}

/** A model that computes `outputs`, and nothing that they do not need. */
export function toOnnx(outputs: Record<string, Tensor>): OnnxModel {
  const tensors = inOrder(Object.values(outputs), ({ origin }) => (origin.kind === "operator" ? origin.operands : []));
  const names = new Map(tensors.map((tensor, index) => [tensor, `#${index}`]));
  for (const [name, tensor] of Object.entries(outputs)) if (tensor.origin.kind === "operator") names.set(tensor, name);
  const nameOf = (tensor: Tensor): string =>
    tensor.origin.kind === "input" ? tensor.origin.name : `${names.get(tensor)}`;
  const inputs = new Map<string, Tensor>();
  const graph = [field(2, "elaka")];
  for (const tensor of tensors) {
    const { origin } = tensor;
    if (origin.kind === "input") inputs.set(origin.name, tensor);
    else if (origin.kind === "constant") graph.push(field(5, initializer(nameOf(tensor), tensor, origin.values)));
    else graph.push(field(1, node(origin.operator, origin.operands.map(nameOf), nameOf(tensor), origin.attributes)));
  }
  for (const [name, tensor] of inputs) graph.push(field(11, declaration(name, tensor)));
  for (const [name, tensor] of Object.entries(outputs)) {
    if (nameOf(tensor) !== name) graph.push(field(1, node("Identity", [nameOf(tensor)], name)));
    graph.push(field(12, declaration(name, tensor)));
  }
  return { bytes: Buffer.concat([field(1, IR_VERSION), field(8, [field(2, OPERATOR_SET)]), field(7, graph)]), inputs };
}
