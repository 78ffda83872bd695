/** The files in a zip archive. They are unpacked in memory only, so no name in an archive can reach the disk. */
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

/** Refuses an archive that is damaged or past a limit before unpacking any of it. */
export async function zipEntries(bytes: Buffer, file: string): Promise<Entry[]> {
  const { unzipSync } = await import("fflate");
  const unzip = (filter: (entry: { name: string; originalSize: number }) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (error) {
      if (error instanceof ElakaError) throw error;
      throw new ElakaError("this zip is damaged, cut short or locked with a password. Unpack it, or get it again.", {
        file,
      });
    }
  };
  const names: string[] = [];
  let total = 0;
  unzip(({ name, originalSize }) => {
    total += originalSize;
    checkSize(total, file);
    checkFileCount(names.push(name), file);
    return false;
  });
  return names
    .filter((name) => !name.endsWith("/"))
    .map((name) => ({
      name: name.replaceAll("\\", "/"),
      read() {
        const { buffer, byteOffset, length } = unzip((entry) => entry.name === name)[name];
        return Buffer.from(buffer, byteOffset, length);
      },
    }));
}
