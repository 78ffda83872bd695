import { expect, test } from "vitest";
import { readText } from "../../src/corpus/read-text.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { inEnglish, TOY_WORDS, toyVerses, verseTable } from "../support/toy-language.js";
import { decide, exported, toyProject } from "./support.js";

const shareRight = (pairs) =>
  pairs.filter(([word, gloss]) => TOY_WORDS[word.toLowerCase()]?.toLowerCase() === gloss.toLowerCase()).length /
  pairs.length;

test("Pharaoh lines and Burrito records link the same words to their translations", async () => {
  const folder = await toyProject();
  const rows = (await exported(folder, "pharaoh"))
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  const pairs = rows.flatMap(([, , own, theirs, links]) =>
    [...links.matchAll(/(\d+)-(\d+)/g)].map(([, from, to]) => [own.split(" ")[from], theirs.split(" ")[to]]),
  );
  expect([rows.length, ...rows[0].slice(0, 2)]).toEqual([200, "LUK 1:1", "english"]);
  expect(shareRight(pairs)).toBeGreaterThan(0.95);

  const [{ documents, records }] = JSON.parse(await exported(folder, "burrito")).groups;
  expect(documents.map(({ docid }) => docid)).toEqual(["english", "toy"]);
  expect(records.map(({ meta }) => meta.words.toReversed())).toEqual(pairs);
  const [own, theirs] = rows[0][4].split(/[- ]/).map((position) => `4200100100${Number(position) + 1}1`);
  expect(records[0].references).toEqual([[theirs], [own]]);
  await expect(exported(folder, "pharaoh", { reviewed: true })).rejects.toThrow("Nobody reviews links");
});

test("Burrito's documents have different ids though their files have one stem", async () => {
  const [verses, out] = [toyVerses(200), folderWith()];
  const reference = [fileWith("luke.eng", verseTable(verses.map(inEnglish)))];
  await buildProject(fileWith("luke.swh", verseTable(verses)), { reference, out });
  const [{ documents }] = JSON.parse(await exported(out, "burrito")).groups;
  expect(documents.map(({ docid }) => docid)).toEqual(["luke.eng", "luke.swh"]);
});

test("CoNLL-U reads back as the same verses, with their glosses and translations", async () => {
  const { segments } = await readText(fileWith("toy.conllu", await exported(await toyProject(), "conllu")));
  expect(segments.map(({ text }) => text.toLowerCase().match(/[\p{L}']+/gu))).toEqual(
    toyVerses(200).map((words) => words.map((word) => word.toLowerCase())),
  );
  expect(segments[0]).toMatchObject({ label: "LUK 1:1", translations: { text_en: expect.any(String) } });
  const glossed = segments.flatMap(({ words }) => words.filter(({ wordGloss }) => wordGloss));
  expect(shareRight(glossed.map(({ text, wordGloss }) => [text, wordGloss]))).toBeGreaterThan(0.8);
});

test("reviewed CoNLL-U has only what a person gave, and a bar in a gloss ends no attribute", async () => {
  const folder = await toyProject();
  decide(folder, "maji", "rain|water");
  const conllu = await exported(folder, "conllu", { reviewed: true });
  expect(new Set(conllu.match(/Gloss=[^|\n]+/g))).toEqual(new Set(["Gloss=rain\\pwater"]));
  expect(conllu).not.toContain("NOUN");
});
