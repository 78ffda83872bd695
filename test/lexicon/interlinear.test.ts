import { expect, test } from "vitest";
import { Glosser } from "../../src/lexicon/interlinear.js";
import { createTokenizer, learnRules } from "../../src/text/tokenizer.js";

const GUESSES = { nugroho: ["spirit", 0.2], kwayohana: ["John", 0.2], wassers: ["water", 0.7] };

test("a new name inside a sentence is kept, and not guessed from a common word that it resembles", () => {
  const glosser = new Glosser({
    tokenizer: createTokenizer(learnRules([])),
    settings: { references: [] },
    entry: () => undefined,
    guess: (word) => ({ word, glosses: [{ text: GUESSES[word][0], confidence: GUESSES[word][1] }] }),
  });
  expect(glosser.draft("Nugroho nugroho, Nugroho Kwayohana Wassers.")).toEqual({
    text: "Spirit spirit, Nugroho John water.",
    unknown: ["Nugroho"],
  });
});
