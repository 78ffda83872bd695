import { join } from "node:path";
import readWorkbook from "read-excel-file/node";
import { beforeAll, expect, test } from "vitest";
import { checkProject, markFindings } from "../../src/tasks/dictionary/check.js";
import { undoStep } from "../../src/tasks/exchange/history.js";
import { elaka } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { buildStory, change, labelOf, story } from "./story.js";

const verses = story();
const [inMark, inLuke] = [10, 310].map((from) => change(verses, from, /Petro/, "Paulo"));
const number = change(verses, 100, /saba/, "tano");
let folder: string;
const listed = (options = {}) => checkProject(folder, { order: "verse", ...options }).flatMap(({ labels }) => labels);

beforeAll(async () => {
  folder = await buildStory(verses);
});

test("the command prints both verses with the words marked, for one book", () => {
  const [text, english] = verses[inLuke];
  const { stdout } = elaka(["check", folder, "--book", "Luke"]);
  expect(stdout).toContain(text.replace("Paulo", "[Paulo]"));
  expect(stdout).toContain(english.replace("Peter", "[Peter]"));
  expect(stdout).toContain("1 finding, compared with english.");
});

test("an unknown book, kind or finding is refused with the choices", () => {
  expect(() => checkProject(folder, { book: ["JHN"] })).toThrow("It has MRK, LUK");
  expect(() => checkProject(folder, { kind: ["names"] })).toThrow("Choose from missing, shift");
  expect(() => markFindings(folder, ["MRK 9:30"], "done")).toThrow('No finding has the id or the verse "MRK 9:30"');
});

test("a mark is a step that can be undone", () => {
  const { step } = markFindings(folder, [`${labelOf(number)} words`], "done");
  expect(listed()).toEqual([inMark, inLuke].map(labelOf));
  undoStep(folder, step);
  expect(listed({ kind: ["number"] })).toEqual([labelOf(number)]);
});

test("the sheet has a row for each finding, with its note as text", async () => {
  const out = join(folderWith(), "findings.xlsx");
  markFindings(folder, [labelOf(number)], "open", { note: "=1+1 ask Asha" });
  expect(elaka(["check", folder, "--order", "verse", "--out", out]).status).toBe(0);
  const [{ data }] = await readWorkbook(out);
  expect(data.map(([verse]) => verse)).toEqual(["Verse", ...[inMark, number, inLuke].map(labelOf)]);
  expect(data[2]).toEqual(expect.arrayContaining([verses[number][0].replace("tano", "⟦tano⟧"), "=1+1 ask Asha"]));
  expect(elaka(["check", folder, "--out", out]).stderr).toContain("--overwrite");
});

test("a mark lasts through a rebuild that moves its verse, and lapses when the verse changes", async () => {
  const names = [labelOf(inMark).replace("MRK", "Mark"), labelOf(inLuke)];
  expect(elaka(["mark", folder, "not-a-fault", ...names, "--note", "Our reading"]).stdout).toContain(
    "not a fault. Our reading",
  );
  const revised = verses.map((pair) => [...pair]);
  revised[0] = ["", ""];
  revised[inLuke][0] = revised[inLuke][0].replace("Basi ", "");
  await buildStory(revised, folder);
  expect(checkProject(folder, { state: "any", kind: ["name"], order: "verse" })).toMatchObject([
    { lines: [inMark - 1], state: "not a fault", note: "Our reading" },
    { lines: [inLuke - 1], state: "open", note: "Our reading" },
  ]);
});
