/** Language vectors against Glottolog's families. LANGUAGE_MODEL names a trained model, to save ten minutes. */
import { join } from "node:path";
import { dot, rowOf } from "../../src/compute/matrix.js";
import { readLines } from "../../src/core/read.js";
import { languageVectors } from "../../src/tasks/neural/compare-languages.js";
import type { VectorTable } from "../../src/vectors/table.js";
import { bibleNames, testamentLines, testamentPath } from "../bibles.js";
import { type Bench, elaka, printTable } from "../measure.js";

/** One New Testament for each language that is written in Latin letters. */
function latinTexts(bench: Bench): string[] {
  return [...new Map(bibleNames(bench).map((name) => [name.slice(0, 3), name])).values()].filter((name) => {
    const sample = testamentLines(bench, name).join("").slice(0, 5000);
    return (sample.match(/\p{Script=Latin}/gu)?.length ?? 0) > 0.9 * (sample.match(/\p{L}/gu)?.length ?? 0);
  });
}

/** The per cent of triplets in which the language that shares more ancestors with the first has the closer vector. */
function familyAgreement(bench: Bench, { words, matrix }: VectorTable): number {
  const lines = readLines(join(bench.data, "glottolog.tsv")).map((line) => line.split("\t"));
  const ancestors = words.map((name) => lines.find(([code]) => code === name.slice(0, 3))?.[1].split("/") ?? []);
  const cosine = (a: Float32Array, b: Float32Array): number => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  let [right, total] = [0, 0];
  for (const language of words.keys()) {
    const others = [...words.keys()]
      .filter((other) => other !== language)
      .map((other) => ({
        depth: ancestors[language].filter((ancestor, level) => ancestor && ancestor === ancestors[other][level]).length,
        similarity: cosine(rowOf(matrix, language), rowOf(matrix, other)),
      }));
    for (const closer of others) {
      const further = others.filter(({ depth }) => depth < closer.depth);
      total += further.length;
      right += further.filter(({ similarity }) => similarity < closer.similarity).length;
    }
  }
  return (100 * right) / total;
}

export function run(bench: Bench): void {
  const model = process.env.LANGUAGE_MODEL ?? join(bench.scratch, "model");
  if (!process.env.LANGUAGE_MODEL) {
    const texts = latinTexts(bench).map((name) => testamentPath(bench, name));
    console.log(elaka(["languages", "train", ...texts, "--minutes", "10", "--out", model]).stdout);
  }
  const agreements = [false, true].map((raw) => ({
    vectors: raw ? "as learned (--raw)" : "as printed",
    "family agreement": familyAgreement(bench, languageVectors(model, { raw })),
  }));
  printTable("Agreement with Glottolog", agreements);
}
