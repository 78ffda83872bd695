import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isSketched, sketchAffixes } from "../../src/grammar/sketch.js";
import { leipzigLines } from "../../src/lexicon/leipzig.js";
import { formIn, withHyphens } from "../../src/lexicon/model.js";
import { Decisions } from "../../src/review/decisions.js";
import { mergeEntries, renameEntry } from "../../src/review/editing.js";
import { affixesApart, effectOfVerdicts, judgeAffixes } from "../../src/review/grammar/affix-edits.js";
import { AffixInventory } from "../../src/review/grammar/affix-inventory.js";
import { effectOfRule } from "../../src/review/grammar/citation-preview.js";
import { GrammarState } from "../../src/review/grammar/grammar-state.js";
import { surveyOf } from "../../src/review/grammar/survey.js";
import { legacyOf } from "../../src/review/legacy.js";
import { teachingOf } from "../../src/review/teaching.js";
import { conjugated, prefix } from "../support/conjugated.js";
import { accept, corrected, lexiconOf, over, texts } from "../support/lexicon.js";

const idOf = ({ morphs }, name) => morphs.inventory.named.find((affix) => withHyphens(affix) === name)?.id;
const judging =
  (name, verdict, { into = undefined, ...more } = {}) =>
  (dictionary) =>
    judgeAffixes(dictionary, [{ affix: idOf(dictionary, name), verdict, into: idOf(dictionary, into), ...more }]);
const formOf = (dictionary, word) => formIn(dictionary.entry(word), word);
const glossed = (dictionary, word) => Object.values(leipzigLines(formOf(dictionary, word), "x")).join(" ");
const stateOf = async (dictionary) => new GrammarState(dictionary, await surveyOf(dictionary.lexicon));

describe("a verdict on an affix", () => {
  test("renames it in every word, with the features of its new gloss", () => {
    const dictionary = corrected(over(conjugated()), judging("li-", "accepted", { gloss: "FUT" }));
    expect(glossed(dictionary, "alisema")).toBe("a-li-sem-a 3SG-FUT-x-?");
    expect(formOf(dictionary, "walileta").features.Tense).toBe("Fut");
    expect(glossed(corrected(dictionary, judging("li-", "open")), "alisema")).toBe("a-li-sem-a 3SG-PST-x-?");
  });

  test("gives a rejected one's letters to the morph nearer the stem", () => {
    const dictionary = corrected(over(conjugated()), judging("b-", "rejected"), judging("wa-", "rejected"));
    expect(formOf(dictionary, "baraka")).toMatchObject({ prefixes: [], stem: "baraka" });
    expect(formOf(dictionary, "walisema").prefixes).toEqual(["wali"]);
    expect(dictionary.affixes().map(withHyphens)).not.toContain("b-");
  });

  test("mends the stem around a rejected infix", () => {
    const infix = { ...prefix("um", 0, "PST"), type: "infix", id: "1", status: "machine" };
    const rejection = { kind: "affix-verdict", word: "-um-", host: "verbs", verdict: "rejected" };
    const morphs = [
      { form: "s", type: "stem" },
      { form: "um", type: "infix", affix: 0 },
      { form: "ulat", type: "stem" },
    ];
    expect(new AffixInventory([infix], new Decisions([rejection])).judged(morphs)).toEqual([
      { form: "sumulat", type: "stem" },
    ]);
  });

  test("makes a variant follow the affix that it is merged into", () => {
    const merging = judging("mw-", "merged", { into: "m-" });
    const dictionary = corrected(over(conjugated()), merging, judging("m-", "accepted", { gloss: "CL1" }));
    expect(formOf(dictionary, "alimwona").morphs[2]).toMatchObject({ form: "mw", gloss: "CL1" });
    expect(dictionary.affixes().filter(({ form }) => form.startsWith("m"))).toMatchObject([{ variants: ["mw"] }]);
  });

  test("divides it into affixes that are known and new, and refuses other letters", () => {
    const plain = over(conjugated());
    const dictionary = corrected(
      plain,
      judging("walio-", "divided", { parts: "wa-li-o" }),
      judging("o-", "accepted", { gloss: "REL" }),
    );
    expect(glossed(dictionary, "waliosema")).toBe("wa-li-o-sem-a 3PL-PST-REL-x-?");
    expect(() => judging("walio-", "divided", { parts: "wa-li" })(plain)).toThrow("Write the letters of walio");
  });

  test("finds its homonym in a later build that glosses it a little otherwise, and rejects no other", () => {
    const build = (...glosses) =>
      glosses.map((gloss, id) => ({ ...prefix("ku", -1, gloss), id: `${id}`, status: "machine" }));
    const before = new AffixInventory(build("INF", "PST"), new Decisions());
    const decisions = new Decisions([
      { kind: "affix-verdict", ...before.nameOf(before.named[1]), verdict: "rejected" },
    ]);
    const standing = (...glosses) => new AffixInventory(build(...glosses), decisions).affixes.map(({ gloss }) => gloss);
    expect([standing("NEG.PST", "INF"), standing("INF")]).toEqual([["INF"], ["INF"]]);
    expect(teachingOf(decisions).nonAffixes).toEqual([]);
  });

  test("teaches the next build what is an affix of which words", () => {
    const { decisions } = corrected(
      over(conjugated()),
      judging("b-", "rejected"),
      judging("walio-", "divided", { parts: "wa lio" }),
    );
    const listed = (affixes) => affixes.map(({ form, host }) => `${form} ${host}`);
    expect(listed(teachingOf(decisions).nonAffixes)).toEqual(["b others", "walio verbs"]);
    expect(listed(teachingOf(decisions).affixes)).toEqual(["wa verbs", "lio verbs"]);
  });
});

test("after any verdicts and cuts, morphs spell their words, and the page's counts and previews are those of a full pass", async () => {
  const lexicon = conjugated();
  const survey = await surveyOf(lexicon);
  const name = fc.constantFrom("a-", "wa-", "ku-", "walio-", "li-", "m-", "mw-", "b-");
  const verdict = fc.oneof(
    fc.tuple(name, fc.constantFrom("rejected", "open")).map(([one, what]) => judging(one, what)),
    fc.tuple(name, fc.constantFrom("X", "Y")).map(([one, gloss]) => judging(one, "accepted", { gloss })),
    fc.uniqueArray(name, { minLength: 2, maxLength: 2 }).map(([one, into]) => judging(one, "merged", { into })),
    fc.constantFrom("wa-li-o", "wa-lio").map((parts) => judging("walio-", "divided", { parts })),
  );
  const cut = fc
    .constantFrom("wa-li-o-sem-a", "ali-mw-on-a", "baraka", "ku-sem-a")
    .map((typed) => () => [{ kind: "cut", word: typed.replaceAll("-", ""), morphs: typed.split("-") }]);
  const counts = (affixes) => affixes.map(({ id, forms, lexemes, count }) => [id, forms, lexemes, count]);
  const formsOf = (dictionary) => dictionary.entries().flatMap(({ forms }) => forms);
  const views = (dictionary) =>
    formsOf(dictionary).map(
      ({ morphs }) => `${morphs.map(({ form, gloss, affix }) => [form, gloss, dictionary.affixes()[affix]?.id])}`,
    );
  fc.assert(
    fc.property(fc.array(fc.oneof(verdict, verdict, cut), { maxLength: 6 }), verdict, (steps, last) => {
      const dictionary = corrected(over(lexicon), ...steps);
      const state = new GrammarState(dictionary, survey);
      for (const { word, morphs } of formsOf(dictionary)) expect(morphs.map(({ form }) => form).join("")).toBe(word);
      const sketched = dictionary.affixes().map((_, index) => state.sketch(index));
      expect(counts(sketched.filter(isSketched))).toEqual(
        counts(sketchAffixes(dictionary.entries(), dictionary.affixes())),
      );
      const [before, after] = [views(dictionary), views(corrected(dictionary, last))];
      expect(effectOfVerdicts(state, last(dictionary)).forms).toBe(
        before.filter((view, place) => view !== after[place]).length,
      );
    }),
    { numRuns: 60, seed: 1 },
  );
});

describe("a citation rule", () => {
  const BY_STEM = { wordClass: "VERB", examples: ["sema", "penda", "ona"].map((stem) => [`ku${stem}`, stem]) };
  const ruling = (rule) => (dictionary) => [effectOfRule(dictionary, rule, "").decision];

  test("cites the rest of its class as its examples are, and keeps ids, verdicts and a person's own headword", () => {
    const before = corrected(over(conjugated(), accept("kuleta", "fetch")), (dictionary) =>
      renameEntry(dictionary, dictionary.entry("kupiga"), "pigo"),
    );
    const after = corrected(before, ruling(BY_STEM));
    expect(["alileta", "walioandika", "kupiga", "baraka"].map((word) => after.entry(word).headword)).toEqual([
      "leta",
      "andika",
      "pigo",
      "baraka",
    ]);
    expect([after.entry("leta").id, texts(after.entry("leta"))]).toEqual([before.entry("kuleta").id, "fetch!/bring"]);
    const headwords = (list) => list.map(({ headword, homograph }) => `${headword}${homograph}`).sort();
    expect(headwords(after.summaries())).toEqual(headwords(after.entries()));
  });

  test("cites by a cell, and a later rule takes the place of an earlier", () => {
    const dictionary = corrected(over(conjugated()), ruling(BY_STEM));
    const { changes } = effectOfRule(dictionary, { wordClass: "VERB", cell: "3PL.PST", examples: [] }, "");
    expect(changes[0]).toMatchObject({ before: "sema", after: "walisema", isAttested: true });
    expect(
      corrected(dictionary, ruling({ wordClass: "VERB", cell: "INF", examples: [] })).entry("alileta").headword,
    ).toBe("kuleta");
  });

  test("cites a lexeme of several words by its verb", () => {
    const verbs = ["sem say", "pend love", "let bring", "on see"].map((pair) => pair.split(" "));
    const specs = verbs.map(([stem, gloss]) => `ku${stem}a VERB: ku-[${stem}]-a*2 ha-ku-[${stem}]-a; ${gloss}`);
    const lexicon = lexiconOf([...specs, "kuleta_habari VERB: kuleta_habari; report"], { verses: ["kuleta habari"] });
    expect(corrected(over(lexicon), ruling(BY_STEM)).entry("kuleta habari").headword).toBe("leta habari");
  });

  test("leaves another build's headwords to that build", () => {
    const { decision } = effectOfRule(over(conjugated()), BY_STEM, "");
    const dictionary = over(conjugated(), { ...decision, built: "before" });
    expect([dictionary.entry("alileta").headword, teachingOf(dictionary.decisions).rules]).toEqual([
      "kuleta",
      [BY_STEM],
    ]);
  });

  test("refuses an example that is not of its class", () => {
    const rule = { wordClass: "VERB", examples: [["baraka", "baraka"]] };
    expect(() => effectOfRule(over(conjugated()), rule, "")).toThrow(
      `"baraka" is not a form of any of the text's verbs.`,
    );
  });
});

describe("proposed merges", () => {
  test("of affixes are those alike in sound and gloss on different stems, until they are kept apart", async () => {
    const dictionary = over(conjugated());
    const proposed = async (one) =>
      (await stateOf(one))
        .nearAffixes()
        .map(({ variant, into }) => [variant, into].map((index) => one.affixes()[index].form));
    expect(await proposed(dictionary)).toEqual([["mw", "m"]]);
    expect(
      await proposed(corrected(dictionary, (one) => [affixesApart(one, idOf(one, "m-"), idOf(one, "mw-"))])),
    ).toEqual([]);
  });

  test("of entries share a stem and a meaning, and go once they are merged or kept apart", async () => {
    const proposed = async (one) =>
      (await stateOf(one)).nearLexemes().map(({ lexeme, into }) => `${lexeme.headword} ${into.headword}`);
    const plain = over(conjugated());
    expect(await proposed(plain)).toEqual(["asemaye kusema", "apendaye kupenda"]);
    const decided = corrected(
      plain,
      (one) => mergeEntries(one, one.entry("asemaye"), one.entry("kusema")),
      () => [{ kind: "apart", word: "kupenda", other: "apendaye" }],
    );
    expect(await proposed(decided)).toEqual([]);
    expect(legacyOf(decided).lexemes.find(({ headword }) => headword === "apendaye").isTouched).toBe(true);
  });
});
