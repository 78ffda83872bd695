/** Lists of affixes that a word list's reader cannot take as they are: with a column of types, or with no glosses. */
import type { ReadOptions } from "../../core/decode.js";
import { Omissions } from "../../corpus/omissions.js";
import { filledCells, type Row } from "../../corpus/rows.js";
import { parseAffix } from "../../review/grammar/affix-inventory.js";
import { isAffix, matchingWords, splitItems } from "../../text/as-typed.js";
import { hyphenatedAs } from "../record.js";

const TYPE = /^(?:prefix|suffix|infix|stem|root)$/i;

/** A spreadsheet keeps `-ni` from being a formula by an apostrophe before it. */
const unquoted = (cell: string): string => cell.replace(/^'(?=[-=])/, "");

/** If a column says of most rows that they are a prefix or a suffix, the rows without it and with their hyphens. */
export function withTypesAsHyphens(table: readonly Row[]): Row[] {
  const rows = table.map((row) => ({ ...row, cells: row.cells.map(unquoted) }));
  const typed = rows.find(
    ({ cells }) => cells.some((cell) => /fix$/i.test(cell) && TYPE.test(cell)) && cells.length > 1,
  );
  const columns = [...(typed?.cells.keys() ?? [])];
  const column = columns.find(
    (one) => 2 * rows.filter(({ cells }) => TYPE.test(cells[one] ?? "")).length > rows.length,
  );
  if (column === undefined) return rows;
  return rows.map((row) => {
    const { cells } = row;
    const others = cells.toSpliced(column, 1);
    const form = others.findIndex(Boolean);
    if (form < 0 || !TYPE.test(cells[column] ?? "")) return { ...row, cells: others.some(Boolean) ? others : cells };
    return { ...row, cells: others.with(form, hyphenatedAs(others[form], cells[column])) };
  });
}

/** In `-ni | -LOC` the second cell is a gloss. */
function affixesIn(row: Row): string[] | undefined {
  const cells = filledCells(row);
  const isPair = cells.length === 2 && parseAffix(cells[0]).type === parseAffix(cells[1]).type;
  const items = cells.flatMap((cell) => splitItems(cell));
  return !isPair && items.every((item) => isAffix(item) && !item.includes(" ")) ? items : undefined;
}

/**
 * The affixes of the rows that hold nothing else, and the rows that remain for a word list's reader. In a list of
 * words, such a row is a stem whose gloss is missing.
 */
export function bareAffixes(
  rows: readonly Row[],
  file: string,
  options: ReadOptions,
): { affixes: string[]; rest: readonly Row[] } {
  const ofAffixes = rows.filter(({ cells }) =>
    cells.some((cell) => matchingWords(cell.split(" ")[0], "").some(isAffix)),
  );
  if (2 * ofAffixes.length < rows.length - 1) return { affixes: [], rest: rows };
  const affixes = rows.flatMap((row) => affixesIn(row) ?? []);
  const rest = rows.filter((row) => !affixesIn(row));
  const first = rows.findIndex(affixesIn);
  const hasOnlyHeadings = rest.every((row) => {
    const cells = filledCells(row);
    return !cells.join(" ").split(" ").some(isAffix) && (cells.length === 1 || rows.indexOf(row) === first - 1);
  });
  if (!hasOnlyHeadings || !affixes.length) return { affixes, rest };
  const omitted = new Omissions();
  for (const row of rest) {
    omitted.add("these have no hyphen, so they are not read as affixes", filledCells(row).join(" | "), row.line);
  }
  omitted.report(file, options);
  return { affixes, rest: [] };
}
