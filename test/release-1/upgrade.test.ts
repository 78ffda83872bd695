import { execFile, spawnSync } from "node:child_process";
import { accessSync, readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { withResultsFile } from "../../src/store/results-file.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { COMMAND } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { samples } from "./samples.js";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, accessSync: vi.fn(fs.accessSync) };
});

const versionOf = (folder) => withResultsFile(folder, ({ version }) => version);
const best = (folder, ...words) => lookup(folder, words).map(({ glosses }) => glosses[0]?.text);

test("a project without a reference keeps the entries of its word list, and still guesses their other forms", () => {
  const folder = folderWith({
    "results.sqlite": gunzipSync(readFileSync(new URL("listed.sqlite.gz", import.meta.url))),
  });
  expect(best(folder, "kigurumo", "kitabu", "vigurumo")).toEqual(["thunder", "book", "thunder"]);
  expect(lookup(folder, ["kigurumo"])[0]).toMatchObject({ count: 0, match: "exact", known: true });
  expect(versionOf(folder)).toBe(2);
});

test("the upgrade leaves the decisions' file as it was", () => {
  const { at } = samples();
  const decisions = readFileSync(at("project/decisions.sqlite"));
  expect(best(at("project"), "kikombe")).toEqual(["mug"]);
  expect(readFileSync(at("project/decisions.sqlite")).equals(decisions)).toBe(true);
});

test("a folder that cannot be changed is read through a copy, which is then removed", () => {
  const [{ at }, temporary] = [samples(), folderWith()];
  const results = readFileSync(at("project/results.sqlite"));
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  // Permissions do not bind an administrator, who may be running the tests.
  vi.mocked(accessSync).mockImplementationOnce(() => {
    throw Object.assign(new Error("read-only file system"), { code: "EROFS" });
  });
  expect(best(at("project"), "kikombe")).toEqual(["mug"]);
  expect(readFileSync(at("project/results.sqlite")).equals(results)).toBe(true);
  expect(readdirSync(temporary)).toEqual([]);
});

test.skipIf(process.platform === "win32")(
  "an upgrade that is cut short leaves the project whole, for the next to do",
  () => {
    const { at } = samples();
    const cut = spawnSync("sh", [
      "-c",
      'ulimit -f 100; "$0" "$@"',
      process.execPath,
      COMMAND,
      "lookup",
      at("project"),
      "kikombe",
    ]);
    expect([cut.status, `${cut.stderr}`]).toEqual([1, expect.stringMatching(/^[^\n]*disk[^\n]*\n$/)]);
    expect(versionOf(at("project"))).toBe(1);
    expect(best(at("project"), "kikombe")).toEqual(["mug"]);
  },
);

test("programs that open a project at the same moment all get their answer", async () => {
  const { at } = samples();
  const ask = () => promisify(execFile)(process.execPath, [COMMAND, "lookup", at("project"), "kikombe", "--json"]);
  const answers = await Promise.all([ask(), ask(), ask()]);
  expect(answers.map(({ stdout }) => JSON.parse(stdout).glosses[0].text)).toEqual(["mug", "mug", "mug"]);
});
