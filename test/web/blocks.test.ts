import fc from "fast-check";
import { expect, test } from "vitest";
import { blocksOf, spellings } from "../../web/reader/blocks.js";
import { keptInStep } from "../../web/reader/pasted-lines.js";

const linksOf = (pairs) => pairs.map(([source, target]) => ({ source, target, posterior: 1 }));

test("crossing links share a block, two unlinked words of the translation go with the next, and others stand alone", () => {
  const links = linksOf([
    [0, 3],
    [1, 5],
    [2, 4],
  ]);
  expect(blocksOf(4, 7, links).map(({ source, target }) => `${source} / ${target}`)).toEqual([
    " / 0",
    "0 / 1,2,3",
    "1,2 / 4,5",
    "3 / ",
    " / 6",
  ]);
});

test("every word stays in order, and every link lies inside one block", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5), fc.nat(6))), (pairs) => {
      const blocks = blocksOf(6, 7, linksOf(pairs));
      expect(blocks.flatMap(({ source }) => source)).toEqual([0, 1, 2, 3, 4, 5]);
      expect(blocks.flatMap(({ target }) => target)).toEqual([0, 1, 2, 3, 4, 5, 6]);
      const inside = blocks.flatMap(({ source, target, links }) =>
        links.filter((link) => source.includes(link.source) && target.includes(link.target)),
      );
      expect(inside).toHaveLength(pairs.length);
    }),
  );
});

test("punctuation stays with the word that it touches", () => {
  const text = "«Njoo», akasema: “Lo!”";
  const words = [...text.matchAll(/\p{L}+/gu)].map((match) => [match.index, match.index + match[0].length]);
  expect(spellings(text, words)).toEqual(["«Njoo», ", "akasema: ", "“Lo!”"]);
});

test.each([
  ["a line is added above", "a\nb", "x\na\nb", "\nA\nB"],
  ["a line is broken", "a a\nb", "a\na\nb", "A\n\nB"],
  ["a line is deleted", "a\nb\nc", "a\nc", "A\nC"],
  ["two lines are joined", "a\nb\nc", "a b\nc", "A B\nC"],
  ["a line is added below", "a", "a\nb", "A"],
])("free translations stay with their lines when %s", (_, before, after, expected) => {
  const translation = ["A", "B", "C"].slice(0, before.split("\n").length).join("\n");
  expect(keptInStep(translation, before, after)).toBe(expected);
});
