import { expect, test } from "vitest";
import { bleu, chrF } from "../../src/score/translation.js";
import { elaka } from "../support/command.js";
import { fileWith } from "../support/scratch.js";

// The expected figures are sacreBLEU's.
test.each([
  [
    "punctuation, numbers, entities and a very short line",
    ["The cat sat on the mat, at 3.5-4 p.m.", 'He said: "don\'t go" &amp; left.', "é😀 x"],
    ["The cat is on the mat, at 3.5-4 p.m.", 'He said, "do not go" & left.', "é😀"],
    [66.82816, 68.193224],
  ],
  ["a short line with no two words right in a row", ["a b c d e"], ["a x c y e z w"], [9.090909, 9.423717]],
  ["an empty line", ["one two", ""], ["one two", "three"], [70.494479, 0]],
  ["nothing in common", ["xyz"], ["abc"], [0, 0]],
])("chrF and BLEU agree with sacreBLEU on %s", (_, hypotheses, references, expected) => {
  expect(chrF(hypotheses, references)).toBeCloseTo(expected[0], 5);
  expect(bleu(hypotheses, references)).toBeCloseTo(expected[1], 5);
});

test("the command scores standard input, and gives both counts when the lines differ in number", () => {
  const args = [
    "score",
    "translation",
    "--reference",
    fileWith("right.txt", "\ufeffIn the beginning was the Word\r\n"),
  ];
  expect(elaka([...args, "--lowercase"], { input: "in the beginning was the word\n" }).stdout).toMatch(
    /chrF 100.0 +BLEU 100.0/,
  );
  expect(elaka(args, { input: "a\nb\n" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/2 lines.* has 1\./),
  });
});
