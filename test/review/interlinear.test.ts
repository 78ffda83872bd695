import { expect, test } from "vitest";
import { uncut } from "../../src/lexicon/model.js";
import { Glosser } from "../../src/review/interlinear.js";
import { lexiconOf, over } from "../support/lexicon.js";

const GUESSES = { nugroho: ["spirit", 0.2], kwayohana: ["John", 0.2], wassers: ["water", 0.7] };

test("a new name inside a sentence is kept, and not guessed from a common word that it resembles", () => {
  const lexicon = lexiconOf(["roho: roho; spirit"]);
  lexicon.newWords.guess = (word) => ({
    parse: uncut(word),
    glosses: [{ text: GUESSES[word][0], language: "en", confidence: GUESSES[word][1] }],
  });
  const line = new Glosser(over(lexicon)).gloss("Nugroho nugroho, Nugroho Kwayohana Wassers.");
  expect(line.words.map(({ gloss }) => gloss?.text)).toEqual(["spirit", "spirit", undefined, "John", "water"]);
});
