import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withProject } from "../../src/store/view.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { exportProject } from "../../src/tasks/exchange/export.js";
import { elan, flexStory, flextext, STORY, toolbox } from "../corpus/interlinear-files.js";
import { elaka } from "../support/command.js";
import { articles, declarations } from "./declarations.js";

const lines = (code, from, to) => articles(code).split("\n").slice(from, to);
const plain = (code, from, to) => `${lines(code, from, to).join("\n")}\n`;
const verses = (code, to) =>
  lines(code, 0, to)
    .map((line, at) => `MRK 1:${at + 1}\t${line}\n`)
    .join("");

function workspace(files) {
  const { at, project } = declarations(files);
  const notices = [];
  const path = (name) => name.replace(/[^=]+$/, at);
  const build = async (texts, references = [], options = {}) => {
    const given = { reference: references.map(path), out: project, threads: 1, onNotice: (one) => notices.push(one) };
    return (await buildProject(texts.map(at), { ...given, ...options })).settings;
  };
  const stored = () =>
    withProject(project, ({ results }) => ({ verses: results.verses(), chapters: results.chapters() }));
  return { at, project, notices, build, stored };
}

const BIBLE = { "bible.txt": verses("swh", 20), "bible-en.txt": verses("eng", 18) };
const NEWS = { "news.txt": plain("swh", 20, 30), "news-en.txt": plain("eng", 20, 30) };

test("a Bible and news find their own translations, which are one reference, and untranslated verses stay", () => {
  const { at, project, stored } = workspace({ ...BIBLE, ...NEWS });
  const references = ["--reference", at("news-en.txt"), "--reference", at("bible-en.txt")];
  const { stderr } = elaka(["build", at("bible.txt"), at("news.txt"), ...references, "--out", project]);
  expect(stderr).toContain("Kept unpaired in bible: 2 verses");
  expect(stderr).toContain("Paired 10 lines of news with news-en.");
  const { verses, chapters } = stored();
  const shown = verses.map(({ label, translations }) => [
    label,
    ...translations.map((one) => `${one.reference} ${one.text}`),
  ]);
  expect(shown.slice(17, 21)).toEqual([
    ["MRK 1:18", `0 ${lines("eng", 17, 18)}`],
    ["MRK 1:19"],
    ["MRK 1:20"],
    ["news 1", `0 ${lines("eng", 20, 21)}`],
  ]);
  expect(chapters).toEqual([
    { label: "MRK 1", book: "MRK", first: 0, count: 20 },
    { label: "news 1-10", book: "news", first: 20, count: 10 },
  ]);
  expect(lookup(project, ["elimu"])[0].examples[0].label).toBe("news 7");
});

test("of two texts that are as long, a translation finds its own by the lengths of its lines, or is told", async () => {
  const halves = { "a.txt": plain("swh", 0, 15), "b.txt": plain("swh", 15, 30), "en.txt": plain("eng", 15, 30) };
  const { build, notices } = workspace({
    ...halves,
    "c.txt": plain("swh", 0, 5),
    "d.txt": plain("swh", 5, 10),
    "short.txt": plain("eng", 5, 10),
  });
  await expect(build(["c.txt", "d.txt"], ["short.txt"])).rejects.toThrow(/could translate c or d.*"c=/);
  await expect(build(["c.txt", "d.txt"], ["e=short.txt"])).rejects.toThrow("name one of: c, d.");
  await expect(build(["a.txt", "b.txt"], ["short.txt"])).rejects.toThrow(
    "5 lines, and fits none of the texts: a has 15 lines",
  );
  const { inputs } = await build(["a.txt", "b.txt", "c.txt", "d.txt"], ["en.txt", "D=short.txt"]);
  expect(notices).toEqual(expect.arrayContaining(["Paired 15 lines of b with en.", "Paired 5 lines of d with short."]));
  expect(notices.join()).toContain("a has no translation.");
  expect(inputs.reference[1]).toMatch(/^D=.*short\.txt$/);
});

test("translations in two languages stay apart, whichever texts they have", async () => {
  const { build } = workspace({ ...BIBLE, ...NEWS, "habari.txt": plain("fra", 20, 30) });
  const { references } = await build(["bible.txt", "news.txt"], ["bible-en.txt", "habari.txt", "news-en.txt"]);
  expect(references.map(({ language, files }) => `${language} ${files.map(({ name }) => name)}`)).toEqual([
    "en bible-en,news-en",
    "fr habari",
  ]);
});

test("a translation that is given as a text is asked about, and so is a text given twice", async () => {
  const { build } = workspace({ "a.txt": articles("eng"), "b.txt": articles("fra") });
  await expect(build(["text.txt", "b.txt"], ["text=a.txt"])).rejects.toThrow(/b \(.*another language than text/);
  await expect(build(["text.txt", "text.txt"], ["a.txt"])).rejects.toThrow("given twice");
});

test("a folder of stories needs no Bible and no reference, and keeps labels, speakers and times", async () => {
  const { at, project, build, stored, notices } = workspace({
    "stories/1.eaf": elan(STORY),
    "stories/1.wav": "",
    "stories/2.txt": toolbox(STORY),
    "stories/3.flextext": flextext(flexStory("Fisi", STORY.slice(0, 1)), flexStory("Nje", STORY.slice(2))),
    "stories/consent.txt": "signed",
  });
  const { references } = await build(["stories"]);
  expect(references).toMatchObject([{ language: "en", verses: 8 }]);
  expect(notices[0]).toContain("not read: consent.txt.");
  const { verses } = stored();
  expect(verses.map(({ label }) => label).join()).toBe("1 1,1 2,1 3,Fisi.1,Fisi.2,Fisi.3,Fisi (2) 1.1,Nje 1.1");
  expect(verses[1]).toMatchObject({
    speaker: "B",
    times: [2000, 3500],
    translations: [{ text: STORY[1].translation }],
  });
  await exportProject(project, { format: "flextext", out: at("nje.flextext"), passage: ["nje"] });
  expect(readFileSync(at("nje.flextext"), "utf8").match(/<phrase[ >]/g)).toHaveLength(1);
  await expect(
    exportProject(project, { format: "flextext", out: at("stories/3.flextext"), overwrite: true }),
  ).rejects.toThrow(/input/);
});

test("a second version of a book is cited by its name, and a sister's project lends only its scripture", async () => {
  const { at, project, build, stored } = workspace({
    ...BIBLE,
    ...NEWS,
    "draft.txt": verses("swh", 3),
    "zulu.txt": verses("zul", 20),
  });
  await build(["news.txt", "bible.txt", "draft.txt"], ["bible-en.txt", "news-en.txt"]);
  expect(stored().chapters.map(({ label }) => label)).toEqual(["news 1-10", "MRK 1", "draft MRK 1"]);
  const { references } = await build(["zulu.txt"], [], { related: project, out: at("zulu") });
  expect(references).toMatchObject([{ language: "en", verses: 18 }]);
});
