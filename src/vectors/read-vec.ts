/** Reading vectors from text: fastText's and word2vec's `.vec`, and GloVe's files, which have no header. */
import { allocate, onHeap, withHeap } from "../compute/heap.js";
import { isPlainUtf8 } from "../core/decode.js";
import { ElakaError, type Place } from "../core/errors.js";
import { type RunOptions, report, threadsOf } from "../core/run.js";
import type { ByteWindow } from "./byte-window.js";
import { decimalKernels, SLAB_BYTES } from "./decimal.js";
import { ROWS_PER_TASK } from "./shape.js";
import { checkShortfall, type Header, TableBuilder, type VectorTable } from "./table.js";

const [TAB, NEWLINE, SPACE] = Buffer.from("\t\n ");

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
      decimalKernels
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
  if (header && rows < Math.min(header.rows, limit)) checkShortfall(file, rows, header.rows, options);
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
