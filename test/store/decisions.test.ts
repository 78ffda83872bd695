import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Database from "libsql";
import { expect, test } from "vitest";
import { ElakaError } from "../../src/core/errors.js";
import { formatDecisions, isDecisionFile, parseDecisions } from "../../src/store/decision-file.js";
import { DECISIONS_FILE, DecisionLog, withDecisionLog } from "../../src/store/decision-log.js";
import { folderWith } from "../support/scratch.js";

const verdict = (word, gloss, verdict = "accepted") => ({ kind: "gloss", word, gloss, verdict });
const verdicts = (log, word) =>
  log
    .current()
    .verdictsOn(word)
    .map(({ gloss, verdict }) => `${gloss} ${verdict}`);

test("reading a project that has no decisions leaves no file", () => {
  const folder = folderWith();
  expect(withDecisionLog(folder, (log) => log.current().all())).toEqual([]);
  expect(existsSync(join(folder, DECISIONS_FILE))).toBe(false);
});

test("the latest verdict on a gloss stands, whatever its case or composition", () => {
  const log = new DecisionLog(folderWith());
  log.record([verdict("Ka\u0301", "water"), verdict("ká", "sea"), verdict("ka", "fire")]);
  log.record([verdict("ká", " Water ", "rejected"), verdict("ká", "sea", "open")]);
  expect(verdicts(log, "ká")).toEqual(["Water rejected"]);
});

test("two writers see each other, and an undo takes back only its own step", () => {
  const folder = folderWith();
  const [one, other] = [new DecisionLog(folder), new DecisionLog(folder)];
  one.record([verdict("maji", "water", "rejected")]);
  const step = one.record([verdict("maji", "water"), verdict("maji", "sea")]);
  other.record([verdict("maji", "sea", "rejected")]);
  expect(verdicts(one, "maji")).toEqual(["water accepted", "sea rejected"]);
  const undo = one.undo(step);
  expect(verdicts(other, "maji")).toEqual(["water rejected", "sea rejected"]);
  one.undo(undo);
  expect(verdicts(new DecisionLog(folder), "maji")).toEqual(["water accepted", "sea rejected"]);
});

test("an imported entry that is respelled keeps one record, and its homograph stays", () => {
  const entry = (word, id) => ({ kind: "entry", word, id, format: "lift", fields: { note: id } });
  const log = new DecisionLog(folderWith());
  log.record([entry("paa", "1"), entry("paa", "2")]);
  log.record([entry("pa", "1")]);
  expect(log.current().importedAs("paa")).toEqual([entry("paa", "2")]);
  expect(log.current().importedAs("pa")).toEqual([entry("pa", "1")]);
});

test("SQL and control characters in a gloss stay text", () => {
  const gloss = "'); DROP TABLE steps; -- \0 <b>";
  const folder = folderWith();
  withDecisionLog(folder, (log) => log.record([verdict("a", gloss)]));
  expect(verdicts(new DecisionLog(folder), "a")).toEqual([`${gloss} accepted`]);
});

test("a newer or damaged log is refused by name", () => {
  const [newer, damaged] = [folderWith(), folderWith()];
  new Database(join(newer, DECISIONS_FILE)).exec("PRAGMA user_version = 99");
  writeFileSync(join(damaged, DECISIONS_FILE), "not a database ".repeat(100));
  expect(() => new DecisionLog(newer).current()).toThrow(/decisions\.sqlite: .* newer Elaka/);
  expect(() => new DecisionLog(damaged).record([])).toThrow(/decisions\.sqlite: this file is damaged/);
});

test("the plain file gives back any decisions, also with Windows line endings", () => {
  const text = fc.string({ unit: "binary", minLength: 1 }).filter((value) => value.trim() === value);
  const decision = fc.oneof(
    fc.record({ kind: fc.constant("gloss"), word: text, gloss: text, verdict: fc.constant("rejected") }),
    fc.record({ kind: fc.constant("headword"), word: text, headword: text }),
    fc.record({ kind: fc.constant("entry"), word: text, id: text, format: text, fields: fc.array(text) }),
  );
  fc.assert(
    fc.property(fc.array(decision), (decisions) => {
      const content = formatDecisions(decisions).join("").replaceAll("\n", "\r\n\r\n");
      expect(isDecisionFile(content)).toBe(true);
      expect(parseDecisions(content, "d.jsonl")).toEqual(decisions);
    }),
  );
});

test("a broken line of the plain file is named", () => {
  const content = `${formatDecisions([verdict("a", "b")]).join("")}{"kind":"gloss","word":"a"}`;
  expect(() => parseDecisions(content, "d.jsonl")).toThrow(
    /d\.jsonl:3: this line is not a decision: its "gloss" is missing/,
  );
  expect(() => parseDecisions("", "d.jsonl")).toThrow(ElakaError);
  expect(() => parseDecisions('{"format":"elaka-decisions","version":3}', "d.jsonl")).toThrow(/newer Elaka/);
});
