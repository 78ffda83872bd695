import fc from "fast-check";
import { expect, test } from "vitest";
import { Accents } from "../../src/grammar/citation/accents.js";
import { AffixPattern, explainFeatures } from "../../src/grammar/morphs/affix-features.js";
import { NAMES, NOUNS, PREFIXES, SUFFIXES } from "../../src/grammar/morphs/runs.js";
import { segment } from "../../src/grammar/morphs/segment.js";
import { DEPTHS, SLOTS, Template } from "../../src/grammar/morphs/template.js";
import { knownAffixes, UNTAUGHT } from "../../src/grammar/teaching.js";

test("a template's chance of a run is that of the best of all ways to fill its slots", () => {
  const forms = ["", "a", "b", "ab", "ba"];
  const chance = fc.integer({ min: 0, max: 8 }).map((eighths) => eighths / 8);
  const chances = fc.array(chance, { minLength: forms.length * SLOTS, maxLength: forms.length * SLOTS });
  fc.assert(
    fc.property(chances, fc.stringMatching(/^[ab]{0,6}$/), (table, run) => {
      const bestFrom = (slot, rest) =>
        slot === SLOTS
          ? Number(!rest)
          : Math.max(
              ...forms.map((form, id) =>
                rest.startsWith(form) ? table[id * SLOTS + slot] * bestFrom(slot + 1, rest.slice(form.length)) : 0,
              ),
            );
      const found = new Float64Array(DEPTHS);
      new Template({ edge: PREFIXES, forms, chances: Float32Array.from(table) }).chancesAlong(run, found);
      expect(found[run.length]).toBeCloseTo(bestFrom(0, run), 12);
    }),
    { seed: 1 },
  );
});

test("an affix does not take a feature that its usual companion explains", () => {
  const [negative, past, future, subject] = [0, 1, 2, 3];
  const pattern = (affixes, features, words) => {
    const made = new AffixPattern(affixes);
    for (let word = 0; word < words; word++) made.add(features);
    return made;
  };
  const patterns = [
    pattern([negative, past], { Polarity: "Neg", Tense: "Past" }, 40),
    pattern([negative, future], { Polarity: "Neg", Tense: "Fut" }, 60),
    pattern([subject, past], { Polarity: "Pos", Tense: "Past" }, 10),
    pattern([subject, future], { Polarity: "Pos", Tense: "Fut" }, 300),
  ];
  expect(explainFeatures(patterns, 4).slice(0, 3)).toEqual([{ Polarity: "Neg" }, { Tense: "Past" }, { Tense: "Fut" }]);
});

test("a citation form that the text lacks is accented like those that end as it does", () => {
  const accents = new Accents("\u0301", ["λέγω", "πιστεύω", "γίνομαι", "δέχομαι"], ["ά"]);
  expect(accents.restore("βαπτιζω", ["βαπτίσαι"])).toBe("βαπτίζω");
  expect(accents.restore("δυναμομαι", [])).toBe("δυνάμομαι");
});

test("a name keeps an ending that only other words inflect with, and loses one that names do", () => {
  const stems = [..."bdfgklmprs"].flatMap((first) => [..."aiu"].map((vowel) => `${first}${vowel}lm${vowel}k`));
  const nouns = stems.map((stem) => [stem, `${stem}to`, `${stem}ni`]);
  const names = [
    ...stems.slice(0, 12).map((stem) => [`ye${stem}`, `ye${stem}ni`]),
    ["fesuto"],
    ["ragusto"],
    ["erasuto"],
    ["filemto"],
    ["marokni"],
  ];
  const words = [...nouns, ...names].flat();
  const paradigms = [...nouns, ...names].map((forms) => ({
    words: forms.map((form) => words.indexOf(form)),
    inflection: names.includes(forms) ? NAMES : NOUNS,
  }));
  const features = words.map(() => ({}));
  const { cuts } = segment({ words, keys: words, shortestStem: 3 }, paradigms, features, knownAffixes(UNTAUGHT));
  const suffixOf = (word) => cuts[words.indexOf(word)].runs[SUFFIXES];
  expect([`${stems[0]}to`, "fesuto", "ragusto", "marokni"].map(suffixOf)).toEqual(["to", "", "", "ni"]);
});
