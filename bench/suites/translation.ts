/**
 * The neural translator, zero-shot and tuned, beside the default and together with it, on Acts and on news. TRANSLATOR
 * names a trained model, to save half an hour.
 */
import { cpSync } from "node:fs";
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

/** `plain` and `tuned` are the same project, without and with its tuned model. */
function methodsOf(plain: string, tuned: string, model: string): Record<string, string[]> {
  return {
    "word by word": [plain, "--no-model"],
    "zero-shot": [plain, "--model", model],
    "tuned, alone": [tuned, "--model", join(tuned, "model")],
    "phrase-based": [plain],
    "tuned, together": [tuned],
  };
}

function compare(
  bench: Bench,
  methods: Record<string, string[]>,
  test: string,
  [lines, references]: string[][],
): Row[] {
  console.log(`\n${test}\n  source: ${lines[SAMPLE_LINE]}\n  reference: ${references[SAMPLE_LINE]}`);
  return Object.entries(methods).map(([method, flags]) => {
    const { stdout, seconds, megabytes } = elakaWithMemory(bench, ["translate", "--json", ...flags], lines.join("\n"));
    const made: { text: string; method: string }[] = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    const drafts = made.map(({ text }) => text);
    console.log(`  ${method}: ${drafts[SAMPLE_LINE]}`);
    return {
      test,
      method,
      used: made[0].method,
      ...scoresOf(drafts, references),
      lines: lines.length,
      seconds,
      megabytes,
    };
  });
}

export function run(bench: Bench): void {
  const model = process.env.TRANSLATOR ?? trained(bench);
  const english = withoutActs(bench, ENGLISH, "testament");
  const chosen = TESTS.filter(({ name }) => name.startsWith(process.env.LANGUAGE_CODE ?? ""));
  const rows = chosen.flatMap(({ name, news }) => {
    const project = join(bench.scratch, name);
    elaka(["build", withoutActs(bench, name, "testament"), "--reference", english, "--out", project]);
    // The default translator is learned now, so that no method's time includes that.
    elakaWithMemory(bench, ["translate", project], "a");
    const tuned = `${project}-tuned`;
    cpSync(project, tuned, { recursive: true });
    console.log(`\n${name}, tuning: ${elaka(["mt", "tune", tuned, "--model", model]).stdout.trim()}`);
    const methods = methodsOf(project, tuned, model);
    return [
      ...compare(bench, methods, `${name} Acts`, actsIn(bench, name)),
      ...(news ? compare(bench, methods, `${name} news`, newsIn(bench, news)) : []),
    ];
  });
  printTable("Translation into English, scored in lower case", rows);
}
