import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { checkOutput, writeAtomically } from "../../src/core/write.js";
import { fileWith, folderWith } from "../support/scratch.js";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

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

test("the next write removes a killed writer's draft, and spares that of a live one", () => {
  const { pid } = spawnSync(process.execPath, ["--version"]);
  const live = `.file.${process.pid}-99.part`;
  const folder = folderWith({ [`.file.${pid}-0.part`]: "half", [live]: "half" });
  writeAtomically(join(folder, "file"), "new");
  expect(readdirSync(folder).sort()).toEqual([live, "file"]);
});

test.skipIf(process.platform === "win32")("a private file stays private when it is replaced", () => {
  const path = fileWith("file", "old");
  chmodSync(path, 0o600);
  writeAtomically(path, "new");
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("a rename that is refused for a moment is tried again", () => {
  const path = fileWith("file", "old");
  vi.mocked(renameSync).mockImplementationOnce(failing("EPERM")).mockImplementationOnce(failing("EBUSY"));
  writeAtomically(path, "new");
  expect(readFileSync(path, "utf8")).toBe("new");
});

test("a file that stays locked is named, and keeps what it held", () => {
  const path = fileWith("file", "old");
  vi.mocked(renameSync).withImplementation(failing("EBUSY"), () => {
    expect(() => writeAtomically(path, "new")).toThrow(/file: another program has it open/);
  });
  expect([readFileSync(path, "utf8"), readdirSync(dirname(path))]).toEqual(["old", ["file"]]);
});
