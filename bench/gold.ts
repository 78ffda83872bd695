/** The data folder's sets of lines that people have linked. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readLines } from "../src/core/read.js";
import { biblePath, saveLines, verseReferences } from "./bibles.js";
import { type Bench, elaka } from "./measure.js";

export interface GoldSet {
  name: string;
  /** The arguments that name its two sides, for `align` and for eflomal alike. */
  sides: ["-s", string, "-t", string];
  /** How many lines, from the first on, people have linked. */
  linkedLines: number;
  /** The alignment error rate of a file of links. */
  errorRate(links: string): number;
  /** A Bible's verses for the set's lines, as a file. Absent if the lines are not verses. */
  versesOf?: (bible: string) => string;
}

export function goldSets(bench: Bench): GoldSet[] {
  const lineOfVerse = new Map(verseReferences(bench).map((reference, line) => [reference, line]));
  return readdirSync(join(bench.data, "alignments")).map((name) => {
    const path = (part: string): string => join(bench.data, "alignments", name, `${part}.txt.gz`);
    const unpacked = (part: string): string => saveLines(bench, `${name}.${part}`, readLines(path(part)));
    const versesOf = (bible: string): string => {
      const verses = readLines(biblePath(bench, bible));
      const lines = readLines(path("refs")).map((reference) => verses[lineOfVerse.get(reference) ?? -1] ?? "");
      return saveLines(
        bench,
        `${name}.${bible}`,
        lines.map((line) => line.replace("<range>", "")),
      );
    };
    return {
      name,
      sides: ["-s", unpacked("src"), "-t", unpacked("tgt")],
      linkedLines: readLines(path("gold")).length,
      errorRate: (links) =>
        JSON.parse(elaka(["score", "alignment", links, "--gold", path("gold"), "--json"]).stdout).aer.value,
      versesOf: existsSync(path("refs")) ? versesOf : undefined,
    };
  });
}
