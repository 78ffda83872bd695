/** The safetensors format, for float32 tensors: the header's length, a JSON header, then the numbers. */
import { z } from "zod";
import type { Weights } from "./network.js";
import { elementCount } from "./tensor.js";

export interface TensorFile {
  tensors: Weights;
  metadata: Record<string, string>;
}

const LENGTH_BYTES = 8;
const size = z.int().nonnegative();
const tensorEntry = z.object({ dtype: z.literal("F32"), shape: z.array(size), data_offsets: z.tuple([size, size]) });
const headerSchema = z.object({ __metadata__: z.record(z.string(), z.string()).default({}) }).catchall(tensorEntry);

export function* formatSafetensors({ tensors, metadata }: TensorFile): Generator<Uint8Array> {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let offset = 0;
  for (const [name, { shape, values }] of Object.entries(tensors)) {
    header[name] = { dtype: "F32", shape, data_offsets: [offset, offset + values.byteLength] };
    offset += values.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  const padding = Buffer.alloc(LENGTH_BYTES - (json.length % LENGTH_BYTES), " ");
  yield new Uint8Array(BigUint64Array.of(BigInt(json.length + padding.length)).buffer);
  yield Buffer.concat([json, padding]);
  for (const { values } of Object.values(tensors)) {
    yield new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  }
}

/** Throws if `bytes` are not a whole, well-formed file. */
export function parseSafetensors(bytes: Buffer): TensorFile {
  const dataStart = LENGTH_BYTES + Number(bytes.readBigUInt64LE(0));
  const header = headerSchema.parse(JSON.parse(bytes.toString("utf8", LENGTH_BYTES, dataStart)));
  const { __metadata__: metadata, ...entries } = header;
  const tensors = Object.entries(entries).map(([name, { shape, data_offsets: offsets }]) => {
    const stored = bytes.subarray(dataStart + offsets[0], dataStart + offsets[1]);
    if (stored.length !== Float32Array.BYTES_PER_ELEMENT * elementCount(shape)) {
      throw new RangeError(`${name} is cut short.`);
    }
    return [name, { shape, values: new Float32Array(new Uint8Array(stored).buffer) }];
  });
  return { tensors: Object.fromEntries(tensors), metadata };
}
