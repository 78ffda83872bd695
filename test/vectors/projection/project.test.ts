import { join } from "node:path";
import { expect, test } from "vitest";
import { matrixOf } from "../../../src/compute/matrix.js";
import { induce } from "../../../src/tasks/vectors/induce.js";
import { project } from "../../../src/tasks/vectors/project.js";
import { indexLines } from "../../../src/text/indexed.js";
import { projectVectors } from "../../../src/vectors/projection/project.js";
import { WordVectors } from "../../../src/vectors/word-vectors.js";
import { elaka } from "../../support/command.js";
import { folderWith } from "../../support/scratch.js";
import { inEnglish, TOY_WORDS, toyVectors, toyVerses, verseTable } from "../../support/toy-language.js";

/** A source whose lines are one word each, from `[word, linked word, times, posterior]`. */
function sourceOf(links, vectors) {
  const lines = links.flatMap(([word, linked, times, posterior = 1]) => Array(times).fill({ word, linked, posterior }));
  const positions = new Uint16Array(lines.length);
  const text = indexLines(lines.map(({ word }) => [word]));
  return {
    text,
    translation: indexLines(lines.map(({ linked }) => [linked])),
    alignment: {
      starts: text.starts,
      source: positions,
      target: positions,
      posterior: Float32Array.from(lines, ({ posterior }) => posterior),
    },
    vectors: new WordVectors({ words: Object.keys(vectors), matrix: matrixOf(Object.values(vectors)) }),
  };
}

const direction = (...values) => values.map((value) => expect.closeTo(value / Math.hypot(...values), 5));
const projected = (method, ...sources) => projectVectors(sources[0].text, sources, { method });

test("the mean weighs final links by their number over all sources, as in the slides' Kamel", () => {
  const english = sourceOf(
    [
      ["kamel", "camel", 5],
      ["kamel", "needle", 9, 0.2],
      ["kamel", "unlisted", 4],
    ],
    { camel: [1, 0, 0], needle: [1, 1, 1] },
  );
  const french = sourceOf([["kamel", "chameau", 3]], { chameau: [0, 7, 0] });
  const finnish = sourceOf([["kamel", "kamelin", 2]], { kamelin: [0, 0, 1] });
  expect([...projected("mean", english, french, finnish).vectorOf("kamel")]).toEqual(direction(5, 3, 2));
});

const AXES = { a: [1, 0, 0, 0], b: [0, 1, 0, 0], c: [0, 0, 1, 0], d: [0, 0, 0, 1] };

test("coherent-links keeps the quarter of a word's links nearest their mean", () => {
  const source = sourceOf(
    [
      ["x", "a", 1],
      ["x", "b", 3],
      ["x", "c", 2],
      ["x", "d", 1],
    ],
    AXES,
  );
  expect([...projected("coherent-links", source).vectorOf("x")]).toEqual(direction(0, 1, 0, 0));
});

test("coherent-types projects from the quarter of source words that agree best with their partners", () => {
  const source = sourceOf(
    [
      ["x", "a", 5],
      ["x", "b", 1],
      ["y", "c", 5],
      ["y", "d", 5],
    ],
    AXES,
  );
  const vectors = projected("coherent-types", source);
  expect(vectors.words).toEqual(["x"]);
  expect([...vectors.vectorOf("x")]).toEqual(direction(1, 0, 0, 0));
});

test("by default two sources that agree outweigh a third with more links", () => {
  const sources = [
    [4, [1, 0.1, 0]],
    [4, [1, -0.1, 0]],
    [6, [0, 0, 1]],
  ].map(([times, vector]) => sourceOf([["x", "y", times]], { y: vector }));
  expect(projected(undefined, ...sources).vectorOf("x")[0]).toBeGreaterThan(0.95);
});

const VERSES = toyVerses(200);
const FILES = { "toy.tsv": verseTable(VERSES), "eng.tsv": verseTable(VERSES.map(inEnglish)), "eng.vec": toyVectors() };

test("projected words, and an unseen form of one, are nearest to their translations", async () => {
  const cwd = folderWith(FILES);
  expect(elaka("project toy.tsv --source eng.tsv=eng.vec --out toy.vec".split(" "), { cwd }).status).toBe(0);
  const entries = await induce(join(cwd, "toy.vec"), join(cwd, "eng.vec"), {
    words: [...Object.keys(TOY_WORDS), "barabarani"],
  });
  expect(entries.map(({ glosses }) => glosses[0].text)).toEqual([...Object.values(TOY_WORDS), "road"]);
  const [known, guessed] = ["barabara", "barabarani"].map((word) => entries.find((entry) => entry.word === word));
  expect([known.guessed, guessed.guessed]).toEqual([false, true]);
  expect(guessed.glosses[0].confidence).toBeLessThan(known.glosses[0].confidence);
});

test.each([
  ["--source eng.tsv", /joined by =/],
  ["--source eng.tsv=other.vec", /other\.vec: these vectors have none of the words of eng\.tsv/],
  ["--source eng.tsv=eng.vec --source eng.tsv=other.vec", /other\.vec: these vectors have 2 dimensions/],
])("%s is refused with its cause", (sources, message) => {
  const cwd = folderWith({ ...FILES, "other.vec": "eau 1 2\n" });
  expect(elaka(`project toy.tsv ${sources} --out toy.vec`.split(" "), { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test("a symbol that the user shows to be a letter stays inside its word", async () => {
  const verses = toyVerses(100);
  const written = verses.map((words) => words.map((word) => word.replace("maji", "ma:Ji")));
  const files = {
    "toy.tsv": verseTable(written),
    "english.tsv": verseTable(verses.map(inEnglish)),
    "english.vec": toyVectors(),
  };
  const path = join.bind(null, folderWith(files));
  const options = {
    source: [{ text: path("english.tsv"), vectors: path("english.vec") }],
    out: path("toy.vec"),
    overwrite: true,
  };
  expect((await project(path("toy.tsv"), options)).words).not.toContain("ma:ji");
  expect((await project(path("toy.tsv"), { ...options, spelling: "a:a" })).words).toContain("ma:ji");
});
