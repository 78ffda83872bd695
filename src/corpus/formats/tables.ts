/** Chooses how to read lines or a workbook that may hold references. */
import { located } from "../../core/errors.js";
import { stemOf } from "../../core/files.js";
import { bookNameIn, checkBookIn } from "../../scripture/reference.js";
import { HEADER_ROWS, hasSeveralCells, type Row } from "../rows.js";
import { parseRows, parseTable, separatorOf } from "../table.js";
import type { Segment } from "../text.js";
import { parseSheets, reportUnread, type Sheet } from "../workbook.js";
import { bookNamed } from "./book-files.js";
import { readLineTable } from "./line-table.js";
import { indexOfPart } from "./parts.js";
import type { Source, TextContent } from "./reading.js";
import { type ReferenceColumns, referenceColumns, SAMPLE_ROWS } from "./reference-columns.js";
import { reportSwallowedRows, verseRows } from "./typed-rows.js";
import { aboutFromHeader, parseVerseLine, readVerseLines } from "./verse-lines.js";
import { readVerseTable } from "./verse-table.js";

/** The share of a file's lines that must start with a reference. One that stands alone counts for two. */
const VERSE_LINE_SHARE = 0.4;

/** Where each verse takes many lines, fewer have references. This many must then run on as verses do. */
const FEWEST_VERSE_LINES = 3;

/** Whether lines have numbers that run on as verses do, unlike times or scores. `dan` and `mar` are languages too. */
function countVerses(lines: readonly string[]): boolean {
  const numbers = lines.map((line) => /(\d+)\D{1,4}(\d+)(?:-(\d+))?/.exec(line)).filter((match) => match !== null);
  const runningOn = numbers.slice(1).filter(([, chapter, verse], index) => {
    const [, chapterAbove, verseAbove, last = verseAbove] = numbers[index];
    return chapter === chapterAbove ? Number(verse) === Number(last) + 1 : Number(verse) === 1;
  });
  return runningOn.length >= (numbers.length - 1) / 2;
}

/** Whether the first lines of a file are verses that each start with a reference. */
function areVerseLines(sample: readonly string[]): boolean {
  const starts = sample.flatMap((line) => parseVerseLine(line) ?? []);
  const alone = starts.filter(({ text }) => !text);
  if (starts.length + (alone.length > 1 ? alone.length : 0) > VERSE_LINE_SHARE * sample.length) return true;
  const runningOn = starts.slice(1).filter(({ range }, index) => range.first === starts[index].range.last + 1);
  return starts.length >= FEWEST_VERSE_LINES && runningOn.length >= starts.length / 2;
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

/** The verses of a sheet, in a table or with each reference and its text in one cell. */
function readSheet({ name, rows }: Sheet, source: Source): TextContent | undefined {
  const table = referenced(rows, bookNamed(name) ?? stemOf(source.file));
  if (table) return readVerseTable(table.rows, table.columns, source);
  if (rows.some(hasSeveralCells)) return undefined;
  const lines = new Array<string>(rows.at(-1)?.line ?? 0).fill("");
  for (const { line, cells } of rows) lines[line - 1] = cells.join("");
  return areVerseLines(lines.filter(Boolean).slice(0, SAMPLE_ROWS)) ? readVerseLines(lines, source) : undefined;
}

/** The verses of every sheet, as when each book has one. A sheet that repeats verses is another text, and is reported. */
function readSheets(sheets: readonly Sheet[], source: Source): TextContent {
  const { file, onNotice } = source;
  const verses = new Map<number, Segment>();
  const unread: Sheet[] = [];
  const headers = new Set<string>();
  for (const sheet of sheets) {
    const reading = readSheet(sheet, { ...source, sheet: sheets.length > 1 ? sheet.name : undefined });
    const segments = reading?.segments ?? [];
    if (!segments.length || segments.some(({ first }) => verses.has(first))) {
      unread.push(sheet);
      continue;
    }
    for (const segment of segments) verses.set(segment.first, segment);
    if (reading?.languageName) headers.add(reading.languageName);
  }
  if (!verses.size) {
    const [first, ...others] = sheets;
    reportUnread(others, file, source);
    return readLineTable(first?.rows ?? [], source);
  }
  reportUnread(unread, file, source);
  if (headers.size > 1) {
    const way = "If they are not one text, choose a column with # and its header.";
    onNotice?.(
      located(`its sheets are read from columns with different headers: ${[...headers].join(", ")}. ${way}`, { file }),
    );
  }
  return { languageName: [...headers][0], segments: [...verses.values()].sort((a, b) => a.first - b.first) };
}

/** After `#` comes a column's header or number, or else the name of a sheet. */
export async function readWorkbookText(bytes: Buffer, source: Source): Promise<TextContent> {
  const sheets = await parseSheets(bytes, source.file);
  const { part } = source;
  const isColumn =
    part === undefined ||
    /^\d+$/.test(part) ||
    sheets.some(({ rows }) =>
      rows.slice(0, HEADER_ROWS).some((row) => hasSeveralCells(row) && indexOfPart(row.cells, part) >= 0),
    );
  const chosen = isColumn ? undefined : sheets.find(({ name }) => indexOfPart([name], part) >= 0);
  if (!chosen) return readSheets(sheets, source);
  return { ...readSheets([chosen], { ...source, part: undefined }), languageName: chosen.name };
}

/** Refuses lines that mostly open with references to a book of unknown name, rather than take them for plain lines. */
function checkLeadingBooks(lines: readonly string[], file: string): void {
  const starts = lines.map((line) => /^.{1,35}? \d+:\d+(?=\s)/.exec(line)?.[0] ?? "");
  if (starts.filter(bookNameIn).length <= lines.filter((line) => line.trim()).length / 2) return;
  for (const [index, start] of starts.entries()) checkBookIn(start, { file, line: index + 1 });
}

/** Nothing, if the lines have no references and the file is not known to be a table. */
export async function readTableText(
  text: string,
  lines: readonly string[],
  source: Source,
  isTable: boolean,
): Promise<TextContent | undefined> {
  const first = lines.slice(0, SAMPLE_ROWS);
  const sample = first.filter((line) => line.trim() && !line.startsWith("#"));
  const separator = separatorOf(sample.join("\n"));
  const columns = referenceColumns((await parseRows(sample, separator)).rows);
  const about = aboutFromHeader(first);
  const csv = separator && separator !== "\t" ? { text, lines, separator } : undefined;
  if (columns) {
    const rows = await (csv ? verseRows(csv, columns, source) : parseTable(text, source.file, separator));
    return { ...about, ...readVerseTable(rows, columns, source) };
  }
  const name = stemOf(source.file);
  const book = /^[a-z]{3}$/.test(name) && !countVerses(sample) ? undefined : bookNamed(name);
  const withBook = (line: string): string =>
    book && !isTable && /^\d+:\d+(?:-\d+)?\s/.test(line) ? `${book} ${line}` : line;
  if (areVerseLines(sample.map(withBook))) {
    return { ...about, ...readVerseLines(lines.map(withBook), source) };
  }
  checkLeadingBooks(first, source.file);
  if (!isTable) return undefined;
  const rows = await parseTable(text, source.file, separator);
  if (csv) reportSwallowedRows(rows, csv, source);
  const table = referenced(rows, book ?? "");
  return table ? readVerseTable(table.rows, table.columns, source) : readLineTable(rows, source);
}
