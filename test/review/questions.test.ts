import { expect, test } from "vitest";
import { GrammarState } from "../../src/review/grammar/grammar-state.js";
import { surveyOf } from "../../src/review/grammar/survey.js";
import { Coverage } from "../../src/review/questions/coverage.js";
import { bestOf, GRAMMAR_QUESTIONS } from "../../src/review/questions/queue.js";
import { conjugated } from "../support/conjugated.js";
import { over } from "../support/lexicon.js";

const always = () => true;

test("the example that shares most with the others comes first, and then one unlike it", () => {
  const coverage = new Coverage(["x", "ab", "abc", "ac", "xy", "xz"], (word) => [...word], always, 1);
  const [first, second] = coverage.best([], always);
  // Two other words have a, one has b and one has c. A first example takes 1/2 - 1/3 off the chance of error.
  expect([first.item, second.item]).toEqual(["abc", "x"]);
  expect(first.worth).toBeCloseTo(4 / 6);
  expect(coverage.best(["abc"], (word) => word.length === 2).next().value.item).toBe("xy");
});

async function asked(lexicon, kind, ...decisions) {
  const state = new GrammarState(over(lexicon, ...decisions), await surveyOf(lexicon));
  return bestOf([GRAMMAR_QUESTIONS[kind](state, always)], 100);
}

test("an affix of unknown meaning comes before a sure one that more words have, and a judged one is not asked about", async () => {
  const lexicon = conjugated();
  const names = async (...decisions) => (await asked(lexicon, "affix", ...decisions)).map(({ name }) => name);
  expect((await names()).filter((name) => ["b-", "ku-"].includes(name))).toEqual(["b-", "ku-"]);
  expect(await names({ kind: "affix-verdict", word: "b-", host: "others", verdict: "rejected" })).not.toContain("b-");
});

test("cuts are worth less once the user has only confirmed them than when she has corrected them", async () => {
  const lexicon = conjugated();
  const cut = { kind: "cut", word: "alisema", morphs: ["a", "li", "sem", "a"] };
  const [corrected, confirmed] = [
    await asked(lexicon, "cut", cut),
    await asked(lexicon, "cut", { ...cut, isConfirmation: true }),
  ];
  expect(corrected.map(({ subject }) => subject)).not.toContain("alisema");
  expect(confirmed[0].worth / corrected[0].worth).toBeCloseTo(1 / 2);
});

test("a kind of question that is passed over gives way, and one that is answered does not", () => {
  const lists = [[{ kind: "cut", subject: "a", worth: 3 }], [{ kind: "gloss", subject: "b", worth: 2 }]];
  const firstAfter = (isAnswered) => bestOf(lists, 1, [{ kind: "cut", subject: "c", isAnswered }])[0].kind;
  expect([firstAfter(true), firstAfter(false)]).toEqual(["cut", "gloss"]);
});
