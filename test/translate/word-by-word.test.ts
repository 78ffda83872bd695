import { expect, test } from "vitest";
import { featuresOfGloss } from "../../src/lexicon/categories.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { translate } from "../../src/tasks/dictionary/translate.js";
import { sideOf } from "../../src/text/side.js";
import { learnRules } from "../../src/text/tokenizer.js";
import { pluralOf, verbForm } from "../../src/translate/english-forms.js";
import { englishWording } from "../../src/translate/word-by-word/english.js";
import { learnedWording } from "../../src/translate/word-by-word/learned-wording.js";
import { translateWordByWord } from "../../src/translate/word-by-word/out-of-language.js";
import { inflectedProject } from "../support/inflected.js";

const ENGLISH = englishWording((word) => ({ wanted: "want", books: "book" })[word] ?? word);

/** Each word of the line is written as `gloss/CLASS/LABELS`, with `_` for a space. */
function draft(text: string, wording = ENGLISH, subjectFollows = false) {
  const words = Array.from(text.matchAll(/([^\s,/]+)\/(\w+)(?:\/([\w.]+))?/g), (match) => ({
    text: match[1].toLowerCase(),
    start: match.index,
    end: match.index + match[0].length,
    gloss: { text: match[1].replaceAll("_", " ") },
    wordClass: match[2],
    features: featuresOfGloss(match[3] ?? ""),
    standing: "known",
  }));
  return translateWordByWord({ text, words }, { wording, subjectFollows, glossesOf: () => [] }).text;
}

test("a project's draft keeps negation, person, number and tense, whether or not an affix shows them", async () => {
  const { lines } = await translate(inflectedProject(), ["Usiue.", "Hakutaka.", "Mtu hakutaka watu, tutataka."], {
    model: false,
  });
  expect(lines.map(({ text }) => text)).toEqual([
    "Do not kill.",
    "He did not want.",
    "Person did not want people, we will want.",
  ]);
});

test("an affix that a person has glossed changes the draft at once", async () => {
  const folder = inflectedProject();
  withDecisionLog(folder, (log) => log.record([{ kind: "affix", word: "li-", gloss: "FUT" }]));
  expect((await translate(folder, ["alitaka"], { model: false })).lines[0].text).toBe("he will want");
});

test.each([
  ["go/VERB/1PL.PST", "we went"],
  ["see/VERB/3SG.PRS.1SG.OBJ", "he sees me"],
  ["be/AUX/NEG.1SG.PRS", "I am not"],
  ["do/VERB/NEG.3PL.PST", "they did not do"],
  ["can/AUX/NEG.2SG.PRS", "you cannot"],
  ["write/VERB/3SG.PRS.PRF.PASS", "he has been written"],
  ["come/VERB/NEG.3PL.FUT", "they will not come"],
  ["come/VERB/3SG.PRS.COND", "if he comes"],
  ["go_out/VERB/3SG.PST.TEMP", "when he went out"],
  ["man/NOUN/SG believe/VERB/3SG.PRS.REL", "man who believes"],
  ["want/VERB/1SG.PRS go/VERB/INF", "I want to go"],
  ["be/AUX/3SG.PST teach/VERB/PTCP", "he was teaching"],
  ["house/NOUN/PL.LOC.1SG.POSS", "in my houses"],
  ["worthy/ADJ/NEG", "not worthy"],
  ["books/NOUN/PL", "books"],
  ["wanted/VERB/1SG.PST", "I wanted"],
  ["he_did_not_want/VERB/NEG.3SG.PST", "he did not want"],
])("%s is drafted as '%s'", (line, expected) => expect(draft(line)).toBe(expected));

test.each([
  ["we/PRON/1PL come/VERB/1PL.FUT", "we will come"],
  ["Peter/PROPN come/VERB/3SG.PST", "Peter came"],
  ["in/ADP house/NOUN/SG.LOC sleep/VERB/3SG.PST", "in house he slept"],
  ["him/PRON/3SG see/VERB/3SG.PST", "him he saw"],
  ["tell/VERB/3SG.PST.3SG.OBJ Peter/PROPN", "he told Peter"],
  ["not/PART/NEG want/VERB/3SG.PRS", "he does not want"],
  ["not/PART/NEG want/VERB/NEG.3SG.PRS", "he does not want"],
  ["not/PART/NEG want/VERB/1SG.PRS not/PART/NEG go/VERB/INF", "I do not want to go"],
  ["not/PART/NEG want/VERB", "not want"],
  ["see/VERB/NEG.1SG.PST nothing/PRON/NEG", "I saw nothing"],
  ["kill/VERB/NEG.IMP nor/CCONJ/NEG steal/VERB/NEG.IMP", "do not kill nor steal"],
  ["never/ADV/NEG come/VERB/NEG.3SG.PST and/CCONJ eat/VERB/NEG.3SG.PST", "never he came and he did not eat"],
  ["not/PART/NEG, go/VERB/NEG.IMP", "not, do not go"],
])("what a neighbour says is said once: %s", (line, expected) => expect(draft(line)).toBe(expected));

test("a noun after its verb is the subject only in a language that puts it there", () => {
  const line = "come/VERB/3SG.PST Peter/PROPN";
  expect([draft(line), draft(line, ENGLISH, true)]).toEqual(["he came Peter", "came Peter"]);
});

test("English forms follow the rules of spelling", () => {
  const forms = (lemma) => ["third", "past", "participle", "gerund"].map((shape) => verbForm(lemma, shape)).join(" ");
  expect(["stop", "cry", "die", "see", "go", "open", "obey"].map(forms)).toEqual([
    "stops stopped stopped stopping",
    "cries cried cried crying",
    "dies died died dying",
    "sees saw seen seeing",
    "goes went gone going",
    "opens opened opened opening",
    "obeys obeyed obeyed obeying",
  ]);
  expect(["city", "woman", "human", "church", "wife"].map(pluralOf).join()).toBe("cities,women,humans,churches,wives");
});

test("another working language gets the negator and the pronouns that its translation shows, or else labels", () => {
  const pairs = [
    ["sitaki", "je veux pas", "NEG.1SG"],
    ["nataka", "je veux", "1SG"],
    ["haoni", "il voit pas", "NEG.3SG"],
    ["anakuja", "il vient", "3SG"],
  ];
  const [source, target] = [0, 1].map((side) => {
    const lines = pairs.map((pair) => pair[side]);
    return sideOf(lines, learnRules(lines)).text;
  });
  const features = source.words.map((word) => featuresOfGloss(pairs.find(([own]) => own === word)[2]));
  const french = learnedWording(() => ({ source, target, features }));
  expect(draft("vouloir/VERB/NEG.3SG.PST", french)).toBe("il pas vouloir.PST");
  expect(draft("pas/PART/NEG vouloir/VERB/NEG.1SG.PRS", french)).toBe("pas je vouloir");
  expect(
    draft(
      "vouloir/VERB/NEG.3SG.PST",
      learnedWording(() => undefined),
    ),
  ).toBe("NEG vouloir.3SG.PST");
});
