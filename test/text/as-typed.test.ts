import fc from "fast-check";
import { expect, test } from "vitest";
import { isAffix, matchingForms, matchingWords, splitItems, withoutRemarks } from "../../src/text/as-typed.js";

test.each([
  ["go; walk, run", ["go", "walk", "run"]],
  ["1,000", ["1,000"]],
  ["s/he|it", ["s/he|it"]],
  ["rule (of a king; of God, [or, so]); law", ["rule (of a king; of God, [or, so])", "law"]],
  ["a) one; b) two", ["a) one", "b) two"]],
  ["sad :(; glum", ["sad :(", "glum"]],
  ["bread &amp; wine;", ["bread &amp; wine"]],
  ["ماء، مطر؛ بحر", ["ماء", "مطر", "بحر"]],
])("the cell %s has the items %j", (cell, items) => {
  expect(splitItems(cell)).toEqual(items);
});

test("items that are joined with a separator come apart as they were typed", () => {
  const item = fc.stringMatching(/^[a-zA-Z1/.<=-]{1,6}(,0| [a-z]{1,3})?( \([a-z,; ]{0,6}\))?$/);
  const property = fc.property(fc.array(item), fc.constantFrom(";", "; ", " ; ", ", "), (items, separator) => {
    expect(splitItems(items.join(separator))).toEqual(items);
  });
  fc.assert(property);
});

test.each([
  ["To come (sg.)", ["come"]],
  ["v. ‘come’.", ["come"]],
  ["go/walk,run", ["go", "walk", "run"]],
  ["s/he", ["she", "he"]],
  ["1,000", ["1,000"]],
  ["1/2", ["1/2"]],
  ["high.priest", ["high priest"]],
  ["REC.CPL", ["rec.cpl"]],
  ["(locative)", []],
])("the gloss %s matches %j", (gloss, forms) => {
  expect(matchingForms(gloss)).toEqual(forms);
});

test.each([
  ["-ni", "in", ["-ni"]],
  ["Ki-", "manner", ["ki-"]],
  ["-isha", "CAUS", ["-isha"]],
  ["-enda", "go", ["enda"]],
  ["Mtu/watu", "person", ["mtu", "watu"]],
  ["N//a", "that", ["n//a"]],
  ["İsa", "Jesus", ["isa"]],
  ["//gam", "water", ["//gam"]],
])("the listed word %s (%s) matches %j", (word, gloss, spellings) => {
  expect(matchingWords(word, gloss)).toEqual(spellings);
});

test("only a mark at an edge makes an affix, and only brackets that stand apart are a remark", () => {
  expect(["-ni", "ki-", "=pi", "–ni", "ni", "a-b", "-"].filter(isAffix)).toEqual(["-ni", "ki-", "=pi", "–ni"]);
  expect(["mtu (pl. watu)", "(ku)enda", "[maji]"].map(withoutRemarks)).toEqual(["mtu", "(ku)enda", "[maji]"]);
});
