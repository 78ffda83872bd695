import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { afterEach, expect, test, vi } from "vitest";
import { DECISIONS_FILE, DecisionLog, withDecisionLog } from "../../src/store/decision-log.js";
import { loadingAdvice, openDatabase } from "../../src/store/sqlite.js";
import { openProject } from "../../src/store/view.js";
import { buildToy } from "../exchange/support.js";
import { samples } from "../release-1/samples.js";
import { folderWith } from "../support/scratch.js";

const verdict = (word) => ({ kind: "gloss", word, gloss: `the meaning of ${word}`, verdict: "accepted" });
const record = (folder, ...words) => withDecisionLog(folder, (log) => log.record(words.map(verdict)));
const words = (folder) => [...new DecisionLog(folder).current().words()];
const backups = (folder) => readdirSync(join(folder, "backups")).sort();
const versionOf = (path) => {
  const { connection, version } = openDatabase(path, Infinity);
  connection.close();
  return version;
};

function messageOf(work) {
  try {
    work();
  } catch (error) {
    return error.message;
  }
}

function logOfSeveralPages() {
  const folder = folderWith();
  record(folder, ...Array.from({ length: 200 }, (_, index) => `word${index}`));
  record(folder, "last");
  return { folder, path: join(folder, DECISIONS_FILE) };
}

afterEach(() => vi.useRealTimers());

test.each([
  ["emptied", (bytes) => bytes.subarray(0, 0)],
  ["cut to one byte", (bytes) => bytes.subarray(0, 1)],
  ["cut within its header", (bytes) => bytes.subarray(0, 60)],
  ["cut after one page", (bytes) => bytes.subarray(0, 4096)],
  ["cut in the middle", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["one byte short", (bytes) => bytes.subarray(0, -1)],
  ["zeroed at its end", (bytes) => bytes.fill(0, bytes.length - 4000)],
  ["overwritten with noise", (bytes) => bytes.fill(0xfe, bytes.length - 4000)],
])("a log that was %s is named, left as it is, and restored whole from the backup that is named", (_, damage) => {
  const { folder, path } = logOfSeveralPages();
  const [before, damaged] = [words(folder), damage(readFileSync(path))];
  writeFileSync(path, damaged);
  expect(() => record(folder, "more")).toThrow(/decisions\.sqlite: this file is damaged/);
  const [, backup] = /damaged.* copy (.*) into its place/.exec(messageOf(() => words(folder)));
  expect(readFileSync(path).equals(damaged)).toBe(true);
  cpSync(backup, path);
  record(folder, "more");
  expect(words(folder)).toEqual([...before, "more"]);
});

test("a program that has the log open notices damage, and goes on after a restore", () => {
  const { folder, path } = logOfSeveralPages();
  const log = new DecisionLog(folder);
  const older = readFileSync(path);
  log.record([verdict("newer")]);
  writeFileSync(path, "");
  expect(() => log.record([verdict("more")])).toThrow("damaged");
  writeFileSync(path, older);
  record(folder, "other");
  expect([...log.current().words()].slice(-2)).toEqual(["last", "other"]);
  // The copy that has "newer" is not written over by the log that lacks it.
  expect(backups(folder)).toHaveLength(2);
});

test("a deleted log is missed as long as it has backups", () => {
  const { folder, path } = logOfSeveralPages();
  rmSync(path);
  expect(() => record(folder, "more")).toThrow(/decisions\.sqlite: .* missing\. To restore it, copy .*backups/);
  expect(existsSync(path)).toBe(false);
  renameSync(join(folder, "backups"), join(folder, "old"));
  expect(words(folder)).toEqual([]);
});

test("a kill while the log is first made leaves no damage", () => {
  const folder = folderWith({ ".decisions.sqlite.new": "", [DECISIONS_FILE]: "" });
  expect(words(folder)).toEqual([]);
  record(folder, "first");
  expect(readdirSync(folder).sort()).toEqual(["backups", DECISIONS_FILE]);
  expect(words(folder)).toEqual(["first"]);
});

test("the last five days of work each keep a backup, and a damaged one is passed over", () => {
  const folder = folderWith();
  for (let day = 1; day <= 7; day++) {
    vi.setSystemTime(`2030-03-0${day}T12:00Z`);
    record(folder, `morning${day}`);
    record(folder, `evening${day}`);
  }
  expect(backups(folder)).toEqual([3, 4, 5, 6, 7].map((day) => `decisions-2030-03-0${day}-${day}.sqlite`));
  for (const name of [DECISIONS_FILE, `backups/${backups(folder)[4]}`]) writeFileSync(join(folder, name), "spoilt");
  expect(() => words(folder)).toThrow(/2030-03-06-6\.sqlite .* up to step 12, of 2030-03-06/);
});

test("a step that cannot be backed up is saved, and that is said", () => {
  const folder = folderWith({ backups: "a file in the way" });
  const notices = [];
  new DecisionLog(folder, undefined, (notice) => notices.push(notice)).record([verdict("first")]);
  expect(words(folder)).toEqual(["first"]);
  expect(notices).toEqual([expect.stringContaining("Step 1 is saved, but could not be backed up.")]);
});

test("another program's database is not taken for a log", () => {
  for (const sql of ["CREATE TABLE other (a)", "PRAGMA user_version = 1"]) {
    const folder = folderWith();
    new Database(join(folder, DECISIONS_FILE)).exec(sql);
    expect(() => record(folder, "first")).toThrow(/damaged.* no backup/);
  }
});

test("a log of version 1 is read as it is, and keeps every step when the first new one makes it version 2", () => {
  const folder = samples().at("project");
  const path = join(folder, DECISIONS_FILE);
  const before = JSON.parse(JSON.stringify(new DecisionLog(folder).steps()));
  expect([before.length > 1, versionOf(path)]).toEqual([true, 1]);
  record(folder, "new");
  expect(versionOf(path)).toBe(2);
  expect(JSON.parse(JSON.stringify(new DecisionLog(folder).steps())).slice(0, -1)).toEqual(before);
});

test.runIf(process.platform === "linux")("no file of a project stays open, also after a failure", async () => {
  const folder = await buildToy();
  const open = () =>
    readdirSync("/proc/self/fd")
      .filter((descriptor) => existsSync(`/proc/self/fd/${descriptor}`))
      .map((descriptor) => readlinkSync(`/proc/self/fd/${descriptor}`))
      .filter((path) => path.startsWith(folder));
  record(folder, "maji");
  const project = openProject(folder);
  project.entry("maji");
  expect(open()).toEqual([join(folder, "results.sqlite")]);
  project.close();
  writeFileSync(join(folder, DECISIONS_FILE), "spoilt");
  expect(() => openProject(folder)).toThrow("damaged");
  expect(open()).toEqual([]);
});

test("writes reach the disk itself on macOS", () => {
  const { connection } = openDatabase(join(folderWith(), "a.sqlite"), 1);
  expect(connection.prepare("PRAGMA fullfsync").raw().all()).toEqual([[1]]);
  connection.close();
});

test.each([
  ["win32", "arm64", "MODULE_NOT_FOUND", "x64 edition of Node.js"],
  ["win32", "x64", "ERR_DLOPEN_FAILED", "Visual C++ Redistributable"],
  ["darwin", "arm64", "MODULE_NOT_FOUND", "without --omit=optional"],
])("libsql that does not load on %s %s gets advice", (platform, arch, code, advice) => {
  expect(loadingAdvice({ code, message: "Cannot load" }, { platform, arch })).toContain(advice);
});
