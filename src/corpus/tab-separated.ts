/** Tab-separated text. A quotation mark in it is text, unless a spreadsheet has plainly put it there. */
import type { Row } from "./rows.js";

/**
 * A cell as a spreadsheet quotes it, up to Excel's longest. It may hold tabs or line breaks but not both, for that is
 * a quotation that runs over several verses.
 */
const QUOTED_CELL = /(?<=^|\t)"(?:(?:[^"\t]|""){1,32767}|(?:[^"\n]|""){1,32767})"(?=\t|$)/gm;
/** Stands for a line break inside a cell, so that lines can still be counted. No text has this character. */
const LINE_BREAK = "\0";
/** Fewer cells than this may be whole quotations by chance. */
const FEWEST_QUOTED = 3;

function isEnclosed(cell: string): boolean {
  return /^".*"$/s.test(cell) && !cell.slice(1, -1).replaceAll('""', "").includes('"');
}

function unquoted(cell: string): string {
  return cell.slice(1, -1).replaceAll('""', '"');
}

/** Excel quotes every cell that has a comma, even between tabs. No writer of quotations is so regular. */
function quotesCommas(rows: readonly Row[]): boolean {
  const withComma = rows.flatMap(({ cells }) => cells.filter((cell) => cell.includes(",")));
  return withComma.length >= FEWEST_QUOTED && withComma.every(isEnclosed);
}

/** A quoted cell with nothing in it that would end a cell or a row. */
function mended(cell: string): string {
  return /[\t\n]/.test(cell) ? unquoted(cell).replaceAll("\t", " ").replaceAll("\n", LINE_BREAK) : cell;
}

export function tabSeparatedRows(lines: readonly string[]): Row[] {
  const text = lines.join("\n");
  const hasQuotedCells = text.includes("\t") && !text.replace(QUOTED_CELL, "").includes('"');
  let next = 1;
  const rows = (hasQuotedCells ? text.replace(QUOTED_CELL, mended) : text).split("\n").map((row) => {
    const line = next;
    next += row.split(LINE_BREAK).length;
    return { line, cells: row.replaceAll(LINE_BREAK, "\n").split("\t") };
  });
  const isExcel = quotesCommas(rows);
  return rows.map(({ line, cells }) => {
    const isQuoted = (cell: string): boolean =>
      isEnclosed(cell) && (isExcel || cell.includes('""') || isEnclosed(cells[0]));
    return { line, cells: cells.map((cell) => (isQuoted(cell) ? unquoted(cell) : cell)) };
  });
}
