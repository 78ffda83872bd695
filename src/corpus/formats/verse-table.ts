/** Tables of verses: a column of references, or three of book, chapter and verse, and one or more of text. */
import { ElakaError } from "../../core/errors.js";
import { parseReference } from "../../scripture/reference.js";
import { BOOKS, type VerseRange } from "../../scripture/verse.js";
import type { Row } from "../table.js";
import { VerseCollector } from "./collector.js";
import { choosePart } from "./parts.js";
import { plainLines, type Reading, type Source } from "./reading.js";

const SAMPLE_ROWS = 200;
/** A column with less than this share of the longest one's characters holds ids or remarks, unless the user names it. */
const TEXT_SHARE = 0.25;
const MOST_COLUMNS = 100;

/** The neighbouring columns that together give a row's reference. */
interface ReferenceColumns {
  start: number;
  count: number;
}

function writtenReference(cells: readonly string[], { start, count }: ReferenceColumns): string {
  const [book = "", chapter, verse] = cells.slice(start, start + count);
  if (count === 1) return book;
  return count === 2 ? `${book} ${chapter}` : `${BOOKS[Number(book) - 1] ?? book} ${chapter}:${verse}`;
}

function referenceIn(cells: readonly string[], columns: ReferenceColumns): VerseRange | undefined {
  return parseReference(writtenReference(cells, columns));
}

function widthOf(rows: readonly Row[]): number {
  return Math.min(MOST_COLUMNS, Math.max(0, ...rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length)));
}

/** The columns that hold a reference in most of the first rows that have more than a title. */
export function referenceColumns(rows: readonly Row[]): ReferenceColumns | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.filter(Boolean).length > 1);
  // From the right, so that a column of row numbers before the book's is not taken for it.
  const starts = Array.from({ length: widthOf(sample) }, (_, column) => column).reverse();
  const candidates = [1, 2, 3].flatMap((count) => starts.map((start) => ({ start, count })));
  const found = candidates.map((columns) => sample.filter(({ cells }) => referenceIn(cells, columns)).length);
  const most = Math.max(0, ...found);
  return most > 0 && most >= (sample.length - 1) / 2 ? candidates[found.indexOf(most)] : undefined;
}

/** The column of text: the one that the user named by header or number, or else the first. */
function textColumn(rows: readonly Row[], header: Row | undefined, taken: ReferenceColumns, source: Source): number {
  const sizes = Array.from({ length: widthOf(rows) }, (_, column) =>
    column >= taken.start && column < taken.start + taken.count
      ? 0
      : rows.slice(0, SAMPLE_ROWS).reduce((sum, { cells }) => sum + (cells[column] ?? "").replace(/\d/g, "").length, 0),
  );
  const least = source.part === undefined ? TEXT_SHARE * Math.max(...sizes) : 0;
  const columns = [...sizes.keys()].filter((column) => sizes[column] > least);
  const names = columns.map((column) => header?.cells[column] || String(column + 1));
  return columns[choosePart(names, 0, source)];
}

export function readVerseTable(rows: readonly Row[], columns: ReferenceColumns, source: Source): Reading {
  const first = rows.findIndex(({ cells }) => referenceIn(cells, columns));
  const above = rows.slice(0, first).findLast(({ cells }) => cells.filter(Boolean).length > 1);
  const body = rows.slice(first);
  const column = textColumn(body, above, columns, source);
  const verses = new VerseCollector(source);
  const looksLikeReference = ({ cells }: Row): boolean => /\D ?\d+[:.]\d+$/.test(writtenReference(cells, columns));
  for (const row of [...rows.slice(0, first).filter(looksLikeReference), ...body]) {
    const { cells, line } = row;
    const written = writtenReference(cells, columns);
    const range = parseReference(written);
    if (range) {
      verses.openRange(range, written, line);
      verses.add(cells[column] ?? "");
    } else if (cells[column] && looksLikeReference(row)) {
      const message = `the book in "${written.slice(0, 40)}" is not one that Elaka knows. Use a code such as MAT.`;
      throw new ElakaError(message, { file: source.file, line });
    } else if (cells[column] && cells[column] !== above?.cells[column]) {
      verses.warn("this row has no reference, so it is left out.", line);
    }
  }
  return { segments: verses.finish() };
}

/** A table without references, whose rows are lines. A header is known by the user's naming one of its cells. */
export function readLineTable(rows: readonly Row[], source: Source): Reading {
  const odd = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => /^\D.{0,30} \d+:\d+$/.test(cells[0]));
  if (odd.length > Math.min(rows.length, SAMPLE_ROWS) / 2) {
    const message = `the book in "${odd[0].cells[0]}" is not one that Elaka knows. Use a code such as MAT.`;
    throw new ElakaError(message, { file: source.file, line: odd[0].line });
  }
  const wanted = source.part?.normalize("NFC").toLowerCase();
  const named = rows.slice(0, 10).findIndex(({ cells }) => cells.some((cell) => cell.toLowerCase() === wanted));
  const headerRow = /^\d+$/.test(wanted ?? "") ? -1 : named;
  const body = rows.slice(headerRow + 1);
  const column = textColumn(body, rows[headerRow], { start: 0, count: 0 }, source);
  const lines = new Array<string>(rows.at(-1)?.line ?? 0).fill("");
  for (const { line, cells } of body) lines[line - 1] = cells[column] ?? "";
  return plainLines(lines);
}
