/** The rows of Elaka's own tables, coming back: the review sheet with its edits, and the TSV export. */
import type { ReadOptions } from "../../core/decode.js";
import { ElakaError, located, type Place } from "../../core/errors.js";
import { Omissions } from "../../corpus/omissions.js";
import { filledCells, HEADER_ROWS, haveSameCells, isDate, type Row } from "../../corpus/rows.js";
import type { Sheet } from "../../corpus/workbook.js";
import { type Review, type ReviewRow, reviewOf } from "./review.js";

const YES = /^(?:y|yes|ok|accept(?:ed)?|true|1|oui|o|s[ií]|sim|ya|ndi[yv]?o|да|[✓✔√])$/i;
const NO = /^(?:n|no|reject(?:ed)?|false|0|non|não|tidak|hapana|нет|[✗✘])$/i;
/** Columns that, side by side, mark a table as Elaka's, whatever else has been deleted from it. */
const OWN_HEADERS = [["exported gloss"], ["confidence", "status"], ["headword", "confidence"], ["headword", "verdict"]];

/** All the columns that Elaka writes. Any other was added by the reviewer. */
const OWN_COLUMN =
  /^(?:(?:exported )?(?:headword|gloss|class|definition)|verdict|status|confidence|count|language|homograph|sense|morph type|plural|forms|variants|verse|example|translation|credit|entry id)$/;

/** Undefined for a column that the table lacks. */
type Cells = (column: string) => string | undefined;

function verdictOf(cell: string, place: Place): "accepted" | "rejected" | undefined {
  if (!cell) return undefined;
  if (YES.test(cell)) return "accepted";
  if (NO.test(cell)) return "rejected";
  throw new ElakaError(`"${cell}" is not a verdict. Write yes or no under Verdict, or leave it empty.`, place);
}

/** The row, or the reason why it cannot be used. */
function readRow(cell: Cells, place: Place & { line: number }): ReviewRow | string {
  const [typed = "", gloss = "", status = "machine"] = ["headword", "gloss", "status"].map(cell);
  const verdict = verdictOf(cell("verdict") ?? "", place);
  if (isDate(gloss) || isDate(typed)) return "a spreadsheet made a date of a cell in these rows, which are left out";
  const wasWord = cell("exported headword") || typed;
  // Where the exported gloss is not shown, a row that the reviewer added is known by its empty status.
  const wasGloss = cell("exported gloss") ?? (status ? gloss : "");
  if (verdict && !gloss && !wasGloss) return "these rows have a verdict but no gloss, and are left out";
  const isAdded = cell("exported headword") === "";
  /** A column that cannot be compared with its export is read only in a row that the reviewer added. */
  const edit = (name: string): ReviewRow["wordClass"] => {
    const [now, was = isAdded ? "" : undefined] = [cell(name), cell(`exported ${name}`)];
    return now === undefined || was === undefined || now === was ? undefined : { now, was, isExact: true };
  };
  return {
    line: place.line,
    id: cell("entry id") || undefined,
    homograph: Number(cell("homograph")) || undefined,
    headword: { was: wasWord, now: typed || wasWord },
    gloss: { was: wasGloss, now: gloss },
    language: cell("language") || undefined,
    status: /^accepted$/i.test(status) ? "accepted" : /^rejected$/i.test(status) ? "rejected" : "open",
    verdict,
    wordClass: edit("class"),
    definition: edit("definition"),
  };
}

function headerOf(rows: readonly Row[]): number {
  const headers = rows.slice(0, HEADER_ROWS).map(({ cells }) => cells.map((cell) => cell.toLowerCase()));
  return headers.findIndex((names) => OWN_HEADERS.some((own) => own.every((name) => names.includes(name))));
}

/** The sheets of a workbook, but for the instructions that come with a review sheet. */
export function withoutInstructions(sheets: Sheet[]): Sheet[] {
  return sheets.some(({ rows }) => headerOf(rows) >= 0) ? sheets.filter(({ name }) => name !== "About") : sheets;
}

/** Stops at a heading that is gone while its column is still needed, and names one that is only gone. */
function checkColumns(header: Row, body: readonly Row[], file: string, { onNotice }: ReadOptions): void {
  const names = header.cells.map((cell) => cell.toLowerCase());
  const place = { file, line: header.line };
  const lost = ["headword", "gloss"].find((name) => !names.includes(name));
  if (lost) throw new ElakaError(`the column "${lost}" is missing. Put it back, with that name.`, place);
  if (!names.includes("exported gloss")) {
    const status = names.indexOf("status");
    if (!body.some(({ cells }) => cells[status]?.toLowerCase() === "machine")) return;
    const way = "To keep a gloss that you typed in such a row, set its status to accepted.";
    if (!names.includes("verdict"))
      onNotice?.(located(`the rows whose status is machine are not imported. ${way}`, { file }));
    else
      onNotice?.(
        located(
          `the column "Exported gloss" is missing, so a gloss that was typed over counts only with a verdict.`,
          place,
        ),
      );
  }
  if (names.includes("verdict") || !names.some((name) => name.startsWith("exported "))) return;
  const holdsVerdicts = (column: number): boolean =>
    body.some(({ cells }) => YES.test(cells[column] ?? "") || NO.test(cells[column] ?? ""));
  const renamed = names.findIndex((name, column) => !OWN_COLUMN.test(name) && holdsVerdicts(column));
  if (renamed < 0) {
    onNotice?.(located('the column "Verdict" is missing, so no yes or no is read.', place));
    return;
  }
  const column = header.cells[renamed] ? `the column "${header.cells[renamed]}"` : `column ${renamed + 1}`;
  throw new ElakaError(`the column "Verdict" is missing, and ${column} holds yes or no. Head it Verdict again.`, place);
}

/** Undefined if the rows are some other table. A machine gloss that nobody touched gives no decision. */
export function readReview(rows: readonly Row[], file: string, options: ReadOptions): Review | undefined {
  const top = headerOf(rows);
  if (top < 0) return undefined;
  const names = rows[top].cells.map((cell) => cell.toLowerCase());
  const body = rows.slice(top + 1).filter((other) => !haveSameCells(other, rows[top]));
  checkColumns(rows[top], body, file, options);
  const omitted = new Omissions();
  const isAdded = names.map((name, column) => !OWN_COLUMN.test(name) || names.indexOf(name) < column);
  const read: ReviewRow[] = [];
  // A row that was left out is nobody's entry, so that the glosses below it do not go to an earlier word.
  let above: ReviewRow | undefined;
  for (const row of body) {
    const { line, cells } = row;
    const cell: Cells = (column) =>
      names.includes(column) ? (cells[names.indexOf(column)] ?? "").replace(/^'(?='*[=+\-@"])/, "") : undefined;
    const outcome = readRow(cell, { file, line });
    const leaveOut = (cause: string): void => omitted.add(cause, filledCells(row).slice(0, 3).join(" | "), line);
    if (typeof outcome === "string") {
      leaveOut(outcome);
      if (cell("headword")) above = undefined;
    } else if (outcome.headword.was) {
      read.push(outcome);
      above = outcome;
    } else if (above && outcome.gloss.now) {
      read.push({ ...outcome, gloss: { was: "", now: outcome.gloss.now }, above });
      omitted.add("these glosses have no headword, and go with the word above", outcome.gloss.now, line);
    } else leaveOut("these rows have no headword, and are left out");
    if (!/^(?:accepted|rejected|machine)?$/i.test(cell("status") ?? "")) {
      leaveOut("the status of these rows is not accepted, rejected or machine, and is not read");
    }
    for (const added of cells.filter((text, column) => text && (isAdded[column] ?? true))) {
      omitted.add("these cells are outside Elaka's columns, and are not read", added, line);
    }
  }
  const review = reviewOf(read, file, omitted);
  omitted.report(file, options);
  return review;
}
