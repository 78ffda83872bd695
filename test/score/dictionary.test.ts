import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scoreDictionary } from "../../src/tasks/score/score-dictionary.js";
import { folderWith } from "../support/scratch.js";

const answer = (word: string, confidence: number, ...texts: string[]) =>
  `${JSON.stringify({ word, glosses: texts.map((text) => ({ text, confidence })) })}\n`;

const folder = folderWith({
  "answers.jsonl":
    answer("maji", 0.4, "sea", "Waters") +
    answer("Lia", 0.9, "weeping") +
    answer("moto", 0.1) +
    answer("jua", 0.2, "sun"),
  "test.tsv": "maji\t10\twater\nlia\t3\tcry weep\nmoto\t1\tfire\njua\t0\tsun\n",
  "list.csv": "Word;Gloss\nmaji;water\nlia;to cry\nlia;weep\nmoto;fire\njua;sun\n",
  "typed.txt": "maji = water\nlia = to cry, weep\nmoto = fire\njua = sun\n",
  "gap.tsv": "Word\tCount\tGlosses\nmaji\t10.0\twater\nlia\tn/a\tcry\nmoto\t1\tfire\njua\t0\tsun\n",
  "other.tsv": "eau\twater\n",
  "broken.jsonl": `${answer("maji", 1, "water")}maji water\n`,
});
const score = (gold: string, options = {}, answers = "answers.jsonl") =>
  scoreDictionary(join(folder, answers), { gold: join(folder, gold), ...options });

test("an unanswered word is wrong, inflections count, and words outside the text are scored apart", async () => {
  expect(await score("test.tsv")).toMatchObject({
    all: { words: 4, coverage: { value: 75 }, at1: { value: 50 }, at5: { value: 75 } },
    inText: { words: 3, at1: { value: 100 / 3 } },
    notInText: { words: 1, at1: { value: 100, low: 100, high: 100 } },
    surestThird: { words: 1, at1: { value: 100 } },
  });
  expect((await score("test.tsv", { exact: true })).all.at5.value).toBe(25);
});

test.each(["list.csv", "typed.txt"])("the word list %s scores like the same words as a word test", async (list) => {
  expect((await score(list)).all).toEqual((await score("test.tsv")).all);
});

test("chance is the hypergeometric mean, and RD = 0.10 is read where it reaches a tenth", async () => {
  const { chance, all } = await score("test.tsv", { candidates: 20 });
  expect(chance.at1).toBeCloseTo((100 * (3 * (1 / 20) + 2 / 20)) / 4);
  expect(chance.at5).toBeCloseTo((100 * (3 * (5 / 20) + 1 - (15 * 14) / (20 * 19))) / 4);
  expect([chance.kForTenth, all.atChanceTenth.value]).toEqual([2, 75]);
});

test("the plot is drawn once, and not over a file", async () => {
  const plot = join(folder, "plot.svg");
  await score("test.tsv", { plot });
  expect(readFileSync(plot, "utf8")).toMatch(/<svg.*precision.*chance/s);
  await expect(score("test.tsv", { plot })).rejects.toThrow(/--overwrite/);
});

test("a line that is no answer, a row with no count, and answers to other words, are named", async () => {
  await expect(score("test.tsv", {}, "broken.jsonl")).rejects.toThrow(/broken\.jsonl:2: this is not an answer/);
  await expect(score("gap.tsv")).rejects.toThrow(/gap\.tsv:3: this row needs/);
  await expect(score("other.tsv")).rejects.toThrow(/none of the words/);
});
