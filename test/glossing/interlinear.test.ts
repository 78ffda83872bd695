import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pack, unpack } from "../../src/core/packing.js";
import { SentenceGlosser } from "../../src/glossing/interlinear/glosser.js";
import { LemmaRules } from "../../src/glossing/interlinear/lemma-rules.js";
import { modelOf, trainingOf } from "../../src/glossing/interlinear/model.js";
import { readingsOf } from "../../src/glossing/interlinear/surface.js";
import { trainGlosser } from "../../src/glossing/interlinear/train.js";
import { glossedSentences } from "../support/glossed-language.js";

const SENTENCES = glossedSentences(80).filter(({ items }) => items[2].text !== "yegiras.");
const training = trainGlosser(SENTENCES);

const sentence = (text: string, translation = "") => ({
  items: text.split(" ").map((item) => ({ text: item })),
  translation,
});
const best = (glosser, text: string, translation = "", hints = undefined) =>
  glosser.gloss([sentence(text, translation)], hints)[0].map(([first]) => first);
const glosses = (...args: Parameters<typeof best>) =>
  best(...args)
    .map(({ gloss }) => gloss)
    .join(" ");

describe("the letters of morphs", () => {
  test("underlying forms are fitted to the word, and the stem is told from its affixes", () => {
    const [reading] = readingsOf([
      { word: "bukadno", cut: "b-ukad-n", gloss: "III-watch-PST" },
      { word: "bukadas", cut: "b-ukad=as", gloss: "III-watch=FUT" },
      { word: "yegirno", cut: "y-egir-n", gloss: "II-push-PST" },
    ]);
    expect(reading.pieces.map(({ letters, form, role }) => [letters, form, role])).toEqual([
      ["b", "b", "prefix"],
      ["ukad", "ukad", "stem"],
      ["no", "n", "suffix"],
    ]);
  });

  test("the letters spell the word, whatever was typed", () => {
    const item = fc.stringMatching(/^[abé’=~-]{1,9}$/);
    const typed = fc.record({ word: item, cut: fc.oneof(item, fc.constant("")), gloss: item });
    fc.assert(
      fc.property(fc.array(typed, { maxLength: 6 }), (all) => {
        for (const { word, pieces } of readingsOf(all)) {
          expect(pieces.map(({ letters }) => letters).join("")).toBe(word);
          expect(pieces.filter(({ role }) => role === "stem")).toHaveLength(1);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test("a word of the translation becomes a gloss as earlier ones did", () => {
  const rules = new LemmaRules();
  for (const stem of ["busc", "mir", "cant", "tom"]) rules.add(`${stem}ó`, `${stem}ar`);
  for (const word of ["casa", "perro"]) rules.add(word, word);
  expect(["saltó", "mesa"].map((word) => rules.lemmasOf(word)[0][0])).toEqual(["saltar", "mesa"]);
});

describe("glossing", () => {
  const glosser = new SentenceGlosser(training);

  test("known morphs in a new combination have their underlying forms and their own joints", () => {
    expect(best(glosser, "kalun tovi yegiras.")[2]).toMatchObject({
      cut: "y-egir=as",
      gloss: "II-push=FUT",
      origin: "known",
    });
  });

  test("new stems take their glosses from the translation", () => {
    expect(glosses(glosser, "kalun tovi yefpetno.", "The dog kicked the woman.")).toBe("dog-ERG woman II-kick-PST");
    expect(glosses(glosser, "zuwedin peru bukadno.", "The farmer watched the goat.")).toBe(
      "farmer-ERG goat III-watch-PST",
    );
  });

  test("a dictionary glosses a new stem where there is no translation", () => {
    const hints = (word) => (word === "zuwedin" ? [{ text: "farmer", confidence: 0.8 }] : []);
    expect(glosses(glosser, "zuwedin peru bukadno.", "", hints)).toBe("farmer-ERG goat III-watch-PST");
  });

  test("glosses without morphs teach the cuts too", () => {
    const uncut = SENTENCES.map((one) => ({ ...one, items: one.items.map(({ text, gloss }) => ({ text, gloss })) }));
    expect(best(new SentenceGlosser(trainGlosser(uncut)), "kalun tovi yegiras.")[2]).toMatchObject({
      cut: "y-egir=as",
      gloss: "II-push=FUT",
    });
  });

  test("the translation, or else the neighbours, choose between two glosses of a spelling", () => {
    const ambiguous = SENTENCES.map(({ items, translation }, index) => {
      const [gloss, particle] = index % 2 ? ["moon", "ha"] : ["month", "ko"];
      const more = [
        { text: "buci", cut: "buci", gloss },
        { text: particle, cut: particle, gloss: "PRT" },
      ];
      return { items: [...more, ...items], translation: `${gloss}: ${translation}` };
    });
    const own = new SentenceGlosser(trainGlosser(ambiguous));
    const given = [["buci", "The moon."], ["buci", "A month."], ["buci ha kalun"], ["buci ko kalun"]];
    expect(given.map(([text, translation]) => best(own, text, translation)[0].gloss)).toEqual([
      "moon",
      "month",
      "moon",
      "month",
    ]);
  });

  test("every item gets a suggestion without spaces, and the chances add up to no more than one", () => {
    const item = fc.oneof(
      fc.string({ unit: "grapheme", minLength: 1 }),
      fc.constantFrom("kalun", "«", "12", "a".repeat(500)),
    );
    const items = fc.array(
      item.filter((text) => !/\s/.test(text)),
      { maxLength: 6 },
    );
    fc.assert(
      fc.property(items, fc.string(), (texts, translation) => {
        const [found] = glosser.gloss([{ items: texts.map((text) => ({ text })), translation }]);
        expect(found).toHaveLength(texts.length);
        for (const suggestions of found) {
          expect(`${suggestions[0].cut} ${suggestions[0].gloss}`).toMatch(/^\S+ \S+$/);
          expect(suggestions.reduce((sum, { chance }) => sum + chance, 0)).toBeLessThanOrEqual(1.0001);
        }
      }),
      { seed: 1 },
    );
  });

  test("training is deterministic, and the stored model glosses as the trained one does", () => {
    const stored = pack(modelOf(training));
    expect(pack(modelOf(trainGlosser(SENTENCES))).equals(stored)).toBe(true);
    const args = ["zuwedin tovi yegiras.", "The farmer will push the woman."] as const;
    expect(glosses(new SentenceGlosser(trainingOf(unpack(stored))), ...args)).toBe(glosses(glosser, ...args));
  });
});

describe("corrections", () => {
  test("a settled spelling has its analysis everywhere, and lends its stem to other words", () => {
    const glosser = new SentenceGlosser(training);
    glosser.settle([
      { text: "Kalu", cut: "kalu", gloss: "hound" },
      { text: "befpetno", cut: "b-efpet-n", gloss: "III-kick-PST" },
    ]);
    expect(glosses(glosser, "tovin kalu befpetas.")).toBe("woman-ERG hound III-kick=FUT");
  });

  test("a corrected token outweighs the spelling's many earlier uses in a sentence like its own, and only there", () => {
    const glosser = new SentenceGlosser(training);
    const corrected = sentence("tovin peru bisumno.", "The woman called the kid.");
    Object.assign(corrected.items[1], { cut: "peru", gloss: "kid" });
    glosser.correct(corrected);
    expect(best(glosser, "lomin peru bisumno.", "The aunt called the kid.")[1].gloss).toBe("kid");
    expect(best(glosser, "kalun peru baqolas.", "The dog will follow the goat.")[1].gloss).toBe("goat");
  });

  test("a glosser with no training learns from its first sentence", () => {
    const glosser = new SentenceGlosser();
    glosser.learn([SENTENCES[0]]);
    expect(best(glosser, SENTENCES[0].items[2].text)[0].gloss).toBe(SENTENCES[0].items[2].gloss);
  });
});
