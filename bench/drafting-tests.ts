/** Text that a project of a New Testament without Acts has not seen, and the measures of its drafts. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readLines } from "../src/core/read.js";
import { chrF } from "../src/score/translation.js";

export const ENGLISH = "eng-bsb";

/** Lines of the language, and the same lines in English. */
export type Sides = [own: string[], english: string[]];

const bibleIn = (data: string, name: string): string[] => readLines(join(data, "bibles", `${name}.txt.gz`));
const booksIn = (data: string): string[] =>
  readLines(join(data, "bibles", "vref.txt")).map((verse) => verse.slice(0, 3));

/** A line for each verse of the Bible, which is blank outside the New Testament and in Acts. */
export function trainingLines(data: string, name: string): string[] {
  const books = booksIn(data);
  const [first, last] = [books.indexOf("MAT"), books.lastIndexOf("REV")];
  return bibleIn(data, name).map((verse, line) =>
    line >= first && line <= last && books[line] !== "ACT" ? verse : "",
  );
}

/** Every `period`th of the lines that both sides have. */
export function paired(
  sides: readonly string[][],
  period = 1,
  isWanted: (line: number) => boolean = () => true,
): Sides {
  const lines = [...sides[0].keys()].filter(
    (line) => isWanted(line) && sides.every((side) => side[line] && side[line] !== "<range>"),
  );
  const [own, english] = sides.map((side) =>
    lines.filter((_, place) => place % period === 0).map((line) => side[line]),
  );
  return [own, english];
}

/** Those that the language has. */
export function testsOf(data: string, name: string): [test: string, sides: Sides][] {
  const [books, bibles] = [booksIn(data), [name, ENGLISH].map((each) => bibleIn(data, each))];
  const news = [name.slice(0, 3), "eng"].map((code) => join(data, "news", `${code}.txt.gz`));
  const tests: [string, Sides][] = [
    ["Acts", paired(bibles, 3, (line) => books[line] === "ACT")],
    ["Old Testament", paired(bibles, 9, (line) => ["GEN", "RUT", "JON", "PRO"].includes(books[line]))],
    [
      "news",
      existsSync(news[0])
        ? paired(
            news.map((path) => readLines(path)),
            10,
          )
        : [[], []],
    ],
  ];
  return tests.filter(([, [own]]) => own.length);
}

export function lowerCaseChrF(drafts: readonly string[], references: readonly string[]): number {
  const [ours, theirs] = [drafts, references].map((lines) => lines.map((line) => line.toLowerCase()));
  return chrF(ours, theirs);
}

const NEGATION = /\b(?:not?|never|cannot|nothing|none|nobody|neither|nor|without)\b|n['’]t\b/i;

/** The F1 of English drafts and their references on which lines are negative. */
export function negationF1(drafts: readonly string[], references: readonly string[]): number {
  const [ours, theirs] = [drafts, references].map((lines) => lines.map((line) => NEGATION.test(line)));
  const count = (flags: boolean[]): number => flags.filter(Boolean).length;
  return (200 * count(ours.map((flag, line) => flag && theirs[line]))) / (count(ours) + count(theirs));
}

/** The percentage of the capitalised words inside a line of both sides that its draft has too. */
export function namesKept(drafts: readonly string[], [own, english]: Sides): number {
  const namesIn = (line: string): string[] => line.match(/(?<=[\p{L}\p{N}] )[A-Z][a-z]{2,}(?![\p{L}\p{N}])/gu) ?? [];
  const kept = drafts.flatMap((draft, line) => {
    const shared = [...new Set(namesIn(own[line]))].filter((name) => namesIn(english[line]).includes(name));
    return shared.map((name) => draft.split(/[^\p{L}\p{N}]+/u).includes(name));
  });
  return (100 * kept.filter(Boolean).length) / kept.length;
}
