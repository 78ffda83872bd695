/** A workbook for reviewing glosses away from Elaka. `read/sheet.ts` turns its edits into decisions. */
import writeWorkbook, { type Cell } from "write-excel-file/node";
import { printable } from "../../core/escape.js";
import type { Example } from "../../lexicon/verse.js";
import { type Article, type ExportedDictionary, partOfSpeechOf } from "../articles.js";
import type { Examples } from "../examples.js";
import { filedHeadword, type GlossRow, glossRows, listedForms, variantsOf } from "./listing.js";

/** Each column's width, in characters. */
const COLUMNS = {
  Headword: 20,
  Gloss: 22,
  Verdict: 9,
  Status: 10,
  Confidence: 11,
  Count: 7,
  Language: 9,
  Class: 8,
  Homograph: 11,
  Sense: 7,
  "Morph type": 11,
  Plural: 16,
  Definition: 30,
  Forms: 30,
  Verse: 12,
  Example: 60,
  Translation: 60,
  "Exported headword": 20,
  "Exported gloss": 22,
  "Exported class": 14,
  "Exported definition": 30,
  "Entry id": 38,
};

const INSTRUCTIONS = [
  "Write yes or no under Verdict to accept or reject a gloss.",
  "Type over a gloss, a class or a definition to correct it.",
  "Type over a headword to rename the whole entry. If another entry has that headword, the two are merged.",
  "To add a sense, insert a row below the word and type only a gloss, or copy a row and change its gloss.",
  "To add an entry, type a row with a headword and a gloss, or copy a row and change both.",
  "Rows of one word with the same Sense are synonyms. Homograph, Sense, Morph type, Plural and the examples are not read back.",
  "You may sort and delete rows. Leave the headings, Status and the last five columns as they are: they show what you changed.",
  "Glosses whose Status is machine have not been reviewed, and rows that you leave alone change nothing.",
];

const LONGEST_CELL = 32767;

/** The format `@` keeps what is typed into the cell as text too. */
function text(value = ""): Cell {
  return { value: printable(value).slice(0, LONGEST_CELL), type: String, format: "@" };
}

function figure(value: number | undefined): Cell {
  return value === undefined ? null : { value: Number(value.toFixed(2)), type: Number };
}

function row(article: Article, { gloss, sense, number, definition }: GlossRow, examples: Example[]): Cell[] {
  const wordClass = partOfSpeechOf(article, sense, "abbreviation");
  return [
    text(filedHeadword(article)),
    text(gloss?.text),
    text(),
    text(gloss?.status),
    figure(gloss?.confidence),
    figure(article.count),
    text(gloss?.language),
    text(wordClass),
    figure(article.homograph),
    figure(number),
    text(article.morphType),
    text(article.plural),
    text(definition),
    text([...variantsOf(article), listedForms(article)].join(", ")),
    text(examples.map(({ label }) => label).join("\n")),
    text(examples.map((example) => example.text).join("\n")),
    text(examples.map(({ translation }) => translation?.text).join("\n")),
    text(filedHeadword(article)),
    text(gloss?.text),
    text(wordClass),
    text(definition),
    text(article.guid),
  ];
}

function rowsOf(article: Article, examples: Examples): Cell[][] {
  const own = new Map(article.senses.map((sense) => [sense, examples.of(article, sense)]));
  return glossRows(article).map((one) => {
    const shown = (one.sense && own.get(one.sense)) ?? [];
    return row(article, one, shown.length ? shown : [examples.ofWord(article) ?? []].flat());
  });
}

/** The commonest words come first, since checking those helps most. */
export function formatSheet({ articles, credits }: ExportedDictionary, examples: Examples): Promise<Buffer> {
  const header = Object.keys(COLUMNS).map((value): Cell => ({ value, fontWeight: "bold" }));
  const rows = articles.toSorted((a, b) => b.count - a.count).flatMap((article) => rowsOf(article, examples));
  const columns = Object.values(COLUMNS).map((width) => ({ width }));
  return writeWorkbook([
    { sheet: "Review", data: [header, ...rows], columns, stickyRowsCount: 1, stickyColumnsCount: 1 },
    { sheet: "About", data: [...INSTRUCTIONS, ...credits].map((line) => [text(line)]), columns: [{ width: 120 }] },
  ]).toBuffer();
}
