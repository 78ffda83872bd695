/** What a run does, whoever does its jobs. */
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readLines } from "../../src/core/read.js";
import { alignMany } from "../../src/tasks/batch/align-many.js";
import { runWorker } from "../../src/tasks/batch/worker.js";
import { readVectors } from "../../src/vectors/files.js";
import { folderWith } from "../support/scratch.js";
import { inEnglish, TOY_WORDS, verseTable } from "../support/toy-language.js";
import { filesOf, SKIP_QUEUE, startServer, toyTexts, VERSES } from "./support.js";

function contract(run: typeof alignMany) {
  test("every pair gets its links, source first, with a score, and every target its vectors", async () => {
    const options = toyTexts();
    const { pairs, scores, failures } = await run(options);
    expect([pairs, failures]).toEqual([{ total: 4, aligned: 4, kept: 0 }, []]);
    const reversed = VERSES[0].map((_, place, { length }) => `${place}-${length - 1 - place}`).join(" ");
    expect(readLines(join(options.out, "links/yot/english.tsv.gz"))[0]).toBe(`LUK 1:1\tLUK 1:1\t${reversed}`);
    expect(readLines(join(options.out, "texts/toy.txt"))[0]).toBe(`LUK 1:1\t${VERSES[0].join(" ")}`);
    for (const [english, noise] of scores) expect(english).toBeGreaterThan(Math.max(0.95, noise));
    expect(readLines(join(options.out, "scores.tsv"))[0]).toBe("target\tenglish\tnoise");
    expect(readFileSync(join(options.out, "scores.svg"), "utf8").match(/font-weight="bold"/g)).toHaveLength(2);
    const vectors = await readVectors(join(options.out, "vectors/toy.vec"));
    for (const [row, word] of Object.keys(TOY_WORDS).entries())
      expect(vectors.vectorOf(word)[row]).toBeGreaterThan(0.9);
  });

  test("a rerun does only what is missing or has changed", async () => {
    const options = toyTexts();
    await run(options);
    const before = filesOf(options.out);
    const untouched = () => statSync(join(options.out, "links/yot/english.tsv.gz")).mtimeMs;
    const written = untouched();
    rmSync(join(options.out, "links/toy/noise.tsv.gz"));
    expect((await run(options)).pairs).toEqual({ total: 4, aligned: 1, kept: 3 });
    expect(filesOf(options.out)).toEqual(before);
    writeFileSync(options.path("toy.tsv"), verseTable(VERSES.slice(0, 100)));
    expect((await run(options)).pairs).toEqual({ total: 4, aligned: 2, kept: 2 });
    expect(readLines(join(options.out, "links/toy/english.tsv.gz"))).toHaveLength(100);
    expect(untouched()).toBe(written);
  });

  test("a bad text fails only its own jobs, and the summary names them", async () => {
    const options = toyTexts();
    writeFileSync(options.path("empty.txt"), "");
    writeFileSync(options.path("ruth.tsv"), "RUT 1:1\tmaji\nRUT 1:2\tmoto\n");
    const target = ["empty.txt", "ruth.tsv", "toy.tsv"].map(options.path);
    const { pairs, projected, failures } = await run({ ...options, source: options.source.slice(0, 1), target });
    expect([pairs, projected]).toEqual([{ total: 3, aligned: 1, kept: 0 }, 1]);
    expect(failures).toEqual([
      { kind: "text", name: "empty", reason: expect.stringContaining("no verses or lines") },
      { kind: "pair", name: "english with ruth", reason: "english shares no verses with ruth." },
    ]);
  });

  test("a cancelled run is taken up where it stopped", async () => {
    const options = toyTexts();
    const stop = new AbortController();
    const onProgress = ({ step, fraction }) =>
      step === "Aligning pairs" && fraction > 0 && stop.abort(new Error("enough"));
    await expect(run({ ...options, onProgress, signal: stop.signal })).rejects.toThrow("enough");
    const { pairs, projected } = await run(options);
    expect([pairs.kept > 0, pairs.kept + pairs.aligned, projected]).toEqual([true, 4, 2]);
  });
}

describe("on this machine", () => contract(alignMany));

describe.skipIf(SKIP_QUEUE)("through a queue", () => {
  const stop = new AbortController();
  let server: Awaited<ReturnType<typeof startServer>>;
  let worker: Promise<number>;
  beforeAll(async () => {
    server = await startServer();
    worker = runWorker({ queue: server.url, threads: 1, signal: stop.signal });
  });
  afterAll(async () => {
    stop.abort();
    await worker.finally(server.stop);
  });
  contract((options) => alignMany({ ...options, queue: server.url }));
});

test("verses that one text joins are one line of links, with both labels", async () => {
  const options = toyTexts();
  const rest = verseTable(VERSES).split("\n").slice(2).join("\n");
  writeFileSync(options.path("toy.tsv"), `LUK 1:1-2\t${[...VERSES[0], ...VERSES[1]].join(" ")}\n${rest}`);
  await alignMany({ ...options, source: [{ text: options.path("english.tsv") }], target: [options.path("toy.tsv")] });
  const diagonal = [...VERSES[0], ...VERSES[1]].map((_, place) => `${place}-${place}`).join(" ");
  expect(readLines(join(options.out, "links/toy/english.tsv.gz"))[0]).toBe(`LUK 1:1+LUK 1:2\tLUK 1:1-2\t${diagonal}`);
});

test("plain texts pair whatever blank lines end them, in a folder that a file manager has visited", async () => {
  const lines = (verses) => verses.map((words) => `${words.join(" ")}\n`).join("");
  const texts = folderWith({ "english.txt": lines(VERSES.map(inEnglish)), "toy.txt": `${lines(VERSES)}\n\n` });
  const [source, target] = [[{ text: join(texts, "english.txt") }], [join(texts, "toy.txt")]];
  const { pairs } = await alignMany({ source, target, out: folderWith({ ".DS_Store": "" }), threads: 1 });
  expect(pairs.aligned).toBe(1);
});

test("more sources than are projected at once all count", async () => {
  const options = toyTexts();
  const source = Array.from({ length: 13 }, (_, n) => {
    writeFileSync(options.path(`english${n}.tsv`), verseTable(VERSES.slice(0, 60).map(inEnglish)));
    writeFileSync(
      options.path(`${n}.vec`),
      `1 13\nwater ${Array.from({ length: 13 }, (_, at) => +(at === n)).join(" ")}\n`,
    );
    return { text: options.path(`english${n}.tsv`), vectors: options.path(`${n}.vec`) };
  });
  await alignMany({ ...options, source, target: [options.path("toy.tsv")] });
  const vectors = await readVectors(join(options.out, "vectors/toy.vec"));
  for (const value of vectors.vectorOf("maji")) expect(value).toBeCloseTo(1 / Math.sqrt(13), 1);
});

test("a folder of other files, a newer run and two texts of one name are refused", async () => {
  const options = toyTexts();
  await expect(alignMany({ ...options, out: options.path("") })).rejects.toThrow("inside the run's folder");
  const other = toyTexts();
  await expect(alignMany({ ...options, out: other.path("") })).rejects.toThrow("holds other files");
  writeFileSync(other.path("align-many.json"), '{"format":"elaka-align-many","version":2}');
  await expect(alignMany({ ...options, out: other.path("") })).rejects.toThrow("newer Elaka");
  writeFileSync(other.path("toy.tsv"), "LUK 1:1\tother\n");
  await expect(alignMany({ ...options, target: [...options.target, other.path("toy.tsv")] })).rejects.toThrow(
    'also named "toy"',
  );
});

test("vectors that lack most of a source's words are reported", async () => {
  const options = toyTexts();
  writeFileSync(options.path("english.vec"), "water 1 0\nagua 0 1\n");
  const notices = [];
  await alignMany({ ...options, onNotice: (notice) => notices.push(notice) });
  expect(notices).toEqual([
    expect.stringMatching(/english\.vec: these vectors have only \d+% of the words of english/),
  ]);
});

test("a damaged working file is named, and made anew by the next run", async () => {
  const options = toyTexts();
  await alignMany(options);
  truncateSync(join(options.out, "work/texts/toy.bin"), 100);
  const { failures } = await alignMany({ ...options, seed: 2 });
  expect(failures[0].reason).toMatch(/toy\.bin: .*damaged.*Run align-many again/);
  expect(await alignMany({ ...options, seed: 2 })).toMatchObject({ failures: [], projected: 2 });
});

test("a run of format version 1 from another release is taken over, and its results are replaced", async () => {
  const out = folderWith({
    "align-many.json": '{"format":"elaka-align-many","version":1}\n',
    "texts/toy.txt": "stale",
    "work/texts/toy.json": '{"id":"0123456789abcdef0123456789abcdef","files":["texts/toy.txt"],"notices":[]}\n',
  });
  expect((await alignMany({ ...toyTexts(), out })).failures).toEqual([]);
  expect(readLines(join(out, "texts/toy.txt"))).toHaveLength(VERSES.length);
});
