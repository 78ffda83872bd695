/** Elaka's own tables, coming back: the review sheet with its edits, and the TSV export. */
import { ElakaError, type Place } from "../../core/errors.js";
import { HEADER_ROWS, type Row } from "../../corpus/rows.js";
import { type Decision, type GlossDecision, glossKey } from "../../lexicon/review/decisions.js";

export interface Review {
  /** The glosses that were accepted already when the table was exported. */
  standing: GlossDecision[];
  /** What the reviewer changed. */
  edits: Decision[];
}

const YES = /^(?:y|yes|ok|accept(?:ed)?|true|1|oui|o|s[ií]|sim|ya|ndi[yv]?o|да|[✓✔√])$/i;
const NO = /^(?:n|no|reject(?:ed)?|false|0|non|não|tidak|hapana|нет|[✗✘])$/i;
/** Columns that, side by side, mark a table as Elaka's, whatever else has been deleted from it. */
const OWN_HEADERS = [["exported gloss"], ["confidence", "status"], ["headword", "confidence"], ["headword", "verdict"]];

function verdictOf(cell: string, place: Place): "accepted" | "rejected" | undefined {
  if (!cell) return undefined;
  if (YES.test(cell)) return "accepted";
  if (NO.test(cell)) return "rejected";
  throw new ElakaError(`"${cell}" is not a verdict. Write yes or no under Verdict, or leave it empty.`, place);
}

function readRow(cell: (column: string) => string | undefined, place: Place, { standing, edits }: Review): void {
  const [word = "", gloss = "", status = "machine"] = ["headword", "gloss", "status"].map(cell);
  const wasWord = cell("exported headword") || word;
  // Where the exported gloss is not shown, a row that the reviewer added is known by its empty status.
  const wasGloss = cell("exported gloss") ?? (status ? gloss : "");
  const verdict = verdictOf(cell("verdict") ?? "", place);
  if (!wasWord) return;
  const on = (text: string, verdict: GlossDecision["verdict"]): GlossDecision => ({
    kind: "gloss",
    word: wasWord,
    gloss: text,
    verdict,
    language: cell("language") || undefined,
  });
  if (word && glossKey(word) !== glossKey(wasWord)) edits.push({ kind: "headword", word: wasWord, headword: word });
  if (gloss !== wasGloss) {
    if (wasGloss) edits.push(on(wasGloss, "rejected"));
    // "No" beside a corrected gloss is said of the gloss that it replaces.
    if (gloss) edits.push(on(gloss, wasGloss ? "accepted" : (verdict ?? "accepted")));
  } else if (gloss && verdict) edits.push(on(gloss, verdict));
  else if (gloss && /^(?:accepted|rejected)$/i.test(status))
    standing.push(on(gloss, verdictOf(status, place) ?? "open"));
}

/** Undefined if the rows are some other table. A machine gloss that nobody touched gives no decision. */
export function readReview(rows: readonly Row[], file: string): Review | undefined {
  const headers = rows.slice(0, HEADER_ROWS).map(({ cells }) => cells.map((cell) => cell.toLowerCase()));
  const top = headers.findIndex((names) => OWN_HEADERS.some((own) => own.every((name) => names.includes(name))));
  if (top < 0) return undefined;
  const names = headers[top];
  const lost = ["headword", "gloss"].find((name) => !names.includes(name));
  if (lost) {
    throw new ElakaError(`the column "${lost}" is missing. Put it back, with that name.`, {
      file,
      line: rows[top].line,
    });
  }
  const review: Review = { standing: [], edits: [] };
  for (const { line, cells } of rows.slice(top + 1)) {
    const cell = (column: string): string | undefined =>
      names.includes(column) ? (cells[names.indexOf(column)] ?? "").replace(/^'(?='*[=+\-@"])/, "") : undefined;
    readRow(cell, { file, line }, review);
  }
  // A row that was copied and then changed rejects the gloss that its original may accept.
  const isRejection = (edit: Decision): number => Number(edit.kind === "gloss" && edit.verdict === "rejected");
  review.edits.sort((a, b) => isRejection(b) - isRejection(a));
  return review;
}
