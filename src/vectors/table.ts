import type { Matrix } from "../compute/matrix.js";
import { enlarged } from "../core/arrays.js";
import { ElakaError, located } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";

/** A vector for each of some words, which by custom are in falling order of frequency. */
export interface VectorTable {
  words: string[];
  /** [words, dimension] */
  matrix: Matrix;
}

/** What the first line of a `.vec` or a word2vec `.bin` promises. */
export interface Header {
  rows: number;
  dimension: number;
}

export const MOST_DIMENSIONS = 10_000;
/** 4 GB of numbers, which is enough for Google News: 3,000,000 rows of 300. */
const MOST_NUMBERS = 2 ** 30;
const MOST_ROWS = 10_000_000;

/** Gathers the rows that a reader finds, and refuses sizes that no real file has. */
export class TableBuilder {
  readonly words: string[] = [];
  private data: Float32Array;

  /** `expected` is the number of rows to come, if the file says. */
  constructor(
    private readonly file: string,
    readonly dimension: number,
    expected = 0,
  ) {
    if (dimension < 1 || dimension > MOST_DIMENSIONS) {
      throw new ElakaError(`these vectors have ${dimension} dimensions, and Elaka reads 1 to ${MOST_DIMENSIONS}.`, {
        file,
      });
    }
    this.checkRows(expected);
    this.data = new Float32Array(expected * dimension);
  }

  private get mostRows(): number {
    return Math.min(MOST_ROWS, Math.floor(MOST_NUMBERS / this.dimension));
  }

  private checkRows(rows: number): void {
    if (rows <= this.mostRows) return;
    throw new ElakaError(
      `${rows} rows of ${this.dimension} numbers are more than Elaka holds (${this.mostRows} rows). ` +
        "If the file is really that long, read its first rows with --limit.",
      { file: this.file },
    );
  }

  /** `numbers` is [words, dimension]. */
  add(words: readonly string[], numbers: Float32Array): void {
    const rows = this.words.length + words.length;
    this.checkRows(rows);
    if (rows * this.dimension > this.data.length) {
      this.data = enlarged(this.data, Math.min(2 * rows, this.mostRows) * this.dimension);
    }
    this.data.set(numbers, this.words.length * this.dimension);
    for (const word of words) this.words.push(word);
  }

  finish(): VectorTable {
    const { words, dimension: columns } = this;
    return { words, matrix: { rows: words.length, columns, data: this.data.subarray(0, words.length * columns) } };
  }
}

export function cutShort(file: string, found: number, promised: number): ElakaError {
  const instead = found ? `, or read what it has with --limit ${found}` : "";
  return new ElakaError(
    `the file ends after ${found} of the ${promised} rows that its header promises. Copy or download it again${instead}.`,
    { file },
  );
}

/** Refuses a file that ended early, unless by one whole row: some programs count the header as a row. */
export function checkShortfall(file: string, found: number, promised: number, { onNotice }: RunOptions): void {
  if (found < promised - 1) throw cutShort(file, found, promised);
  onNotice?.(located(`the header promises ${promised} rows, and the file has ${found}. Those were read.`, { file }));
}

/** Refuses a row of a binary file that holds NaN or an infinity. */
export function checkFinite(file: string, word: string, vector: Float32Array): void {
  let sum = 0;
  for (let index = 0; index < vector.length; index++) sum += vector[index];
  if (Number.isFinite(sum)) return;
  throw new ElakaError(`the vector of "${word}" holds ${sum}. Train or copy the vectors again.`, { file });
}

export interface Vocabulary {
  words: readonly string[];
  counts: ArrayLike<number>;
}

/** The words in the order of a table's rows. */
export function commonestFirst({ words, counts }: Vocabulary): string[] {
  return [...words.keys()].sort((a, b) => counts[b] - counts[a]).map((id) => words[id]);
}

/** White space would end a word early, so it becomes `_`, as in word2vec's phrases. */
export function unbroken(word: string): string {
  return word.replace(/[ \t\r\n]/g, "_");
}
