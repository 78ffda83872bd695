/** `align-many` on 5 sources and 20 targets: beside eflomal, through a queue with a killed worker, and scaled up. */
import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { readLines } from "../../src/core/read.js";
import { biblePath, saveLines } from "../bibles.js";
import { type Bench, COMMAND, elakaWithMemory, hasPeer, printTable } from "../measure.js";

const SOURCES = ["eng-bsb", "fra-lsg", "deu-1912", "fin-1938", "ind-ags"];
const TARGETS =
  `alw-ebible amo-ebible arb-vandyck ceb-pinadayag chr-1860 dif-ebible ewe-ebible hau-ebible hin-irv isl-ebible
  kor-rv luo-ebible nno-1921 plt-1865 quc-tt swh-ulb tur-obt twi-asante vie-1934 zul-ces`.split(/\s+/);
const PAIRS = SOURCES.length * TARGETS.length;
/** eflomal is timed on a pair for each source and one more, since all of them would take a quarter of an hour. */
const SAMPLE = [0, 1, 2, 3, 4, 5].map((place) => [SOURCES[place % 5], TARGETS[3 * place + 1]]);
const SLIDES = { sources: 168, targets: 1407 };

function command(bench: Bench, out: string, withVectors: boolean): string[] {
  const sources = SOURCES.map((name) => biblePath(bench, name));
  if (withVectors) sources[0] += `=${join(bench.data, "vectors", "eng.vec.gz")}`;
  return [
    "align-many",
    "--source",
    ...sources,
    "--target",
    ...TARGETS.map((name) => biblePath(bench, name)),
    "--out",
    out,
  ];
}

function filesUnder(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}

function megabytesUnder(folder: string): number {
  return filesUnder(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6;
}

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

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs through a queue with two workers, kills one halfway, and returns the seconds that it took. */
async function runWithKill(bench: Bench, out: string): Promise<number> {
  const port = String(await freePort());
  const server = spawn("redis-server", ["--port", port, "--bind", "127.0.0.1", "--save", "", "--dir", bench.scratch], {
    stdio: "ignore",
  });
  const start = (args: string[]): ChildProcess =>
    spawn(process.execPath, [COMMAND, ...args, "--queue", `redis://127.0.0.1:${port}`], {
      stdio: ["ignore", "ignore", "pipe"],
    });
  await sleep(500);
  const began = performance.now();
  const children = [
    start(command(bench, out, true)),
    start(["worker", "--threads", "1"]),
    start(["worker", "--threads", "1"]),
  ];
  let done = 0;
  children[1].stderr?.on("data", (log) => {
    done += String(log).split(": done").length - 1;
    if (done >= PAIRS / 4) setTimeout(() => children[1].kill("SIGKILL"), 100);
  });
  const [status] = await once(children[0], "exit");
  const wasKilled = children[1].signalCode === "SIGKILL";
  for (const child of [...children, server]) child.kill("SIGKILL");
  if (status !== 0 || !wasKilled) throw new Error("The run through the queue failed, or ended before the kill.");
  return (performance.now() - began) / 1000;
}

function differingFiles(first: string, second: string): number {
  const [names, others] = [filesUnder(first), filesUnder(second)];
  const isSame = (name: string): boolean =>
    names.includes(name) &&
    others.includes(name) &&
    readFileSync(join(first, name)).equals(readFileSync(join(second, name)));
  return [...new Set([...names, ...others])].filter((name) => !isSame(name)).length;
}

export async function run(bench: Bench): Promise<void> {
  const [local, queued] = ["local", "queued"].map((name) => join(bench.scratch, name));
  const row = (name: string, pairs: number, { seconds, megabytes }: { seconds: number; megabytes?: number }) => ({
    run: name,
    pairs,
    seconds,
    "pairs an hour": (3600 * pairs) / seconds,
    "peak MB": megabytes ?? "",
  });
  const aligning = elakaWithMemory(bench, command(bench, local, false));
  const rows = [row("align-many, from the Bibles' files", PAIRS, aligning)];
  if (hasPeer("eflomal")) {
    const seconds = await timeEflomal(SAMPLE.map((pair) => eflomalArguments(bench, local, pair)));
    rows.push(row("eflomal, a sample, from tokenised lines", SAMPLE.length, { seconds }));
  }
  rows.push(row("again, with nothing to do", 0, elakaWithMemory(bench, command(bench, local, false))));
  const projecting = elakaWithMemory(bench, command(bench, local, true));
  rows.push(row("again with English vectors: their pairs, and 20 projections", TARGETS.length, projecting));
  if (!spawnSync("redis-server", ["--version"]).error) {
    rows.push(
      row("all of it through a queue: two workers, one killed", PAIRS, { seconds: await runWithKill(bench, queued) }),
    );
    console.log(
      `${differingFiles(local, queued)} of ${filesUnder(local).length} files differ between the local run and the queue's.`,
    );
  }
  printTable("5 sources x 20 New Testaments", rows);

  const [pairs, texts] = [SLIDES.sources * SLIDES.targets, SLIDES.sources + SLIDES.targets];
  const gigabytes = (folder: string, here: number, there: number): number =>
    (megabytesUnder(join(local, folder)) * there) / here / 1000;
  printTable(`Scaled to ${SLIDES.sources} x ${SLIDES.targets} pairs`, [
    {
      "core-hours to align": (aligning.seconds * availableParallelism() * pairs) / PAIRS / 3600,
      "links GB": gigabytes("links", PAIRS, pairs),
      "texts GB": ["texts", "work/texts"].reduce(
        (sum, folder) => sum + gigabytes(folder, SOURCES.length + TARGETS.length, texts),
        0,
      ),
      "posteriors GB": gigabytes("work/links", TARGETS.length, pairs),
      "vectors GB": gigabytes("vectors", TARGETS.length, SLIDES.targets),
    },
  ]);
}
