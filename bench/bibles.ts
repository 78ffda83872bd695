/** The data folder's Bibles, whole or in part, as vref files. */
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLines } from "../src/core/read.js";
import type { Bench } from "./measure.js";

export function saveLines(bench: Bench, name: string, lines: string[]): string {
  const path = join(bench.scratch, name);
  writeFileSync(path, `${lines.join("\n")}\n`);
  return path;
}

/** The reference of each line of a vref file, such as `MAT 1:1`. */
export function verseReferences(bench: Bench): string[] {
  return readLines(join(bench.data, "bibles", "vref.txt"));
}

export function bibleNames(bench: Bench): string[] {
  return readdirSync(join(bench.data, "bibles"))
    .sort()
    .flatMap((file) => /^(.+)\.txt\.gz$/.exec(file)?.[1] ?? []);
}

export function biblePath(bench: Bench, name: string): string {
  return join(bench.data, "bibles", `${name}.txt.gz`);
}

/** The lines of a Bible, with those outside the New Testament blank. */
export function testamentLines(bench: Bench, name: string): string[] {
  const references = verseReferences(bench);
  const [first, last] = [references.indexOf("MAT 1:1"), references.indexOf("REV 22:21")];
  return readLines(biblePath(bench, name)).map((verse, line) => (line >= first && line <= last ? verse : ""));
}

export function testamentPath(bench: Bench, name: string): string {
  return saveLines(bench, `${name}.txt`, testamentLines(bench, name));
}
