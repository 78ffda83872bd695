/** Vectors as text: fastText's and word2vec's `.vec`, and GloVe's files, which have no header. */
import { allocate, onHeap, withHeap } from "../compute/heap.js";
import { loadKernels } from "../compute/kernels.js";
import { rowRange } from "../compute/matrix.js";
import { isPlainUtf8 } from "../core/decode.js";
import { ElakaError, type Place } from "../core/errors.js";
import { type RunOptions, report, threadsOf } from "../core/run.js";
import type { ByteWindow } from "./byte-window.js";
import { cutShort, TableBuilder, type VectorTable } from "./table.js";

const kernels = loadKernels<{
  parseRows(
    task: number,
    thread: number,
    text: Uint8Array,
    starts: Uint32Array,
    ends: Uint32Array,
    rows: number,
    dim: number,
    matrix: Float32Array,
    faults: Uint8Array,
  ): void;
  formatRows(
    task: number,
    thread: number,
    words: Uint8Array,
    wordStarts: Uint32Array,
    matrix: Float32Array,
    rows: number,
    dim: number,
    text: Uint8Array,
    taskBytes: number,
    lengths: Uint32Array,
  ): void;
}>("decimal");

/** The same as in kernels/decimal.ts. */
const ROWS_PER_TASK = 32;
/** Text is handled this much at a time. No line may be longer. */
const SLAB_BYTES = 1 << 21;
/** A space, a sign, and the ten characters of `0.00012345` or `1.2345e-12`. */
const MOST_NUMBER_BYTES = 12;
const [TAB, NEWLINE, SPACE] = Buffer.from("\t\n ");

export interface Header {
  rows: number;
  dimension: number;
}

interface Line {
  number: number;
  start: number;
  /** Where the numbers begin. */
  wordEnd: number;
  end: number;
}

function fieldsOf(line: string): string[] {
  return line.replace(/[ \t\r]+$/, "").split(/[ \t]+/);
}

function isNumeral(field: string): boolean {
  return /^[-+]?(?:\d[\d.,]*(?:e[-+]?\d+)?|\.\d+|nan|inf(?:inity)?)$/i.test(field);
}

/** The numbers of a line's fields. A few words in GloVe's files, such as `. . .`, hold spaces. */
function numeralsOf(fields: string[]): string[] {
  const first = fields.findIndex((field, index) => index > 0 && isNumeral(field));
  return first < 0 ? [] : fields.slice(first);
}

function faultIn(text: string, dimension: number, place: Place): ElakaError {
  const fields = fieldsOf(text);
  const numerals = numeralsOf(fields);
  const bad = numerals.find((field) => !isNumeral(field) || !Number.isFinite(Math.fround(Number(field))));
  const word = fields[0].slice(0, 40);
  return new ElakaError(
    bad === undefined
      ? `"${word}" has ${numerals.length} numbers, and the file's dimension is ${dimension}. The file is damaged or cut short.`
      : `the vector of "${word}" holds "${bad.slice(0, 20)}", which is not a finite number such as -0.25. Mend or remove this line.`,
    place,
  );
}

/** Parses the numbers of `lines` into the table. A word with spaces in it shows as a fault, and gets a second try. */
function addLines(table: TableBuilder, slab: Buffer, lines: Line[], file: string, threads: number): void {
  const { dimension } = table;
  withHeap(() => {
    const text = onHeap(new Uint8Array(slab.buffer, slab.byteOffset, slab.length));
    const ends = onHeap(Uint32Array.from(lines, (line) => line.end));
    const matrix = allocate(Float32Array, lines.length * dimension);
    const faults = allocate(Uint8Array, lines.length);
    const textOf = (line: Line): string => slab.toString("utf8", line.start, line.end);
    const parse = (): Line[] => {
      const starts = onHeap(Uint32Array.from(lines, (line) => line.wordEnd));
      kernels
        .spread(Math.ceil(lines.length / ROWS_PER_TASK), threads)
        .parseRows(text, starts, ends, lines.length, dimension, matrix, faults);
      return lines.filter((_, row) => faults[row]);
    };
    const doubtful = parse();
    for (const line of doubtful) {
      const fields = fieldsOf(textOf(line));
      const wordFields = fields.slice(0, fields.length - numeralsOf(fields).length);
      line.wordEnd = line.start + Buffer.byteLength(wordFields.join(" "));
    }
    const [faulty] = doubtful.length ? parse() : [];
    if (faulty) throw faultIn(textOf(faulty), dimension, { file, line: faulty.number });
    table.add(
      lines.map((line) => slab.toString("utf8", line.start, line.wordEnd)),
      matrix,
    );
  });
}

/** The next whole lines of the stream, or nothing at its end. */
async function nextSlab(stream: ByteWindow, place: Place): Promise<Buffer> {
  if (!(await stream.fill(SLAB_BYTES))) return stream.take(stream.bytes.length);
  const length = stream.bytes.lastIndexOf(NEWLINE) + 1;
  if (length === 0) throw new ElakaError("this line is too long to be a word and its vector.", place);
  return stream.take(length);
}

/** Reads the rows that follow the header, if there was one. It gives up, with nothing, at bytes that are not UTF-8. */
export async function readVecText(
  stream: ByteWindow,
  file: string,
  header: Header | undefined,
  limit: number,
  options: RunOptions,
): Promise<VectorTable | undefined> {
  const expected = header && Math.min(header.rows, limit);
  let table = header && new TableBuilder(file, header.dimension, expected);
  let number = header ? 2 : 1;
  let rows = 0;
  while (rows < limit) {
    const slab = await nextSlab(stream, { file, line: number });
    if (slab.length === 0) break;
    if (!isPlainUtf8(slab)) return undefined;
    const lines: Line[] = [];
    for (let start = 0, end = 0; start < slab.length && rows < limit; start = end + 1, number++) {
      end = slab.indexOf(NEWLINE, start);
      if (end < 0) end = slab.length;
      let wordEnd = start;
      while (wordEnd < end && slab[wordEnd] !== SPACE && slab[wordEnd] !== TAB) wordEnd++;
      if (slab[start] <= SPACE && !slab.toString("latin1", start, end).trim()) continue;
      const line = { number, start, wordEnd, end };
      const text = (): string => slab.toString("utf8", start, end);
      table ??= new TableBuilder(file, dimensionOf(text(), { file, line: number }));
      // Checked here, so that memory is set aside only for numbers that may be there.
      if (end - start < 2 * table.dimension) throw faultIn(text(), table.dimension, { file, line: number });
      if (++rows > (header?.rows ?? Infinity)) {
        throw new ElakaError(`the header promises ${header?.rows} rows, and there are more. Correct the first line.`, {
          file,
          line: number,
        });
      }
      lines.push(line);
    }
    if (table) addLines(table, slab, lines, file, threadsOf(options));
    if (expected) report(options, "Reading vectors", rows / expected);
  }
  if (header && rows < Math.min(header.rows, limit)) throw cutShort(file, rows, header.rows);
  return (table ?? new TableBuilder(file, 1)).finish();
}

function dimensionOf(firstLine: string, place: Place): number {
  const { length } = numeralsOf(fieldsOf(firstLine));
  if (length > 0) return length;
  throw new ElakaError(
    "this is not a file of word vectors. Give a .vec, a GloVe text file or a .bin of word2vec or fastText.",
    place,
  );
}

/** White space would end a word early, so it becomes `_`, as in word2vec's phrases. */
export function unbroken(word: string): string {
  return word.replace(/[ \t\r\n]/g, "_");
}

function formatRows({ words, matrix }: VectorTable, threads: number): Buffer {
  return withHeap(() => {
    const spelled = words.map(unbroken);
    const starts = allocate(Uint32Array, words.length + 1);
    for (const [row, word] of spelled.entries()) starts[row + 1] = starts[row] + Buffer.byteLength(word);
    const longest = Math.max(...spelled.map((_, row) => starts[row + 1] - starts[row]));
    const tasks = Math.ceil(words.length / ROWS_PER_TASK);
    // The kernel writes eight bytes at a time, and so a little past the last line.
    const taskBytes = ROWS_PER_TASK * (longest + matrix.columns * MOST_NUMBER_BYTES + 2);
    const text = allocate(Uint8Array, tasks * taskBytes);
    const lengths = allocate(Uint32Array, tasks);
    const letters = onHeap(new TextEncoder().encode(spelled.join("")));
    kernels
      .spread(tasks, threads)
      .formatRows(letters, starts, onHeap(matrix.data), words.length, matrix.columns, text, taskBytes, lengths);
    return Buffer.concat(
      Array.from(lengths, (length, task) => text.subarray(task * taskBytes, task * taskBytes + length)),
    );
  });
}

/** The pieces of a `.vec` file. The largest number of each row has five digits. */
export function* formatVec({ words, matrix }: VectorTable, options: RunOptions = {}): Generator<string | Uint8Array> {
  yield `${matrix.rows} ${matrix.columns}\n`;
  const step = Math.ceil(SLAB_BYTES / (MOST_NUMBER_BYTES * (matrix.columns + 4)));
  for (let first = 0; first < matrix.rows; first += step) {
    report(options, "Writing vectors", first / matrix.rows);
    yield formatRows(
      { words: words.slice(first, first + step), matrix: rowRange(matrix, first, first + step) },
      threadsOf(options),
    );
  }
}
