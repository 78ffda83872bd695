import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { checkProject } from "../../src/tasks/dictionary/check.js";
import { elaka } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { inEnglish, toyVerses, verseTable } from "../support/toy-language.js";

const clean = toyVerses(400, 5, 10);

/** The reference has a term that only a few verses have. */
const TERM_LINES = Array.from({ length: 30 }, (_, n) => 300 + 3 * n);
const english = clean.map((words, line) => [...inEnglish(words), ...(TERM_LINES.includes(line) ? ["grace"] : [])]);

async function projectOf(verses) {
  const texts = folderWith({ "toy.tsv": verseTable(verses), "english.tsv": verseTable(english) });
  const out = join(texts, "project");
  await buildProject(join(texts, "toy.tsv"), { reference: [join(texts, "english.tsv")], out });
  return out;
}

const faithful = () => clean.map((words, line) => [...words, ...(TERM_LINES.includes(line) ? ["neema"] : [])]);
const longAfter = (start) => clean.findIndex((words, line) => line >= start && words.length === 10);
const [SHORTENED, LENGTHENED, REPLACED] = [longAfter(100), longAfter(140), longAfter(180)];
const SLIP = TERM_LINES[20];
const unused = (line) =>
  clean.flat().filter((word, at, all) => !clean[line].includes(word) && all.indexOf(word) === at);

let folder: string;
const found = (kind) => checkProject(folder).filter((finding) => finding.kind === kind);

beforeAll(async () => {
  const verses = faithful();
  for (let line = 20; line < 28; line++) verses[line] = clean[line + 1];
  verses[SHORTENED] = clean[SHORTENED].slice(0, 4);
  verses[LENGTHENED].push(...unused(LENGTHENED).slice(0, 7));
  verses[REPLACED] = unused(REPLACED).slice(0, 10);
  verses[SLIP] = [...clean[SLIP], "nemea"];
  for (const line of TERM_LINES.slice(0, 3)) verses[line] = [...clean[line], "fadhili"];
  folder = await projectOf(verses);
});

test("a faithful translation gives no findings", async () => {
  expect(checkProject(await projectOf(faithful()))).toEqual([]);
});

test("a run of shifted verses is one finding, with its direction", () => {
  expect(found("shift")).toMatchObject([
    { lines: [20, 21, 22, 23, 24, 25, 26, 27], message: expect.stringContaining("1 verse later") },
  ]);
});

test("an omission quotes the reference's words that are not rendered", () => {
  expect(found("omission")).toMatchObject([
    { lines: [SHORTENED], message: expect.stringContaining(english[SHORTENED].slice(4).join(" ")) },
  ]);
});

test("an addition names the words that were added", () => {
  expect(found("addition")).toMatchObject([{ lines: [LENGTHENED], words: unused(LENGTHENED).slice(0, 7) }]);
});

test("a verse of other words is a mismatch", () => {
  expect(found("mismatch")).toMatchObject([{ lines: [REPLACED] }]);
});

test("a second rendering of a term is listed with its verses", () => {
  expect(found("term")).toMatchObject([{ words: ["fadhili", "neema"], labels: ["LUK 16:1", "LUK 16:4", "LUK 16:7"] }]);
});

test("a rare form with two letters swapped is a likely slip", () => {
  expect(found("spelling")).toMatchObject([{ words: ["nemea", "neema"], lines: [SLIP] }]);
});

test("the command cites the text's own verse numbers, and names the references when given a wrong one", () => {
  expect(elaka(["check", folder]).stdout).toContain("Shifted verses: 1\n  LUK 2:1 to LUK 2:8: ");
  expect(elaka(["check", folder, "--reference", "french"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Choose from english"),
  });
});
