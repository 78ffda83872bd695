import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { normalizeRows, rowRange } from "../../src/compute/matrix.js";
import { induce as induceFiles } from "../../src/tasks/vectors/induce.js";
import { readVectors } from "../../src/vectors/files.js";
import { retrieve } from "../../src/vectors/retrieval.js";
import { elaka } from "../support/command.js";
import { plainDot, randomMatrix, rowsOf } from "../support/matrices.js";
import { folderWith } from "../support/scratch.js";

const sum = (values) => values.reduce((total, value) => total + value);

/** Each method's score as its paper writes it, given a target's cosines with all the sources. */
const SCORES = {
  cosine: () => (cosine) => cosine,
  csls: (all) => {
    const closest = Array.from(Float64Array.from(all).sort().slice(-10));
    return (cosine) => 2 * cosine - sum(closest) / closest.length;
  },
  "inverted-softmax": (all) => {
    const total = sum(all.map((cosine) => Math.exp(20 * cosine)));
    return (cosine) => Math.exp(20 * cosine) / total;
  },
};

test.each(Object.keys(SCORES).flatMap((method) => [4, 50, 4500].map((sources) => [method, sources])))(
  "%s ranks as its formula does, among %i source words",
  (method, sourceCount) => {
    const [sources, targets] = [randomMatrix(sourceCount, 12, 1), randomMatrix(sourceCount > 50 ? 200 : 50, 12, 2)].map(
      normalizeRows,
    );
    const queries = rowRange(sources, sourceCount - 3, sourceCount);
    const [sourceRows, targetRows] = [sources, targets].map(rowsOf);
    const scorers = targetRows.map((target) => SCORES[method](sourceRows.map((source) => plainDot(source, target))));
    const expected = rowsOf(queries).flatMap((query) => {
      const scores = targetRows.map((target, row) => scorers[row](plainDot(query, target)));
      return [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, 5);
    });
    expect([...retrieve(queries, sources, targets, 5, method).indices]).toEqual(expected);
  },
);

const FILES = {
  "swh.vec": "maji 2 0\nmoto 0 3\n",
  "eng.vec": "fire 0 1\nwater 1 0\nsteam 1 1\n",
  "three.vec": "a 1 2 3\n",
};
const induce = (args, input = undefined, cwd = folderWith(FILES)) => elaka(["induce", ...args], { cwd, input });

test("words from standard input get a line of JSON each, and an unknown word no glosses", () => {
  const lines = induce(["swh.vec", "eng.vec", "--json", "--top", "2"], "Maji\r\n\r\nxyz\r\n").stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      word: "Maji",
      glosses: [
        { text: "water", cosine: 1 },
        { text: "steam", cosine: expect.closeTo(Math.SQRT1_2, 3) },
      ],
    },
    { word: "xyz", glosses: [] },
  ]);
});

test("--reverse translates from the second table", () => {
  expect(induce(["swh.vec", "eng.vec", "fire", "--reverse", "--top", "1"]).stdout).toBe("fire\tmoto\t1.000\n");
});

test("tables that are read already give the files' answers, and stay as they were", async () => {
  const folder = folderWith(FILES);
  const paths = ["swh.vec", "eng.vec"].map((name) => join(folder, name));
  const [swahili, english] = await Promise.all(paths.map((path) => readVectors(path)));
  expect(await induceFiles(swahili, english)).toEqual(await induceFiles(paths[0], paths[1]));
  expect([...english.vectorOf("steam")]).toEqual([1, 1]);
});

test("--out with no words writes the whole dictionary, and never over an input", () => {
  const folder = folderWith(FILES);
  induce(["swh.vec", "eng.vec", "--top", "1", "--out", "all.tsv"], "", folder);
  expect(readFileSync(join(folder, "all.tsv"), "utf8")).toMatch(/^maji\twater\t\S+\nmoto\tfire\t\S+\n$/);
  expect(induce(["swh.vec", "eng.vec", "--out", "eng.vec", "--overwrite"], "", folder).stderr).toMatch(/also an input/);
});

test("tables of different dimensions are refused by name", () => {
  expect(induce(["swh.vec", "three.vec", "maji"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^three\.vec: .*3 dimensions, and those of swh\.vec have 2/),
  });
});

test("--out - prints the whole dictionary", () => {
  expect(induce(["swh.vec", "eng.vec", "--top", "1", "--out", "-"]).stdout).toMatch(
    /^maji\twater\t.*\nmoto\tfire\t.*\n$/,
  );
});

test("the library takes no other method in place of a misspelt one", async () => {
  await expect(induceFiles("swh.vec", "eng.vec", { method: "CSLS" })).rejects.toThrow("Give one of cosine, csls");
});
