/** Rows of cells from CSV, TSV or xlsx, as people and spreadsheets save them. */
import { decode, type ReadOptions } from "../core/decode.js";
import { ElakaError } from "../core/errors.js";
import { readBytes, splitLines } from "../core/read.js";
import { tidy } from "./text.js";
import { isZip, zipEntries } from "./zip.js";

export interface Row {
  /** The line on which the row starts, or its number in the sheet. */
  line: number;
  /** NFC, with white space collapsed. At least one is not empty. */
  cells: string[];
}

/** In order of preference: the later ones are more often part of the text. */
const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE_CHARACTERS = 1 << 16;

/** The separator that most lines have. One with a space after it counts for less, because prose has those. */
export function separatorOf(text: string): string | undefined {
  const sample = splitLines(text.slice(0, SAMPLE_CHARACTERS).replace(/(?<=^|[;,|\n])"(?:[^"\t]|"")*"/g, "x"));
  const lines = sample.filter((line) => line.trim());
  const scores = SEPARATORS.map((separator) => {
    const having = lines.filter((line) => line.includes(separator));
    if (separator === "\t") return having.length >= lines.length / 2 ? 3 * having.length : having.length;
    return having.length + having.filter((line) => line.replaceAll(`${separator} `, "").includes(separator)).length / 2;
  });
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined;
}

function rowsOf(rows: Iterable<Row>): Row[] {
  return Array.from(rows, ({ line, cells }) => ({ line, cells: cells.map(tidy) })).filter(({ cells }) =>
    cells.some(Boolean),
  );
}

const QUOTED = /^"(?:[^"]|"")*"$/;

/** A quotation mark is text, unless a spreadsheet wrote it: then it doubles those inside, or quotes the first cell too. */
function tabSeparatedCells(line: string): string[] {
  const cells = line.split("\t");
  if (!line.includes('"')) return cells;
  const isQuoted = (cell: string): boolean => QUOTED.test(cell) && (cell.includes('""') || QUOTED.test(cells[0]));
  return cells.map((cell) => (isQuoted(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell));
}

/** The rows of CSV or TSV text. Without any separator, each line is one cell. */
export async function parseTable(text: string, file: string, separator = separatorOf(text)): Promise<Row[]> {
  if (separator === undefined || separator === "\t") {
    return rowsOf(splitLines(text).map((line, index) => ({ line: index + 1, cells: tabSeparatedCells(line) })));
  }
  const { default: papa } = await import("papaparse");
  const { data, errors } = papa.parse<string[]>(splitLines(text).join("\n"), { delimiter: separator, newline: "\n" });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
  if (errors.length) {
    throw new ElakaError(
      'a cell opens with a quotation mark and does not close with one. Quote the whole cell and double each " inside it, or separate the cells with tabs.',
      { file, line: rows[errors[0].row ?? 0]?.line },
    );
  }
  return rowsOf(rows.filter(({ line, cells }) => line > 1 || cells[0] !== "sep="));
}

/** The rows of a workbook's first sheet that has more than a cell in some row. */
export async function parseWorkbook(bytes: Buffer, file: string): Promise<Row[]> {
  await zipEntries(bytes, file);
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => {
    throw new ElakaError("this is not a workbook that Elaka can read. Save it again as .xlsx or CSV.", { file });
  });
  const tables = sheets.map(({ data }) =>
    rowsOf(data.map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => String(cell ?? "")) }))),
  );
  return tables.find((rows) => rows.some(({ cells }) => cells.filter(Boolean).length > 1)) ?? tables[0] ?? [];
}

/** The rows of a CSV, TSV or xlsx file, without the empty ones. Titles and headers are rows like any other. */
export async function readTable(path: string, options: ReadOptions = {}): Promise<Row[]> {
  const bytes = readBytes(path);
  return isZip(bytes) ? parseWorkbook(bytes, path) : parseTable(decode(bytes, path, options), path);
}
