/** The files in a zip archive. They are unpacked in memory only, so no name in an archive can reach the disk. */
import type * as Fflate from "fflate";
import { ElakaError } from "../core/errors.js";
import { checkFileCount, checkSize } from "../core/limits.js";

/** A file in an archive or a folder. */
export interface Entry {
  /** Its path from the top, with `/` between the parts. */
  name: string;
  read(): Buffer;
}

export function isZip(bytes: Buffer): boolean {
  return ["504b0304", "504b0506"].includes(bytes.toString("hex", 0, 4));
}

/** Each piece grows at most a thousandfold, so an archive that understates its size is caught within a few megabytes. */
const PIECE_BYTES = 1 << 14;
/** Pictures, sound, fonts and print files, which bundles carry beside the text. */
const MEDIA = /\.(?:jpe?g|png|gif|tiff?|svg|pdf|mp[34]|wav|ttf|otf|woff2?)$/i;

function damaged(file: string): ElakaError {
  return new ElakaError("this zip is damaged, cut short or locked with a password. Get it again.", { file });
}

/** The size of each file that is to be unpacked, by the archive's own list. */
function listedSizes({ unzipSync }: typeof Fflate, bytes: Buffer, file: string): Map<string, number> {
  const sizes = new Map<string, number>();
  let [files, total] = [0, 0];
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      checkFileCount(++files, file);
      if (name.endsWith("/") || MEDIA.test(name)) return false;
      sizes.set(name, originalSize);
      total += originalSize;
      checkSize(total, file);
      return false;
    },
  });
  return sizes;
}

function unpack(fflate: typeof Fflate, bytes: Buffer, file: string): Entry[] {
  const sizes = listedSizes(fflate, bytes, file);
  const entries: Entry[] = [];
  const unzip = new fflate.Unzip((member) => {
    const size = sizes.get(member.name);
    if (size === undefined) return;
    const pieces: Uint8Array[] = [];
    let length = 0;
    member.ondata = (error, piece, isLast) => {
      length += piece?.length ?? 0;
      if (error || length > size) throw damaged(file);
      pieces.push(piece);
      if (!isLast || length < size || !sizes.delete(member.name)) return;
      entries.push({ name: member.name.replaceAll("\\", "/"), read: () => Buffer.concat(pieces) });
    };
    member.start();
  });
  unzip.register(fflate.UnzipInflate);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    unzip.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  }
  if (sizes.size) throw damaged(file);
  return entries;
}

/** Refuses an archive that is damaged or past a limit. */
export async function zipEntries(bytes: Buffer, file: string): Promise<Entry[]> {
  const fflate = await import("fflate");
  try {
    return unpack(fflate, bytes, file);
  } catch (error) {
    throw error instanceof ElakaError ? error : damaged(file);
  }
}
