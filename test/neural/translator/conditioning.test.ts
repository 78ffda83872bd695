import { join } from "node:path";
import { expect, test } from "vitest";
import { writeModelFile } from "../../../src/neural/model-file.js";
import { trainTranslator } from "../../../src/tasks/neural/train-translator.js";
import { neuralTranslate } from "../../../src/tasks/neural/translate.js";
import { samples } from "../../release-1/samples.js";
import { folderWith } from "../../support/scratch.js";
import { toyTexts, toyVectors } from "./toy.js";

/** Nothing in a sentence tells these two orders apart. */
const [SUBJECT_FIRST, OBJECT_FIRST] = [
  [0, 1, 3, 2],
  [0, 3, 1, 2],
];
const [training, unseen] = [toyTexts(1000, 1), toyTexts(40, 2)];
const folder = folderWith({
  "english.txt": training.english.join("\n"),
  "english.vec": toyVectors(),
  "a.txt": training.foreign("a", SUBJECT_FIRST).join("\n"),
  "a.vec": toyVectors("a"),
  "u.txt": training.foreign("u", OBJECT_FIRST).join("\n"),
  "u.vec": toyVectors("u"),
  "o.vec": toyVectors("o"),
});
const at = (name) => join(folder, name);
const pair = (name) => ({ text: at(`${name}.txt`), vectors: at(`${name}.vec`) });
const options = { width: 32, layers: 1, threads: 1, target: pair("english"), languages: at("world"), out: at("model") };

writeModelFile(at("world/model.safetensors"), "languages", {
  description: { size: { vectorWidth: 3 }, names: ["a", "u", "like-a", "like-u"] },
  tensors: { vectors: { shape: [4, 3], values: Float32Array.of(1, 0, 0, 0, 1, 0, 1, 0, 0.3, 0, 1, 0.3) } },
});

test("a language that is never trained on is read in the word order of the one that its vector is like", async () => {
  await trainTranslator({ ...options, source: [pair("a"), pair("u")], steps: 600 });
  const right = async (order, language) => {
    const drafts = await neuralTranslate(at("model"), unseen.foreign("o", order), {
      vectors: at("o.vec"),
      language,
      threads: 1,
    });
    return drafts.filter(({ text }, line) => text.toLowerCase() === unseen.english[line].toLowerCase()).length;
  };
  expect(await right(SUBJECT_FIRST, "like-a")).toBeGreaterThan(28);
  expect(await right(OBJECT_FIRST, "like-u")).toBeGreaterThan(28);
  expect(await right(OBJECT_FIRST, "like-a")).toBeLessThan(15);
});

test("a source that has no language vector, and a language for a model without them, are refused", async () => {
  await expect(trainTranslator({ ...options, source: [pair("o")], out: at("none") })).rejects.toThrow(
    /world: .* no language named "o"/,
  );
  const plain = samples().at;
  await expect(
    neuralTranslate(plain("translator"), ["gibo"], { vectors: plain("toy.vec"), language: "o" }),
  ).rejects.toThrow(/without language vectors/);
});
