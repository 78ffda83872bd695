import fc from "fast-check";
import { expect, test } from "vitest";
import { blocksOf, spellings } from "../../web/reader/blocks.js";

const linksOf = (pairs) => pairs.map(([source, target]) => ({ source, target, posterior: 1 }));

test("crossing links share a block, and an unlinked word of the translation goes with the next", () => {
  const links = linksOf([
    [0, 1],
    [1, 3],
    [2, 2],
  ]);
  expect(blocksOf(3, 5, links).map(({ source, target }) => `${source} / ${target}`)).toEqual([
    "0 / 0,1",
    "1,2 / 2,3",
    " / 4",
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
  const tokens = [...text.matchAll(/\p{L}+/gu)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
  expect(spellings(text, tokens)).toEqual(["«Njoo»,", "akasema:", "“Lo!”"]);
});
