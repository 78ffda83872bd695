/** Elaka's own tables, coming back: the review sheet with its edits, and the TSV export. */
import type { ReadOptions } from "../../core/decode.js";
import { ElakaError, located, type Place } from "../../core/errors.js";
import { Omissions } from "../../corpus/omissions.js";
import { filledCells, HEADER_ROWS, haveSameCells, isDate, type Row } from "../../corpus/rows.js";
import type { Sheet } from "../../corpus/workbook.js";
import type { Decision } from "../../review/decisions.js";
import type { GlossDecision } from "../../review/word-decisions.js";
import { splitItems } from "../../text/as-typed.js";

export interface Review {
  /** The glosses that were accepted already when the table was exported. */
  standing: Decision[];
  /** What the reviewer changed. */
  edits: Decision[];
}

const YES = /^(?:y|yes|ok|accept(?:ed)?|true|1|oui|o|s[ií]|sim|ya|ndi[yv]?o|да|[✓✔√])$/i;
const NO = /^(?:n|no|reject(?:ed)?|false|0|non|não|tidak|hapana|нет|[✗✘])$/i;
/** Columns that, side by side, mark a table as Elaka's, whatever else has been deleted from it. */
const OWN_HEADERS = [["exported gloss"], ["confidence", "status"], ["headword", "confidence"], ["headword", "verdict"]];

/** All the columns that Elaka writes. Any other was added by the reviewer. */
const OWN_COLUMN =
  /^(?:(?:exported )?(?:headword|gloss)|verdict|status|confidence|count|language|class|homograph|sense|morph type|plural|forms|verse|example|translation|credit)$/;

function verdictOf(cell: string, place: Place): "accepted" | "rejected" | undefined {
  if (!cell) return undefined;
  if (YES.test(cell)) return "accepted";
  if (NO.test(cell)) return "rejected";
  throw new ElakaError(`"${cell}" is not a verdict. Write yes or no under Verdict, or leave it empty.`, place);
}

/** Adds what a row says to the review. If some of the row cannot be used, returns the reason. */
function readRow(
  cell: (column: string) => string | undefined,
  place: Place,
  { standing, edits }: Review,
): string | undefined {
  const [word = "", gloss = "", status = "machine"] = ["headword", "gloss", "status"].map(cell);
  const wasWord = cell("exported headword") || word;
  // Where the exported gloss is not shown, a row that the reviewer added is known by its empty status.
  const wasGloss = cell("exported gloss") ?? (status ? gloss : "");
  const verdict = verdictOf(cell("verdict") ?? "", place);
  if (!wasWord) return "these rows have no headword, and are left out";
  if (isDate(gloss) || isDate(word)) return "a spreadsheet made a date of a cell in these rows, which are left out";
  const on = (text: string, verdict: GlossDecision["verdict"]): GlossDecision => ({
    kind: "gloss",
    word: wasWord,
    gloss: text,
    verdict,
    language: cell("language") || undefined,
  });
  if (word && word !== wasWord) edits.push({ kind: "headword", word: wasWord, headword: word });
  if (gloss !== wasGloss) {
    const typed = splitItems(gloss);
    if (wasGloss && !typed.includes(wasGloss)) edits.push(on(wasGloss, "rejected"));
    // "No" beside a corrected gloss is said of the gloss that it replaces.
    for (const item of typed) edits.push(on(item, wasGloss ? "accepted" : (verdict ?? "accepted")));
  } else if (gloss && verdict) edits.push(on(gloss, verdict));
  else if (gloss && /^(?:accepted|rejected)$/i.test(status))
    standing.push(on(gloss, verdictOf(status, place) ?? "open"));
  else if (gloss && !/^(?:machine)?$/i.test(status))
    return "these rows are left out, as their status is not accepted, rejected or machine";
  else if (verdict) return "these rows have a verdict but no gloss, and are left out";
  return undefined;
}

function headerOf(rows: readonly Row[]): number {
  const headers = rows.slice(0, HEADER_ROWS).map(({ cells }) => cells.map((cell) => cell.toLowerCase()));
  return headers.findIndex((names) => OWN_HEADERS.some((own) => own.every((name) => names.includes(name))));
}

/** The sheets of a workbook, but for the instructions that come with a review sheet. */
export function withoutInstructions(sheets: Sheet[]): Sheet[] {
  return sheets.some(({ rows }) => headerOf(rows) >= 0) ? sheets.filter(({ name }) => name !== "About") : sheets;
}

/** Undefined if the rows are some other table. A machine gloss that nobody touched gives no decision. */
export function readReview(rows: readonly Row[], file: string, options: ReadOptions): Review | undefined {
  const top = headerOf(rows);
  if (top < 0) return undefined;
  const names = rows[top].cells.map((cell) => cell.toLowerCase());
  const lost = ["headword", "gloss"].find((name) => !names.includes(name));
  if (lost) {
    throw new ElakaError(`the column "${lost}" is missing. Put it back, with that name.`, {
      file,
      line: rows[top].line,
    });
  }
  const review: Review = { standing: [], edits: [] };
  const omitted = new Omissions();
  const isAdded = (column: number): boolean =>
    !OWN_COLUMN.test(names[column] ?? "") || names.indexOf(names[column]) < column;
  for (const row of rows.slice(top + 1).filter((other) => !haveSameCells(other, rows[top]))) {
    const { line, cells } = row;
    const cell = (column: string): string | undefined =>
      names.includes(column) ? (cells[names.indexOf(column)] ?? "").replace(/^'(?='*[=+\-@"])/, "") : undefined;
    const fault = readRow(cell, { file, line }, review);
    if (fault) omitted.add(fault, filledCells(row).slice(0, 3).join(" | "), line);
    for (const added of cells.filter((text, column) => text && isAdded(column))) {
      omitted.add("these cells are outside Elaka's columns, and are not read", added, line);
    }
  }
  omitted.report(file, options);
  const status = names.indexOf("status");
  if (!names.includes("exported gloss") && rows.some(({ cells }) => cells[status]?.toLowerCase() === "machine")) {
    const way = "To keep a gloss that you typed in such a row, set its status to accepted.";
    options.onNotice?.(located(`the rows whose status is machine are not imported. ${way}`, { file }));
  }
  // A row that was copied and then changed rejects the gloss that its original may accept.
  const isRejection = (edit: Decision): number => Number(edit.kind === "gloss" && edit.verdict === "rejected");
  review.edits.sort((a, b) => isRejection(b) - isRejection(a));
  return review;
}
