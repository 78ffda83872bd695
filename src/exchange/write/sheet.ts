/** A workbook for reviewing glosses away from Elaka. `read/sheet.ts` turns its edits into decisions. */
import writeWorkbook, { type Cell } from "write-excel-file/node";
import { printable } from "../../core/escape.js";
import {
  type Article,
  type ExportedDictionary,
  filedHeadword,
  type GlossRow,
  glossRows,
  listedForms,
  partOfSpeechOf,
} from "../articles.js";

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
  Forms: 30,
  Verse: 12,
  Example: 60,
  Translation: 60,
  "Exported headword": 20,
  "Exported gloss": 22,
};

const INSTRUCTIONS = [
  "Write yes or no under Verdict to accept or reject a gloss.",
  "Type over a gloss to correct it, or add a row with a headword and a gloss.",
  "Type over a headword to file the word under another.",
  "Rows of one word with the same Sense are synonyms. Class, Homograph, Sense, Morph type and Plural are not read back.",
  "You may sort and delete rows. Leave the last two columns as they are: they show what you changed.",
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

function row(article: Article, { gloss, sense, number }: GlossRow): Cell[] {
  const example = sense?.example ?? article.example;
  return [
    text(filedHeadword(article)),
    text(gloss?.text),
    text(),
    text(gloss?.status),
    figure(gloss?.confidence),
    figure(article.count),
    text(gloss?.language),
    text(partOfSpeechOf(article, sense, "abbreviation")),
    figure(article.homograph),
    figure(number),
    text(article.morphType),
    text(article.plural),
    text(listedForms(article)),
    text(example?.label),
    text(example?.text),
    text(example?.translation?.text),
    text(filedHeadword(article)),
    text(gloss?.text),
  ];
}

/** The commonest words come first, since checking those helps most. */
export function formatSheet({ articles, credits }: ExportedDictionary): Promise<Buffer> {
  const header = Object.keys(COLUMNS).map((value): Cell => ({ value, fontWeight: "bold" }));
  const rows = articles
    .toSorted((a, b) => b.count - a.count)
    .flatMap((article) => glossRows(article).map((one) => row(article, one)));
  const columns = Object.values(COLUMNS).map((width) => ({ width }));
  return writeWorkbook([
    { sheet: "Review", data: [header, ...rows], columns, stickyRowsCount: 1, stickyColumnsCount: 1 },
    { sheet: "About", data: [...INSTRUCTIONS, ...credits].map((line) => [text(line)]), columns: [{ width: 120 }] },
  ]).toBuffer();
}
