import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Random } from "../../../src/core/random.js";
import { corpusOf } from "../../../src/vectors/embed/corpus.js";
import { wordsAndNgrams } from "../../../src/vectors/embed/parts.js";
import { keepThresholds, noiseTable } from "../../../src/vectors/embed/sampling.js";
import { settingsFor } from "../../../src/vectors/embed/settings.js";
import { trainSkipGram } from "../../../src/vectors/embed/skip-gram.js";
import { withCorpus } from "../../../src/vectors/embed/spilled-corpus.js";
import { readVectors } from "../../../src/vectors/files.js";
import { WordVectors } from "../../../src/vectors/word-vectors.js";
import { elaka } from "../../support/command.js";
import { cosine } from "../../support/matrices.js";
import { folderWith } from "../../support/scratch.js";

const TOPICS = [
  "ferry harbour anchor rudder sail tide",
  "millet hoe furrow granary sickle yam",
  "drum flute chorus dance mask bell",
].map((words) => words.split(" "));

/** Each line keeps to one topic. */
const random = new Random(1);
const LINES = Array.from({ length: 900 }, (_, line) =>
  Array.from({ length: 7 }, () => TOPICS[line % 3][random.below(6)]),
);
const TEXT = LINES.map((line) => `${line.join(" ")}.\n`).join("");

function expectTopics(table) {
  const vectors = new WordVectors(table);
  const similarities = (word, others) => others.map((other) => cosine(vectors.vectorOf(word), vectors.vectorOf(other)));
  for (const topic of TOPICS) {
    const strangers = TOPICS.flat().filter((word) => !topic.includes(word));
    expect(Math.min(...similarities(topic[0], topic))).toBeGreaterThan(
      Math.max(...similarities(topic[0], strangers)) + 0.3,
    );
  }
}

test.each([
  { subwords: false, dim: 13, threads: 1 },
  { subwords: true, dim: 16, threads: 2 },
  { subwords: false, dim: 16, threads: 1, window: 50, negative: 20, sample: 0 },
])("words of one topic come together, with %o", ({ threads, ...given }) => {
  const corpus = corpusOf(LINES);
  expectTopics(trainSkipGram(corpus, settingsFor(corpus, given), { threads }));
});

test("a text that waits in a temporary file keeps every token, and trains as well", async () => {
  async function* lines() {
    yield LINES.slice(0, 500);
    yield LINES.slice(500);
  }
  const check = (corpus) => {
    const batches = [...corpus.batches()];
    expect(batches.length).toBeGreaterThan(5);
    expect(batches.flatMap((batch) => Array.from(batch, (id) => corpus.words[id] ?? "|"))).toEqual(
      LINES.flatMap((line) => [...line, "|"]),
    );
    expectTopics(trainSkipGram(corpus, settingsFor(corpus, { dim: 16 }), { threads: 1 }));
  };
  await withCorpus(lines(), check, 1000);
});

test.skipIf(process.platform === "win32")(
  "the temporary file has no name that a killed process could leave",
  async () => {
    const folder = folderWith();
    vi.stubEnv("TMPDIR", folder);
    async function* lines() {
      yield [["a", "b", "c"]];
    }
    expect(await withCorpus(lines(), () => readdirSync(folder), 2).finally(vi.unstubAllEnvs)).toEqual([]);
  },
);

test("a line longer than a piece is trained to its end", () => {
  const corpus = corpusOf([
    LINES.toSorted(
      (a, b) => TOPICS.findIndex((topic) => topic.includes(a[0])) - TOPICS.findIndex((topic) => topic.includes(b[0])),
    ).flat(),
  ]);
  expectTopics(trainSkipGram(corpus, settingsFor(corpus, { dim: 16 }), { threads: 1 }));
});

test("the alias table draws each word in proportion to its count to the power 0.75", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 40 }), (counts) => {
      const table = noiseTable(counts);
      const drawn = counts.map(() => 0);
      for (const word of counts.keys()) {
        drawn[word] += table[2 * word] / 2 ** 32;
        if (table[2 * word] < 2 ** 32 - 1) drawn[table[2 * word + 1]] += 1 - table[2 * word] / 2 ** 32;
      }
      const total = counts.reduce((sum, count) => sum + count ** 0.75, 0);
      expect(drawn).toEqual(counts.map((count) => expect.closeTo((counts.length * count ** 0.75) / total, 5)));
    }),
  );
});

test("subsampling keeps rare words, and of a word 100 times the threshold 11%", () => {
  expect(Array.from(keepThresholds([1000, 8990, 10], 0.001), (threshold) => threshold / 2 ** 32)).toEqual([
    expect.closeTo(0.11),
    expect.any(Number),
    expect.closeTo(1),
  ]);
});

test("n-grams of the same words share a row that counts for them all", () => {
  // Each has itself and 6 n-grams, of which `<ab` is in both.
  const { count, weights } = wordsAndNgrams(["abc", "abd"]);
  expect(count).toBe(3);
  expect([...weights.columns]).toEqual([0, 2, 1, 2]);
  expect([...weights.values]).toEqual([6, 1, 6, 1].map((share) => expect.closeTo(share / 7, 6)));
});

test("one thread writes the same file for the same seed, commonest words first", () => {
  const cwd = folderWith({ "t.txt": `${TEXT}Rarity ${"ferry ".repeat(200)}\n` });
  const run = (seed) => {
    elaka(`embed t.txt --out t.vec --overwrite --dim 8 --min-count 2 --threads 1 --seed ${seed}`.split(" "), { cwd });
    return readFileSync(join(cwd, "t.vec"), "utf8");
  };
  const first = run(1);
  expect(first).toMatch(/^18 8\nferry /);
  expect(run(1)).toBe(first);
  expect(run(2)).not.toBe(first);
});

test("an unseen form gets a vector with subwords, and none without", async () => {
  const cwd = folderWith({ "t.txt": TEXT });
  const train = (flag) => {
    elaka(["embed", "t.txt", "--out", `${flag.slice(2)}.vec`, "--dim", "16", flag], { cwd });
    return readVectors(join(cwd, `${flag.slice(2)}.vec`));
  };
  const vectors = await train("--subwords");
  expect(cosine(vectors.vectorOf("harbours"), vectors.vectorOf("tide"))).toBeGreaterThan(0.8);
  expect((await train("--no-subwords")).vectorOf("harbours")).toBeUndefined();
});

test.each([
  ["... !\n", [], /t\.txt: there are no words/],
  ["a b c\n", ["--min-count", "2"], /t\.txt: no word occurs 2 times/],
])("%j has nothing to train on", (text, flags, message) => {
  const { status, stderr } = elaka(["embed", "t.txt", "--out", "t.vec", ...flags], {
    cwd: folderWith({ "t.txt": text }),
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
