/** The texts for training translators, with the test book kept out of every step. */
import { join } from "node:path";
import { readLines } from "../src/core/read.js";
import { bleu, chrF } from "../src/score/translation.js";
import { biblePath, saveLines, testamentLines, verseReferences } from "./bibles.js";
import { type Bench, elaka } from "./measure.js";

export const ENGLISH = "eng-bsb";

type Extent = "bible" | "testament";

function inActs(bench: Bench): boolean[] {
  return verseReferences(bench).map((reference) => reference.startsWith("ACT"));
}

/** The path of a whole Bible, or of its New Testament, without Acts. */
export function withoutActs(bench: Bench, name: string, extent: Extent): string {
  const lines = extent === "bible" ? readLines(biblePath(bench, name)) : testamentLines(bench, name);
  const isTest = inActs(bench);
  return saveLines(
    bench,
    `${name}.${extent}.txt`,
    lines.map((verse, line) => (isTest[line] ? "" : verse)),
  );
}

/** The verses of Acts in a language, and in English. */
export function actsIn(bench: Bench, name: string): string[][] {
  const sides = [name, ENGLISH].map((each) => readLines(biblePath(bench, each)));
  const usable = inActs(bench).map(
    (isTest, line) => isTest && sides.every((side) => side[line] && side[line] !== "<range>"),
  );
  return sides.map((side) => side.filter((_, line) => usable[line]));
}

function englishSide(bench: Bench, extent: Extent): string {
  return `${withoutActs(bench, ENGLISH, extent)}=${join(bench.data, "vectors", "eng.vec.gz")}`;
}

/** A text without Acts, and its vectors projected from English. */
export function projectedSide(bench: Bench, name: string, extent: Extent): { text: string; vectors: string } {
  const [text, vectors] = [withoutActs(bench, name, extent), join(bench.scratch, `${name}.bin`)];
  elaka(["project", text, "--source", englishSide(bench, extent), "--out", vectors]);
  return { text, vectors };
}

/** The `--source` and `--target` arguments of `mt train`. */
export function trainingArguments(bench: Bench, sources: string[], extent: Extent = "bible"): string[] {
  const sides = sources.map((name) => projectedSide(bench, name, extent));
  return [
    ...sides.flatMap(({ text, vectors }) => ["--source", `${text}=${vectors}`]),
    "--target",
    englishSide(bench, extent),
  ];
}

/** In lower case. */
export function scoresOf(drafts: string[], references: string[]): { chrF: number; BLEU: number } {
  const [ours, theirs] = [drafts, references].map((side) => side.map((line) => line.toLowerCase()));
  return { chrF: chrF(ours, theirs), BLEU: bleu(ours, theirs) };
}
