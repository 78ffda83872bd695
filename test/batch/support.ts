import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { COMMAND, started } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { inEnglish, toyVectors, toyVerses, verseTable } from "../support/toy-language.js";

const SERVER = ["valkey-server", "redis-server"].find((name) => !spawnSync(name, ["--version"]).error);
export const SKIP_QUEUE = !SERVER && !process.env.CI;

/** A loopback port that was just opened and closed, so nothing listens on it. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const startElaka = (args, env = {}) => started(process.execPath, [COMMAND, ...args], { env });

export async function expectSoon(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 5));
}

export const expectSaid = (run, text) => expectSoon(() => run.output.includes(text));

export async function startServer({ port = 0, password = "" } = {}) {
  port ||= await freePort();
  const settings = { port, bind: "127.0.0.1", save: "", dir: folderWith(), requirepass: password };
  const server = started(
    SERVER,
    Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
  );
  await expectSaid(server, "Ready to accept connections");
  const stop = () => server.child.kill("SIGKILL") && server.ended;
  return { url: `redis://127.0.0.1:${port}`, port, stop };
}

export const VERSES = toyVerses(120);
const backwards = (word) => [...word].reverse().join("");

/** Texts of one made-up story: `toy` and `yot` translate `english` word for word, and `noise` does not. */
export function toyTexts() {
  const folder = folderWith({
    "english.tsv": verseTable(VERSES.map(inEnglish)),
    "noise.tsv": verseTable(VERSES.map((words) => inEnglish(words).map(backwards)).reverse()),
    "toy.tsv": verseTable(VERSES),
    "yot.tsv": verseTable(VERSES.map((words) => words.map(backwards).reverse())),
    "english.vec": toyVectors(),
  });
  const path = (name) => join(folder, name);
  return {
    path,
    source: [{ text: path("english.tsv"), vectors: path("english.vec") }, { text: path("noise.tsv") }],
    target: [path("toy.tsv"), path("yot.tsv")],
    out: join(folderWith(), "run"),
    threads: 1,
  };
}

/** Every file under a folder, by its relative path. */
export function filesOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}
