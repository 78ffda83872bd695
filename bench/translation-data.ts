/** The texts for training translators, with the test book kept out of every step. */
import { join } from "node:path";
import { readLines } from "../src/core/read.js";
import { biblePath, saveLines, testamentLines, verseReferences } from "./bibles.js";
import { type Bench, elaka } from "./measure.js";

export const ENGLISH = "eng-bsb";

function inActs(bench: Bench): boolean[] {
  return verseReferences(bench).map((reference) => reference.startsWith("ACT"));
}

/** The path of a whole Bible, or of its New Testament, without Acts. */
export function withoutActs(bench: Bench, name: string, extent: "bible" | "testament"): string {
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

/** The `--source` and `--target` arguments of `mt train`, with each source's vectors projected from English. */
export function trainingArguments(bench: Bench, sources: string[]): string[] {
  const english = `${withoutActs(bench, ENGLISH, "bible")}=${join(bench.data, "vectors", "eng.vec.gz")}`;
  const given = sources.flatMap((name) => {
    const [text, vectors] = [withoutActs(bench, name, "bible"), join(bench.scratch, `${name}.bin`)];
    elaka(["project", text, "--source", english, "--out", vectors]);
    return ["--source", `${text}=${vectors}`];
  });
  return [...given, "--target", english];
}
