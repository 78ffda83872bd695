/** What a program in plain JavaScript may pass, against the types. */
import { expect, test } from "vitest";
import * as elaka from "../../src/index.js";
import { toyCorpus } from "./toy.js";

const { Aligner, alignSentences, ElakaError } = elaka;
const { source, target } = toyCorpus({ scrambled: true });
const split = (lines) => lines.map((line) => line.split(" "));

test("arrays of tokens are aligned as their lines are", () => {
  const { aligner, aligned } = Aligner.train(source, target);
  expect([...alignSentences(split(source), split(target))]).toEqual([...aligned]);
  expect(aligner.align(split(source)[0], split(target)[0])).toEqual(aligner.align(source[0], target[0]));
});

test.each([
  [/^source:2: token 1 /, () => alignSentences([["a"], ["new york", "b"]], ["x", "y"])],
  [/^target:1: token 2 /, () => alignSentences(["a"], [["x", ""]])],
  [/^source:1: token 1 /, () => alignSentences([[7]], ["x"])],
  [/^target:1: a sentence must be/, () => alignSentences(["a"], [null])],
  [/^source must be an array/, () => alignSentences("a b", "x y")],
  [/^each bridge must be an array/, () => alignSentences(["a"], ["x"], { bridges: ["b"] })],
  [/^source:1: .*raw text/, () => alignSentences([["a,"]], [["x"]], { tokenize: true })],
  [/^source:1: .*raw text/, () => Aligner.train(["a"], ["x"], { tokenize: true }).aligner.align(["a,"], "x")],
  [/^bridge must be an array/, () => elaka.alignFiles({ input: "pairs", bridge: "french" })],
  [/^words must be an array/, () => elaka.induce("a.vec", "b.vec", { words: "maji" })],
  [/^paths must be an array/, () => elaka.overlap("a.txt")],
  [/^source must be an array/, () => elaka.project("a.txt", { source: { text: "b.txt", vectors: "b.vec" } })],
  [/^source must be an array/, () => elaka.alignMany({ source: ["a.txt"], target: ["b.txt"] })],
  [/^target must be one/, () => elaka.trainTranslator({ source: [], target: [{ text: "a" }] })],
  [/^lines must be an array/, () => elaka.neuralTranslate("model", "a line", {})],
  [/^texts must be an array/, () => elaka.trainLanguages("a.txt", {})],
])("an argument of another shape is refused: %s", async (message, call) => {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ElakaError);
  expect(error.message).toMatch(message);
});
