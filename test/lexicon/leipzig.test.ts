import fc from "fast-check";
import { expect, test } from "vitest";
import { leipzigLines } from "../../src/lexicon/leipzig.js";

const stem = (form) => ({ form, type: "stem" });

test("an infix is in angle brackets, a feature without an affix joins the stem, and an unknown affix shows", () => {
  const morphs = [stem("s"), { form: "um", type: "infix", gloss: "PST" }, stem("ulat"), { form: "an", type: "suffix" }];
  expect(leipzigLines({ morphs, features: { Tense: "Past", Polarity: "Neg" } }, "write down", "VERB")).toEqual({
    morphs: "s<um>ulat-an",
    glosses: "<PST>write.down.NEG-?",
  });
});

test("a function word's gloss and a noun's singular take no label", () => {
  expect(leipzigLines({ morphs: [stem("si")], features: { Polarity: "Neg" } }, "not", "PART").glosses).toBe("not");
  expect(leipzigLines({ morphs: [stem("mtu")], features: { Number: "Sing" } }, "man", "NOUN").glosses).toBe("man");
});

test("the two lines have as many hyphens and no space, whatever the spelling and the glosses hold", () => {
  const text = fc.stringMatching(/^[a -]{0,2}[ab][a -]{0,2}$/);
  const affixes = (type) =>
    fc.array(fc.record({ form: text, type: fc.constant(type), gloss: fc.option(text, { nil: undefined }) }));
  fc.assert(
    fc.property(affixes("prefix"), text, affixes("suffix"), text, (prefixes, form, suffixes, gloss) => {
      const morphs = [...prefixes, stem(form), ...suffixes];
      for (const line of Object.values(leipzigLines({ morphs, features: {} }, gloss))) {
        expect(line.split("-").filter((part) => /^\S+$/.test(part))).toHaveLength(morphs.length);
      }
    }),
    { seed: 1 },
  );
});
