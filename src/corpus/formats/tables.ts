/** Chooses how to read lines or a workbook that may hold references. */
import { parseTable, parseWorkbook, separatorOf } from "../table.js";
import type { Reading, Source } from "./reading.js";
import { aboutFromHeader, readVerseLines, referenceBeforeText } from "./verse-lines.js";
import { readLineTable, readVerseTable, referenceColumns } from "./verse-table.js";

const SAMPLE_LINES = 200;

export async function readWorkbookText(bytes: Buffer, source: Source): Promise<Reading> {
  const rows = await parseWorkbook(bytes, source.file);
  const columns = referenceColumns(rows);
  return columns ? readVerseTable(rows, columns, source) : readLineTable(rows, source);
}

/** Nothing, if the lines have no references and the file is not known to be a table. */
export async function readTableText(
  text: string,
  lines: readonly string[],
  source: Source,
  isTable: boolean,
): Promise<Reading | undefined> {
  const first = lines.slice(0, SAMPLE_LINES);
  const sample = first.filter((line) => line.trim() && !line.startsWith("#"));
  const separator = separatorOf(sample.join("\n"));
  // Here a cell may be cut off, and the lines may be prose, so quotation marks that do not close are no fault yet.
  const cells = sample.map((line) =>
    line.split(separator ?? "\t").map((cell) => cell.replace(/^\s*"|"\s*$/g, "").trim()),
  );
  const columns = referenceColumns(cells.map((row, index) => ({ line: index + 1, cells: row })));
  const about = aboutFromHeader(first);
  if (columns) return { ...about, ...readVerseTable(await parseTable(text, source.file, separator), columns, source) };
  if (sample.filter((line) => referenceBeforeText(line.trim())).length > sample.length / 2) {
    return { ...about, ...readVerseLines(lines, source) };
  }
  return isTable ? readLineTable(await parseTable(text, source.file, separator), source) : undefined;
}
