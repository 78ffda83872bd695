/** The models in version-1/ are never made again: every later release must open them and give the same answers. */
import { expect, test } from "vitest";
import { nearLanguages, sampleLanguage } from "../../src/tasks/neural/compare-languages.js";
import { neuralTranslate } from "../../src/tasks/neural/translate.js";
import { fileWith } from "../support/scratch.js";
import { toyVectors } from "../translate/toy.js";

test("a translator of format version 1 still translates its toy language", async () => {
  const options = { vectors: fileWith("o.vec", toyVectors("o")), threads: 1 };
  const drafts = await neuralTranslate("test/neural/version-1/translator", ["gibo godo taco seeso."], options);
  expect(drafts).toEqual([{ text: "The big dog sees the cat.", unknown: [] }]);
});

test("a character model of format version 1 still knows the texts ababab, ababab again and cdcdcd", async () => {
  const model = "test/neural/version-1/languages";
  expect(nearLanguages(model, "ab")[0].name).toBe("ab2");
  expect(await sampleLanguage(model, "cd", { length: 30, temperature: 0.1, threads: 1 })).toMatch(/(cd){10}/);
});
