/** The default translator in both directions, beside Thot. LANGUAGE_CODE chooses one language, since Thot takes minutes for each. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readLines } from "../../src/core/read.js";
import { saveLines } from "../bibles.js";
import {
  ENGLISH,
  lowerCaseChrF,
  namesKept,
  negationF1,
  paired,
  type Sides,
  testsOf,
  trainingLines,
} from "../drafting-tests.js";
import { type Bench, elaka, elakaWithMemory, hasPeer, median, printTable, timed } from "../measure.js";

const LANGUAGES = ["swh-onen", "nde-ebible", "luo-ebible", "sna-ebible", "fin-1938"];
const THOT = fileURLToPath(new URL("../peers/thot_translate.py", import.meta.url));
const LIBRARY = new URL("../../dist/index.js", import.meta.url).href;
/** Each of this many different verses is a call of its own, after a first call that reads the translator. */
const SINGLE_VERSES = 100;
const ONE_BY_ONE = `
  import { readFileSync } from "node:fs";
  const [folder, direction, verses] = JSON.parse(readFileSync(0, "utf8"));
  const library = await import(${JSON.stringify(LIBRARY)});
  const project = library.openProject(folder);
  const times = [];
  for (const verse of verses) {
    const start = performance.now();
    await library[direction](project, [verse]);
    times.push(performance.now() - start);
  }
  console.log(JSON.stringify(times));`;

type Row = Record<string, string | number>;
type Direction = "translate" | "draft";

interface Job {
  project: string;
  direction: Direction;
  /** Which of two sides is translated. */
  source: number;
  training: Sides;
  tests: [string, Sides][];
}

function scores({ direction, source, tests }: Job, drafts: string[][]): Row {
  const row: Row = {};
  for (const [place, [test, sides]] of tests.entries()) {
    row[test] = lowerCaseChrF(drafts[place], sides[1 - source]);
    if (test === "Acts" && direction === "translate") row.negation = negationF1(drafts[place], sides[1]);
    if (test === "news") row["names kept"] = namesKept(drafts[place], sides);
  }
  return row;
}

/** Learning is the whole first command, for one verse. Speed is that of whole commands, with start-up and reading. */
function ours(bench: Bench, job: Job): Row[] {
  const { project, direction, source, tests } = job;
  const inputs = tests.map(([, sides]) => sides[source]);
  const learning = elakaWithMemory(bench, [direction, project], inputs[0][0]);
  const draftsBy = (...flags: string[]): string[][] =>
    inputs.map((lines) =>
      elaka([direction, project, ...flags], lines.join("\n"))
        .stdout.split("\n")
        .slice(0, lines.length),
    );
  const all = elakaWithMemory(bench, [direction, project], inputs.flat().join("\n"));
  const verses = JSON.stringify([project, direction, inputs[0].slice(0, SINGLE_VERSES + 1)]);
  const [first, ...later]: number[] = JSON.parse(
    timed(process.execPath, ["--input-type=module", "-e", ONE_BY_ONE], verses).stdout,
  );
  const speed = {
    "learning, s": learning.seconds,
    "lines a second": inputs.flat().length / all.seconds,
    "first verse, ms": first,
    "later verses, ms": median(later),
    "slowest, ms": Math.max(...later),
    MB: Math.max(learning.megabytes, all.megabytes),
  };
  return [
    { system: "Elaka", ...scores(job, draftsBy()), ...speed },
    { system: "word by word", ...scores(job, draftsBy("--no-model")) },
  ];
}

/** Thot's speed is that of its decoder alone, once its model is read. It writes no capitals, so its names are not counted. */
function thot(bench: Bench, job: Job): Row {
  const { source, training, tests } = job;
  const corpus = [source, 1 - source].map((side) => saveLines(bench, `side-${side}.txt`, training[side]));
  const inputs = tests.map(([, sides], place) => saveLines(bench, `test-${place}.txt`, sides[source]));
  const { stdout } = timed("python3", [THOT, ...corpus, ...inputs]);
  const [learning, ...times]: number[] = JSON.parse(stdout.trimEnd().split("\n").at(-1) ?? "");
  const drafts = inputs.map((path) => readLines(`${path}.thot`));
  const speed = drafts.flat().length / times.reduce((sum, seconds) => sum + seconds);
  return { system: "Thot", ...scores(job, drafts), "names kept": "", "learning, s": learning, "lines a second": speed };
}

export function run(bench: Bench): void {
  const withThot = hasPeer("machine.translation.thot");
  const english = trainingLines(bench.data, ENGLISH);
  const rows: Record<Direction, Row[]> = { translate: [], draft: [] };
  for (const name of LANGUAGES.filter((one) => one.startsWith(process.env.LANGUAGE_CODE ?? ""))) {
    const [own, project] = [trainingLines(bench.data, name), join(bench.scratch, name)];
    const [text, reference] = [saveLines(bench, `${name}.txt`, own), saveLines(bench, `${ENGLISH}.txt`, english)];
    elaka(["build", text, "--reference", reference, "--out", project]);
    for (const [source, direction] of (["translate", "draft"] as const).entries()) {
      const job = { project, direction, source, training: paired([own, english]), tests: testsOf(bench.data, name) };
      const found = [...ours(bench, job), ...(withThot ? [thot(bench, job)] : [])];
      rows[direction].push(...found.map((row) => ({ language: name, ...row })));
    }
  }
  printTable("Into English: chrF in lower case", rows.translate);
  printTable("Out of English", rows.draft);
}
