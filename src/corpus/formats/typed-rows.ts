/** Tables that were typed by hand, in which a comma or a quotation mark may be part of the text. */
import { ElakaError } from "../../core/errors.js";
import { parseReference } from "../../scripture/reference.js";
import { type Row, tidyRows } from "../rows.js";
import { parseRows, parseTable } from "../table.js";
import { tidy } from "../text.js";
import type { Source } from "./reading.js";
import { type ReferenceColumns, writtenReferences } from "./reference-columns.js";
import { headerOf } from "./verse-table.js";
import { quoted, Warnings } from "./warnings.js";

/** Of the rows with extra cells, the share that must look like prose. */
const PROSE_SHARE = 0.75;

export interface DelimitedText {
  text: string;
  lines: readonly string[];
  separator: string;
}

/** The numbers of the lines that have a reference in its columns, whatever quotation may be open. */
function linesWithReferences({ lines, separator }: DelimitedText, columns: ReferenceColumns): number[] {
  const rows = lines.map((line, index) => ({
    line: index + 1,
    cells: line.split(separator, Math.max(...columns) + 1).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")),
  }));
  return writtenReferences(rows, columns).flatMap((written, index) => (parseReference(written) ? index + 1 : []));
}

/** The first of the rows that runs over more than `most` of the lines with these numbers. */
function rowSpanning(rows: readonly Row[], numbers: readonly number[], most: number): Row | undefined {
  let next = 0;
  return rows.find((_, index) => {
    const [first, end] = [next, rows[index + 1]?.line ?? Infinity];
    while (numbers[next] < end) next++;
    return next - first > most;
  });
}

/** Parses the lines from each reference to the next on their own. Where that fails, quotation marks are text. */
async function rowsOneByOne(
  { lines, separator }: DelimitedText,
  starts: readonly number[],
  source: Source,
): Promise<Row[]> {
  const warnings = new Warnings(source);
  const result: Row[] = [];
  for (const [index, start] of [1, ...starts].entries()) {
    const own = lines.slice(start - 1, (starts[index] ?? Infinity) - 1);
    const { rows, badLine } = await parseRows(own, separator);
    if (badLine !== undefined) {
      const fault = "has quotation marks that do not enclose a cell, so they are read as text.";
      warnings.add(quoted(own[badLine - 1]), fault, start + badLine - 1);
    }
    const literal = (): Row[] => tidyRows(own.map((line, at) => ({ line: at + 1, cells: line.split(separator) })));
    for (const row of badLine === undefined ? rows : literal()) result.push({ ...row, line: row.line + start - 1 });
  }
  warnings.report();
  return result;
}

/**
 * `MAT 1:1,a, b` has one text with a comma in it. That is so where the comma is followed as in prose, by a space or the
 * rest of a number, and either the header has a single column of text or most rows with extra cells are like this one.
 */
function withLastCellWhole(rows: Row[], { lines, separator }: DelimitedText, columns: ReferenceColumns): Row[] {
  const column = columns.length;
  const header = headerOf(rows, columns);
  if (header?.cells.slice(column + 1).some(Boolean)) return rows;
  const rest = ({ line }: Row): string[] => lines[line - 1].split(separator).slice(column);
  const isProse = (row: Row): boolean => {
    const [first = "", ...further] = rest(row);
    // A cell that was enclosed in quotation marks had its end marked, so what follows is another cell.
    if (tidy(first) !== row.cells[column] || (!header && first.startsWith(" "))) return false;
    const goesOn = (cell: string, index: number): boolean =>
      /^(?:["'”’»)]*(?: |$))/.test(cell) || (/^\d/.test(cell) && /\d$/.test(further[index - 1] ?? first));
    return further.every(goesOn);
  };
  const overfull = rows.filter(({ cells }) => cells.slice(column + 1).some(Boolean));
  const prose = new Set(overfull.filter(isProse));
  if (header?.cells.length !== column + 1 && prose.size <= overfull.length * PROSE_SHARE) return rows;
  return rows.map((row) =>
    prose.has(row) ? { ...row, cells: [...row.cells.slice(0, column), tidy(rest(row).join(separator))] } : row,
  );
}

/** The rows of a CSV file of verses. A quotation that runs over several verses does not make them one row. */
export async function verseRows(table: DelimitedText, columns: ReferenceColumns, source: Source): Promise<Row[]> {
  const { text, lines, separator } = table;
  const areLeading = columns.every((column, index) => column === index);
  let isWellQuoted = true;
  const rows = await parseTable(text, source.file, separator).catch((error) => {
    if (!areLeading || !(error instanceof ElakaError) || error.place?.line === undefined) throw error;
    isWellQuoted = false;
    return [];
  });
  const starts = isWellQuoted && rows.length === lines.length ? [] : linesWithReferences(table, columns);
  const swallowing = rowSpanning(rows, starts, 1);
  if (areLeading) {
    return withLastCellWhole(
      isWellQuoted && !swallowing ? rows : await rowsOneByOne(table, starts, source),
      table,
      columns,
    );
  }
  if (!swallowing) return rows;
  const way = 'Quote the whole cell and double each " inside it, or separate the cells with tabs.';
  throw new ElakaError(`a quotation mark opens a cell that runs over the verses below. ${way}`, {
    file: source.file,
    line: swallowing.line,
  });
}

/** Names the cells of a table without references that run over several lines which each look like a row. */
export function reportSwallowedRows(rows: readonly Row[], { lines, separator }: DelimitedText, source: Source): void {
  const warnings = new Warnings(source);
  rows.forEach(({ line, cells }, index) => {
    const own = lines
      .slice(line - 1, (rows[index + 1]?.line ?? Infinity) - 1)
      .filter((text) => /[\p{L}\p{N}]/u.test(text));
    if (own.length < 2 || cells.length < 2 || own.some((text) => text.split(separator).length < cells.length)) return;
    const fault =
      "has a quotation mark that makes one row of several lines. If they are rows, separate cells with tabs.";
    warnings.add(quoted(own[0]), fault, line);
  });
  warnings.report();
}
