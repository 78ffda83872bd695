/** The rows of a table, whichever kind of file held it. */
import { splitItems } from "../text/as-typed.js";
import { tidy } from "./text.js";

export interface Row {
  /** The line on which the row starts, or its number in the sheet. */
  line: number;
  /** NFC, with white space collapsed. At least one is not empty. */
  cells: string[];
  /** The lines of each of the cells that had several. */
  cellLines?: Map<string, string[]>;
}

/** A header is among the first rows, below any title. */
export const HEADER_ROWS = 10;

/** The headers of columns that hold neither a text nor its translation, in lower case. */
export const REMARKS_HEADER =
  /^(?:notes?|comments?|commentaires?|remarks?|remarques?|back ?translations?|speaker|notas?|maelezo|headings?|status|pos|part of speech|category|catégorie|grammatical info|class|ipa|pronunciation|phonetic|plural|examples?|exemples?|(?:semantic )?domains?|(?:language )?id)$/;

/** A date as a workbook's reader gives it, or as Excel writes one to CSV: `2020-03-01`, `1/3/2020`, `1-Mar`, `Mar-01`. */
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
const DAY = /\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d\d|\d\d?[/.]\d\d?[/.]\d{4}/.source;
const DATE = new RegExp(`^(?:(?:${DAY})(?:[T ][\\d:]+)?|\\d\\d?-${MONTH}(?:-\\d+)?|${MONTH}-\\d\\d)$`);

/** Spreadsheets make dates of what people type as `1/2` or `March 1`. */
export function isDate(cell: string): boolean {
  return DATE.test(cell);
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

function tidyRow({ line, cells }: Row): Row {
  const row = { line, cells: cells.map(tidy) };
  const broken = cells.filter((cell) => cell.trim().includes("\n"));
  if (!broken.length) return row;
  return { ...row, cellLines: new Map(broken.map((cell) => [tidy(cell), splitItems(cell, /\n/g).map(tidy)])) };
}

/** The rows with tidy cells, and without the empty ones. */
export function tidyRows(rows: readonly Row[]): Row[] {
  return rows.map(tidyRow).filter(({ cells }) => cells.some(Boolean));
}

/** A title has one cell. */
export function hasSeveralCells(row: Row): boolean {
  return filledCells(row).length > 1;
}

export function haveSameCells(row: Row | undefined, other: Row | undefined): boolean {
  return row?.cells.join("\t").trimEnd() === other?.cells.join("\t").trimEnd();
}
