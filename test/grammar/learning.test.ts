import { describe, expect, test } from "vitest";
import { RowBuilder } from "../../src/compute/sparse.js";
import { pack, unpack } from "../../src/core/packing.js";
import { Random } from "../../src/core/random.js";
import { learnGrammar } from "../../src/grammar/grammar.js";
import { findKinship } from "../../src/grammar/kinship/kinship.js";
import { Parser } from "../../src/grammar/parser.js";
import { UNTAUGHT } from "../../src/grammar/teaching.js";

const random = new Random(5);
const pick = (letters) => letters[random.below(letters.length)];
const syllable = () => pick("bdfghjlmnprsvz") + pick("aeiou");
const STEMS = [...new Set(Array.from({ length: 150 }, () => syllable() + syllable() + pick("bdgkpt")))];
const mirrored = (word) => [...word].reverse().join("");

/** The grammar of a vocabulary in which each word is linked to the one gloss that is given beside it. */
function grammarOf(glossed: [word: string, meaning: number][], teaching = {}) {
  const words = glossed.map(([word]) => word);
  const profiles = new RowBuilder();
  for (const [, meaning] of glossed) {
    profiles.add(meaning, 0.85);
    profiles.endRow();
  }
  const kinship = findKinship(words, profiles.finish(), 1 + Math.max(...glossed.map(([, meaning]) => meaning)), 1);
  const [counts, names] = [words.map(() => 4), words.map(() => 0)];
  const grammar = learnGrammar({ words, counts, names, kinship, teaching: { ...UNTAUGHT, ...teaching } });
  return {
    ...grammar,
    words,
    lexeme: (word) => grammar.lexemeOf[words.indexOf(word)],
    citation: (word) => grammar.lexemes[grammar.lexemeOf[words.indexOf(word)]].citation,
    cut: (word) => grammar.parses[words.indexOf(word)].morphs.map(({ form }) => form),
  };
}

const share = (items, holds) => items.filter(holds).length / items.length;

/** Each stem with about two thirds of its forms, which have a subject, a tense and a mood. */
const VERBS = STEMS.flatMap((stem, meaning) =>
  ["ni", "tu", "wa", "o"].flatMap((subject) =>
    ["li", "ka", "me"].flatMap((tense) =>
      ["a", "e"].filter(() => random.below(3)).map((mood) => ({ morphs: [subject, tense, stem, mood], meaning })),
    ),
  ),
);
const verbs = (spell = (word) => word) => VERBS.map(({ morphs, meaning }) => [spell(morphs.join("")), meaning]);
const firstFormOf = (meaning) => VERBS.find((verb) => verb.meaning === meaning).morphs.join("");

describe.each([
  ["prefixes", (word) => word, (morphs) => morphs],
  ["suffixes", mirrored, (morphs) => morphs.map(mirrored).reverse()],
])("a language with two slots of %s", (_, spell, spellMorphs) => {
  const grammar = grammarOf(verbs(spell));

  test("each stem's forms are one lexeme", () => {
    expect(grammar.lexemes.length).toBe(STEMS.length);
    expect(
      share(
        VERBS,
        ({ morphs, meaning }) => grammar.lexeme(spell(morphs.join(""))) === grammar.lexeme(spell(firstFormOf(meaning))),
      ),
    ).toBe(1);
  });

  test("words are cut at every affix, and the inventory has each affix once, in its slot", () => {
    expect(
      share(VERBS, ({ morphs }) => `${grammar.cut(spell(morphs.join("")))}` === `${spellMorphs(morphs)}`),
    ).toBeGreaterThan(0.98);
    const slotOf = (form) => Math.abs(grammar.affixes.find((affix) => affix.form === spell(form)).slot);
    expect(grammar.affixes).toHaveLength(9);
    expect(["ni", "tu", "wa", "o", "li", "ka", "me", "a", "e"].map(slotOf)).toEqual([2, 2, 2, 2, 1, 1, 1, 1, 1]);
  });

  test("the stored model cuts a word whose stem is new", () => {
    const { morphs } = new Parser(unpack(pack(grammar.model))).parse(spell("tukasomoruka"));
    expect(morphs.map(({ form }) => form)).toEqual(spellMorphs(["tu", "ka", "somoruk", "a"]));
    expect(morphs.filter(({ affix }) => affix !== undefined)).toHaveLength(3);
  });
});

describe("what people teach", () => {
  test("a few headwords set the citation form of all, though the text has none of those forms", () => {
    const headwords = [0, 1, 2, 3, 4].map((meaning) => [firstFormOf(meaning), `ku${STEMS[meaning]}a`]);
    const grammar = grammarOf(verbs(), { headwords });
    expect(
      share([...STEMS.keys()], (meaning) => grammar.citation(firstFormOf(meaning)) === `ku${STEMS[meaning]}a`),
    ).toBeGreaterThan(0.95);
  });

  test("forms that were moved under arbitrary headwords change no other citation form", () => {
    const arbitrary = ["zzob", "qweri", "xylu", "yuhan"];
    const grammar = grammarOf(verbs(), { headwords: arbitrary.map((name, meaning) => [firstFormOf(meaning), name]) });
    expect(grammar.citation(firstFormOf(1))).toBe("qweri");
    expect(STEMS.slice(4).every((_, place) => grammar.words.includes(grammar.citation(firstFormOf(4 + place))))).toBe(
      true,
    );
  });

  test("two headwords part the forms of one stem, and one headword joins two stems", () => {
    const [first, second] = VERBS.filter(({ meaning }) => meaning === 0).map(({ morphs }) => morphs.join(""));
    const headwords = [
      [first, "one"],
      [second, "two"],
      [firstFormOf(1), "three"],
      [firstFormOf(2), "three"],
    ];
    const grammar = grammarOf(verbs(), { headwords });
    expect(grammar.lexeme(first)).not.toBe(grammar.lexeme(second));
    expect(grammar.lexeme(firstFormOf(1))).toBe(grammar.lexeme(firstFormOf(2)));
  });

  test("a few cuts carry over to other words, and their glosses to the affixes", () => {
    const uncutMood = ({ morphs: [subject, tense, stem, mood] }) => [subject, tense, stem + mood];
    const examples = VERBS.filter((_, index) => index % 200 === 0);
    const cuts = examples.map((verb) => ({
      morphs: uncutMood(verb),
      glosses: ["", verb.morphs[1] === "li" ? "PST" : "", "verb"],
    }));
    const grammar = grammarOf(verbs(), { cuts });
    expect(share(VERBS, (verb) => `${grammar.cut(verb.morphs.join(""))}` === `${uncutMood(verb)}`)).toBeGreaterThan(
      0.95,
    );
    expect(grammar.affixes.find(({ form }) => form === "li")).toMatchObject({
      gloss: "PST",
      features: { Tense: "Past" },
    });
  });

  test("one cut changes its own lexeme and hardly any other", () => {
    const [subject, tense, stem, mood] = VERBS[0].morphs;
    const grammar = grammarOf(verbs(), { cuts: [{ morphs: [subject, tense, stem.slice(0, 3), stem.slice(3), mood] }] });
    const isCutInStem = ({ morphs }) => !grammar.cut(morphs.join("")).includes(morphs[2]);
    expect(
      share(
        VERBS.filter(({ meaning }) => meaning === 0),
        isCutInStem,
      ),
    ).toBe(1);
    expect(
      share(
        VERBS.filter(({ meaning }) => meaning > 0),
        isCutInStem,
      ),
    ).toBeLessThan(0.03);
  });

  test("a listed affix is cut off though only one lexeme shows it", () => {
    const rare = `nili${STEMS[0]}xo`;
    const glossed = [...verbs(), [rare, 0]];
    expect(grammarOf(glossed).cut(rare)).not.toContain("xo");
    expect(grammarOf(glossed, { affixes: [{ form: "xo", type: "suffix" }] }).cut(rare)).toEqual([
      "ni",
      "li",
      STEMS[0],
      "xo",
    ]);
  });
});

test("an infix is found, and its words join their stem's lexeme", () => {
  const formsOf = (stem) => [stem, `${stem}an`, `nag${stem}`, `${stem[0]}um${stem.slice(1)}`];
  const grammar = grammarOf(STEMS.flatMap((stem, meaning) => formsOf(stem).map((word) => [word, meaning])));
  expect(
    share(STEMS, (stem) => `${grammar.cut(formsOf(stem)[3])}` === `${[stem[0], "um", stem.slice(1)]}`),
  ).toBeGreaterThan(0.9);
  expect(grammar.affixes.filter(({ type }) => type === "infix").map(({ form }) => form)).toEqual(["um"]);
});

test("a mark that moves within paradigms is looked past, and a tone that tells words apart is not", () => {
  const accented = (stem) => `${stem.slice(0, 2)}\u0301${stem.slice(2)}`.normalize("NFC");
  const withEndings = (stem, meaning) => ["o", "es", "imu"].map((ending) => [stem + ending, meaning]);
  const together = (meaningOf) => {
    const grammar = grammarOf(
      STEMS.flatMap((stem, id) => [...withEndings(stem, id), ...withEndings(accented(stem), meaningOf(id))]),
    );
    return share(STEMS, (stem) => grammar.lexeme(`${stem}o`) === grammar.lexeme(`${accented(stem)}o`));
  };
  expect(together((id) => id)).toBeGreaterThan(0.95);
  expect(together((id) => STEMS.length + id)).toBe(0);
});

test("a vocabulary of one word and one with a word of a thousand letters are analysed", () => {
  for (const words of [["a"], ["ab".repeat(500), "abab", "12"]]) {
    const grammar = grammarOf(words.map((word) => [word, 0]));
    for (const word of grammar.words) expect(grammar.cut(word).join("")).toBe(word);
  }
});

describe("what people settle about the grammar", () => {
  test("a rule's examples cite the other lexemes", () => {
    const examples = [0, 1, 2, 3].map((meaning) => [firstFormOf(meaning), `${STEMS[meaning]}a`]);
    const { citation } = grammarOf(verbs(), { rules: [{ examples }] });
    expect(
      share([...STEMS.keys()], (meaning) => citation(firstFormOf(meaning)) === `${STEMS[meaning]}a`),
    ).toBeGreaterThan(0.9);
  });

  test("a rejected affix is not learned again", () => {
    const formsOf = (teaching) => grammarOf(verbs(), teaching).affixes.map(({ form }) => form);
    expect(formsOf({})).toContain("o");
    expect(formsOf({ nonAffixes: [{ form: "o", type: "prefix", host: "others" }] })).not.toContain("o");
  });
});
