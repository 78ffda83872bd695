/** Tables without references, whose rows are plain lines. */
import { ElakaError } from "../../core/errors.js";
import { checkBookIn, parseReference } from "../../scripture/reference.js";
import { HEADER_ROWS, hasSeveralCells, type Row } from "../rows.js";
import { indexOfPart } from "./parts.js";
import { plainLines, type Source, type TextContent } from "./reading.js";
import { HEADERS, namedColumns } from "./reference-columns.js";
import { chooseColumn, filledColumns, longColumns, reportUnreadColumns } from "./text-columns.js";
import { quoted, Warnings } from "./warnings.js";

/** Refuses a table that was meant to have references. */
function checkHasNoReferences(first: readonly Row[], { file, part }: Source): void {
  for (const { cells, line } of first) {
    checkBookIn(cells[0], { file, line });
    checkBookIn(`${cells[0]} ${cells[1]}:${cells[2]}`, { file, line });
  }
  if (part !== undefined) return;
  if (first.filter((row) => !hasSeveralCells(row) && parseReference(row.cells[0])).length > first.length / 2) {
    throw new ElakaError("this table has references but no text. Put each verse beside its reference.", { file });
  }
  if (namedColumns(first).length) {
    throw new ElakaError("the columns of book, chapter and verse hold no references. Write them as MAT, 1, 2.", {
      file,
    });
  }
  if (first.some(({ cells }) => HEADERS.slice(1).every((header) => cells.some((cell) => header.test(cell))))) {
    throw new ElakaError("this table names no book. Add a column Book, or name the file after the book: MAT.csv.", {
      file,
    });
  }
}

/** A header is known by the user's naming one of its cells. */
export function readLineTable(rows: readonly Row[], source: Source): TextContent {
  const { file, part } = source;
  const first = rows.slice(0, HEADER_ROWS);
  checkHasNoReferences(first, source);
  const isNamed = part !== undefined && !/^\d+$/.test(part);
  const headerRow = isNamed ? first.findIndex(({ cells }) => indexOfPart(cells, part) >= 0) : -1;
  const body = rows.slice(headerRow + 1);
  const columns = filledColumns(body, rows[headerRow], []);
  const long = longColumns(columns);
  if (part === undefined && long.length > 1) {
    const way = `Add one, or read a column as plain lines by its number or header, as in ${file}#${long[0].name}.`;
    throw new ElakaError(`this table has no column of references such as "MAT 1:1". ${way}`, { file });
  }
  const chosen = chooseColumn(columns, source);
  if (!chosen) return plainLines([]);
  const warnings = new Warnings(source);
  for (const { cells, line } of rows.slice(0, Math.max(0, headerRow))) {
    warnings.add(quoted(cells.join(" ")), "is above the header, so it is left out.", line);
  }
  warnings.report();
  const unread = columns.filter((column) => column !== chosen);
  reportUnreadColumns(body, chosen, unread, source);
  const lines = new Array<string>(rows.at(-1)?.line ?? 0).fill("");
  for (const { line, cells } of body) lines[line - 1] = cells[chosen.index] ?? "";
  return { ...plainLines(lines), languageName: chosen.header };
}
