/** Kills land at other points on other machines. What is asserted must hold wherever they land. */
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { strToU8, zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { COMMAND, started } from "../support/command.js";
import { workshop } from "./workshop.js";

const KILLS = Number(process.env.ELAKA_KILLS ?? 2);
const HAS_NO_ULIMIT = process.platform === "win32";
const cwd = workshop();
const random = new Random(1);
const bytesIn = (name) => readFileSync(join(cwd, name));

const published = {
  "/translations.csv": "languageCode,translationId,title,Redistributable,downloadable\nkwn,kwnNT,Luka,True,True\n",
  "/kwnNT_usfm.zip": zipSync({ "luk.usfm": strToU8(String(bytesIn("My Paratext 9 Projects/KWN/43LUKKWN.SFM"))) }),
  "/vectors-aligned/wiki.en.align.vec": `30 30\n${bytesIn("eng.vec")}`,
};
const mirror = createServer(({ url }, response) => response.end(published[url]));
beforeAll(() => once(mirror.listen(0, "127.0.0.1"), "listening"));
afterAll(() => void mirror.close());

function start(line, launcher = []) {
  const address = `http://127.0.0.1:${mirror.address().port}`;
  const env = { ELAKA_CACHE: join(cwd, "cache"), ELAKA_EBIBLE_URL: address, ELAKA_FASTTEXT_URL: address };
  const [command, ...args] = [...launcher, process.execPath, COMMAND, ...line.split(" ")];
  return started(command, args, { cwd, env });
}

/** Runs a command that must succeed, and gives what it printed. */
async function printed(line) {
  const run = start(line);
  expect(await run.ended, run.output).toBe(0);
  return run.output;
}

async function millisecondsOf(line) {
  const began = performance.now();
  await printed(line);
  return performance.now() - began;
}

/** No file may grow past one block, which fails a write as a full disk does. */
async function expectFullDisk(line) {
  const run = start(line, ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh"]);
  expect([await run.ended, run.output]).toEqual([1, expect.stringContaining("disk")]);
  expect(run.output).not.toMatch(/^\s+at /m);
}

/** Kills a command in the later part of its usual time, when it writes. */
async function killLate(line, milliseconds) {
  const { child, ended } = start(line);
  await setTimeout(milliseconds * (0.6 + 0.4 * random.uniform()));
  child.kill("SIGKILL");
  await ended;
}

const bytesOf =
  (...names) =>
  () =>
    names.map((name) => bytesIn(name).toString("base64"));
const outputOf = (line) => () => printed(line);
const TINY = "--steps 1 --threads 1 --overwrite";

/** Each writing command, with a way to open what it wrote. All repeat exactly, so the old result equals a new one. */
const WRITERS = [
  ["build swahili.txt --reference english.txt --out swahili", outputOf("lookup swahili maji simba --json")],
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
  ["fetch kwnNT --overwrite", outputOf("extract kwnNT")],
  ["fetch wiki.en.align --rows 30 --overwrite", bytesOf("cache/vectors/wiki.en.align.30.vec")],
  [`languages train zulu.txt ndebele.txt ${TINY} --out world`, outputOf("languages vectors world --raw")],
  [
    `mt train --source swahili.txt=projected.vec --target english.txt=eng.vec --width 8 --layers 1 ${TINY} --out model`,
    outputOf("mt translate model story.txt --vectors projected.vec --threads 1"),
  ],
  [`mt tune swahili --model model ${TINY}`, outputOf("translate swahili story.txt --model swahili/model --threads 1")],
] as const;

describe.each(WRITERS)("%s", (line, open) => {
  let before: unknown;
  let milliseconds: number;

  beforeAll(async () => {
    milliseconds = await millisecondsOf(line);
    before = await open();
  });

  test.skipIf(HAS_NO_ULIMIT)("on a full disk says so, and leaves what was there", async () => {
    const names = readdirSync(cwd);
    await expectFullDisk(line);
    expect([readdirSync(cwd), await open()]).toEqual([names, before]);
  });

  test("when killed leaves what was there", async () => {
    for (let kill = 0; kill < KILLS; kill++) {
      await killLate(line, milliseconds);
      expect(await open()).toEqual(before);
    }
  });
});

describe("align-many", () => {
  const line = "align-many --source english.txt=eng.vec --target zulu.txt --threads 1 --out run";
  const results = bytesOf("run/links/zulu/english.tsv.gz", "run/vectors/zulu.vec", "run/scores.tsv");
  let unbroken: unknown;
  let milliseconds: number;

  beforeAll(async () => {
    milliseconds = await millisecondsOf(line);
    unbroken = results();
  });

  async function expectTakenUp(fault) {
    rmSync(join(cwd, "run"), { recursive: true });
    await fault();
    await printed(line);
    expect(results()).toEqual(unbroken);
  }

  test.skipIf(HAS_NO_ULIMIT)("on a full disk says so, and is taken up later", () =>
    expectTakenUp(() => expectFullDisk(line)),
  );

  test("when killed is taken up later", async () => {
    for (let kill = 0; kill < KILLS; kill++) await expectTakenUp(() => killLate(line, milliseconds));
  });
});

describe("import", () => {
  const line = "import copy zul-eng.tsv";
  const glosses = outputOf("export copy --format tsv --reviewed");
  let [before, after, milliseconds] = ["", "", 0];

  function restore() {
    rmSync(join(cwd, "copy"), { recursive: true, force: true });
    cpSync(join(cwd, "reviewed"), join(cwd, "copy"), { recursive: true });
  }

  beforeAll(async () => {
    await printed("build swahili.txt --reference english.txt --out reviewed");
    await printed("import reviewed swh-eng.tsv");
    restore();
    before = await glosses();
    milliseconds = await millisecondsOf(line);
    after = await glosses();
  });

  test.skipIf(HAS_NO_ULIMIT)("on a full disk leaves the earlier decisions, and works later", async () => {
    restore();
    await expectFullDisk(line);
    expect(await glosses()).toBe(before);
    await printed(line);
    expect(await glosses()).toContain("siimba");
  });

  test("when killed has stored all of the file or none", async () => {
    for (let kill = 0; kill < KILLS; kill++) {
      restore();
      await killLate(line, milliseconds);
      expect([before, after]).toContain(await glosses());
    }
  });
});
