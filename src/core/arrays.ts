export type NumberArray =
  Float32Array | Float64Array | Int32Array | Uint32Array | Int16Array | Uint16Array | Uint8Array;

/** A copy of `array` in ordinary memory, with zeros after it up to `length`. */
export function enlarged<Kind extends NumberArray>(array: Kind, length: number): Kind {
  const larger = new (array.constructor as new (length: number) => Kind)(length);
  larger.set(array);
  return larger;
}
