/** Sentence pairs kept in a temporary file and read back in random blocks, so that a corpus need not fit in memory. */
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explained } from "../core/errors.js";

/** Word ids, each side in its own language's numbering. */
export interface Pair {
  /** Which of the source languages. */
  language: number;
  source: Int32Array;
  target: Int32Array;
}

/** Small, so that a few hundred blocks are a fair sample of the corpus. */
const BLOCK_NUMBERS = 4096;
const NUMBER_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** In the file a pair is its language, its two lengths and its two sides. */
export class Spool {
  private readonly folder = mkdtempSync(join(tmpdir(), "elaka-"));
  private readonly file = openSync(join(this.folder, "pairs"), "w+");
  /** [blocks + 1] Where each block starts, in numbers. */
  private readonly starts = [0];
  private pending: number[] = [];

  constructor() {
    // Where an open file can be unlinked, even a killed process leaves nothing behind.
    if (process.platform !== "win32") rmSync(this.folder, { recursive: true });
  }

  add({ language, source, target }: Pair): void {
    this.pending.push(language, source.length, target.length, ...source, ...target);
    if (this.pending.length >= BLOCK_NUMBERS) this.flush();
  }

  /** Ends the writing, and says how many blocks there are. */
  finish(): number {
    if (this.pending.length) this.flush();
    return this.starts.length - 1;
  }

  read(block: number): Pair[] {
    const numbers = new Int32Array(this.starts[block + 1] - this.starts[block]);
    readSync(this.file, numbers, 0, numbers.byteLength, this.starts[block] * NUMBER_BYTES);
    const pairs: Pair[] = [];
    for (let at = 0; at < numbers.length; ) {
      const [language, start] = [numbers[at], at + 3];
      const [middle, end] = [start + numbers[at + 1], start + numbers[at + 1] + numbers[at + 2]];
      pairs.push({ language, source: numbers.subarray(start, middle), target: numbers.subarray(middle, end) });
      at = end;
    }
    return pairs;
  }

  close(): void {
    closeSync(this.file);
    rmSync(this.folder, { recursive: true, force: true });
  }

  private flush(): void {
    try {
      writeFileSync(this.file, Int32Array.from(this.pending));
    } catch (error) {
      throw explained(error, tmpdir());
    }
    this.starts.push(this.starts[this.starts.length - 1] + this.pending.length);
    this.pending = [];
  }
}
