import fc from "fast-check";
import { expect, test } from "vitest";
import { blocksOf, spellings } from "../../web/reader/blocks.js";

const linksOf = (pairs) => pairs.map(([source, target]) => ({ source, target, posterior: 1 }));

test("crossing links share a block, and two unlinked words of the translation go with the next", () => {
  const links = linksOf([
    [0, 3],
    [1, 5],
    [2, 4],
  ]);
  expect(blocksOf(4, links).map(({ source, target }) => `${source} / ${target}`)).toEqual([
    "0 / 1,2,3",
    "1,2 / 4,5",
    "3 / ",
  ]);
});

test("every word stays in order, and every link lies inside one block", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5), fc.nat(6))), (pairs) => {
      const blocks = blocksOf(6, linksOf(pairs));
      expect(blocks.flatMap(({ source }) => source)).toEqual([0, 1, 2, 3, 4, 5]);
      const targets = blocks.flatMap(({ target }) => target);
      expect(targets).toEqual([...new Set(targets)].sort());
      const inside = blocks.flatMap(({ source, target, links }) =>
        links.filter((link) => source.includes(link.source) && target.includes(link.target)),
      );
      expect(inside).toHaveLength(pairs.length);
    }),
  );
});

test("punctuation stays with the word that it touches", () => {
  const text = "«Njoo», akasema: “Lo!”";
  const tokens = [...text.matchAll(/\p{L}+/gu)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
  expect(spellings(text, tokens)).toEqual(["«Njoo»,", "akasema:", "“Lo!”"]);
});
