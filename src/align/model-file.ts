/**
 * A saved aligner. The file is gzipped, whose checksum shows any damage. Inside are a line that names the format and
 * its version, a line of JSON in which each array of numbers is `{"array": kind, "length": n}`, and then those arrays'
 * little-endian bytes in the same order.
 */
import { gzipSync } from "node:zlib";
import { ElakaError } from "../core/errors.js";
import { checkVersion } from "../core/version.js";
import type { AlignmentModel } from "./model.js";
import type { Reading } from "./sentences.js";

export interface SavedAligner {
  model: AlignmentModel;
  source: Reading;
  target: Reading;
}

const FORMAT = "elaka-aligner";
const VERSION = 1;
const KINDS = { Int32Array, Float32Array };

export function formatAligner(aligner: SavedAligner): Uint8Array {
  const arrays: Uint8Array[] = [];
  const json = JSON.stringify(aligner, (_, value: unknown) => {
    if (!(value instanceof Int32Array || value instanceof Float32Array)) return value;
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return { array: value.constructor.name, length: value.length };
  });
  return gzipSync(Buffer.concat([Buffer.from(`${FORMAT} ${VERSION}\n${json}\n`), ...arrays]), { level: 1 });
}

/** `bytes` are the file's, unpacked. */
export function parseAligner(bytes: Buffer, file: string): SavedAligner {
  const header = new RegExp(`^${FORMAT} (\\d+)\n`).exec(bytes.toString("latin1", 0, 40));
  if (!header) throw new ElakaError("this is not an alignment model. Make one with align --save-model.", { file });
  checkVersion(Number(header[1]), VERSION, file, "model");
  let offset = bytes.indexOf("\n", header[0].length) + 1;
  try {
    const aligner = JSON.parse(bytes.toString("utf8", header[0].length, offset), (_, value) => {
      if (!value?.array) return value;
      const array = new KINDS[value.array as keyof typeof KINDS](value.length);
      bytes.copy(new Uint8Array(array.buffer), 0, offset, offset + array.byteLength);
      offset += array.byteLength;
      return array;
    });
    if (offset === bytes.length) return aligner;
  } catch {
    // Reported below, like a file of the wrong length.
  }
  throw new ElakaError("this model is damaged. Copy it again, or make it anew with align --save-model.", { file });
}
