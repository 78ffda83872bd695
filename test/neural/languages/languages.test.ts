import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { dot, matrixOf, rowOf } from "../../../src/compute/matrix.js";
import { Random } from "../../../src/core/random.js";
import { parseXml } from "../../../src/corpus/xml.js";
import { spelling } from "../../../src/neural/languages/characters.js";
import { languageObjective } from "../../../src/neural/languages/objective.js";
import { comparableVectors } from "../../../src/neural/languages/space.js";
import { cluster, newick } from "../../../src/neural/languages/tree.js";
import { readModel } from "../../../src/neural/model-file.js";
import { languageTree, nearLanguages, sampleLanguage } from "../../../src/tasks/neural/compare-languages.js";
import { addLanguages, type LanguageScores, trainLanguages } from "../../../src/tasks/neural/train-languages.js";
import { elaka } from "../../support/command.js";
import { folderWith } from "../../support/scratch.js";
import { expectRightGradients } from "../finite-differences.js";

/** Words of two syllables. Each sound is the first of its pair with the chance given, so a few words tell little. */
function babble(chance: number, [consonants, vowels] = ["pm", "ao"]) {
  const random = new Random(1);
  const sound = (pair) => pair[Number(random.uniform() >= chance)];
  return Array.from({ length: 4000 }, () => [consonants, vowels, consonants, vowels].map(sound).join("")).join(" ");
}

const folder = folderWith({
  "north.txt": babble(0.9),
  "north <2>.txt": babble(0.8),
  "south.txt": babble(0.1),
  "south2.txt": babble(0.2),
  "newcomer.txt": babble(0.05),
  "greek.txt": babble(0.5, ["πμ", "αο"]),
});
const at = (name) => join(folder, name);
const model = at("model");
let report: LanguageScores;
beforeAll(async () => {
  const texts = ["north", "north <2>", "south", "south2"].map((name) => at(`${name}.txt`));
  report = await trainLanguages(texts, { out: model, steps: 60, threads: 1 });
});

test("every gradient of the character model equals its finite difference", async () => {
  const size = { window: 2, characterWidth: 2, vectorWidth: 2, width: 8, layers: 1 };
  const { predict } = languageObjective({ size, alphabet: [..." ab"], names: ["x", "y"] }, [
    new Uint16Array(40),
    new Uint16Array(40),
  ]);
  const whole = (...values) => Int32Array.from(values);
  const arrays = {
    languages: whole(1, 0),
    named: Float32Array.of(1, 1),
    context: whole(0, 1, 2, 1),
    next: whole(2, 0),
  };
  const weights = { vectors: { shape: [2, 2], values: Float32Array.of(0.3, -0.2, 0.1, 0.4) } };
  await expectRightGradients((network) => predict(network).logProbabilities, {
    weights,
    feed: { arrays, sizes: { rows: 2, places: 1 } },
  });
});

test("the model nears the entropy of its toy languages, and does worse without their vectors", () => {
  const bits = (p) => -p * Math.log2(p) - (1 - p) * Math.log2(1 - p);
  // Four characters of five are a choice.
  const entropy = (0.8 * (bits(0.9) + bits(0.8))) / 2;
  expect(Math.abs(report.withVectors - entropy)).toBeLessThan(0.08);
  expect(report.withoutVectors).toBeGreaterThan(report.withVectors + 0.01);
});

test("sister languages are nearest, and pair off in the tree and its pictures", () => {
  expect(nearLanguages(model, "NORTH", { top: 1 })).toMatchObject([{ name: "north <2>" }]);
  const tree = languageTree(model, { svg: at("tree.svg"), map: at("map.svg") });
  expect(tree).toMatch(/\(south2?:[\d.]+,south2?:[\d.]+\)/);
  for (const file of ["tree.svg", "map.svg"])
    expect(JSON.stringify(parseXml(readFileSync(at(file), "utf8"), file))).toContain("north <2>");
  expect(() => nearLanguages(model, "nord")).toThrow(/no language named "nord".*north/);
});

test("the vectors are printed as .vec text, a row for each text", () => {
  const rows = elaka(["languages", "vectors", model, "--raw"])
    .stdout.trimEnd()
    .split("\n")
    .map((line) => line.split(" "));
  expect(rows.map(([first]) => first)).toEqual(["4", "north", "north_<2>", "south", "south2"]);
  expect(rows[1]).toHaveLength(1 + Number(rows[0][1]));
});

test("a sample is in its language, and a blend can be all the other", async () => {
  const shareOf = (text, letters) => text.match(letters).length / text.length;
  expect(shareOf(await sampleLanguage(model, "north", { threads: 1 }), /[pa ]/g)).toBeGreaterThan(0.8);
  expect(
    shareOf(await sampleLanguage(model, "north", { blend: "south", share: 1, threads: 1 }), /[mo ]/g),
  ).toBeGreaterThan(0.8);
});

test("a new language is fitted beside its sister, and the rest of the model stays as it was", async () => {
  const { vectors: before, ...frozen } = readModel(model, "languages").tensors;
  await addLanguages(model, [at("newcomer.txt")], { steps: 24, threads: 1 });
  const { vectors: after, ...rest } = readModel(model, "languages").tensors;
  expect(nearLanguages(model, "newcomer")[0].name).toMatch("south");
  expect(after.values.slice(0, before.values.length)).toEqual(before.values);
  expect(
    Object.keys(frozen).filter((name) =>
      Buffer.compare(Buffer.from(frozen[name].values.buffer), Buffer.from(rest[name].values.buffer)),
    ),
  ).toEqual([]);
  await expect(addLanguages(model, [at("newcomer.txt")])).rejects.toThrow(/--overwrite/);
  await expect(addLanguages(model, [at("greek.txt")])).rejects.toThrow(/script/);
});

test("average linkage gives the tree worked out by hand", () => {
  const vectors = matrixOf([
    [1, 0],
    [0, 1],
    [0.8, 0.6],
  ]);
  // Cosines: a and c 0.8; b with those 0 and 0.6.
  expect(newick(cluster(["a", "b's", "c"], vectors))).toBe("((a:0.10000,c:0.10000):0.25000,'b''s':0.35000);\n");
});

test("only letters and marks are modelled, the same whether composed or not", () => {
  expect(spelling(["Ká, 12 “ka”!", "ka\u0301"])).toBe("ka\u0301 ka ka\u0301");
});

test("hundreds of languages that have learned nothing are still placed, apart from one that has", () => {
  const data = new Float32Array(500 * 64);
  data.set(Array.from({ length: 64 }, (_, axis) => Math.sin(axis)));
  const placed = comparableVectors({ rows: 500, columns: 64, data });
  expect([1, 0].map((other) => dot(rowOf(placed, 2), rowOf(placed, other)))).toEqual([
    expect.closeTo(1),
    expect.closeTo(-1),
  ]);
});
