/** Chooses how to read lines or a workbook that may hold references. */
import { stemOf } from "../../core/files.js";
import { findBookCode } from "../../scripture/book-names.js";
import { bookNameIn, checkBookIn } from "../../scripture/reference.js";
import { hasSeveralCells, type Row } from "../rows.js";
import { parseRows, parseTable, separatorOf } from "../table.js";
import { type Segment, tidy } from "../text.js";
import { parseSheets, reportUnread, type Sheet } from "../workbook.js";
import type { Reading, Source } from "./reading.js";
import { aboutFromHeader, parseVerseLine, readVerseLines } from "./verse-lines.js";
import { type ReferenceColumns, readLineTable, readVerseTable, referenceColumns, SAMPLE_ROWS } from "./verse-table.js";

/** Of the rows with extra cells, the share that must look like prose. The rest may have `1,000` or a quotation. */
const PROSE_SHARE = 0.75;

/** The share of a file's lines that must start with a reference. Below a half, since a verse may take two lines. */
const VERSE_LINE_SHARE = 0.4;

/** The code of the book after which a file or sheet is named. Two letters are more likely a language. */
function bookNamed(name: string): string | undefined {
  return name.length > 2 ? findBookCode(name) : undefined;
}

/** Whether lines have numbers that run on as verses do, unlike times or scores. `dan` and `mar` are languages too. */
function countVerses(lines: readonly string[]): boolean {
  const numbers = lines.map((line) => /(\d+)\D{1,4}(\d+)(?:-(\d+))?/.exec(line)).filter((match) => match !== null);
  const runningOn = numbers.slice(1).filter(([, chapter, verse], index) => {
    const [, chapterAbove, verseAbove, last = verseAbove] = numbers[index];
    return chapter === chapterAbove ? Number(verse) === Number(last) + 1 : Number(verse) === 1;
  });
  return runningOn.length >= (numbers.length - 1) / 2;
}

/** The rows with their columns of references. Where those give only chapter and verse, `name` may give the book. */
function referenced(rows: Row[], name: string): { rows: Row[]; columns: ReferenceColumns } | undefined {
  const columns = referenceColumns(rows);
  const book = columns ? undefined : bookNamed(name);
  if (!book) return columns && { rows, columns };
  return referenced(
    rows.map((row) => (hasSeveralCells(row) ? { ...row, cells: [book, ...row.cells] } : row)),
    "",
  );
}

/** The verses of every sheet, as when each book has one. A sheet that repeats verses is another text, and is reported. */
export async function readWorkbookText(bytes: Buffer, source: Source): Promise<Reading> {
  const sheets = await parseSheets(bytes, source.file);
  const verses = new Map<number, Segment>();
  const unread: Sheet[] = [];
  for (const sheet of sheets) {
    const table = referenced(sheet.rows, bookNamed(sheet.name) ?? stemOf(source.file));
    const segments = table ? readVerseTable(table.rows, table.columns, source).segments : [];
    if (!segments.length || segments.some(({ first }) => verses.has(first))) unread.push(sheet);
    else for (const segment of segments) verses.set(segment.first, segment);
  }
  if (!verses.size) {
    const [first, ...others] = sheets;
    reportUnread(others, source.file, source);
    return readLineTable(first?.rows ?? [], source);
  }
  reportUnread(unread, source.file, source);
  return { segments: [...verses.values()].sort((a, b) => a.first - b.first) };
}

/** Refuses lines that mostly open with references to a book of unknown name, rather than take them for plain lines. */
function checkLeadingBooks(lines: readonly string[], file: string): void {
  const starts = lines.map((line) => /^.{1,35}? \d+:\d+(?=\s)/.exec(line)?.[0] ?? "");
  if (starts.filter(bookNameIn).length <= lines.filter((line) => line.trim()).length / 2) return;
  for (const [index, start] of starts.entries()) checkBookIn(start, { file, line: index + 1 });
}

/**
 * In a file typed by hand, `MAT 1:1,a, b` has one text with a comma in it. Such a file has a single column of text
 * after the reference, and a space after most separators beyond it.
 */
function withLastCellWhole(rows: Row[], lines: readonly string[], column: number, separator: string): Row[] {
  const rest = ({ line }: Row): string[] => lines[line - 1].split(separator).slice(column);
  const overfull = rows.filter(({ cells }) => cells.slice(column + 1).some(Boolean));
  const isProse = (row: Row): boolean =>
    /^[^\s"]/.test(rest(row)[0] ?? "") && rest(row).some((cell) => cell.startsWith(" "));
  if (overfull.filter(isProse).length <= overfull.length * PROSE_SHARE) return rows;
  const mended = new Set(overfull);
  return rows.map((row) =>
    mended.has(row) ? { ...row, cells: [...row.cells.slice(0, column), tidy(rest(row).join(separator))] } : row,
  );
}

/** Nothing, if the lines have no references and the file is not known to be a table. */
export async function readTableText(
  text: string,
  lines: readonly string[],
  source: Source,
  isTable: boolean,
): Promise<Reading | undefined> {
  const first = lines.slice(0, SAMPLE_ROWS);
  const sample = first.filter((line) => line.trim() && !line.startsWith("#"));
  const separator = separatorOf(sample.join("\n"));
  const columns = referenceColumns((await parseRows(sample, separator)).rows);
  const about = aboutFromHeader(first);
  if (columns) {
    const rows = await parseTable(text, source.file, separator);
    const isHandTyped = separator !== "\t" && columns.every((column, index) => column === index);
    const mended = isHandTyped ? withLastCellWhole(rows, lines, columns.length, separator ?? "") : rows;
    return { ...about, ...readVerseTable(mended, columns, source) };
  }
  const name = stemOf(source.file);
  const book = /^[a-z]{3}$/.test(name) && !countVerses(sample) ? undefined : bookNamed(name);
  const withBook = (line: string): string =>
    book && !isTable && /^\d+:\d+(?:-\d+)?\s/.test(line) ? `${book} ${line}` : line;
  if (sample.map(withBook).filter(parseVerseLine).length > VERSE_LINE_SHARE * sample.length) {
    return { ...about, ...readVerseLines(lines.map(withBook), source) };
  }
  checkLeadingBooks(first, source.file);
  if (!isTable) return undefined;
  const rows = await parseTable(text, source.file, separator);
  const table = referenced(rows, book ?? "");
  return table ? readVerseTable(table.rows, table.columns, source) : readLineTable(rows, source);
}
