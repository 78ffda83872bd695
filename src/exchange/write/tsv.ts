/** A table with a row for each gloss. */
import { tidy } from "../../corpus/text.js";
import { type Edition, filedHeadword, listedForms } from "../edition.js";

const HEADER = ["headword", "gloss", "confidence", "status", "language", "count", "forms", "verse", "credit"];

/** An apostrophe keeps a spreadsheet from running a cell as a formula, or from reading a quotation mark as its own. */
export function tsvRow(cells: (string | number | undefined)[]): string {
  return `${cells.map((cell) => tidy(String(cell ?? "")).replace(/^(?='*[=+\-@"])/, "'")).join("\t")}\n`;
}

/** A word without a gloss has one row. The texts' credit stands once, on the first row. */
export function* formatTsv({ articles, credits }: Edition): Generator<string> {
  yield tsvRow(HEADER);
  let credit = credits.join(" ");
  for (const article of articles) {
    const { senses, entry } = article;
    const [headword, forms] = [filedHeadword(article), listedForms(article)];
    for (const sense of senses.length ? senses : [undefined]) {
      const gloss = [sense?.text, sense?.confidence.toFixed(2), sense?.status, sense?.language];
      yield tsvRow([headword, ...gloss, entry.count, forms, sense?.example?.label, credit]);
      credit = "";
    }
  }
}
