/** Word by word, zero-shot and fine-tuned, on Acts and on news. TRANSLATOR names a trained model, to save half an hour. */
import { join } from "node:path";
import { readLines } from "../../src/core/read.js";
import { type Bench, elaka, elakaWithMemory, printTable } from "../measure.js";
import { actsIn, ENGLISH, scoresOf, trainingArguments, withoutActs } from "../translation-data.js";

const SOURCES = ["ces-bkr", "rus-synodal", "fin-1938", "hun-karoli", "tur-obt", "ekk-ebible"];
/** Each unseen language's New Testament, and its news where there is any. */
const TESTS = [{ name: "swh-onen", news: "swh" }, { name: "nde-ebible", news: "nde" }, { name: "luo-ebible" }];
/** Every so many of the news sentences are translated, and this line of each test is shown. */
const NEWS_PERIOD = 4;
const SAMPLE_LINE = 100;

type Row = Record<string, string | number>;

function trained(bench: Bench): string {
  const model = join(bench.scratch, "model");
  const { stdout, megabytes } = elakaWithMemory(bench, [
    "mt",
    "train",
    ...trainingArguments(bench, SOURCES),
    "--out",
    model,
  ]);
  console.log(`\n${stdout.trim()} Peak memory: ${Math.round(megabytes)} MB.`);
  return model;
}

function newsIn(bench: Bench, code: string): string[][] {
  return [code, "eng"].map((each) =>
    readLines(join(bench.data, "news", `${each}.txt.gz`)).filter((_, line) => line % NEWS_PERIOD === 0),
  );
}

function compare(bench: Bench, project: string, model: string, test: string, [lines, references]: string[][]): Row[] {
  const methods = { "word by word": ["--no-model"], "zero-shot": ["--model", model], "fine-tuned": [] };
  console.log(`\n${test}\n  source: ${lines[SAMPLE_LINE]}\n  reference: ${references[SAMPLE_LINE]}`);
  return Object.entries(methods).map(([method, flags]) => {
    const { stdout, seconds, megabytes } = elakaWithMemory(
      bench,
      ["translate", project, "--json", ...flags],
      lines.join("\n"),
    );
    const drafts = stdout
      .trimEnd()
      .split("\n")
      .map((line): string => JSON.parse(line).text);
    console.log(`  ${method}: ${drafts[SAMPLE_LINE]}`);
    return { test, method, ...scoresOf(drafts, references), lines: lines.length, seconds, megabytes };
  });
}

export function run(bench: Bench): void {
  const model = process.env.TRANSLATOR ?? trained(bench);
  const english = withoutActs(bench, ENGLISH, "testament");
  const chosen = TESTS.filter(({ name }) => name.startsWith(process.env.LANGUAGE_CODE ?? ""));
  const rows = chosen.flatMap(({ name, news }) => {
    const project = join(bench.scratch, name);
    elaka(["build", withoutActs(bench, name, "testament"), "--reference", english, "--out", project]);
    console.log(`\n${name}, tuning: ${elaka(["mt", "tune", project, "--model", model]).stdout.trim()}`);
    return [
      ...compare(bench, project, model, `${name} Acts`, actsIn(bench, name)),
      ...(news ? compare(bench, project, model, `${name} news`, newsIn(bench, news)) : []),
    ];
  });
  printTable("Translation into English, scored in lower case", rows);
}
