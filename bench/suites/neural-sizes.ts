/** The neural commands and their library functions by size. TRANSLATOR names a trained model. */
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { readLines } from "../../src/core/read.js";
import { bibleNames, biblePath, saveLines, testamentLines, testamentPath, verseReferences } from "../bibles.js";
import { timeCalls } from "../library.js";
import { type Bench, elaka, elakaWithMemory, printTable } from "../measure.js";
import { englishPath } from "../reproduction/testing.js";
import { ENGLISH } from "../translation-data.js";

/** A language that no setting was chosen on. */
const SOURCE = "pol-gdanska";
/** Enough for drafts of a usual length, on which their time depends. */
const QUICK_STEPS = 600;
const STREAMED_PAIRS = [200_000, 2_000_000];
const ONE_STEP = ["--steps", "1"];

type Cells = Record<string, string>;

function timeCommand(bench: Bench, ...args: string[]): string {
  const { seconds, megabytes } = elakaWithMemory(bench, args);
  return `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
}

function inMilliseconds([first, later]: [number, number]): string {
  return `${first.toFixed(0)}, then ${later.toFixed(0)} ms`;
}

/** The `--source` and `--target` arguments of `mt train`. */
function sidesOf(bench: Bench, [text, english]: string[], vectors: string): string[] {
  return ["--source", `${text}=${vectors}`, "--target", `${english}=${englishPath(bench)}`];
}

function projected(bench: Bench, [text, english]: string[]): string {
  const vectors = join(bench.scratch, "vectors.bin");
  elaka(["project", text, "--source", `${english}=${englishPath(bench)}`, "--out", vectors]);
  return vectors;
}

async function timeTranslator(bench: Bench, texts: string[], model: string, verses: string[]): Promise<Cells> {
  const path = (name: string): string => join(bench.scratch, name);
  const [vectors, project, passage] = [projected(bench, texts), path("project"), saveLines(bench, "passage", verses)];
  elaka(["build", texts[0], "--reference", texts[1], "--out", project]);
  const sides = sidesOf(bench, texts, vectors);
  // One step of tuning does not earn the model a place beside the default, so it is asked for by name.
  const tuned = join(project, "model");
  return {
    "`mt train`, one step": timeCommand(bench, "mt", "train", ...sides, ...ONE_STEP, "--out", path("model")),
    "`mt tune`, one step": timeCommand(bench, "mt", "tune", project, "--model", model, ...ONE_STEP),
    "`mt translate`": timeCommand(bench, "mt", "translate", model, passage, "--vectors", vectors),
    "`translate`, neural": timeCommand(bench, "translate", project, passage, "--model", tuned),
    "`neuralTranslate()`, a verse": inMilliseconds(timeCalls("neuralTranslate", model, [verses[0]], { vectors })),
    "`translate()`, a verse": inMilliseconds(timeCalls("translate", project, [verses[0]], { model: tuned })),
  };
}

/** With no `texts`, the built-in declarations. */
function timeLanguages(bench: Bench, texts: string[]): Cells {
  const model = join(bench.scratch, "languages");
  const languages = (...args: string[]): string => timeCommand(bench, "languages", ...args);
  const pictures = ["--svg", `${model}.tree.svg`, "--map", `${model}.map.svg`];
  return {
    "`languages train`, one step": languages("train", ...texts, ...ONE_STEP, "--out", model),
    "`languages add`": languages("add", model, saveLines(bench, "added", testamentLines(bench, "swh-ulb"))),
    "`languages vectors`": languages("vectors", model),
    "`languages near`": languages("near", model, "added"),
    "`languages tree`": languages("tree", model, ...pictures),
    "`languages sample`": languages("sample", model, "added"),
    "`nearLanguages()`": inMilliseconds(timeCalls("nearLanguages", model, "added")),
    "`sampleLanguage()`": inMilliseconds(timeCalls("sampleLanguage", model, "added")),
  };
}

/** `mt train` up to its first step, on a Bible's verses repeated as plain lines. */
function timeStreaming(bench: Bench, bibles: string[][], vectors: string, pairs: number): Cells {
  const verses = [...bibles[0].keys()].filter((line) => bibles.every((bible) => bible[line]));
  const texts = bibles.map((bible, side) => {
    const file = join(bench.scratch, `${pairs}-${side}.txt`);
    for (let written = 0; written < pairs; written += verses.length) {
      const lines = verses.slice(0, pairs - written).map((line) => `${bible[line]}\n`);
      appendFileSync(file, lines.join(""));
    }
    return file;
  });
  const args = [...sidesOf(bench, texts, vectors), ...ONE_STEP, "--out", join(bench.scratch, `${pairs}`)];
  return { Pairs: pairs.toLocaleString("en"), "`mt train`, one step": timeCommand(bench, "mt", "train", ...args) };
}

export async function run(bench: Bench): Promise<void> {
  const references = verseReferences(bench);
  const paths = [SOURCE, ENGLISH].map((name) => biblePath(bench, name));
  const bibles = paths.map((path) => readLines(path));
  const vectors = projected(bench, paths);
  const model = process.env.TRANSLATOR ?? join(bench.scratch, "model");
  if (!process.env.TRANSLATOR) {
    elaka(["mt", "train", ...sidesOf(bench, paths, vectors), "--steps", `${QUICK_STEPS}`, "--out", model]);
  }
  const mark = bibles.map((bible) => bible.map((verse, line) => (/^MRK/.test(references[line]) ? verse : "")));
  const testaments = [SOURCE, ENGLISH].map((name) => testamentLines(bench, name));
  const others = bibleNames(bench).map((name) => testamentPath(bench, name));
  const sizes = [
    { size: "Small", sides: mark, verses: 10, languages: others.slice(0, 8) },
    { size: "Usual", sides: testaments, verses: 100, languages: others },
    { size: "Large", sides: bibles, verses: 1000, languages: [] },
  ].filter(({ size }) => (process.env.SIZES ?? size).includes(size));
  const rows: Record<string, Cells> = {};
  for (const { size, sides, verses, languages } of sizes) {
    const own = { ...bench, scratch: join(bench.scratch, size) };
    mkdirSync(own.scratch);
    const texts = sides.map((lines, side) => saveLines(own, `${side}.txt`, lines));
    const passage = testaments[0].filter(Boolean).slice(2000, 2000 + verses);
    const cells = { ...(await timeTranslator(own, texts, model, passage)), ...timeLanguages(own, languages) };
    for (const [job, cell] of Object.entries(cells)) rows[job] = { ...(rows[job] ?? { Job: job }), [size]: cell };
  }
  printTable("Neural models by size", Object.values(rows));
  if (process.env.SIZES) return;
  printTable(
    "Streaming",
    STREAMED_PAIRS.map((pairs) => timeStreaming(bench, bibles, vectors, pairs)),
  );
}
