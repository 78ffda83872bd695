/** The rows of a table, whichever kind of file held it. */
import { tidy } from "./text.js";

export interface Row {
  /** The line on which the row starts, or its number in the sheet. */
  line: number;
  /** NFC, with white space collapsed. At least one is not empty. */
  cells: string[];
}

/** A header is among the first rows, below any title. */
export const HEADER_ROWS = 10;

/** The headers of columns that hold neither a text nor its translation, in lower case. */
export const REMARKS_HEADER =
  /^(?:notes?|comments?|commentaires?|remarks?|remarques?|back ?translations?|speaker|notas?|maelezo|headings?|status|pos|part of speech|category|catégorie|grammatical info|class|ipa|pronunciation|phonetic|plural|examples?|exemples?|(?:semantic )?domains?|(?:language )?id)$/;

/** The usual abbreviations, as the alternatives of a regular expression. */
export const PARTS_OF_SPEECH = "n|v|vt|vi|adj|adv|pron|prep|conj|num|interj";

/** The rows with tidy cells, and without the empty ones. */
export function tidyRows(rows: readonly Row[]): Row[] {
  return rows.map(({ line, cells }) => ({ line, cells: cells.map(tidy) })).filter(({ cells }) => cells.some(Boolean));
}

/** A title has one cell. */
export function hasSeveralCells({ cells }: Row): boolean {
  return cells.filter(Boolean).length > 1;
}

export function haveSameCells(row: Row | undefined, other: Row | undefined): boolean {
  return row?.cells.join("\t").trimEnd() === other?.cells.join("\t").trimEnd();
}
