/** Tables of verses: a column of references, or columns of book, chapter and verse, and one or more of text. */
import { ElakaError } from "../../core/errors.js";
import { findBook } from "../../scripture/book-names.js";
import { parseReference } from "../../scripture/reference.js";
import { BOOKS } from "../../scripture/verse.js";
import type { Row } from "../table.js";
import { VerseCollector } from "./collector.js";
import { choosePart } from "./parts.js";
import { plainLines, type Reading, type Source } from "./reading.js";

export const SAMPLE_ROWS = 200;
/** A header is among the first rows, below any title. */
const HEADER_ROWS = 10;
/** A column with less than this share of the longest one's characters holds ids or remarks, unless the user names it. */
const TEXT_SHARE = 0.25;
const MOST_COLUMNS = 100;
const HEADERS = [
  /^(?:book|livre|kitabu|libro|livro)/i,
  /^(?:chap|sura|cap[ií]tulo)/i,
  /^(?:vers|mstari|aya)\S*(?: n.*)?$/i,
];

/** The columns that together give a row's reference: one; book and `1:2`; or book, chapter and verse. */
export type ReferenceColumns = readonly number[];

/** Spreadsheets and data frames write whole numbers as `2.0` or `40,001,001`. */
function plainCell(cell = ""): string {
  return cell.normalize("NFKC").replace(/^(\d+)\.0+$|^(\d\d?)[,. ](\d{3})[,. ](\d{3})$/, "$1$2$3$4");
}

function writtenReference({ cells }: Row, columns: ReferenceColumns): string {
  const [book, chapter, verse] = columns.map((column) => plainCell(cells[column]));
  if (columns.length === 1) return book;
  return columns.length === 2 ? `${book} ${chapter}` : `${BOOKS[Number(book) - 1] ?? book} ${chapter}:${verse}`;
}

function columnsOf(rows: readonly Row[]): number[] {
  const width = Math.max(0, ...rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(MOST_COLUMNS, width) }, (_, column) => column);
}

function hasSeveralCells({ cells }: Row): boolean {
  return cells.filter(Boolean).length > 1;
}

/** The columns that hold a reference in most of the first rows that have more than a title. */
export function referenceColumns(rows: readonly Row[]): ReferenceColumns | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(hasSeveralCells);
  const named = sample
    .slice(0, HEADER_ROWS)
    .map(({ cells }) => HEADERS.map((header) => cells.findIndex((cell) => header.test(cell))))
    .filter((columns) => !columns.includes(-1));
  // From the right, so that a column of row numbers is not taken for the book's number.
  const starts = columnsOf(sample).reverse();
  const neighbours = [[0], [0, 1], [0, 1, 2]].flatMap((steps) =>
    starts.map((start) => steps.map((step) => start + step)),
  );
  const candidates = [...named, ...neighbours];
  const found = candidates.map(
    (columns) => sample.filter((row) => parseReference(writtenReference(row, columns))).length,
  );
  const most = Math.max(0, ...found);
  return most > 0 && most >= (sample.length - 1) / 2 ? candidates[found.indexOf(most)] : undefined;
}

/** The columns that hold text, by their header or else their number. */
function textColumns(
  rows: readonly Row[],
  header: Row | undefined,
  taken: ReferenceColumns,
  { part }: Source,
): Map<string, number> {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const sizes = columnsOf(rows).map((column) =>
    taken.includes(column) ? 0 : sample.map(({ cells }) => cells[column]?.replace(/[\d.,]/g, "")).join("").length,
  );
  const least = part === undefined ? TEXT_SHARE * Math.max(...sizes) : 0;
  const columns = new Map<string, number>();
  for (const [column, size] of sizes.entries()) {
    const name = header?.cells[column];
    if (size > least) columns.set(name && !columns.has(name) ? name : String(column + 1), column);
  }
  return columns;
}

function chosenColumn(columns: ReadonlyMap<string, number>, source: Source): number {
  return [...columns.values()][choosePart([...columns.keys()], 0, source)];
}

/** Refuses what would be a reference if its book were known. */
function checkBook(written: string, file: string, line: number): void {
  const book = /^((?:\d ?)?\p{L}[\p{L}\p{M}. ]{0,30}) \d+:\d+$/u.exec(written)?.[1];
  if (book === undefined || findBook(book)) return;
  throw new ElakaError(`"${book}" is not a book that Elaka knows. Use a code such as MAT.`, { file, line });
}

export function readVerseTable(rows: readonly Row[], columns: ReferenceColumns, source: Source): Reading {
  const first = rows.findIndex((row) => parseReference(writtenReference(row, columns)));
  const headerRow = rows
    .slice(0, first)
    .findLastIndex((row) => hasSeveralCells(row) && !/\d/.test(writtenReference(row, columns)));
  const column = chosenColumn(textColumns(rows.slice(first), rows[headerRow], columns, source), source);
  const verses = new VerseCollector(source);
  for (const row of rows.slice(headerRow + 1)) {
    const text = row.cells[column] ?? "";
    const written = writtenReference(row, columns);
    const range = parseReference(written);
    if (range) {
      verses.openRange(range, written, row.line);
      verses.add(text);
    } else if (text && text !== rows[headerRow]?.cells[column] && !written.startsWith("#")) {
      checkBook(written, source.file, row.line);
      verses.warn("this row has no reference that Elaka knows, so it is left out.", row.line);
    }
  }
  return { segments: verses.finish() };
}

/** A table without references, whose rows are lines. A header is known by the user's naming one of its cells. */
export function readLineTable(rows: readonly Row[], source: Source): Reading {
  const { file, part } = source;
  for (const { cells, line } of rows.slice(0, HEADER_ROWS)) {
    checkBook(cells[0], file, line);
    checkBook(`${cells[0]} ${cells[1]}:${cells[2]}`, file, line);
  }
  const wanted = /^\d+$/.test(part ?? "") ? undefined : part?.normalize("NFC").toLowerCase();
  const headerRow = rows
    .slice(0, HEADER_ROWS)
    .findIndex(({ cells }) => cells.some((cell) => cell.toLowerCase() === wanted));
  const body = rows.slice(headerRow + 1);
  const columns = textColumns(body, rows[headerRow], [], source);
  if (part === undefined && columns.size > 1) {
    const choice = `${file}#${[...columns.keys()][0]}`;
    const way = `Add one, or read a column as plain lines by its number or header, as in ${choice}.`;
    throw new ElakaError(`this table has no column of references such as "MAT 1:1". ${way}`, { file });
  }
  const column = chosenColumn(columns, source);
  const lines = new Array<string>(rows.at(-1)?.line ?? 0).fill("");
  for (const { line, cells } of body) lines[line - 1] = cells[column] ?? "";
  return plainLines(lines);
}
