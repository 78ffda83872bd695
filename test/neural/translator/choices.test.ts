import { expect, test } from "vitest";
import { readSourceLines } from "../../../src/neural/translator/source-lines.js";
import { createVocabulary, standInVector } from "../../../src/neural/translator/vocabulary.js";
import { chooseDraft } from "../../../src/tasks/neural/combine.js";
import { isClearGain } from "../../../src/tasks/neural/trial.js";
import { createTokenizer } from "../../../src/text/tokenizer.js";

test("a new word is copied, and not swapped for a name that looks like it, but a known name is found behind its prefix", () => {
  const vectorOf = (word, guessed) => ({ vector: standInVector(word, 16), guessed });
  const forms = ["Rhesa", "Socoh", "John", "walk"].map((written) => ({
    word: written.toLowerCase(),
    written,
    count: 1,
  }));
  const vocabulary = createVocabulary(forms, (word) => vectorOf(word, false), 16);
  const guesses = { theresa: "rhesa", soko: "socoh", kujohane: "john", tembeeni: "walk" };
  const lookup = (word) =>
    word === "ujohane" ? vectorOf("john", false) : guesses[word] && vectorOf(guesses[word], true);
  const language = { tokenizer: createTokenizer({ inner: "" }), known: ["ujohane"], lookup };
  const { pieces, formOf } = readSourceLines(vocabulary, language, ["Theresa soko tembeeni", "KuJohane"], {
    threads: 1,
  });
  const written = pieces
    .flat()
    .flatMap(({ sentence }) => sentence.slice(1, -1).map(({ renderings }) => formOf(renderings[0]).written));
  expect(written).toEqual(["Theresa", "soko", "walk", "John"]);
});

test("the neural model cannot choose a draft that loses a negation", () => {
  const negated = { text: "You must not kill.", doubts: [] };
  const neural = ["You shall kill."];
  expect(chooseDraft([negated, { text: neural[0], doubts: [] }], neural, [-3, -1]).text).toBe(neural[0]);
  expect(chooseDraft([negated, { text: neural[0], doubts: [{ kind: "negation" }] }], neural, [-3, -1])).toBe(negated);
});

test("a gain counts only if it is more than its standard error", () => {
  // The standard errors are 1 and 3, and one verse has none.
  expect([[1, 3], [-1, 5], [5], [0, 0]].map(isClearGain)).toEqual([true, false, false, false]);
});
