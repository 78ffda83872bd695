/** Tables of verses: a column of references, or columns of book, chapter and verse, and one or more of text. */
import { ElakaError } from "../../core/errors.js";
import { checkBookIn, parseReference } from "../../scripture/reference.js";
import { BOOKS } from "../../scripture/verse.js";
import { HEADER_ROWS, hasSeveralCells, REMARKS_HEADER, type Row } from "../rows.js";
import { MATTHEW, skipsForty } from "./book-numbers.js";
import { VerseCollector } from "./collector.js";
import { choosePart } from "./parts.js";
import { plainLines, type Reading, type Source } from "./reading.js";

export const SAMPLE_ROWS = 200;
/** A column with less than this share of the longest one's characters holds ids or remarks, unless the user names it. */
const TEXT_SHARE = 0.25;
const MOST_COLUMNS = 100;
const HEADERS = [
  /^(?:book|livre|kitabu|libro|livro)/i,
  /^(?:chap|sura|cap[ií]tulo)/i,
  /^(?:vers|mstari|aya)\S*(?: n.*)?$/i,
];
const TEXT_HEADER = /^(?:verse ?)?(?:text[eo]?|scripture|maandishi)$/i;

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
function writtenReferences(rows: readonly Row[], columns: ReferenceColumns): string[] {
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

function columnsOf(rows: readonly Row[]): number[] {
  const width = Math.max(0, ...rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(MOST_COLUMNS, width) }, (_, column) => column);
}

/** The columns of book, chapter and verse, for each of the first rows that names all three. */
function namedColumns(rows: readonly Row[]): ReferenceColumns[] {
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

/** The one that the user names, or else the one headed as the text, or else the first that is not for remarks. */
function chosenColumn(columns: ReadonlyMap<string, number>, source: Source): number {
  const names = [...columns.keys()];
  const usual =
    names.find((name) => TEXT_HEADER.test(name)) ?? names.find((name) => !REMARKS_HEADER.test(name.toLowerCase()));
  return [...columns.values()][choosePart(names, names.indexOf(usual ?? names[0]), source)];
}

export function readVerseTable(rows: readonly Row[], columns: ReferenceColumns, source: Source): Reading {
  const references = writtenReferences(rows, columns);
  const first = references.findIndex(parseReference);
  const headerRow = rows
    .slice(0, first)
    .findLastIndex((row, index) => hasSeveralCells(row) && !/\d/.test(references[index]));
  const column = chosenColumn(textColumns(rows.slice(first), rows[headerRow], columns, source), source);
  const verses = new VerseCollector(source);
  for (let index = headerRow + 1; index < rows.length; index++) {
    const [row, written] = [rows[index], references[index]];
    const text = row.cells[column] ?? "";
    const range = parseReference(written);
    if (range) {
      verses.openRange(range, written, row.line);
      verses.add(text);
    } else if (text && text !== rows[headerRow]?.cells[column] && !written.startsWith("#")) {
      checkBookIn(written, { file: source.file, line: row.line });
      verses.warn("this row has no reference that Elaka knows, so it is left out.", row.line);
    }
  }
  return { segments: verses.finish() };
}

/** A table without references, whose rows are lines. A header is known by the user's naming one of its cells. */
export function readLineTable(rows: readonly Row[], source: Source): Reading {
  const { file, part } = source;
  for (const { cells, line } of rows.slice(0, HEADER_ROWS)) {
    checkBookIn(cells[0], { file, line });
    checkBookIn(`${cells[0]} ${cells[1]}:${cells[2]}`, { file, line });
  }
  if (part === undefined && namedColumns(rows).length) {
    throw new ElakaError("the columns of book, chapter and verse hold no references. Write them as MAT, 1, 2.", {
      file,
    });
  }
  const namesChapter = ({ cells }: Row): boolean =>
    HEADERS.slice(1).every((header) => cells.some((cell) => header.test(cell)));
  if (part === undefined && rows.slice(0, HEADER_ROWS).some(namesChapter)) {
    throw new ElakaError("this table names no book. Add a column Book, or name the file after the book: MAT.csv.", {
      file,
    });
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
