/** Sentence pairs kept in a temporary file and read back in random blocks. */
import { ScratchFile } from "../../core/scratch-file.js";

/** Word ids, each side in its own language's numbering. */
export interface Pair {
  /** Which of the source languages. */
  language: number;
  source: Int32Array;
  target: Int32Array;
}

/** Small, so that a few hundred blocks are a fair sample of the corpus. */
const BLOCK_NUMBERS = 4096;

/** In a block a pair is its language, its two lengths and its two sides. */
export class Spool {
  private readonly file = new ScratchFile();
  private readonly pending: number[] = [];

  add({ language, source, target }: Pair): void {
    this.pending.push(language, source.length, target.length, ...source, ...target);
    if (this.pending.length >= BLOCK_NUMBERS) this.flush();
  }

  /** Writes what is pending, and says how many blocks there are. */
  flush(): number {
    if (this.pending.length) this.file.add(Int32Array.from(this.pending.splice(0)));
    return this.file.blocks;
  }

  read(block: number): Pair[] {
    const numbers = this.file.read(block);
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
    this.file.close();
  }
}
