import fc from "fast-check";
import { expect, test } from "vitest";
import { summaryOf } from "../../src/lexicon/entry.js";
import { judgeEntry, moveForms } from "../../src/lexicon/review/corrections.js";
import { Decisions } from "../../src/lexicon/review/decisions.js";
import { namingOf } from "../../src/lexicon/review/naming.js";
import { Overlay } from "../../src/lexicon/review/overlay.js";

const gloss = (text) => ({ text, language: "en", confidence: 0.5, status: "machine", links: 2 });

/** A machine dictionary from groups such as `"mtu watu: person man"`. Earlier forms are commoner. */
function machine(...groups: string[]) {
  const entries = groups.map((group) => {
    const [words, texts] = group.split(": ").map((side) => side.split(" "));
    const glosses = texts.map(gloss);
    const forms = words.map((word, rank) => ({
      word,
      count: 9 - rank,
      prefixes: [],
      stem: word,
      suffixes: [],
      glosses,
    }));
    const count = forms.reduce((sum, form) => sum + form.count, 0);
    return { headword: words[0], isName: false, count, forms, glosses, examples: [7] };
  });
  return {
    settings: { glossLanguages: ["en"] },
    entry: (word) => entries.find(({ forms }) => forms.some((form) => form.word === word)),
    entries: () => entries,
    summaries: () => entries.map(summaryOf),
    withGloss: (text) => entries.filter(({ glosses }) => glosses.some((one) => one.text === text)),
    guess: (word) => ({ word, glosses: entries[0].glosses, relative: entries[0].headword }),
    linesOf: () => [1],
  };
}

const accept = (word, gloss) => ({ kind: "gloss", word, gloss, verdict: "accepted" });
const reject = (word, gloss) => ({ kind: "gloss", word, gloss, verdict: "rejected" });
const move = (word, headword) => ({ kind: "headword", word, headword });
const over = (dictionary, ...decisions) =>
  new Overlay(dictionary, new Decisions(decisions, namingOf({ normalize: (word) => word }, dictionary.settings)));
const texts = ({ glosses }) => glosses.map(({ text, status }) => (status === "accepted" ? `${text}!` : text)).join(" ");
const shown = (entry) => `${entry.headword} (${entry.forms.map(({ word }) => word).join(" ")}): ${texts(entry)}`;
const listed = (view) => view.entries().map(shown).sort();

test("an accepted gloss comes first and a rejected one goes, in the entry and in each form", () => {
  const view = over(machine("mtu watu: man one person"), accept("mtu", "person"), reject("mtu", "man"));
  expect(shown(view.entry("watu"))).toBe("mtu (mtu watu): person! one");
  expect(view.entry("watu").forms.map(texts)).toEqual(["person! one", "person! one"]);
  expect(view.entry("watu").rejected).toEqual([{ text: "man", language: "en" }]);
  expect(view.summaries()).toMatchObject([{ headword: "mtu", gloss: "person", confidence: 1 }]);
});

test("a rejected gloss takes its inflection with it, but not a look-alike", () => {
  const dictionary = machine("ruka aliruka: jump jumper");
  dictionary.entry("ruka").forms[1].glosses = [gloss("jumped"), gloss("jumper")];
  expect(texts(over(machine("moyo: heart"), reject("moyo", "hear")).entry("moyo"))).toBe("heart");
  expect(over(dictionary, reject("ruka", "jump")).entry("ruka").forms.map(texts)).toEqual(["jumper", "jumper"]);
});

test("only the forms that a person placed in an entry are certain of its accepted gloss", () => {
  const view = over(machine("mtu watu kitu: man"), accept("mtu", "person"), move("watu", "mtu"));
  expect(view.entry("mtu").forms.map(({ glosses }) => glosses[0].confidence)).toEqual([1, 1, 0.5]);
});

test("a form that the machine glosses otherwise keeps its gloss until that is rejected", () => {
  const dictionary = machine("penda apenda mpendwa: love");
  dictionary.entry("penda").forms[2].glosses = [gloss("beloved"), gloss("love")];
  const forms = (...decisions) =>
    over(dictionary, ...decisions)
      .entry("penda")
      .forms.map(texts);
  expect(forms(accept("penda", "like"))).toEqual(["like! love", "like! love", "beloved love"]);
  expect(forms(accept("penda", "like"), reject("penda", "beloved"))[2]).toBe("like! love");
});

test("a reviewed word stays the headword when a rebuild chooses another", () => {
  expect(listed(over(machine("watu mtu: man"), accept("mtu", "person")))).toEqual(["mtu (watu mtu): person! man"]);
});

test("two reviewed words stay apart when a rebuild joins them", () => {
  const view = over(machine("penda upendo apenda: love"), accept("penda", "to love"), accept("upendo", "affection"));
  expect(listed(view)).toEqual(["penda (penda apenda): to love!", "upendo (upendo): affection! love"]);
});

test("a word that has left the text keeps its entry", () => {
  expect(over(machine("maji: water"), accept("moto", "fire")).entry("moto")).toMatchObject({
    count: 0,
    examples: [],
    glosses: [{ text: "fire", status: "accepted" }],
  });
});

test("a moved form leaves one entry and takes the verdicts of the other", () => {
  const view = over(machine("mtu mto: man", "mito: river"), move("mto", "mito"), accept("mito", "stream"));
  expect(listed(view)).toEqual(["mito (mito mto): stream! river", "mtu (mtu): man"]);
  expect(texts(view.entry("mto").forms[1])).toBe("stream! man");
});

test("a headword moved under one of its forms hands over its forms and verdicts", () => {
  const view = over(machine("watu mtu kitu: man"), accept("watu", "person"), move("watu", "mtu"));
  expect(listed(view)).toEqual(["mtu (watu mtu kitu): person! man"]);
});

/** The view after each correction in turn, each made on what the one before left. */
function corrected(dictionary, ...corrections) {
  return corrections.reduce(
    (view, correct) => over(dictionary, ...view.decisions.all(), ...correct(view)),
    over(dictionary),
  );
}

test("a form that is given its own entry takes no other form along, even after it was moved elsewhere", () => {
  const dictionary = machine("mtu mto watu: man", "maji: water");
  const away = (view) => moveForms(view, ["mto"], "maji");
  const alone = (view) => moveForms(view, ["mto"], "mto");
  const expected = ["maji (maji): water", "mto (mto): man", "mtu (mtu watu): man"];
  expect(listed(corrected(dictionary, alone))).toEqual(expected);
  expect(listed(corrected(dictionary, away, alone))).toEqual(expected);
});

test("a form that is moved to another form lands under that form's headword", () => {
  const view = corrected(machine("mtu watu: man", "kitu: thing"), (view) => moveForms(view, ["kitu"], "watu"));
  expect(listed(view)).toEqual(["mtu (mtu kitu watu): man"]);
});

test("an entry that is moved whole to a citation form keeps its glosses and examples", () => {
  const dictionary = machine("anapenda alipenda: love");
  dictionary.entry("anapenda").forms[0].glosses = [gloss("loves")];
  const view = corrected(dictionary, (view) => moveForms(view, ["anapenda", "alipenda"], "penda"));
  expect(listed(view)).toEqual(["penda (anapenda alipenda penda): love"]);
  expect(view.entry("penda").examples).toEqual([7]);
});

test("a verdict that a moved form brought along can be withdrawn from the entry", () => {
  const view = corrected(
    machine("mtu: man", "watu: men"),
    (view) => judgeEntry(view, "watu", [{ gloss: "people", verdict: "accepted" }]),
    (view) => moveForms(view, ["watu"], "mtu"),
    (view) => judgeEntry(view, "mtu", [{ gloss: "people", verdict: "open" }]),
  );
  expect(listed(view)).toEqual(["mtu (mtu watu): man"]);
});

test("a verdict on a gloss leaves alone the same spelling in another language", () => {
  const dictionary = machine("mkate: pain pain");
  dictionary.settings.glossLanguages = ["fr", "en"];
  dictionary.entry("mkate").glosses[0].language = "fr";
  const judge = (language, verdict) => (view) => judgeEntry(view, "mkate", [{ gloss: "pain", language, verdict }]);
  const after = (...steps) =>
    corrected(dictionary, ...steps)
      .entry("mkate")
      .glosses.map(({ language, status }) => `${language} ${status}`);
  expect(after(judge("fr", "accepted"))).toEqual(["fr accepted", "en machine"]);
  expect(after(judge("fr", "accepted"), judge("en", "rejected"))).toEqual(["fr accepted"]);
});

test("the reverse look-up finds accepted glosses and drops rejected ones", () => {
  const view = over(machine("mto: water river", "maji: sea"), reject("mto", "water"), accept("maji", "fresh water"));
  expect(view.withGloss("water").map(({ headword }) => headword)).toEqual(["maji"]);
});

test("a guess follows the verdicts on its relative without being marked as accepted", () => {
  const view = over(machine("mtu: man one"), reject("mtu", "man"), accept("mtu", "person"));
  expect(texts(view.guess("kimtu"))).toBe("person one");
});

test("whatever is decided, each form of the text is in just one entry, the one that it looks up", () => {
  const word = fc.constantFrom(..."abcdefx");
  const decision = fc.oneof(
    fc.tuple(word, word).map(([form, headword]) => move(form, headword)),
    word.map((form) => accept(form, "yes")),
    word.map((form) => reject(form, "one")),
  );
  fc.assert(
    fc.property(fc.array(decision), (decisions) => {
      const view = over(machine("a b c: one", "d e: two", "f: three"), ...decisions);
      const forms = view.entries().flatMap((entry) => entry.forms.map(({ word }) => ({ word, entry })));
      expect(
        forms
          .map(({ word }) => word)
          .sort()
          .join(""),
      ).toMatch(/^abcdefx?$/);
      for (const { word, entry } of forms) expect(view.entry(word)).toEqual(entry);
      expect(listed(over(machine("a b c: one", "d e: two", "f: three"), ...view.decisions.all()))).toEqual(
        listed(view),
      );
    }),
    { numRuns: 500 },
  );
});
