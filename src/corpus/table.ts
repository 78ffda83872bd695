/** Rows of cells from CSV, TSV or xlsx, as people and spreadsheets save them. */
import { decode, type ReadOptions } from "../core/decode.js";
import { ElakaError } from "../core/errors.js";
import { MOST_CELLS } from "../core/limits.js";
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
  const sample = text.slice(0, SAMPLE_CHARACTERS).replace(/(?<=^|[;,|\n])"(?:[^"\t]|"")*"/g, "x");
  const lines = sample.split(/[\r\n]/).filter((line) => line.trim());
  const scores = SEPARATORS.map((separator) => {
    const having = lines.filter((line) => line.includes(separator));
    if (separator === "\t") return having.length >= lines.length / 2 ? 3 * having.length : having.length;
    if (having.length < lines.length / 3) return 0;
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

function isEnclosed(cell: string): boolean {
  return /^".*"$/s.test(cell) && !cell.slice(1, -1).replaceAll('""', "").includes('"');
}

/** A quotation mark is text, unless a spreadsheet wrote it: then it doubles those inside, or quotes the first cell too. */
function tabSeparatedCells(line: string): string[] {
  const cells = line.split("\t");
  if (!line.includes('"')) return cells;
  const isQuoted = (cell: string): boolean => isEnclosed(cell) && (cell.includes('""') || isEnclosed(cells[0]));
  return cells.map((cell) => (isQuoted(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell));
}

/** Like `parseTable` on the text's lines, but tells the line of the first badly quoted cell instead of refusing it. */
export async function parseRows(
  lines: readonly string[],
  separator: string | undefined,
): Promise<{ rows: Row[]; badLine?: number }> {
  if (separator === undefined || separator === "\t") {
    return { rows: rowsOf(lines.map((line, index) => ({ line: index + 1, cells: tabSeparatedCells(line) }))) };
  }
  const { default: papa } = await import("papaparse");
  // Excel's line that names the separator is no row.
  const csv = lines.join("\n").replace(/^sep=.$/im, "");
  const { data, errors } = papa.parse<string[]>(csv, { delimiter: separator, newline: "\n" });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
  return { rows: rowsOf(rows), badLine: errors.length ? (rows[errors[0].row ?? 0]?.line ?? 1) : undefined };
}

/** The rows of CSV or TSV text. Without any separator, each line is one cell. */
export async function parseTable(text: string, file: string, separator = separatorOf(text)): Promise<Row[]> {
  const { rows, badLine } = await parseRows(splitLines(text, file), separator);
  if (badLine === undefined) return rows;
  const way = 'Quote the whole cell and double each " inside it, or separate the cells with tabs.';
  throw new ElakaError(`a cell opens with a quotation mark and does not close with one. ${way}`, {
    file,
    line: badLine,
  });
}

/** The reader of workbooks fills in every cell up to the furthest one, so a stray cell far away would use all memory. */
function checkExtent(xml: string, file: string): void {
  let [rows, columns] = [0, 1];
  for (const [, letters, digits] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns <= MOST_CELLS) return;
  const way = "Delete the stray cells below and to the right of the table.";
  throw new ElakaError(`a sheet spans more than ${MOST_CELLS / 1e6} million cells, which is the limit. ${way}`, {
    file,
  });
}

/** The rows of a workbook's first sheet that has more than a cell in some row. */
export async function parseWorkbook(bytes: Buffer, file: string): Promise<Row[]> {
  for (const entry of await zipEntries(bytes, file)) checkExtent(entry.read().toString("latin1"), file);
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
