import { expect, test } from "vitest";
import { citationOf } from "../../src/lexicon/model.js";
import { gloss } from "../../src/tasks/dictionary/gloss.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { exportedFile } from "../../src/tasks/exchange/export.js";
import { corpus, workspace } from "./agglutinative.js";
import { articles, declarations } from "./declarations.js";

test.each([
  ["isa", "İsa", "İsa"],
  ["ışık", "Işık", "Işık"],
  ["//gam", "//Gam", "//Gam"],
  ["ung'ang'a", "uNgʼang’a", "uNgʼang’a"],
  ["isa'nın", "İsa", "İsa'nın"],
  ["ʼata", "ʼAtana", "ʼAta"],
])("the name %s, seen as %s, is cited as %s", (headword, written, cited) => {
  expect(citationOf({ headword, isName: true, written })).toBe(cited);
});

test("clicks and a dotted capital are kept in lookups, glossing and exports", async () => {
  const { own, english } = corpus();
  const respelled = own.map((line) =>
    line.replaceAll("Yohana", "İsa").replaceAll("mganga", "//gam").replaceAll("kwa ", "!gam "),
  );
  const { build, project } = workspace({}, { own: respelled, english });
  await build({ language: "tr" });
  const answers = lookup(project, ["İSA", "isa", "//Gam", "!gam"]);
  expect(answers.map(({ entry }) => entry.headword)).toEqual(["İsa", "İsa", "//gam", "!gam"]);
  expect(lookup(project, ["#na", "-na", "na,"]).map(({ count }) => count > 0)).toEqual([false, false, true]);
  expect(gloss(project, ["!Gam //gam!"])[0].words.map(({ text }) => text)).toEqual(["!Gam", "//gam"]);
  for (const format of ["lift", "mdf", "tsv", "html"]) {
    const content = Buffer.from((await exportedFile(project, { format })).bytes).toString();
    for (const word of ["İsa", "//gam", "!gam"]) expect(content, format).toContain(word);
  }
});

test("decisions follow a word that gains a letter, and stay put where it becomes two words", async () => {
  let turn = 0;
  const clicked = articles("swh")
    .replace(/\bhaki\b/gi, "//haki")
    .replace(/\buhuru\b/gi, () => (turn++ % 2 ? "!uhuru" : "=uhuru"));
  const { build, accept, accepted } = declarations({ "text.txt": clicked, "a.txt": articles("eng") });
  await build(["a.txt"], { spelling: "ng'a" });
  accept("en", { haki: "fairness", uhuru: "leave" });
  const notices: string[] = [];
  await build(["a.txt"], { spelling: "", onNotice: (notice) => notices.push(notice) });
  expect(["//haki", "uhuru", "!uhuru"].map(accepted)).toEqual([["en fairness"], ["en leave"], []]);
  expect(notices.join("\n")).toMatch(/haki to \/\/haki.*now several: uhuru \(now/s);
  await build(["a.txt"]);
  expect(accepted("//haki")).toEqual(["en fairness"]);
  accept("en", { "//haki": "due" });
  await build(["a.txt"], { spelling: "ng'a" });
  expect(accepted("haki")).toEqual(["en fairness", "en due"]);
});
