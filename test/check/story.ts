/** A made-up text with names, numbers and a negative prefix, beside English, for tests that change its meaning. */
import { join } from "node:path";
import { Random } from "../../src/core/random.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { folderWith } from "../support/scratch.js";
import { TOY_WORDS } from "../support/toy-language.js";

const NAMES = { Petro: "Peter", Paulo: "Paul", Yeremia: "Jeremiah", Musa: "Moses", Daudi: "David", Hana: "Anna" };
const VERBS = { ona: "see", leta: "bring", penda: "love", taka: "want", pata: "find", uza: "sell", beba: "carry" };
const NUMBERS = { mbili: "two", tatu: "three", tano: "five", saba: "seven", "500": "five hundred", "40": "forty" };

export type Pair = [text: string, english: string];

/** Thirty verses to a chapter, half of them in Mark and half in Luke. */
export const VERSES = 600;
export const labelOf = (line: number) =>
  `${line < VERSES / 2 ? "MRK" : "LUK"} ${1 + Math.floor((line % (VERSES / 2)) / 30)}:${1 + (line % 30)}`;

export function story(): Pair[] {
  const random = new Random(3);
  return Array.from({ length: VERSES }, () => {
    const [[name], [verb], [number], [first, second, third]] = [NAMES, VERBS, NUMBERS, TOY_WORDS].map((words) =>
      random.shuffle(Object.entries(words)),
    );
    const isNegative = random.uniform() < 0.3;
    return [
      `Basi ${name[0]} ${isNegative ? "hata" : "ata"}${verb[0]} ${first[0]} ${number[0]} na ${second[0]} katika ${third[0]}.`,
      `And ${name[1]} will ${isNegative ? "not " : ""}${verb[1]} ${number[1]} ${first[1]} and the ${second[1]} in the ${third[1]}.`,
    ];
  });
}

/** Builds the first column against each of the others, which are named `english`, `second` and so on. An empty verse is left out. */
export async function buildStory(verses: string[][], out = join(folderWith(), "project")) {
  const names = ["story.tsv", "english.tsv", "second.tsv"].slice(0, verses[0].length);
  const table = (side: number) =>
    verses.map((one, line) => (one[side] ? `${labelOf(line)}\t${one[side]}\n` : "")).join("");
  const texts = folderWith(Object.fromEntries(names.map((name, side) => [name, table(side)])));
  const [text, ...reference] = names.map((name) => join(texts, name));
  await buildProject(text, { reference, out, force: true, threads: 1 });
  return out;
}

/** Rewrites one side of the first verse from `from` on that matches, and gives its line. */
export function change(verses: string[][], from: number, pattern: RegExp, replacement: string, side = 0) {
  const line = verses.findIndex((one, at) => at >= from && pattern.test(one[side]));
  verses[line][side] = verses[line][side].replace(pattern, replacement);
  return line;
}
