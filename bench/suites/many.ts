/** Pairs an hour of `align-many`, beside eflomal on the same cores. */
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { readLines } from "../../src/core/read.js";
import { saveLines } from "../bibles.js";
import { command, PAIRS, SLIDES, SOURCES, TARGETS } from "../many-run.js";
import { type Bench, elakaWithMemory, hasPeer, printTable } from "../measure.js";

/** eflomal is timed on a pair for each source and one more, since all of them would take twenty minutes. */
const SAMPLE = [0, 1, 2, 3, 4, 5].map((place) => [SOURCES[place % 5], TARGETS[3 * place + 1]]);

/** eflomal's arguments for a pair, on the very lines of tokens that the run in `out` aligned. */
function eflomalArguments(bench: Bench, out: string, pair: string[]): string[] {
  const rows = readLines(join(out, "links", pair[1], `${pair[0]}.tsv.gz`)).map((line) => line.split("\t"));
  const [source, target] = pair.map((name, side) => {
    const tokens = new Map(
      readLines(join(out, "texts", `${name}.txt`)).map((line) => line.split("\t") as [string, string]),
    );
    const lines = rows.map((row) =>
      row[side]
        .split("+")
        .map((label) => tokens.get(label))
        .join(" "),
    );
    return saveLines(bench, `${pair.join("-")}.${side}`, lines);
  });
  return ["-s", source, "-t", target, "-f", `${source}.links`, "-r", `${target}.links`];
}

/** A process on each core, which is eflomal's fastest way through many pairs too. */
async function timeEflomal(calls: string[][]): Promise<number> {
  const waiting = calls.values();
  const busySeconds = async (): Promise<number> => {
    const start = performance.now();
    for (const call of waiting)
      await promisify(execFile)("eflomal-align", call, { env: { ...process.env, OMP_NUM_THREADS: "1" } });
    return (performance.now() - start) / 1000;
  };
  const cores = await Promise.all(Array.from({ length: availableParallelism() }, busySeconds));
  return cores.reduce((sum, seconds) => sum + seconds) / cores.length;
}

function rateOf(pairs: number, seconds: number): Record<string, number> {
  const coreHours = (seconds * availableParallelism() * SLIDES.sources * SLIDES.targets) / pairs / 3600;
  return { pairs, seconds, "pairs an hour": (3600 * pairs) / seconds, "core-hours for 236,376": coreHours };
}

export async function run(bench: Bench): Promise<void> {
  const out = join(bench.scratch, "run");
  const [first, again] = [1, 2].map(() => elakaWithMemory(bench, command(bench, out, false)));
  const rows: Record<string, string | number>[] = [
    { run: "align-many, from the Bibles' files", ...rateOf(PAIRS, first.seconds), "peak MB": first.megabytes },
    { run: "again, with nothing to do", seconds: again.seconds, "peak MB": again.megabytes },
  ];
  if (hasPeer("eflomal")) {
    const seconds = await timeEflomal(SAMPLE.map((pair) => eflomalArguments(bench, out, pair)));
    rows.push({ run: "eflomal, a sample, from tokenised lines", ...rateOf(SAMPLE.length, seconds) });
  }
  printTable("5 sources x 20 New Testaments", rows);
}
