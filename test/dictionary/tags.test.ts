import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { plainLines } from "../../src/corpus/formats/reading.js";
import { chooseLanguages } from "../../src/lexicon/language-tags.js";
import { articles, declarations } from "./declarations.js";

const [ENGLISH, FRENCH, ZULU, WOLOF] = ["eng", "fra", "zul", "wol"].map(articles);
const REVISED = ENGLISH.replaceAll("Everyone", "Each person").replaceAll(".", " indeed.");
const textOf = (name: string, content: string) => ({ name, path: `${name}.txt`, ...plainLines(content.split("\n")) });
const tagOf = (name: string, content: string) =>
  chooseLanguages(textOf("text", WOLOF), [textOf(name, content)], {}).references[0];

test.each([
  ["english", "en"],
  ["English NT (2)", "en"],
  ["bible_français", "fr"],
  ["Kiswahili", "sw"],
  ["anglais", "en"],
  ["zulu", "zu"],
  ["en", "en"],
  ["eng-bsb", "en"],
  ["kiz-draft", "kiz"],
  ["Swahili-English", "qab"],
  ["mar", "qab"],
  ["two-files", "qab"],
])("a reference called %s, too short to tell by, has the tag %s", (name, tag) => {
  expect(tagOf(name, "ba be\nbi bo")).toBe(tag);
});

test("a reference's words outrank its name", () => {
  expect(tagOf("translation", ENGLISH)).toBe("en");
  expect(tagOf("kjv-bible", ENGLISH)).toBe("en");
  expect(tagOf("english", FRENCH)).toBe("fr");
  expect(tagOf("eng-bsb", FRENCH)).toBe("fr");
  expect(tagOf("english", ZULU)).toBe("qab");
  expect(tagOf("translation", articles("por_BR"))).toBe("pt");
});

test("the language under study is not guessed from its words", () => {
  expect(chooseLanguages(textOf("text", articles("swh")), [], {}).text).toBe("qaa");
});

test("two columns of a table have their own languages", async () => {
  const { build } = declarations({
    "abc.tsv": "Swahili\tEnglish\tfr\tDraft\nmaji\twater\teau\tamanzi\nmoto\tfire\tfeu\tumlilo\n",
  });
  const settings = await build(["abc.tsv#English", "abc.tsv#fr", "abc.tsv#Draft"], {}, "abc.tsv#Swahili");
  expect([settings.text.language, ...settings.glossLanguages]).toEqual(["sw", "en", "fr", "qaa"]);
});

test("a renamed reference, or another translation in its language, keeps the tag and the verdicts", async () => {
  const { build, accept, accepted } = declarations({ "a.txt": ENGLISH, "b.txt": ENGLISH, "eng-c.txt": REVISED });
  await build(["a.txt"], { referenceLanguage: ["en-GB"] });
  accept("en-GB", { haki: "justice" });
  for (const name of ["b.txt", "eng-c.txt"]) {
    expect((await build([name])).glossLanguages).toEqual(["en-GB"]);
    expect(accepted("haki")).toEqual(["en-GB justice"]);
  }
});

test("French in the English file's place is French, and the English verdicts stay English", async () => {
  const { at, build, accept, accepted } = declarations({ "eng-udhr.txt": ENGLISH });
  await build(["eng-udhr.txt"]);
  accept("en", { haki: "fairness" });
  writeFileSync(at("eng-udhr.txt"), FRENCH);
  expect((await build(["eng-udhr.txt"])).glossLanguages).toEqual(["fr"]);
  expect(accepted("haki")).toEqual(["en fairness"]);
});

test("a given tag that the words contradict is kept, and pointed out", async () => {
  const notices: string[] = [];
  const { build } = declarations({ "a.txt": FRENCH });
  const settings = await build(["a.txt"], { referenceLanguage: ["en"], onNotice: (notice) => notices.push(notice) });
  expect(settings.glossLanguages).toEqual(["en"]);
  expect(notices[0]).toMatch(/has the tag en, but by its words it is in French/);
});

test("verdicts under a private tag follow it to its real one, and no other language gets that private tag", async () => {
  const { build, accept, accepted } = declarations({ "a.txt": ENGLISH, "b.txt": ZULU });
  await build(["a.txt"], { referenceLanguage: ["qab"] });
  accept("qab", { haki: "fairness" });
  expect((await build(["b.txt", "a.txt"])).glossLanguages).toEqual(["qac", "en"]);
  expect(accepted("haki")).toEqual(["en fairness"]);
  expect((await build(["a.txt", "b.txt"])).glossLanguages).toEqual(["en", "qac"]);
  expect(accepted("haki")).toEqual(["en fairness"]);
});

test("an unnamed language keeps its private tag under a new name, and passes it to no other", async () => {
  const { build, accept, accepted } = declarations({ "a.txt": ZULU, "b.txt": ZULU, "c.txt": WOLOF });
  await build(["a.txt"]);
  accept("qab", { haki: "ilungelo" });
  expect((await build(["b.txt"])).glossLanguages).toEqual(["qab"]);
  expect((await build(["c.txt"])).glossLanguages).toEqual(["qac"]);
  expect(accepted("haki")).toEqual(["qab ilungelo"]);
});

test("where the earlier build is gone, the glosses themselves show what language a private tag stood for", async () => {
  const { at, build, accept, accepted } = declarations({ "a.txt": ENGLISH, "b.txt": FRENCH });
  await build(["a.txt", "b.txt"], { referenceLanguage: ["qab", "qac"] });
  accept("qab", { haki: "right", uhuru: "freedom", sheria: "law" });
  accept("qac", { haki: "droit", uhuru: "liberté", sheria: "loi" });
  rmSync(at("project/results.sqlite"));
  await build(["b.txt", "a.txt"]);
  expect(accepted("haki")).toEqual(["fr droit", "en right"]);
});
