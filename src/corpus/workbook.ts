/** The tables in an xlsx workbook. */
import type { ReadOptions } from "../core/decode.js";
import { ElakaError, located } from "../core/errors.js";
import { MOST_CELLS } from "../core/limits.js";
import { firstFew } from "../core/wording.js";
import { hasSeveralCells, haveSameCells, type Row, tidyRows } from "./rows.js";
import { zipEntries } from "./zip.js";

export interface Sheet {
  name: string;
  rows: Row[];
}

/** A sheet with less than this share of the longest one's rows is a cover or a key. */
const MAIN_SHARE = 0.25;
const SHEETS_SHOWN = 5;

const isTable = ({ rows }: Sheet): boolean => rows.some(hasSeveralCells);

/** The reader of workbooks fills in every cell up to the furthest one, so a stray cell far away would use all memory. */
function checkExtent(xml: string, file: string): void {
  let [rows, columns] = [0, 1];
  for (const [, letters, digits] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns <= MOST_CELLS) return;
  const way = "Delete the stray cells below and to the right of the table.";
  throw new ElakaError(`a sheet spans more than ${MOST_CELLS / 1e6} million cells, which is the limit. ${way}`, {
    file,
  });
}

/** A date is written the same way in every time zone, and without its time at midnight. */
function textOf(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON() ?? "#VALUE!").replace(/(?:T00:00:00)?\.\d+Z$/, "") : String(cell ?? "");
}

/** The sheets that are not empty. Those that have more than a cell in some row come first. */
export async function parseSheets(bytes: Buffer, file: string): Promise<Sheet[]> {
  for (const entry of await zipEntries(bytes, file)) checkExtent(entry.read().toString("latin1"), file);
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const workbook = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => {
    throw new ElakaError("this is not a workbook that Elaka can read. Save it again as .xlsx or CSV.", { file });
  });
  const sheets = workbook.map(({ sheet, data }) => ({
    name: sheet,
    rows: tidyRows(data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))),
  }));
  return sheets.filter(({ rows }) => rows.length).sort((a, b) => Number(isTable(b)) - Number(isTable(a)));
}

export function reportUnread(sheets: readonly Sheet[], file: string, { onNotice }: ReadOptions): void {
  if (!sheets.length) return;
  const names = firstFew(
    sheets.map(({ name }) => `"${name}"`),
    SHEETS_SHOWN,
  );
  onNotice?.(located(`these sheets are not read: ${names}. To read one, save it as a file of its own.`, { file }));
}

/** The rows of the first sheet of some length, and of all that have the same header. The rest are reported. */
export function mainTable(sheets: readonly Sheet[], file: string, options: ReadOptions): Row[] {
  const longest = Math.max(...(sheets.some(isTable) ? sheets.filter(isTable) : sheets).map(({ rows }) => rows.length));
  const main = sheets.find(({ rows }) => rows.length >= MAIN_SHARE * longest);
  if (!main) return [];
  const header = main.rows.find(hasSeveralCells);
  const others = sheets.filter((sheet) => sheet !== main);
  const sequels = others.filter(({ rows }) => header && haveSameCells(rows.find(hasSeveralCells), header));
  reportUnread(
    others.filter((sheet) => !sequels.includes(sheet)),
    file,
    options,
  );
  return main.rows.concat(...sequels.map(({ rows }) => rows.toSpliced(rows.findIndex(hasSeveralCells), 1)));
}

export async function parseWorkbook(bytes: Buffer, file: string, options: ReadOptions = {}): Promise<Row[]> {
  return mainTable(await parseSheets(bytes, file), file, options);
}
