import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeAll, describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { COMMAND, elaka } from "../support/command.js";
import { workshop } from "./workshop.js";

const KILLS = 2;
const cwd = workshop();
const random = new Random(1);

const bytesOf =
  (...names) =>
  () =>
    names.map((name) => readFileSync(join(cwd, name), "base64"));
const printed = (line) => () => {
  const { status, stdout, stderr } = elaka(line.split(" "), { cwd });
  expect(status, stderr).toBe(0);
  return stdout;
};

/** Each writing command, with a way to open what it wrote. All repeat exactly, so the old result equals a new one. */
const WRITERS = [
  ["build swahili.txt --reference english.txt --out swahili", printed("lookup swahili maji simba --json")],
  ["export swahili --format mdf --out lexicon.db --overwrite", bytesOf("lexicon.db")],
  ["export swahili --format cldf --out cldf --overwrite", bytesOf("cldf/entries.csv", "cldf/senses.csv")],
  ["align -s source.txt -t target.txt -f links --save-model aligner --overwrite", bytesOf("links", "aligner")],
  ["priors -s source.txt -t target.txt -f links -r links -p priors --overwrite", bytesOf("priors")],
  ["symmetrize -i links -j links -o joined --overwrite", bytesOf("joined")],
  ["embed swahili.txt --dim 20 --epochs 2 --threads 1 --out swh.vec --overwrite", bytesOf("swh.vec", "swh.vec.forms")],
  ["map swh.vec eng.vec --wordlist swh-eng.tsv --out mapped.vec --overwrite", bytesOf("mapped.vec")],
  ["induce mapped.vec eng.vec --out induced.tsv --overwrite", bytesOf("induced.tsv")],
  ["project swahili.txt --source english.txt=eng.vec --out projected.vec --overwrite", bytesOf("projected.vec")],
  [
    "transfer ndebele.txt --related zulu.txt --wordlist zul-eng.tsv --vectors eng.vec --out nde.vec --overwrite",
    bytesOf("nde.vec"),
  ],
  [
    "languages train zulu.txt ndebele.txt --steps 1 --threads 1 --out world --overwrite",
    printed("languages vectors world --raw"),
  ],
] as const;

/** No file may grow past one block, which fails a write as a full disk does. */
function withFullDisk(args) {
  return spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, COMMAND, ...args], {
    cwd,
    encoding: "utf8",
  });
}

describe.each(WRITERS)("%s", (line, open) => {
  const args = line.split(" ");
  let before: unknown;
  let milliseconds: number;

  beforeAll(() => {
    const start = performance.now();
    printed(line)();
    milliseconds = performance.now() - start;
    before = open();
  });

  test.skipIf(process.platform === "win32")("on a full disk says so, and leaves what was there", () => {
    const names = readdirSync(cwd);
    const { status, stderr } = withFullDisk(args);
    expect(stderr).toMatch(/disk.*\n$/);
    expect([status, readdirSync(cwd), open()]).toEqual([1, names, before]);
  });

  test("when killed leaves what was there", async () => {
    for (let kill = 0; kill < KILLS; kill++) {
      const child = spawn(process.execPath, [COMMAND, ...args], { cwd, stdio: "ignore" });
      const exited = once(child, "exit");
      await setTimeout(milliseconds * (0.6 + 0.4 * random.uniform()));
      child.kill("SIGKILL");
      await exited;
      expect(open()).toEqual(before);
    }
  });
});

test.skipIf(process.platform === "win32")(
  "an import on a full disk leaves the earlier decisions, and works later",
  () => {
    printed("build swahili.txt --reference english.txt --out reviewed")();
    printed("import reviewed swh-eng.tsv")();
    const decisions = printed("export reviewed --format decisions");
    const before = decisions();
    expect(withFullDisk(["import", "reviewed", "zul-eng.tsv"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("disk"),
    });
    expect(decisions()).toBe(before);
    printed("import reviewed zul-eng.tsv")();
    expect(decisions()).toContain("siimba");
  },
);
