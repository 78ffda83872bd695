import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { citationOf } from "../../src/lexicon/model.js";
import { Analyser } from "../../src/review/analyser.js";
import { judgeEntry, moveForms } from "../../src/review/corrections.js";
import { Decisions } from "../../src/review/decisions.js";
import { Dictionary } from "../../src/review/dictionary.js";
import * as edit from "../../src/review/editing.js";
import { formatDecisions, parseDecisions } from "../../src/store/decision-file.js";
import { accept, corrected, lexiconOf, listed, over, record, shown } from "../support/lexicon.js";

const SPECS = [
  "jua NOUN: jua*3=sun jua*2=know anajua*2=know majua=light; sun/light know",
  "mkate NOUN: mkate*4 mikate*2=loaves; bread/loaf",
  "fahamu VERB: fahamu*3; understand",
];
const sense = (entry, gloss) => entry.senses.find(({ glosses }) => glosses.some(({ text }) => text === gloss)).id;
const on = (word, work) => (now) => work(now, now.entry(word));
const judging = (word, gloss, verdict) => on(word, (now, entry) => judgeEntry(now, entry, [{ gloss, verdict }]));
const renaming = (word, citation) => on(word, (now, entry) => edit.renameEntry(now, entry, citation));
const merging = (word, target) => on(word, (now, entry) => edit.mergeEntries(now, entry, now.entry(target)));
const splitting = (word, gloss) => on(word, (now, entry) => edit.splitEntry(now, entry, [sense(entry, gloss)]));
const defining = (word, gloss, text) =>
  on(word, (now, entry) => edit.defineSense(now, entry, sense(entry, gloss), text));

/** The dictionary after the corrections, and again from a backup of them over each of two further builds. */
function throughBuilds(...corrections) {
  const all = [corrected(over(lexiconOf(SPECS)), ...corrections)];
  const decisions = parseDecisions(formatDecisions(all[0].decisions.all()).join(""), "backup");
  for (const _ of [1, 2]) all.push(over(lexiconOf(SPECS, { earlier: all.at(-1) }), decisions));
  const ids = (one) =>
    one
      .entries()
      .map(({ id, senses }) => [id, ...senses.map((own) => own.id)].join())
      .sort();
  for (const later of all) expect(ids(later)).toEqual(ids(all[0]));
  return all;
}

describe("at once and after rebuilds", () => {
  test("a renamed entry has all its forms and verdicts under the citation form as typed", () => {
    for (const now of throughBuilds(judging("mkate", "bread", "accepted"), renaming("mkate", "-Kate"))) {
      expect(shown(now.entry("mikate"))).toBe("-kate (mkate mikate): bread!/loaf");
      expect(citationOf(now.entry("-kate"))).toBe("-Kate");
      expect(now.summaries().map(({ headword }) => headword)).toEqual(["jua", "-kate", "fahamu"]);
    }
  });

  test("an entry renamed like another is its homograph, and homographs can be merged", () => {
    for (const now of throughBuilds(renaming("fahamu", "mkate"))) {
      expect(now.entriesOf("mkate").map(shown)).toEqual([
        "mkate1 (mkate mikate): bread/loaf",
        "mkate2 (fahamu): understand",
      ]);
    }
    for (const now of throughBuilds(renaming("fahamu", "mkate"), merging("fahamu", "mikate"))) {
      expect(now.entriesOf("mkate").map(shown)).toEqual(["mkate (mkate fahamu mikate): bread/loaf understand"]);
    }
  });

  test("a word that a person typed or split off can be renamed, and keeps its id", () => {
    const typed = () => [accept("Nairobbi", "Nairobi")];
    const own = on("mkate", (now, entry) => edit.transferForms(now, entry, ["mikate"], "mikate"));
    const before = corrected(over(lexiconOf(SPECS)), typed, own);
    for (const now of throughBuilds(typed, own, renaming("nairobbi", "Nairobi"), renaming("mikate", "kate"))) {
      expect(shown(now.entry("nairobi"))).toBe("nairobi (nairobi): Nairobi!");
      expect(now.entry("nairobi").id).toBe(before.entry("nairobbi").id);
      expect(now.entry("mikate")).toMatchObject({ headword: "kate", count: 2, id: before.entry("mikate").id });
    }
  });

  test("an imported entry stays renamed, and a list that has the new headword finds it", () => {
    const list = () => [accept("kate", "cake", { source: "list.tsv" })];
    for (const now of throughBuilds(() => record("mkate", ["bread"]), renaming("mkate", "kate"), list)) {
      expect(now.entry("mikate")).toMatchObject({
        headword: "kate",
        edited: ["citation"],
        imported: [{ word: "mkate" }],
      });
      expect(now.entry("mikate").senses.map(({ glosses }) => glosses[0].text)).toEqual(["bread", "cake"]);
    }
  });

  test("a merged entry brings its verdicts and definitions, and undoing the merger parts them again", () => {
    const steps = [
      judging("fahamu", "grasp", "accepted"),
      defining("fahamu", "understand", "to see why"),
      merging("fahamu", "jua"),
    ];
    const [first, , last] = throughBuilds(...steps);
    for (const now of [first, last]) {
      const entry = now.entry("fahamu");
      expect(shown(entry)).toBe("jua (jua fahamu anajua majua): grasp! sun/light know understand");
      expect(entry.senses[3].definitions).toEqual([{ text: "to see why", language: "en" }]);
      expect(now.entryById(over(first.lexicon).entry("fahamu").id)).toBe(entry);
    }
    const undone = over(
      last.lexicon,
      last.decisions.all().filter(({ kind }) => kind !== "transfer"),
    );
    expect(shown(undone.entry("fahamu"))).toBe("fahamu (fahamu): grasp! understand");
  });

  test("a sense that is split off becomes a homograph with its tokens, verdict and definition", () => {
    for (const now of throughBuilds(
      judging("jua", "know", "accepted"),
      defining("jua", "know", "be aware"),
      splitting("jua", "know"),
    )) {
      const homographs = now.entriesOf("jua");
      expect(homographs.map((one) => shown({ ...one, homograph: undefined }))).toEqual([
        "jua (jua majua): sun/light",
        "jua (jua anajua): know!",
      ]);
      expect(homographs.map(({ count, senses }) => [count, senses[0].definitions?.[0].text])).toEqual([
        [4, undefined],
        [4, "be aware"],
      ]);
    }
  });

  test("senses are split and merged with their tokens, and put in order", () => {
    const light = on("jua", (now, entry) => edit.moveGlosses(now, entry, [{ text: "light", language: "en" }]));
    const counts = (now) =>
      now.entry("jua").senses.map(({ glosses, count }) => `${glosses.map(({ text }) => text)} ${count}`);
    for (const now of throughBuilds(judging("jua", "light", "accepted"), light))
      expect(counts(now)).toEqual(["light 1", "sun 3", "know 4"]);
    const joining = on("jua", (now, entry) =>
      edit.mergeSenses(now, entry, sense(entry, "light"), sense(entry, "know")),
    );
    const ordering = on("jua", (now, entry) => edit.orderSenses(now, entry, [sense(entry, "know")]));
    for (const now of throughBuilds(light, joining, ordering)) {
      expect(counts(now)).toEqual(["light,know 5", "sun 3"]);
      expect(now.summaries()[0].gloss).toBe("light");
    }
  });

  test("a class and chosen examples stay", () => {
    const classing = on("mkate", (now, entry) => edit.setWordClass(now, entry, "ADJ"));
    const choosing = on("mkate", (now, entry) =>
      edit.chooseExamples(now, entry, [{ line: 0, label: "99", text: "mikate" }]),
    );
    for (const now of throughBuilds(classing, choosing)) {
      const { examples, wordClass } = now.entry("mkate");
      expect([wordClass, ...examples.map((line) => now.lexicon.verse(line).text)]).toEqual(["ADJ", "mikate"]);
    }
  });

  test("a deleted entry is in no list and glosses no token, until it is restored", () => {
    for (const now of throughBuilds(judging("mkate", "bread", "accepted"), on("mkate", edit.deleteEntry))) {
      expect([now.entry("mikate"), ...now.withGloss("bread")]).toEqual([undefined]);
      expect(now.summaries().map(({ headword }) => headword)).toEqual(["jua", "fahamu"]);
      expect(new Analyser(now).analyse("mikate")[0].gloss).toBeUndefined();
      const restored = corrected(now, (one) => edit.restoreEntry(one, one.deleted()[0]));
      expect(shown(restored.entry("mikate"))).toBe("mkate (mkate mikate): bread!/loaf");
    }
  });

  test("a typed gloss that is reopened stays unchecked, with its word, and the machine's goes back to its rank", () => {
    const steps = [
      () => [accept("chai", "tea")],
      judging("chai", "tea", "open"),
      judging("mkate", "loaf", "accepted"),
      judging("mkate", "loaf", "open"),
    ];
    for (const now of throughBuilds(...steps)) {
      expect([now.entry("chai"), now.entry("mkate")].map(shown)).toEqual([
        "chai (chai): tea",
        "mkate (mkate mikate): bread/loaf",
      ]);
    }
  });
});

test("whatever is edited, every token is in one entry, and the edit does what it says", () => {
  const lexicon = lexiconOf(SPECS);
  const pick = (list, index) => list[index % list.length];
  const word = fc.constantFrom("jua", "mkate", "mikate", "kate", "fahamu", "zzz");
  const step = fc.tuple(fc.nat(5), fc.nat(9), fc.nat(9), fc.nat(9), word);
  const analyses = ({ forms }) => forms.flatMap(({ uses }) => uses.map(({ analysis }) => analysis)).sort();
  fc.assert(
    fc.property(fc.array(fc.tuple(word, word), { maxLength: 2 }), fc.array(step, { maxLength: 5 }), (moves, steps) => {
      let now = corrected(
        over(lexicon),
        ...moves.map(
          ([form, target]) =>
            (one) =>
              moveForms(one, [form], target),
        ),
      );
      for (const [action, a, b, c, typed] of steps) {
        const [entry, other] = [a, b].map((index) => pick(now.entries(), index));
        const form = pick(entry.forms, c);
        const isOther = other.id !== entry.id;
        const [decisions, holder, gained] = [
          () => [edit.renameEntry(now, entry, typed), entry, entry.forms],
          () => (isOther ? [edit.mergeEntries(now, entry, other), other, [...entry.forms, ...other.forms]] : [[]]),
          () => (isOther ? [edit.transferForms(now, entry, [form.word], other), other, [form, ...other.forms]] : [[]]),
          () => [
            edit.transferForms(now, entry, [form.word], typed),
            entry.forms.length > 1 && entry,
            entry.forms.filter((one) => one !== form),
          ],
          () => [entry.senses.length > 1 ? edit.splitEntry(now, entry, [pick(entry.senses, c).id]) : []],
          () => [judgeEntry(now, entry, [{ gloss: "new", verdict: "accepted" }]), entry, entry.forms],
        ][action]();
        now = corrected(now, () => decisions);
        const problem = JSON.stringify([now.decisions.all().map(({ lexeme, ...rest }) => rest), listed(now)]);
        const entries = now.entries();
        expect(entries.flatMap(analyses).sort(), problem).toEqual([0, 1, 2, 3, 4, 5, 6]);
        expect(new Set(entries.map(({ id }) => id)).size, problem).toBe(entries.length);
        if (holder)
          expect(analyses(now.entryById(holder.id) ?? { forms: [] }), problem).toEqual(analyses({ forms: gained }));
        if (!action) expect(now.entryById(entry.id)?.headword, problem).toBe(typed);
      }
    }),
    { numRuns: 300 },
  );
});

test("a dictionary that goes on from an earlier one, through edits and undos, is the same as one made afresh", () => {
  const lexicon = lexiconOf(SPECS);
  const pick = (list, index) => list[index % list.length];
  const word = fc.constantFrom("jua", "mkate", "mikate", "kate", "anajua", "zzz");
  const gloss = fc.constantFrom("sun", "know", "bread", "new");
  const step = fc.tuple(fc.nat(13), fc.nat(9), fc.nat(9), word, gloss);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (actions) => {
      let now = over(lexicon);
      const steps = [];
      for (const [action, a, b, typed, text] of actions) {
        const [entry, other] = [a, b].map((index) => pick(now.entries(), index));
        const [first, last] = [entry?.senses.at(0), entry?.senses.at(-1)];
        const decide = [
          () => edit.renameEntry(now, entry, typed),
          () => (entry.id === other.id ? [] : edit.mergeEntries(now, entry, other)),
          () => edit.transferForms(now, entry, [pick(entry.forms, b).word], typed),
          () => (first === last ? [] : edit.splitEntry(now, entry, [last.id])),
          () => (first === last ? [] : edit.mergeSenses(now, entry, last.id, first.id)),
          () => (last ? edit.defineSense(now, entry, last.id, text) : []),
          () => edit.deleteEntry(now, entry),
          () => judgeEntry(now, entry, [{ gloss: text, verdict: pick(["accepted", "rejected", "open"], b) }]),
          () => [accept(typed, text, { source: "list.tsv" })],
          () => record(typed, [text]),
          () => moveForms(now, [pick(entry.forms, b).word], typed),
        ][action];
        if (decide && entry) steps.push(decide());
        else steps.splice(a % (steps.length || 1), 1);
        now = new Dictionary(lexicon, new Decisions(steps.flat(), now.decisions.naming), now);
        expect(now.entries(), JSON.stringify(steps)).toEqual(over(lexicon, ...steps).entries());
      }
    }),
    { numRuns: 300 },
  );
});
