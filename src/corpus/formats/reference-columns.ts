/** Finds the columns of a table that hold references: one, or those of book, chapter and verse. */
import { parseReference } from "../../scripture/reference.js";
import { BOOKS } from "../../scripture/verse.js";
import { HEADER_ROWS, hasSeveralCells, type Row } from "../rows.js";
import { MATTHEW, skipsForty } from "./book-numbers.js";

export const SAMPLE_ROWS = 200;
/** References are looked for in this many columns. */
const MOST_COLUMNS = 100;
/** Of the columns of book, chapter and verse. */
export const HEADERS = [
  /^(?:book|livre|kitabu|libro|livro)/i,
  /^(?:chap|sura|cap[ií]tulo)/i,
  /^(?:vers|mstari|aya)\S*(?: n.*)?$/i,
];

/** The columns that together give a row's reference: one; book and `1:2`; or book, chapter and verse. */
export type ReferenceColumns = readonly number[];

/**
 * Spreadsheets write whole numbers as `2.0` or `40,001,001`, and take `25:1` for a time.
 * People type `1 - 2.`, and the Unbound Bible numbers a book `40N`.
 */
function plainCell(cell = ""): string {
  return cell
    .normalize("NFKC")
    .replace(/^(\d+)\.0+$|^(\d\d?)[,. ](\d{3})[,. ](\d{3})$|^(\d+:\d\d):00$|^(\d\d)[NO]$/, "$1$2$3$4$5$6")
    .replace(/(?<=\d) ?[-‐–—] ?(?=\d)/, "-")
    .replace(/(?<=\d)[.:]$/, "");
}

function joined([book, chapter, verse]: readonly string[], skipped: boolean): string {
  const number = Number(book) - Number(skipped && Number(book) > MATTHEW);
  if (chapter === undefined) return book;
  return verse === undefined
    ? `${book}${/\p{L} \d+$/u.test(book) ? ":" : " "}${chapter}`
    : `${BOOKS[number - 1] ?? book} ${chapter}:${verse}`;
}

/** Each row's reference as it is written. A book or chapter that is left empty, as in merged cells, is the one above. */
export function writtenReferences(rows: readonly Row[], columns: ReferenceColumns): string[] {
  let above: string[] = [];
  const references = rows.map(({ cells }) => {
    const parts = columns.map((column) => plainCell(cells[column]));
    if (parts.length > 1) parts[0] ||= above[0] ?? "";
    if (parts.length > 2 && parts[0] === above[0]) parts[1] ||= above[1];
    if (parts.every(Boolean) && /^\d/.test(parts[parts.length - 1])) above = parts;
    return parts;
  });
  const skipped = columns.length === 3 && skipsForty(references.map((parts) => parts.map(Number)));
  return references.map((parts) => joined(parts, skipped));
}

export function columnsOf(rows: readonly Row[]): number[] {
  const width = Math.max(0, ...rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(MOST_COLUMNS, width) }, (_, column) => column);
}

/** The columns of book, chapter and verse, for each of the first rows that names all three. */
export function namedColumns(rows: readonly Row[]): ReferenceColumns[] {
  return rows
    .slice(0, HEADER_ROWS)
    .map(({ cells }) => HEADERS.map((header) => cells.findIndex((cell) => header.test(cell))))
    .filter((columns) => !columns.includes(-1));
}

/** The columns that hold a reference in most of the first rows that have more than a title. */
export function referenceColumns(rows: readonly Row[]): ReferenceColumns | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(hasSeveralCells);
  // From the right, so that a column of row numbers is not taken for the book's number.
  const starts = columnsOf(sample).reverse();
  const neighbours = [[0], [0, 1], [0, 1, 2]].flatMap((steps) =>
    starts.map((start) => steps.map((step) => start + step)),
  );
  const candidates = [...namedColumns(sample), ...neighbours];
  const found = candidates.map((columns) => writtenReferences(sample, columns).filter(parseReference).length);
  const most = Math.max(0, ...found);
  return most > 0 && most >= (sample.length - 1) / 2 ? candidates[found.indexOf(most)] : undefined;
}
