import { expect, test } from "vitest";
import { openParallel, streamPairs } from "../../src/corpus/parallel.js";
import { readInStep } from "../../src/tasks/alignment/link-files.js";
import { fileWith } from "../support/scratch.js";

async function paired(first, second) {
  const pairs = [];
  for await (const batch of streamPairs([fileWith("a", first), fileWith("b", second)], {})) pairs.push(...batch);
  return pairs.map((pair) => pair.join("="));
}

test("streamed texts may differ by blank lines at an end, but not by a line of text", async () => {
  expect(await paired("a\nb\n\n \n", "x\ny")).toEqual(["a=x", "b=y"]);
  await expect(paired("a\nb\n", "x\ny\n\nz\n")).rejects.toThrow(/has 2 lines and .* has 4/);
});

test("so may the files of align and score", () => {
  const inStep = (first, second) => readInStep([fileWith("a", first), fileWith("b", second)], {});
  expect(inStep("a\n\n", "x\ny\n\n \n")).toEqual([
    ["a", ""],
    ["x", "y"],
  ]);
  expect(() => inStep("a\n\nc\n", "x\n")).toThrow(/has 1 lines, but .* has 3/);
});

test("a large file is streamed if it is plain lines, and read by its references if it has them", async () => {
  const words = "neno ".repeat(32_000).trim();
  const batchesOf = async (start) => {
    const lines = Array.from({ length: 200 }, (_, index) => `${start(index)}${words}\n`);
    const batches = [];
    for await (const batch of (await openParallel(fileWith("a.txt", lines.join("")), {})).lines()) batches.push(batch);
    expect(batches.flat().filter((line) => line === words)).toHaveLength(200);
    return batches.length;
  };
  expect(await batchesOf(() => "")).toBeGreaterThan(1);
  expect(await batchesOf((index) => `PSA 119:${index + 1} `)).toBe(1);
});
