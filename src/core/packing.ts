/**
 * Plain data with typed arrays in it, as one block of bytes: the length of a JSON header, the header, then each array,
 * all little-endian. Projects, alignment models and runs store such blocks, so the layout must not change.
 */

const ARRAY_TYPES = { Int32Array, Uint16Array, Float32Array };
type ArrayName = keyof typeof ARRAY_TYPES;

interface ArrayMark {
  $array: ArrayName;
  offset: number;
  bytes: number;
}

const HEADER_START = 4;

export function pack(data: unknown): Buffer {
  const blocks: Uint8Array[] = [];
  let offset = 0;
  const json = JSON.stringify(data, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const mark = { $array: value.constructor.name, offset, bytes: value.byteLength };
    blocks.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    offset += value.byteLength;
    return mark;
  });
  const header = Buffer.from(json);
  const length = Buffer.alloc(HEADER_START);
  length.writeUInt32LE(header.length);
  return Buffer.concat([length, header, ...blocks]);
}

/** Throws if the block is cut short or has no such header. */
export function unpack<Data>(packed: Buffer): Data {
  const arraysStart = HEADER_START + packed.readUInt32LE();
  const revive = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if ("$array" in value) {
      const { $array, offset, bytes } = value as ArrayMark;
      if (arraysStart + offset + bytes > packed.length) throw new RangeError("A packed array is cut short.");
      const start = packed.byteOffset + arraysStart + offset;
      return new ARRAY_TYPES[$array](packed.buffer.slice(start, start + bytes) as ArrayBuffer);
    }
    if (Array.isArray(value)) return typeof value[0] === "object" ? value.map(revive) : value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, revive(part)]));
  };
  return revive(JSON.parse(packed.toString("utf8", HEADER_START, arraysStart))) as Data;
}
