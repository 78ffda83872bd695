/** Whether a run through a queue, with a worker killed midway, gives a local run's files; and how large those are. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { command, filesUnder, PAIRS, SLIDES, SOURCES, TARGETS } from "../many-run.js";
import { type Bench, COMMAND, elakaWithMemory, printTable } from "../measure.js";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs through a queue with two workers, and kills one halfway. */
async function runWithKill(bench: Bench, out: string): Promise<void> {
  const port = String(await freePort());
  const server = spawn("redis-server", ["--port", port, "--bind", "127.0.0.1", "--save", "", "--dir", bench.scratch], {
    stdio: "ignore",
  });
  const start = (args: string[]): ChildProcess =>
    spawn(process.execPath, [COMMAND, ...args, "--queue", `redis://127.0.0.1:${port}`], {
      stdio: ["ignore", "ignore", "pipe"],
    });
  await sleep(1000);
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
  const { megabytes } = elakaWithMemory(bench, command(bench, local, true));
  const parts: [folder: string, here: number, there: number][] = [
    ["links", PAIRS, SLIDES.sources * SLIDES.targets],
    ["texts", SOURCES.length + TARGETS.length, SLIDES.sources + SLIDES.targets],
    ["vectors", TARGETS.length, SLIDES.targets],
    ["work/texts", SOURCES.length + TARGETS.length, SLIDES.sources + SLIDES.targets],
    // Posteriors are kept only for a source with vectors: one here, and all in the slides.
    ["work/links", TARGETS.length, SLIDES.sources * SLIDES.targets],
    ["work/sources", 1, SLIDES.sources],
  ];
  const rows = parts.map(([folder, here, there]) => {
    const bytes = filesUnder(join(local, folder)).reduce(
      (sum, name) => sum + statSync(join(local, folder, name)).size,
      0,
    );
    return { folder, MB: bytes / 1e6, "GB for 168 x 1,407": (bytes * there) / here / 1e9 };
  });
  printTable(`5 sources, one with vectors, x 20 New Testaments (peak ${megabytes.toFixed(0)} MB)`, rows);
  if (spawnSync("redis-server", ["--version"]).error)
    return console.log("There is no redis-server, so the queue is left out.");
  await runWithKill(bench, queued);
  console.log(
    `\n${differingFiles(local, queued)} of ${filesUnder(local).length} files differ between the local run and the queue's.`,
  );
}
