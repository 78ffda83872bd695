import { expect, test } from "vitest";
import { areSameDecisions, Decisions, KINDS } from "../../src/review/decisions.js";
import { formatDecisions, parseDecisions } from "../../src/store/decision-file.js";

const cut = (word, ...morphs) => ({ kind: "cut", word, morphs });
const move = { kind: "headword", word: "mikate", headword: "mkate" };

test("the latest decision on each subject is in force, and a backup gives it back", () => {
  const decisions = new Decisions([cut("kitu", "kit", "u"), move, cut("watu", "wa", "tu"), cut("Kitu", "ki", "tu")]);
  expect(decisions.inForce("cut")).toEqual([cut("watu", "wa", "tu"), cut("Kitu", "ki", "tu")]);
  expect(parseDecisions(formatDecisions(decisions.all()).join(""), "backup")).toEqual([
    move,
    ...decisions.inForce("cut"),
  ]);
});

test("a kind is seen to change only when a decision of that kind comes or goes", () => {
  const first = cut("kitu", "ki", "tu");
  const decisions = new Decisions([first]);
  const before = decisions.inForce("cut");
  decisions.apply(move);
  expect(decisions.inForce("cut")).toBe(before);
  expect(areSameDecisions(before, new Decisions([move, first]).inForce("cut"))).toBe(true);
  decisions.apply(cut("kitu", "kit", "u"));
  expect(areSameDecisions(before, decisions.inForce("cut"))).toBe(false);
});

test("no two kinds of decision word the same kind of change", () => {
  const worded = Object.values(KINDS).flatMap(({ wordings }) => Object.keys(wordings));
  expect(worded).toEqual([...new Set(worded)]);
});
