/** Installs Elaka outside the checkout, from its tarball and from its git URL, and uses it as a stranger would. */
import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const MOST_MEGABYTES = 80;
const COMMAND = "node_modules/elaka/dist/elaka.js";

const PROGRAM = `import { type Answer, alignSentences, demo, lookup } from "elaka";
await demo("swh", { out: "typed" });
const [answer]: Answer[] = lookup("typed", ["haki"]);
// @ts-expect-error: a confidence is a number.
const mistyped: string = answer.glosses[0].confidence;
console.log(answer.glosses[0].text, alignSentences(["a b"], ["a b"]).links(0).join(" "));
`;

function npm(cwd: string, line: string): string {
  return execSync(`npm ${line}`, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function node(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

function megabytesIn(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.reduce((bytes, name) => bytes + lstatSync(join(folder, name)).size, 0) / 1e6;
}

async function checkPage(cwd: string): Promise<void> {
  const server = spawn(process.execPath, [COMMAND, "serve", "built", "--port", "0", "--no-open"], { cwd });
  const exited = once(server, "exit");
  try {
    const [printed] = await Promise.race([once(server.stdout, "data"), exited]);
    const [address] = /http:\S+/.exec(String(printed)) ?? assert.fail("serve printed no address.");
    for (const file of ["/", "/main.js"]) assert.equal((await fetch(new URL(file, address))).status, 200);
  } finally {
    server.kill();
    await exited;
  }
}

function checkTypes(cwd: string): void {
  writeFileSync(join(cwd, "program.mts"), PROGRAM);
  const types = ["--typeRoots", resolve("node_modules/@types"), "--types", "node"];
  node(cwd, resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", ...types, "program.mts");
  assert.equal(node(cwd, "program.mjs"), "right 0,0 1,1\n");
}

async function checkInstall(cwd: string, source: string): Promise<void> {
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  npm(cwd, `install --no-audit --no-fund "${source}"`);
  const megabytes = megabytesIn(join(cwd, "node_modules"));
  assert.ok(megabytes < MOST_MEGABYTES, `${megabytes} MB were installed.`);
  assert.ok(!existsSync(join(cwd, "node_modules/onnxruntime-node")), "The neural runtime was installed unasked.");

  assert.match(npm(cwd, "exec --no -- elaka demo --out demo"), /haki +n\. +right/);
  node(cwd, COMMAND, "build", "demo/udhr-swh.txt", "--reference", "demo/udhr-eng.txt", "--out", "built");
  await checkPage(cwd);
  assert.throws(() => node(cwd, COMMAND, "languages", "train", "--out", "model"), /npm install.*onnxruntime-node/);
  checkTypes(cwd);
  console.log(`${source} installs in ${megabytes.toFixed(0)} MB and works.`);
}

const scratch = mkdtempSync(join(tmpdir(), "elaka-package-"));
try {
  const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
  npm(".", `pack --silent --pack-destination "${scratch}"`);
  await checkInstall(join(scratch, "tarball"), join(scratch, `${name}-${version}.tgz`));
  await checkInstall(join(scratch, "git"), `git+${pathToFileURL(".")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
