/** A table with a row for each gloss. */
import { tidy } from "../../corpus/text.js";
import { type ExportedDictionary, partOfSpeechOf } from "../articles.js";
import type { Examples } from "../examples.js";
import { filedHeadword, glossRows, listedForms, variantsOf } from "./listing.js";

const HEADER = [
  ...["headword", "gloss", "confidence", "status", "language", "count", "forms", "verse", "credit"],
  ...["homograph", "class", "sense", "morph type", "plural", "definition", "variants"],
];

/** An apostrophe keeps a spreadsheet from running a cell as a formula, or from reading a quotation mark as its own. */
export function tsvRow(cells: (string | number | undefined)[]): string {
  return `${cells.map((cell) => tidy(String(cell ?? "")).replace(/^(?='*[=+\-@"])/, "'")).join("\t")}\n`;
}

/** A word without a gloss has one row. The texts' credit stands once, on the first row. */
export function* formatTsv({ articles, credits }: ExportedDictionary, examples: Examples): Generator<string> {
  yield tsvRow(HEADER);
  let credit = credits.join(" ");
  for (const article of articles) {
    const { count, homograph, morphType, plural } = article;
    const [headword, forms] = [filedHeadword(article), listedForms(article)];
    const labels = new Map(
      article.senses.map((sense) => [sense, examples.of(article, sense).map(({ label }) => label)]),
    );
    for (const { gloss, sense, number, definition } of glossRows(article)) {
      const meaning = [gloss?.text, gloss?.confidence.toFixed(2), gloss?.status, gloss?.language];
      const grammar = [homograph, partOfSpeechOf(article, sense, "abbreviation"), number, morphType, plural];
      yield tsvRow([
        headword,
        ...meaning,
        count,
        forms,
        sense && labels.get(sense)?.join("; "),
        credit,
        ...grammar,
        definition,
        variantsOf(article).join(", "),
      ]);
      credit = "";
    }
  }
}
