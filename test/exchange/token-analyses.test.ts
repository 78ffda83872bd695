import { expect, test } from "vitest";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { elaka } from "../support/command.js";
import { inflectedProject } from "../support/inflected.js";

test("the analysis of a token goes to FLEx as approved, in its own passage and not in one with the same words", () => {
  const folder = inflectedProject();
  const analysis = { cut: "a-li-taka", glosses: ["3SG", "PST", "long for"] };
  const decision = { kind: "token", word: "alitaka", start: 0, label: "2", passage: "alitaka", analysis };
  withDecisionLog(folder, (log) => log.record([decision]));
  const phrases = elaka(["export", folder, "--format", "flextext"])
    .stdout.split(/<phrase[ >]/)
    .slice(1, 4);
  expect(phrases.map((phrase) => /"humanApproved">.*>taka<.*>long for</s.test(phrase))).toEqual([false, true, false]);
});
