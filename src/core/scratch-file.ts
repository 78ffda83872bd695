/** Blocks of whole numbers that wait in a temporary file, so that a corpus need not fit in memory. */
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explained } from "./errors.js";

export class ScratchFile {
  private readonly folder = mkdtempSync(join(tmpdir(), "elaka-"));
  private readonly file = openSync(join(this.folder, "blocks"), "w+");
  /** [blocks + 1] Where each block starts, in bytes. */
  private readonly starts = [0];

  constructor() {
    // Where an open file can be unlinked, even a killed process leaves nothing behind.
    if (process.platform !== "win32") rmSync(this.folder, { recursive: true });
  }

  get blocks(): number {
    return this.starts.length - 1;
  }

  add(block: Int32Array): void {
    try {
      writeFileSync(this.file, block);
    } catch (error) {
      throw explained(error, tmpdir());
    }
    this.starts.push(this.starts[this.blocks] + block.byteLength);
  }

  read(block: number): Int32Array {
    const numbers = new Int32Array((this.starts[block + 1] - this.starts[block]) / Int32Array.BYTES_PER_ELEMENT);
    readSync(this.file, numbers, 0, numbers.byteLength, this.starts[block]);
    return numbers;
  }

  close(): void {
    closeSync(this.file);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
