/** Tables of verses: columns of references, and one or more of text. */
import { findBook } from "../../scripture/book-names.js";
import { checkBookIn, parseReference } from "../../scripture/reference.js";
import { hasSeveralCells, type Row } from "../rows.js";
import { type Blocks, findBlocks, referencesOf } from "./blocks.js";
import { VerseCollector } from "./collector.js";
import type { Source, TextContent } from "./reading.js";
import { type ReferenceColumns, SAMPLE_ROWS, writtenReferences } from "./reference-columns.js";
import { type Column, chooseColumn, filledColumns, reportUnreadColumns } from "./text-columns.js";
import { quoted } from "./warnings.js";

/** A cell that is longer than this is a verse, even in the header's place. */
const LONGEST_HEADER = 60;

/** The last row above the first verse that could name the columns. */
export function headerOf(rows: readonly Row[], columns: ReferenceColumns): Row | undefined {
  const references = writtenReferences(rows.slice(0, SAMPLE_ROWS), columns);
  const isHeader = (row: Row, index: number): boolean =>
    hasSeveralCells(row) && !/\d/.test(references[index]) && row.cells.every(({ length }) => length <= LONGEST_HEADER);
  return rows.slice(0, Math.max(0, references.findIndex(parseReference))).findLast(isHeader);
}

/** The first verse of each row that has text in this column. */
function versesIn(rows: readonly Row[], column: number, blocks: Blocks): number[] {
  return writtenReferences(rows, referencesOf(column, blocks)).flatMap((written, index) =>
    rows[index].cells[column] ? (parseReference(written)?.first ?? []) : [],
  );
}

/** The chosen column, and those that go on with it in other blocks: headed or else placed alike, with other verses. */
function withSequels(rows: readonly Row[], chosen: Column, columns: readonly Column[], blocks: Blocks): Column[] {
  if (blocks.references.length === 1) return [chosen];
  const placeOf = ({ index }: Column): number => index - referencesOf(index, blocks)[0];
  const headingOf = ({ header = "" }: Column): string =>
    findBook(header) && header.length > 3 ? "" : header.toLowerCase();
  const seen = new Set(versesIn(rows, chosen.index, blocks));
  const read = [chosen];
  for (const column of columns) {
    const isElsewhere = referencesOf(column.index, blocks) !== referencesOf(chosen.index, blocks);
    const isAlike =
      headingOf(column) === headingOf(chosen) && (headingOf(chosen) || placeOf(column) === placeOf(chosen));
    if (!isElsewhere || !isAlike) continue;
    const verses = versesIn(rows, column.index, blocks);
    if (verses.some((verse) => seen.has(verse))) continue;
    for (const verse of verses) seen.add(verse);
    read.push(column);
  }
  return read;
}

export function readVerseTable(rows: readonly Row[], references: ReferenceColumns, source: Source): TextContent {
  const header = headerOf(rows, references);
  const blocks = findBlocks(rows, references);
  const taken = blocks.references.flat();
  const written = new Map(blocks.references.map((columns) => [columns, writtenReferences(rows, columns)]));
  const verseRows = rows.filter((_, index) => [...written.values()].some((block) => parseReference(block[index])));
  const columns = filledColumns(verseRows, header, taken);
  const chosen = chooseColumn(columns, source);
  if (!chosen) return { segments: [] };
  const read = withSequels(rows, chosen, columns, blocks);
  const unread = columns.filter((column) => !read.includes(column));
  reportUnreadColumns(verseRows, chosen, unread, source);

  const verses = new VerseCollector(source);
  const withVerses = new Set(verseRows);
  for (const { index: column, header: heading } of read) {
    const own = referencesOf(column, blocks);
    written.get(own)?.forEach((reference, index) => {
      const row = rows[index];
      const text = row.cells[column] ?? "";
      const range = parseReference(reference);
      if (range) {
        verses.openRange(range, reference, row.line);
        verses.add(text);
        return;
      }
      if (row === header || row.cells[0].startsWith("#") || (heading && text === heading)) return;
      if (text && row.line > (header?.line ?? 0)) checkBookIn(reference, { file: source.file, line: row.line });
      // A row that no block reads is named once, whichever of its cells are filled.
      const whole = column === chosen.index ? row.cells : [];
      const left = (withVerses.has(row) ? [text] : whole).filter(Boolean).join(" ");
      if (left) verses.warn(quoted(left), "has no reference that Elaka knows, so it is left out.", row.line);
    });
  }
  return { languageName: chosen.header, segments: verses.finish() };
}
