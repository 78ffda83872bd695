import { expect, test } from "vitest";
import { bleu, chrF, translationScores } from "../../src/score/translation.js";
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

test.each([
  [
    "one reference",
    ['(The) cat, sat "on" the mat.', "a b c d!"],
    [['(The) cat sat on "the mat."', "a b c d !"]],
    [72.332787, 71.106801, 66.286351],
  ],
  [
    "references of which each suits some lines",
    ["the the the cat sat on a mat", "he went home at once today", "x"],
    [
      ["the cat sat on the mat there", "she left", "y z"],
      ["the the dog sat on a", "he went home at once", "x"],
    ],
    [72.777961, 74.197677, 61.840639],
  ],
  [
    "a reference with an empty line",
    ["one two three four five", "six seven"],
    [
      ["one two three four", ""],
      ["one two", "six seven eight nine ten"],
    ],
    [62.851754, 63.440166, 69.144157],
  ],
])("all three scores agree with sacreBLEU on %s", (_, hypotheses, references, expected) => {
  const scores = translationScores(hypotheses, references, 1);
  expect([scores.chrF, scores.chrFPlusPlus, scores.bleu]).toEqual(expected.map((score) => expect.closeTo(score, 5)));
});

/** Lines in which one word in `step` is wrong. */
const system = (step, length = 60) =>
  Array.from({ length }, (_, line) =>
    Array.from({ length: 5 + (line % 9) }, (_, at) =>
      step && (line * line + at * 3) % step === 0 ? "x" : `w${(line * 7 + at * at) % 31}`,
    ).join(" "),
  );
const halfWidth = ({ low, high }) => (high - low) / 2;

test("intervals and the paired test agree with sacreBLEU's 5,000 resamples", () => {
  const close = [...system(7).slice(0, 8), ...system(11).slice(8, 16), ...system(8).slice(16)];
  const { intervals, baseline } = translationScores(system(8), [system(0)], 1, close);
  expect(halfWidth(intervals.chrF)).toBeCloseTo(1.44, 0);
  expect(halfWidth(intervals.bleu)).toBeCloseTo(1.93, 0);
  expect(baseline.p.chrF).toBeCloseTo(0.419, 1);
  expect(baseline.p.bleu).toBeCloseTo(0.405, 1);
});

test("a system does not differ from itself, and surely does from a far worse one", () => {
  expect([8, 2].map((step) => translationScores(system(8), [system(0)], 1, system(step)).baseline.p.chrF)).toEqual([
    1,
    1 / 1001,
  ]);
});

test("four times the lines, resampled in groups, halve the interval", () => {
  const [few, many] = [1500, 6000].map((length) => translationScores(system(8, length), [system(0, length)], 1));
  // Each width is itself drawn at random, to within about 4%.
  expect(Math.abs(halfWidth(many.intervals.chrF) / halfWidth(few.intervals.chrF) - 0.5)).toBeLessThan(0.08);
});

test("the command scores standard input, and gives both counts when the lines differ in number", () => {
  const args = [
    "score",
    "translation",
    "--reference",
    fileWith("right.txt", "\ufeffIn the beginning was the Word\r\n"),
  ];
  expect(elaka([...args, "--lowercase"], { input: "in the beginning was the word\n" }).stdout).toMatch(
    /chrF +100.0 .*BLEU +100.0/s,
  );
  expect(elaka(args, { input: "a\nb\n" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/2 lines.* has 1\./),
  });
});
