import { beforeAll, describe, expect, test } from "vitest";
import { openProject } from "../../src/store/view.js";
import { gloss } from "../../src/tasks/dictionary/gloss.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { translate } from "../../src/tasks/dictionary/translate.js";
import { elaka } from "../support/command.js";
import { corpus, NOUNS, UNSEEN, VERBS, workspace } from "./agglutinative.js";

const { build, project } = workspace();
const ask = (word: string, options = {}) => lookup(project, [word], options)[0];
beforeAll(() => build());

describe.each([
  ["prefixing", false, (word: string) => word],
  ["suffixing", true, (word: string) => [...word].reverse().join("")],
])("in a %s language", (_, suffixing, spell) => {
  const made = workspace({}, corpus(500, suffixing));
  beforeAll(() => made.build());

  test("the forms of each verb and noun make one entry, glossed with the plain English word", () => {
    const opened = openProject(made.project);
    const entries = opened.entries();
    for (const [stem, english] of Object.entries({ ...VERBS, ...NOUNS })) {
      const holders = entries.filter(({ forms }) => forms.some(({ word }) => word.includes(spell(stem))));
      expect(holders.map(({ glosses }) => glosses[0].text)).toEqual([english]);
      expect(holders[0].glosses.filter(({ text }) => text.startsWith(english))).toHaveLength(1);
    }
    opened.close();
  });

  test("a form that never occurs is cut up and glossed from its relatives", () => {
    const [answer] = lookup(made.project, [spell(UNSEEN)]);
    expect(answer).toMatchObject({ count: 0, known: true, parts: { stem: spell("penda") } });
    expect([...answer.parts.prefixes, ...answer.parts.suffixes]).toContain(spell("tu"));
    expect(answer.glosses[0].text).toBe("walk");
  });
});

test("a word that is linked to two words together is glossed with the phrase", () => {
  expect(ask("mganga").glosses.map(({ text }) => text)).toContain("witch doctor");
});

test("a word with a capital in both languages is a name, and a word that opens sentences is not", () => {
  expect(ask("yohana")).toMatchObject({
    entry: { headword: "Yohana", isName: true },
    glosses: { 0: { text: "John" } },
  });
  expect(ask("kitabu").entry?.isName).toBe(false);
});

test("an example has the very form, marked together with the word that it is linked to", () => {
  const [{ text, marks, translation }] = ask("Vitabu,").examples;
  expect(marks.map((span) => text.slice(...span))).toContain("vitabu");
  expect(translation?.marks.map((span) => translation.text.slice(...span))).toContain("books");
});

test.each(["qqxzzy", "", "12", "a\nb", "x".repeat(100_000)])(
  "a word like nothing in the text has no gloss (%#)",
  (word) => {
    expect(ask(word)).toMatchObject({ known: false, glosses: [] });
  },
);

test("a reverse lookup finds the headword from any inflection", () => {
  for (const word of ["spoon", "Spoons"]) expect(ask(word, { reverse: true }).glosses[0].text).toMatch(/^[kv]ijiko$/);
  expect(ask("submarine", { reverse: true }).glosses).toEqual([]);
});

test("a reverse lookup of a phrase gives the words that the text has for it", () => {
  const { glosses, examples } = ask("For John", { reverse: true });
  expect(glosses[0].text).toBe("kwa yohana");
  expect(examples[0].text).toContain("kwa Yohana");
});

test("glossing tells known words, guesses, unknown words and numbers apart", () => {
  const [{ words }] = gloss(project, [`${UNSEEN} kikombe qqxzzy 12`]);
  expect(words.map((word) => [word.standing, word.gloss?.text])).toEqual([
    ["guessed", "walk"],
    ["known", "cup"],
    ["unknown", undefined],
    ["known", undefined],
  ]);
});

test("a draft keeps punctuation, capitals, empty lines and the words that it has no evidence for", async () => {
  expect(await translate(project, ["Kikombe, qqxzzy na Yohana!", ""], { model: false })).toMatchObject({
    method: "word by word",
    lines: [
      { text: "Cup, qqxzzy and John!", unknown: ["qqxzzy"] },
      { text: "", unknown: [] },
    ],
  });
});

test("the command prints interlinear lines in columns", () => {
  expect(elaka(["gloss", project], { input: "Kikombe na qqxzzy.\n" }).stdout.split("\n")).toEqual([
    "Kikombe   na   qqxzzy.",
    expect.stringMatching(/^k(-i|i-)kombe {2}na {3}qqxzzy$/),
    "?-cup     and  ???",
    "",
  ]);
});

test("the command answers each line of standard input with a line of JSON", () => {
  const { stdout } = elaka(["lookup", project, "--json", "--top", "1"], { input: "\ufeffKitabu\r\n\r\nqqxzzy\r\n" });
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers).toMatchObject([
    { word: "Kitabu", glosses: [{ text: "book" }] },
    { word: "qqxzzy", glosses: [] },
  ]);
  expect(answers[0].glosses[0].confidence).toBeGreaterThan(0.8);
});

test("the demo finds that haki is a right, and names what to do next", () => {
  const { status, stdout } = elaka(["demo"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ {2}haki +n\. +right /m);
  expect(stdout).toMatch(/their glosses.*\n(?: {2}\S.*\n){3}(?:.*\n)* {2}‘.+’\n/);
  expect(stdout).toContain("elaka build");
  expect(elaka(["demo", "ndo"]).stdout).toContain("Ndonga");
  expect(elaka(["demo", "swahi"]).stderr).toContain("swh (Swahili)");
});
