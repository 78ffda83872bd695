import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { Queue } from "bullmq";
import { describe, expect, onTestFinished, test } from "vitest";
import { alignMany } from "../../src/tasks/batch/align-many.js";
import { COMMAND, moduleOf, started } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { expectSaid, expectSoon, filesOf, freePort, SKIP_QUEUE, startElaka, startServer, toyTexts } from "./support.js";

/** Keeps a worker from ever finishing the job that it takes. */
const FROZEN_THREADS = `import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (!isMainThread) {
    writeSync(2, "A job is in hand");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }`;

function start(args, env = {}) {
  const run = startElaka(args, env);
  onTestFinished(() => void run.child.kill("SIGKILL"));
  return run;
}

async function ownServer(settings = {}) {
  const server = await startServer(settings);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

function alignManyArguments({ path, out }) {
  writeFileSync(path("targets.txt"), '\ufeff# Targets\r\ntoy.tsv\r\n\r\n"yot.tsv"\r\n');
  const sources = [`${path("english.tsv")}=${path("english.vec")}`, path("noise.tsv")];
  return [
    "align-many",
    "--source",
    sources[0],
    "--source",
    sources[1],
    "--target-list",
    path("targets.txt"),
    "--out",
    out,
    "--threads",
    "1",
  ];
}

async function countsAt(port) {
  const queue = new Queue("elaka", { connection: { host: "127.0.0.1", port } });
  return queue.getJobCounts().finally(() => queue.close());
}

test("a queue that is down gives both commands a clear error, without the password", async () => {
  const queue = ["--queue", `redis://:s3cret@127.0.0.1:${await freePort()}`];
  for (const run of [start(["worker", ...queue]), start([...alignManyArguments(toyTexts()), ...queue])]) {
    expect(await run.ended).toBe(1);
    expect(run.output).toMatch(/^The queue at redis:\/\/127\.0\.0\.1:\d+ cannot be used \(ECONNREFUSED\)\. .*\n$/);
  }
});

test("a server that never answers is given up", async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  const queue = `redis://127.0.0.1:${silent.address().port}`;
  await expect(alignMany({ ...toyTexts(), queue, patience: 0.2 })).rejects.toThrow("no answer in 0.2 s");
});

test("an address that cannot be read is not repeated, since it may hold a password", async () => {
  const failure = await alignMany({ ...toyTexts(), queue: "redis://:s3/cret@127.0.0.1" }).catch(String);
  expect(failure).toContain("not of the form");
  expect(failure).not.toContain("cret");
});

describe.skipIf(SKIP_QUEUE)("with a server", () => {
  test("a killed worker's job is retaken, and the files are those of a local run", async () => {
    const { url } = await ownServer();
    const [queued, local] = [toyTexts(), toyTexts()];
    const run = start([...alignManyArguments(queued), "--queue", url]);
    const worker = ["worker", "--queue", url, "--threads", "1", "--lease", "2"];
    const doomed = start(worker, { NODE_OPTIONS: `--import=${moduleOf(FROZEN_THREADS)}` });
    await expectSaid(doomed, "A job is in hand");
    doomed.child.kill("SIGKILL");
    const survivor = start(worker);
    expect(await run.ended).toBe(0);
    survivor.child.kill("SIGTERM");
    expect(await survivor.ended).toBe(0);
    await alignMany(local);
    expect(filesOf(queued.out)).toEqual(filesOf(local.out));
  });

  const otherRun = () => folderWith({ "align-many.json": '{"format":"elaka-align-many","version":1}' });
  const withFullDisk = (args) => {
    const run = started("sh", ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, COMMAND, ...args]);
    onTestFinished(() => void run.child.kill("SIGKILL"));
    return run;
  };
  const FAULTY_WORKERS = [
    ["no run of align-many is here", (args) => start([...args, "--folder", folderWith()])],
    ["this folder holds another run", (args) => start([...args, "--folder", otherRun()])],
    ...(process.platform === "win32" ? [] : [["larger than this disk allows", withFullDisk]]),
  ];

  test.each(FAULTY_WORKERS)("a worker that finds '%s' stops, and another does its jobs", async (cause, startFaulty) => {
    const { url } = await ownServer();
    const run = start([...alignManyArguments(toyTexts()), "--queue", url]);
    const faulty = startFaulty(["worker", "--queue", url, "--threads", "2"]);
    expect([await faulty.ended, faulty.output]).toEqual([1, expect.stringContaining(cause)]);
    expect(faulty.output).toContain("back in the queue");
    start(["worker", "--queue", url, "--threads", "1"]);
    expect([await run.ended, run.output]).toEqual([0, expect.stringContaining("4 aligned, 0 done before, 0 failed")]);
  });

  test("a job that no run waits for, and that cannot be done, is dropped and stops no worker", async () => {
    const { url, port } = await ownServer();
    const queue = new Queue("elaka", { connection: { host: "127.0.0.1", port } });
    await queue.add("pair", { release: "0.0.0", folder: "gone" }, { removeOnFail: true }).finally(() => queue.close());
    expect(await start(["worker", "--queue", url, "--idle", "0.5"]).ended).toBe(0);
    expect(await countsAt(port)).toMatchObject({ active: 0, waiting: 0 });
  });

  test("a wrong password is named as the cause, and no password is printed", async () => {
    const { url } = await ownServer({ password: "s3cret" });
    const wrong = start(["worker", "--queue", url.replace("//", "//:gue55@")]);
    const right = start(["worker", "--queue", url, "--idle", "0"], { ELAKA_QUEUE_PASSWORD: "s3cret" });
    expect([await wrong.ended, await right.ended]).toEqual([1, 0]);
    expect(wrong.output).toContain("refused the password");
    expect(wrong.output + right.output).not.toMatch(/s3cret|gue55/);
  });

  test("jobs that a restarted server has forgotten are queued again", async () => {
    const first = await ownServer();
    const run = start([...alignManyArguments(toyTexts()), "--queue", first.url]);
    await expectSoon(async () => (await countsAt(first.port)).waiting > 0);
    await first.stop();
    await ownServer({ port: first.port });
    start(["worker", "--queue", first.url, "--threads", "1"]);
    expect(await run.ended).toBe(0);
  });

  test("a server that dies during a run ends the run and the worker with an error", async () => {
    const { url, port, stop } = await ownServer();
    const run = start([...alignManyArguments(toyTexts()), "--queue", `${url}/1`, "--patience", "3"]);
    const worker = start(["worker", "--queue", url, "--patience", "3"]);
    await Promise.all([expectSaid(worker, "Taking jobs"), expectSaid(run, "No worker is taking jobs")]);
    await stop();
    expect([await run.ended, await worker.ended]).toEqual([1, 1]);
    for (const { output } of [run, worker]) expect(output).toMatch(new RegExp(`:${port}(/1)? cannot be used .*\n$`));
  });
});
