/** The time and memory of the commands on vectors, for one Gospel, a New Testament and ten times that. */
import { join } from "node:path";
import { readLines } from "../../src/core/read.js";
import { biblePath, saveLines, testamentLines } from "../bibles.js";
import { type Bench, elakaWithMemory, printTable } from "../measure.js";
import { englishPath, type Row, wordListPath } from "../reproduction/testing.js";

/** The text, its sister and English: languages that no default was chosen on. */
const BIBLES = ["nob-1930", "nld-svv", "eng-bsb"];
const MATTHEW = 1070;
const TEN_TESTAMENTS = 80_000;

/** The first `count` verses that all of the Bibles have, begun again if they run out. */
function parallelLines(bibles: string[][], count: number): string[][] {
  const shared = [...bibles[0].keys()].filter((line) =>
    bibles.every((bible) => bible[line] && bible[line] !== "<range>"),
  );
  return bibles.map((bible) =>
    Array.from({ length: count || shared.length }, (_, line) => bible[shared[line % shared.length]]),
  );
}

export function run(bench: Bench): void {
  const testaments = BIBLES.map((name) => testamentLines(bench, name));
  const sizes = {
    "One Gospel": parallelLines(testaments, MATTHEW),
    "New Testament": parallelLines(testaments, 0),
    "80,000 verses": parallelLines(
      BIBLES.map((name) => readLines(biblePath(bench, name))),
      TEN_TESTAMENTS,
    ),
  };
  const [embedded, mapped, made] = ["embedded", "mapped", "made"].map((name) => join(bench.scratch, `${name}.vec`));
  const vectors = englishPath(bench);
  const rows = new Map<string, Row>();
  for (const [size, texts] of Object.entries(sizes)) {
    const [text, sister, english] = texts.map((lines, index) => saveLines(bench, `${BIBLES[index]}.txt`, lines));
    const to = (out: string): string[] => ["--out", out, "--overwrite"];
    const commands = {
      embed: ["embed", text, ...to(embedded)],
      map: ["map", embedded, vectors, "--wordlist", wordListPath(bench, BIBLES[0]), ...to(mapped)],
      "induce, one word": ["induce", mapped, vectors, "vann"],
      "induce, every word": ["induce", mapped, vectors, ...to(join(bench.scratch, "dictionary.tsv"))],
      overlap: ["overlap", text, sister],
      transfer: [
        "transfer",
        text,
        "--related",
        sister,
        "--wordlist",
        wordListPath(bench, BIBLES[1]),
        "--vectors",
        vectors,
        ...to(made),
      ],
      project: ["project", text, "--source", `${english}=${vectors}`, ...to(made)],
    };
    for (const [name, args] of Object.entries(commands)) {
      const { seconds, megabytes } = elakaWithMemory(bench, args);
      rows.set(name, {
        ...(rows.get(name) ?? { Command: name }),
        [size]: `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`,
      });
    }
  }
  printTable("Commands on vectors", [...rows.values()]);
}
