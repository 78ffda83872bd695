import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { checkOutput, writeAtomically } from "../../src/core/write.js";
import { fileWith, folderWith } from "../support/scratch.js";

test("text and bytes are written in order, into folders that are made as needed", () => {
  const path = join(folderWith(), "new", "file");
  writeAtomically(path, ["a", "é", Uint8Array.of(0x62), "c".repeat(300_000), "d"]);
  expect(readFileSync(path, "utf8")).toBe(`aéb${"c".repeat(300_000)}d`);
});

test("a disk that fills midway leaves the old file and nothing else", () => {
  const path = fileWith("file", "old");
  function* pieces() {
    yield "x".repeat(300_000);
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  }
  expect(() => writeAtomically(path, pieces())).toThrow(/file: the disk is full/);
  expect([readFileSync(path, "utf8"), readdirSync(dirname(path))]).toEqual(["old", ["file"]]);
});

test("an input is never an output, under any spelling of its path", () => {
  const path = fileWith("file", "old");
  expect(() => checkOutput(path, [`${dirname(path)}/./file`], { overwrite: true })).toThrow("also an input");
});
