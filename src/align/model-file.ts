/**
 * A saved aligner: a line that names the format and its version, then the packed `SavedAligner`. The file is gzipped,
 * whose checksum shows any damage. The sizes in shape.ts and the hashes of stems and spellings belong to the format.
 */
import { gzipSync } from "node:zlib";
import { ElakaError } from "../core/errors.js";
import { pack, unpack } from "../core/packing.js";
import { checkVersion } from "../core/version.js";
import type { AlignmentModel } from "./model.js";
import type { LineRules } from "./sentences.js";

export interface SavedAligner {
  model: AlignmentModel;
  source: LineRules;
  target: LineRules;
}

const FORMAT = "elaka-aligner";
/** Version 2 may have `clicks`, `apostrophes` and `wholeNumbers` among its spelling rules. Version 1 is read as it is. */
const VERSION = 2;

/** Unpacked. A model takes up to 50 bytes for each source token, so a large one passes the limit on texts. */
export const MOST_MODEL_BYTES = 2_000_000_000;

export function formatAligner(aligner: SavedAligner): Uint8Array {
  return gzipSync(Buffer.concat([Buffer.from(`${FORMAT} ${VERSION}\n`), pack(aligner)]), { level: 1 });
}

/** `bytes` are the file's, unpacked. */
export function parseAligner(bytes: Buffer, file: string): SavedAligner {
  const header = new RegExp(`^${FORMAT} (\\d+)\n`).exec(bytes.toString("latin1", 0, 40));
  if (!header) throw new ElakaError("this is not an alignment model. Make one with align --save-model.", { file });
  checkVersion(Number(header[1]), VERSION, file, "model");
  try {
    return unpack(bytes.subarray(header[0].length));
  } catch {
    throw new ElakaError("this model is damaged. Copy it again, or make it anew with align --save-model.", { file });
  }
}
