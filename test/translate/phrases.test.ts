import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { FEATURE, FEATURE_NAMES, STARTING_WEIGHTS, weighted } from "../../src/translate/phrases/features.js";
import { expectedGain, Pool, tuneWeights } from "../../src/translate/phrases/learning/tuning.js";
import { alignLetters, Respeller } from "../../src/translate/phrases/source/respelling.js";
import { ADVICE, learned, PAIRS } from "./support.js";

const [out, into] = [learned(0), learned(1)];
const SETTING = { advice: ADVICE, respells: false };
const translated = (line, setting = {}) => out.translate(line, { ...SETTING, ...setting });
const drafted = (line, setting = {}) => into.translate(line, { ...SETTING, ...setting });
const at = (text, { start, end }) => text.slice(start, end);
const doubtsOf = ({ text, doubts }) => doubts.map(({ kind, word, target }) => [kind, word, target && at(text, target)]);
const withTerm = (word, term) => ({
  advice: {
    ...ADVICE,
    termAt: (words, place) => (words[place] === word ? { length: 1, accepted: [], rejected: [], ...term } : undefined),
  },
});

test("a new sentence is translated both ways, with its words reordered and its negation kept", () => {
  expect(translated("Hawasomi simba kubwa.").text).toBe("They do not read big lion.");
  expect(drafted("They do not read big lion.").text).toBe("Hawasomi simba kubwa.");
});

test("a word form that the text lacks is read from its morphs, and is built from them", () => {
  expect(PAIRS.filter(([own]) => /tu(ta)?pim/i.test(own))).toEqual([]);
  const draft = translated("Tutapima maji.");
  expect([draft.text, draft.unknown]).toEqual(["We will weigh water.", ["Tutapima"]]);
  expect(drafted("We will weigh water.").text).toBe("Tutapima maji.");
  expect(drafted("We do not weigh water.").text).toBe("Hatupimi maji.");
});

test("a new name is respelled as the known ones are, or copied, and never becomes the known one that it resembles", () => {
  expect(doubtsOf(drafted("I will hide gold for Moab.", { respells: true }))).toEqual([["unknown", "Moab", "Moabu"]]);
  expect(drafted("I will hide gold for Moab Smith.").text).toBe("Nitaficha dhahabu kwa Moab Smith.");
  expect(translated("Nitaficha dhahabu kwa Enadu.")).toMatchObject({ text: "I will hide gold for Enad.", doubts: [] });
  expect(doubtsOf(translated("Nitaficha dhahabu kwa Genadu."))).toEqual([["unknown", "Genadu", "Genadu"]]);
});

test("names are respelled among the project's own names, and left alone among strangers", () => {
  expect(into.names.areFamiliar(["I will hide gold for Enad.", "We will seek oil for Moab."])).toBe(true);
  expect(into.names.areFamiliar(["The minister met Theresa May in London."])).toBe(false);
});

test("letters are respelled across scripts", () => {
  const pairs = "Марк Mark Анна Anna Кана Kana Сара Sara Арам Aram Роман Roman Симон Simon Иона Iona".split(" ");
  const respeller = new Respeller(
    alignLetters(Array.from({ length: 8 }, (_, pair) => [pairs[2 * pair], pairs[2 * pair + 1]])),
  );
  expect(respeller.respell("Самсон")).toBe("Samson");
});

test("an unknown word is copied and named, and lowers the confidence", () => {
  const draft = translated("Nitabeba kompyuta.");
  expect([draft.text, doubtsOf(draft)]).toEqual(["I will carry kompyuta.", [["unknown", "kompyuta", "kompyuta"]]]);
  expect(draft.confidence).toBeLessThan(translated("Nitabeba samaki.").confidence - 0.2);
});

test("the dictionary's guess at a new word is used and marked, unless it is a name", () => {
  const guessing = (text) => ({
    advice: { ...ADVICE, suggest: (word) => (word === "soko" ? [{ text, confidence: 0.4 }] : []) },
  });
  expect(doubtsOf(translated("Nitalinda soko.", guessing("market")))).toEqual([["guessed", "soko", "market"]]);
  expect(doubtsOf(translated("Nitalinda soko.", guessing("Socoh")))).toEqual([["unknown", "soko", "soko"]]);
});

test("numerals, quotation marks and other symbols stay where they are, and a heading gets no full stop", () => {
  expect(translated("Nitasoma “kitabu” (3,000.5).").text).toBe("I will read “book” (3,000.5).");
  expect(translated("simba kubwa").text).toBe("big lion");
  expect(["", "  ", "* * *"].map((line) => translated(line).text)).toEqual(["", "", "* * *"]);
});

test("an accepted verb takes the affixes of the one that it replaces, and a rejected word is not used", () => {
  const accepted = (form, stem) => withTerm("read", { accepted: [{ forms: [form], name: form, stem }] });
  expect(drafted("They do not read book.", accepted("nitalinda", "lind")).text).toBe("Hawalindi kitabu.");
  expect(drafted("They will read book.", accepted("kukagua", "kagu")).text).toBe("Watakagua kitabu.");
  expect(translated("Nitasoma kitabu.", withTerm("kitabu", { rejected: ["book"] })).text).not.toMatch(/book/);
});

test("each phrase links words of the source to words of the draft", () => {
  const line = "Hawasomi simba kubwa kwa Enadu.";
  const { text, phrases } = translated(line);
  const sourceOf = (word) => at(line, phrases.find(({ target }) => at(text, target).includes(word)).source);
  expect(["read", "lion", "Enad"].map(sourceOf)).toEqual(
    ["Hawasomi", "simba", "Enadu"].map((word) => expect.stringContaining(word)),
  );
  expect(sourceOf("Enad")).not.toContain("Hawasomi");
});

test("the candidates differ, and begin with the default draft", () => {
  const guesses = ["gold", "silver", "honey"].map((text) => ({ text, confidence: 0.3 }));
  const setting = { ...SETTING, advice: { ...ADVICE, suggest: (word) => (word === "soko" ? guesses : []) } };
  const [first, ...others] = out.candidates("Tutapima soko.", setting, 5);
  expect(first).toMatchObject(translated("Tutapima soko.", setting));
  expect(first.phrases.flatMap(({ alternatives }) => alternatives).join()).toMatch(/gold|silver|honey/);
  expect(others.length).toBeGreaterThan(0);
  expect(new Set([first, ...others].map(({ text }) => text)).size).toBe(1 + others.length);
  expect(others.map(({ score }) => score)).toEqual(others.map(({ score }) => score).sort((a, b) => b - a));
});

test("a path's features give its score, so tuning sees what the search does", () => {
  const line = "Hawasomi simba kubwa kwa Moabu.";
  const [best] = out.sample(line, SETTING, out.model.weights, 0);
  const scores = out.candidates(line, SETTING, 20).map(({ score }) => score);
  expect(weighted(out.model.weights, best.features)).toBeCloseTo(Math.max(...scores), 2);
});

test("any line gives a draft whose spans are in order and whose numerals and brackets are all there", () => {
  const words = [
    "Hawasomi",
    "simba",
    "kubwa",
    "I",
    "not",
    "kwa",
    "Enadu",
    "uMoab",
    "12",
    "3.5",
    "constructor",
    "😀",
    "中文",
    "a-b",
    "x".repeat(200),
  ];
  const piece = fc.oneof(fc.constantFrom(...words, ...",.?“”‘’'()-—"), fc.string({ unit: "grapheme", maxLength: 3 }));
  const lines = fc
    .array(fc.tuple(piece, fc.constantFrom(" ", " ", "")), { maxLength: 25 })
    .map((all) => all.flat().join("").normalize("NFC"));
  fc.assert(
    fc.property(lines, fc.boolean(), fc.boolean(), (line, isOut, respells) => {
      const { text, phrases, doubts, confidence } = (isOut ? translated : drafted)(line, { respells });
      const edges = phrases.flatMap(({ target }) => [target.start, target.end]);
      expect([0, ...edges, text.length]).toEqual([0, ...edges, text.length].sort((a, b) => a - b));
      expect(confidence >= 0 && confidence <= 1).toBe(true);
      for (const { word, source } of doubts) expect(at(line, source)).toBe(word);
      expect(text.match(/[()“”]/g)).toEqual(line.match(/[()“”]/g));
      expect(text.match(/\d/g)?.sort()).toEqual(line.match(/\d/g)?.sort());
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a very long line is translated in parts, and loses nothing", () => {
  const { text } = translated(Array(300).fill("Hawasomi simba kubwa.").join(" "));
  expect(text).toBe(Array(300).fill("They do not read big lion.").join(" "));
});

function poolOf(samples: [text: string, features: Float64Array][]) {
  const pool = new Pool("the lion sleeps");
  for (const [text, features] of samples) pool.add({ text, features });
  return pool;
}

test("the gradient of the expected gain is its finite difference", () => {
  const random = new Random(1);
  const drawn = () => Float64Array.from(FEATURE_NAMES, () => 0.3 * random.normal());
  const pools = [poolOf(["the lion", "a lion sleeps", "the cat slept here"].map((text) => [text, drawn()]))];
  const { gain, gradient } = expectedGain(pools, STARTING_WEIGHTS);
  for (const [feature, weight] of STARTING_WEIGHTS.entries()) {
    const moved = expectedGain(pools, STARTING_WEIGHTS.with(feature, weight + 1e-6)).gain;
    expect(gradient[feature]).toBeCloseTo((moved - gain) / 1e-6, 3);
  }
});

test("tuning raises the weight of the feature that the better translation has", () => {
  const only = (feature) => Float64Array.from(FEATURE_NAMES, (_, id) => Number(id === feature));
  const weights = tuneWeights(
    [
      poolOf([
        ["the lion sleeps", only(FEATURE.backward)],
        ["a dog", only(FEATURE.forward)],
      ]),
    ],
    STARTING_WEIGHTS,
  );
  expect(STARTING_WEIGHTS[FEATURE.backward]).toBeLessThan(STARTING_WEIGHTS[FEATURE.forward]);
  expect(weights[FEATURE.backward]).toBeGreaterThan(weights[FEATURE.forward]);
});
