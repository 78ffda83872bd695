import { expect, test } from "vitest";
import { createTokenizer } from "../../src/text/tokenizer.js";
import { draftOf } from "../../src/translate/drafts.js";
import { withLosses } from "../../src/translate/losses.js";
import { ENGLISH_LISTS, ownMeanings, referenceMeanings } from "../../src/translate/meanings.js";

const tokenizer = createTokenizer({ inner: "'’" });
const GLOSSES = {
  kumi: ["ten", "twelve"],
  wawili: ["two", "twelve"],
  tisa: ["nine"],
  moja: ["one"],
  bila: ["without"],
};
const OWN = ownMeanings(tokenizer, ENGLISH_LISTS, (word) => ({
  features: /^(usi|ha)/.test(word) ? { Polarity: "Neg" } : {},
  glosses: (GLOSSES[word] ?? []).map((text, place) => ({ text, confidence: place ? 0.2 : 0.7 })),
}));
const ENGLISH = referenceMeanings(tokenizer, ENGLISH_LISTS);

/** A draft whose clauses are linked in turn to those of `line`. */
function linked(line: string, text: string) {
  const clausesOf = (whole) =>
    Array.from(whole.matchAll(/[^,]+/g), (match) => ({ start: match.index, end: match.index + match[0].length }));
  const phrases = clausesOf(line).map((source, place) => ({
    source,
    target: clausesOf(text)[place],
    confidence: 0.8,
    alternatives: [],
  }));
  return draftOf(text, phrases, []);
}

const lost = (line, text, from = OWN, into = ENGLISH) =>
  withLosses(line, linked(line, text), from, into).doubts.map(({ kind, word }) => `${kind} ${word}`);

test.each([
  ["Usiue.", "Kill.", ["negation Usiue"]],
  ["Usiue.", "Don’t kill.", []],
  ["Alikuja bila mkate.", "He came with bread.", ["negation bila"]],
  ["Usiue, usiibe.", "Do not kill, steal.", ["negation usiibe"]],
  ["Hakuna hata mtu.", "There is nobody.", []],
  ["Alimwona Hana.", "He saw Hannah.", []],
  ["watu tisa", "people", ["number tisa"]],
  ["saa tisa", "the ninth hour", []],
  ["watu kumi", "twelve people", ["number kumi"]],
  ["watu kumi na wawili", "twelve people", []],
  ["siku moja", "a day", []],
  ["watu 3.000 na 12", "3,000 people and 21", ["number 12"]],
  ["7 na 7", "7", ["number 7"]],
])("%s as %s lacks %j", (line, text, losses) => {
  expect(lost(line, text)).toEqual(losses);
});

test("losses are found in a draft into the language too", () => {
  expect(lost("Do not kill nine men.", "Ua watu.", ENGLISH, OWN)).toEqual(["negation not", "number nine"]);
  expect(lost("Do not kill twelve men.", "Usiue watu kumi na wawili.", ENGLISH, OWN)).toEqual([]);
});

test("a draft without links is judged as a whole, and each loss halves its confidence", () => {
  const flagged = (text) => withLosses("Usiue tisa.", { ...draftOf(text, [], []), confidence: 0.8 }, OWN, ENGLISH);
  expect([flagged("Do not kill nine.").confidence, flagged("Kill.").confidence]).toEqual([0.8, 0.2]);
});
