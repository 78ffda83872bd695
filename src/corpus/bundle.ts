/** The files of a folder or zip, and how much of them has been read. */
import { join, posix } from "node:path";
import { decode, type ReadOptions } from "../core/decode.js";
import { checkSize } from "../core/limits.js";
import { gunzipped, splitLines } from "../core/read.js";
import { type Entry, LITTER } from "./zip.js";

/** An entry's own name in lower case, without `.gz`. */
export function baseName(entry: Entry): string {
  return posix.basename(entry.name).toLowerCase().replace(/\.gz$/, "");
}

export function folderOf(entry: Entry): string {
  return posix.dirname(entry.name);
}

export class Bundle {
  readonly entries: readonly Entry[];
  /** A zip's listed sizes say nothing of its gzipped members, so what is read is counted too. */
  private readonly counted = new Set<Entry>();
  private bytesRead = 0;

  /** `file` is the path of the folder or zip. */
  constructor(
    entries: readonly Entry[],
    readonly file: string,
  ) {
    this.entries = entries.filter(({ name }) => !LITTER.test(name));
  }

  fileOf(entry: Entry): string {
    return join(this.file, entry.name);
  }

  /** The entries of this name, in any case: in one folder, or anywhere. */
  named(name: string, folder?: string): Entry[] {
    const isThere = (entry: Entry): boolean => folder === undefined || folderOf(entry) === folder;
    return this.entries.filter((entry) => baseName(entry) === name.toLowerCase() && isThere(entry));
  }

  bytesOf(entry: Entry): Buffer {
    const bytes = gunzipped(entry.read(), this.fileOf(entry));
    if (!this.counted.has(entry)) this.bytesRead += bytes.length;
    this.counted.add(entry);
    checkSize(this.bytesRead, this.file);
    return bytes;
  }

  textOf(entry: Entry, options?: ReadOptions): string {
    return decode(this.bytesOf(entry), this.fileOf(entry), options);
  }

  linesOf(entry: Entry): string[] {
    return splitLines(this.textOf(entry), this.fileOf(entry));
  }
}
