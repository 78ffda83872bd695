/** `align-many` and `worker`. */
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, Option } from "commander";
import type { Progress } from "../../core/run.js";
import type { AlignManyOptions, AlignManySummary } from "../../tasks/batch/align-many.js";
import type { WorkerOptions } from "../../tasks/batch/worker.js";
import { encodingOption, example, realNumber, seedOption, threadsOption } from "../options.js";
import { notify, onTerminal, print } from "../terminal.js";
import { limitOption, sourceOf } from "./vectors/options.js";

type Arguments = Omit<AlignManyOptions, "source" | "target"> &
  Partial<Record<"source" | "target" | "sourceList" | "targetList", string[]>>;

const LOG_EVERY_MS = 60_000;

const queueOption = (what: string): Option =>
  new Option("--queue <url>", `${what}, as redis://HOST:PORT; ELAKA_QUEUE_PASSWORD may hold its password`);
const patienceOption = (): Option =>
  new Option("--patience <seconds>", "give up when the queue is silent this long (default: 30)").argParser(
    realNumber(0.1, 86400),
  );

/** The lines of list files, each with a function that finds a path from the working folder or else from the list's. */
async function listed(lists: string[] = []): Promise<{ line: string; locate: (path: string) => string }[]> {
  const { readLines } = await import("../../core/read.js");
  return lists.flatMap((list) => {
    const beside = (path: string): string => resolve(dirname(list), path);
    const locate = (path: string): string => (existsSync(path) || !existsSync(beside(path)) ? path : beside(path));
    const lines = readLines(list).map((line) => line.trim().replace(/^"(.*)"$/, "$1"));
    return lines.filter((line) => line && !line.startsWith("#")).map((line) => ({ line, locate }));
  });
}

/** A long run in a log file has no progress bar, so it gets a line a minute. */
function logProgress(): (progress: Progress) => void {
  let [began, logged] = [0, 0];
  return ({ step, fraction, detail }) => {
    const now = Date.now();
    if (fraction === 0) [began, logged] = [now, now];
    if (now - logged < LOG_EVERY_MS) return;
    logged = now;
    notify(`${step}: ${detail}, ${Math.ceil(((now - began) * (1 / fraction - 1)) / 60_000)} min left`);
  };
}

function describeRun({ pairs, projected }: AlignManySummary, out: string): string {
  const failed = pairs.total - pairs.aligned - pairs.kept;
  const vectors = projected ? ` Targets with vectors: ${projected}.` : "";
  return `Pairs: ${pairs.aligned} aligned, ${pairs.kept} done before, ${failed} failed.${vectors}\nResults are in ${out}.\n`;
}

function addAlignMany(program: Command): void {
  program
    .command("align-many")
    .description("align every source with every target, and project vectors; a rerun does only what is missing")
    .option("--source <text...>", "texts to align from; TEXT=VEC also projects its vectors")
    .option("--target <text...>", "texts to align to")
    .option("--source-list <file...>", "a file with a source on each line")
    .option("--target-list <file...>", "a file with a target on each line")
    .requiredOption("--out <dir>", "the run's folder")
    .addOption(queueOption("have workers do the jobs through this server"))
    .addOption(patienceOption())
    .addOption(limitOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addHelpText(
      "after",
      example("align-many --source eng.txt=eng.vec --source fra.txt=fra.vec --target bibles/*.txt --out run"),
    )
    .action(async (options: Arguments) => {
      const { alignMany } = await import("../../tasks/batch/align-many.js");
      const sources = (await listed(options.sourceList)).map(({ line, locate }) => {
        const { text, vectors } = sourceOf(line);
        return { text: locate(text), vectors: vectors && locate(vectors) };
      });
      const targets = (await listed(options.targetList)).map(({ line, locate }) => locate(line));
      const summary = await alignMany({
        ...onTerminal(options),
        ...(process.stderr.isTTY ? {} : { onProgress: logProgress() }),
        source: [...(options.source ?? []).map(sourceOf), ...sources],
        target: [...(options.target ?? []), ...targets],
      });
      for (const { kind, name, reason } of summary.failures) notify(`Failed: ${kind} ${name}: ${reason}`);
      await print(describeRun(summary, options.out));
      if (summary.failures.length) process.exitCode = 1;
    });
}

function addWorker(program: Command): void {
  program
    .command("worker")
    .description("do the jobs that align-many puts on a queue")
    .addOption(queueOption("the server").makeOptionMandatory())
    .option("--folder <dir>", "where this machine has the run's folder (default: the same path as align-many's)")
    .option("--idle <seconds>", "stop when the queue has been empty this long", realNumber(0))
    .option(
      "--lease <seconds>",
      "how soon this worker's jobs are retaken if it dies (default: 15)",
      realNumber(1, 86400),
    )
    .addOption(patienceOption())
    .addOption(threadsOption())
    .addHelpText("after", example("worker --queue redis://localhost:6379"))
    .action(async (options: WorkerOptions) => {
      const { runWorker } = await import("../../tasks/batch/worker.js");
      const stop = new AbortController();
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
      await print(`Jobs done: ${await runWorker({ ...onTerminal(options), signal: stop.signal })}.\n`);
    });
}

export function addBatchCommands(program: Command): void {
  addAlignMany(program);
  addWorker(program);
}
