/** The files of a folder or zip, and how much of them has been read. */
import { join, posix } from "node:path";
import { decode, type ReadOptions } from "../core/decode.js";
import { checkSize } from "../core/limits.js";
import { gunzipped, splitLines } from "../core/read.js";
import { LITTER, type ZipEntry } from "./zip.js";

/** An entry's own name in lower case, without `.gz`. */
export function baseName(entry: ZipEntry): string {
  return posix.basename(entry.name).toLowerCase().replace(/\.gz$/, "");
}

export function folderOf(entry: ZipEntry): string {
  return posix.dirname(entry.name);
}

export class Bundle {
  readonly entries: readonly ZipEntry[];
  /** A zip's listed sizes say nothing of its gzipped members, so what is read is counted too. */
  private readonly counted = new Set<ZipEntry>();
  private bytesRead = 0;

  /** `file` is the path of the folder or zip. */
  constructor(
    entries: readonly ZipEntry[],
    readonly file: string,
  ) {
    this.entries = entries.filter(({ name }) => !LITTER.test(name));
  }

  fileOf(entry: ZipEntry): string {
    return join(this.file, entry.name);
  }

  /** The entries of this name, in any case: in one folder, or anywhere. */
  named(name: string, folder?: string): ZipEntry[] {
    const isThere = (entry: ZipEntry): boolean => folder === undefined || folderOf(entry) === folder;
    return this.entries.filter((entry) => baseName(entry) === name.toLowerCase() && isThere(entry));
  }

  bytesOf(entry: ZipEntry): Buffer {
    const bytes = gunzipped(entry.read(), this.fileOf(entry));
    if (!this.counted.has(entry)) this.bytesRead += bytes.length;
    this.counted.add(entry);
    checkSize(this.bytesRead, this.file);
    return bytes;
  }

  textOf(entry: ZipEntry, options?: ReadOptions): string {
    return decode(this.bytesOf(entry), this.fileOf(entry), options);
  }

  linesOf(entry: ZipEntry): string[] {
    return splitLines(this.textOf(entry), this.fileOf(entry));
  }
}
