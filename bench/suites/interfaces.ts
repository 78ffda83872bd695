/** The commands, library functions and actions of the page that no other suite times by size. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { readLines } from "../../src/core/read.js";
import { biblePath, saveLines, testamentLines, verseReferences } from "../bibles.js";
import { timeCalls } from "../library.js";
import { type Bench, elaka, elakaWithMemory, printTable } from "../measure.js";
import { englishPath, type Row, wordListPath } from "../reproduction/testing.js";
import { type Call, withServer } from "../serving.js";

/** The text, its reference, its sister and a bridge: a language that no default of these commands was chosen on. */
const BIBLES = ["ces-bkr", "eng-web", "pol-gdanska", "fra-lsg"];
const PASSAGE_VERSES = 30;
const POLL_MS = 20;

type Cells = Record<string, string>;

interface Inputs {
  /** Files of `BIBLES`. */
  texts: string[];
  project: string;
  /** Verses of the text and of its reference, with spaces around punctuation. */
  source: string[];
  target: string[];
}

function inputsOf(bench: Bench, bibles: string[][], lines: number): Inputs {
  const verses = [...bibles[0].keys()].filter((line) => bibles[0][line] && bibles[1][line]);
  const [source, target] = bibles.map((bible) =>
    Array.from({ length: lines }, (_, line) => bible[verses[line % verses.length]].replace(/[,.;:!?“”()]/g, " $& ")),
  );
  const texts = bibles.map((bible, index) => saveLines(bench, `${BIBLES[index]}.txt`, bible));
  return { texts, project: join(bench.scratch, "project"), source, target };
}

async function buildFromPage(call: Call, [text, reference]: string[]): Promise<void> {
  const chosen = (path: string): object => ({ path, language: "" });
  await call("build", { texts: [chosen(text)], references: [chosen(reference)], alphabet: "" });
  while (JSON.parse(await call("status")).build.state === "running") await setTimeout(POLL_MS);
}

function timePage({ texts, project, source }: Inputs): Promise<Cells> {
  const text = source.slice(0, PASSAGE_VERSES).join("\n");
  return withServer(project, async (call) => {
    const actions = {
      build: () => buildFromPage(call, texts),
      overview: () => call("overview"),
      "gloss a chapter": () => call("gloss", { text }),
      "translate it": () => call("translate", { text }),
      check: () => call("findings"),
      "export LIFT": () => call("export", { format: "lift" }),
    };
    const cells: Cells = {};
    for (const [name, action] of Object.entries(actions)) {
      const start = performance.now();
      await action();
      cells[`Page: ${name}`] = `${((performance.now() - start) / 1000).toFixed(2)} s`;
    }
    return cells;
  });
}

function wordsOf(lines: string[]): string[] {
  return [...new Set(lines.flatMap((line) => line.toLowerCase().match(/\p{L}+/gu) ?? []))];
}

function timeCommands(bench: Bench, { texts, project, source, target }: Inputs): Cells {
  const [text, reference, sister, bridge] = texts;
  const path = (name: string): string => join(bench.scratch, name);
  const [sources, targets] = [saveLines(bench, "source", source), saveLines(bench, "target", target)];
  const [sides, links] = [
    ["-s", sources, "-t", targets],
    ["-f", path("forward"), "-r", path("reverse")],
  ];
  const passage = saveLines(bench, "passage", source.slice(0, source.length / 8));
  const [words, glosses] = [source, target].map((lines) =>
    wordsOf(lines)
      .slice(0, lines.length / 8)
      .join("\n"),
  );
  const build = ["build", text, "--reference", reference];
  elaka(["align", ...sides, ...links, "--save-model", path("model")]);
  const commands: Record<string, [args: string[], input?: string]> = {
    "`build --bridge`": [[...build, "--bridge", bridge, "--out", path("bridged")]],
    "`build --related`": [["build", sister, "--related", project, "--out", path("sister")]],
    "`build --vectors`": [[...build, "--vectors", englishPath(bench), "--out", path("projected")]],
    "`lookup`, many words": [["lookup", project], words],
    "`lookup --reverse`, many": [["lookup", project, "--reverse"], glosses],
    "`translate`, word by word": [["translate", project, passage, "--no-model"]],
    "`score dictionary`": [["score", "dictionary", project, "--gold", wordListPath(bench, BIBLES[0])]],
    "`align --load-model`": [["align", ...sides, "--load-model", path("model"), "-o", path("links")]],
    "`priors`": [["priors", ...sides, ...links, "-p", path("priors")]],
    "`symmetrize`": [["symmetrize", "-i", path("forward"), "-j", path("reverse"), "-o", path("joined")]],
    "`score alignment`": [["score", "alignment", path("links"), "--gold", path("joined")]],
    "`score translation`": [["score", "translation", sources, "--reference", targets]],
  };
  return Object.fromEntries(
    Object.entries(commands).map(([name, command]) => {
      const { seconds, megabytes } = elakaWithMemory(bench, ...command);
      return [name, `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`];
    }),
  );
}

function timeLibrary({ project, source, target }: Inputs): Cells {
  const [word] = wordsOf(source);
  const calls = {
    "`lookup()`, a word": timeCalls("lookup", project, [word]),
    "`lookup()`, an unseen form": timeCalls("lookup", project, [`${word}ami`]),
    "`lookup()`, a gloss": timeCalls("lookup", project, ["son"], { reverse: true }),
    "`gloss()`, a verse": timeCalls("gloss", project, [source[0]]),
    "`alignSentences()`, a hundredth": timeCalls(
      "alignSentences",
      source.slice(0, source.length / 100),
      target.slice(0, source.length / 100),
    ),
  };
  return Object.fromEntries(
    Object.entries(calls).map(([name, [first, later]]) => [name, `${first.toFixed(0)}, then ${later.toFixed(1)} ms`]),
  );
}

export async function run(bench: Bench): Promise<void> {
  const references = verseReferences(bench);
  const whole = (name: string): string[] => readLines(biblePath(bench, name));
  const mark = (name: string): string[] =>
    whole(name).map((verse, line) => (/^MRK/.test(references[line]) ? verse : ""));
  const sizes = [
    { size: "Small", lines: 800, read: mark },
    { size: "Usual", lines: 8000, read: (name: string) => testamentLines(bench, name) },
    { size: "Large", lines: 80_000, read: whole },
  ].filter(({ size }) => (process.env.SIZES ?? size).includes(size));
  const rows: Record<string, Row> = {};
  for (const { size, lines, read } of sizes) {
    const own = { ...bench, scratch: join(bench.scratch, size) };
    mkdirSync(own.scratch);
    const inputs = inputsOf(own, BIBLES.map(read), lines);
    const page = await timePage(inputs);
    for (const [job, cell] of Object.entries({ ...timeCommands(own, inputs), ...timeLibrary(inputs), ...page })) {
      rows[job] = { ...(rows[job] ?? { Job: job }), [size]: cell };
    }
  }
  printTable("Commands, library and page by size", Object.values(rows));
  const { seconds, megabytes } = elakaWithMemory(bench, ["demo", "ces"]);
  console.log(`\ndemo, whose texts have one size: ${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB.`);
}
