import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLinks, parseLinks } from "../../src/align/pharaoh.js";
import { symmetrize } from "../../src/align/symmetrize.js";

const parse = (line) => parseLinks(line, { file: "links" }).sure;
const links = fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 10 });

// 1-1 and then 2-2 grow from 0-0. 0-5 has one free word, 5-7 has two, and 6-7 has two until 5-7 is in.
test.each([
  ["intersect", "0-0"],
  ["union", "0-0 0-5 1-1 2-2 5-7 6-7"],
  ["grow-diag", "0-0 1-1 2-2"],
  ["grow-diag-final", "0-0 0-5 1-1 2-2 5-7 6-7"],
  ["grow-diag-final-and", "0-0 1-1 2-2 5-7"],
  ["invert", "0-0 2-2 5-0 7-5"],
])("%s joins a worked example", (heuristic, expected) => {
  expect(formatLinks(symmetrize(parse("0-0 2-2 0-5 5-7"), parse("1-1 0-0 6-7"), heuristic))).toBe(expected);
});

test("growing sweeps again for a link that comes before its neighbour", () => {
  expect(formatLinks(symmetrize(parse("0-0 1-1 2-2"), parse("2-2"), "grow-diag"))).toBe("0-0 1-1 2-2");
});

test("growing leaves out a neighbour whose words are both linked", () => {
  expect(formatLinks(symmetrize(parse("0-0 1-1 0-1"), parse("0-0 1-1"), "grow-diag"))).toBe("0-0 1-1");
});

test("each heuristic keeps the links of the stricter one before it", () => {
  fc.assert(
    fc.property(links, links, (forward, reverse) => {
      const joined = ["intersect", "grow-diag", "grow-diag-final-and", "union"].map((heuristic) =>
        symmetrize(forward, reverse, heuristic),
      );
      for (let step = 1; step < joined.length; step++)
        expect(joined[step]).toEqual(expect.arrayContaining(joined[step - 1]));
    }),
  );
});

test("links survive being written and read", () => {
  fc.assert(fc.property(links, (written) => void expect(parse(formatLinks(written))).toEqual(written)));
});
