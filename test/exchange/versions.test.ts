import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withProject } from "../../src/store/view.js";
import { listSteps, redoStep, undoStep } from "../../src/tasks/exchange/history.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { samples } from "../release-1/samples.js";
import { elaka } from "../support/command.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { decide, entry, exported, lift, sense, toyProject, verdicts } from "./support.js";

/** A project, and a way to save a file in one place and import it. */
async function start(name = "words.tsv") {
  const [folder, path] = [await toyProject(), join(folderWith(), name)];
  async function bring(content, options = {}) {
    const notices = [];
    writeFileSync(path, content);
    await importLexicon(folder, path, { ...options, onNotice: (notice) => notices.push(notice) });
    return notices.join("\n");
  }
  const states = () => listSteps(folder).map(({ state }) => state);
  return { folder, path, bring, states };
}

const sheet = (...rows) => ["Headword\tGloss\tVerdict\tStatus\tExported gloss", ...rows].join("\n");

test("a corrected list replaces its earlier versions, and undoing it brings back only the last", async () => {
  const { folder, bring, states } = await start();
  await bring("maji\twatr\nmotto\tfire\npaka\tcat\n");
  expect(await bring("maji\twater\nmoto\tfire\n")).toMatch(
    /replaces .* step 1.*no longer hold: maji "watr", motto "fire", paka "cat"/s,
  );
  await bring("maji\tWater\nmoto\tflame\n");
  expect(verdicts(folder)).toEqual(["maji: Water accepted", "moto: flame accepted"]);
  undoStep(folder, 3);
  expect(verdicts(folder)).toEqual(["maji: water accepted", "moto: fire accepted"]);
  expect(states()).toEqual(["replaced", "stands", "undone"]);
  redoStep(folder, 3);
  expect(states()).toEqual(["replaced", "replaced", "stands"]);
});

test("a list that was forced in backwards is replaced by the one that is turned round", async () => {
  const { folder, bring } = await start();
  await bring("water\tmaji\nfire\tmoto\n", { force: true });
  await bring("maji\twater\nmoto\tfire\n");
  expect(verdicts(folder)).toEqual(["maji: water accepted", "moto: fire accepted"]);
});

test("other words under the same name, or a namesake in another folder, only add, and say so", async () => {
  const { folder, bring } = await start();
  await bring("maji\train\npaka\tcat\nmbwa\tdog\n");
  expect(await bring("paka\tkitten\nsimu\tphone\n")).toMatch(/step 1,.*stays.*--replace/);
  await importLexicon(folder, fileWith("words.tsv", "maji\tsap\npaka\tcat\nmbwa\tdog\n"));
  expect(verdicts(folder)).toHaveLength(6);
});

test("the user can choose either way", async () => {
  const { folder, bring } = await start();
  await bring("maji\train\n");
  await bring("maji\tsap\n", { replace: false });
  await bring("paka\tcat\n", { replace: true });
  expect(verdicts(folder)).toEqual(["maji: rain accepted", "paka: cat accepted"]);
});

test("what a person decided since, and what another file said, outlast the replacing", async () => {
  const { folder, bring } = await start();
  await bring("maji\train\nmoto\theat\npaka\tcat\nmbwa\tdog\n");
  await importLexicon(folder, fileWith("other.tsv", "paka\tcat\n"));
  decide(folder, "maji", "rain", "rejected");
  decide(folder, "moto", "heat", "open");
  decide(folder, "mbwa", "dog");
  expect(await bring("maji\train\nmoto\theat\n")).toContain('stay so: maji "rain", moto "heat".');
  expect(verdicts(folder)).toEqual(["maji: rain rejected", "mbwa: dog accepted", "paka: cat accepted"]);
});

test("a rejection holds against another wording of the gloss", async () => {
  const { folder, bring } = await start();
  decide(folder, "maji", "rain", "rejected");
  expect(await bring("maji\tto rain\n")).toContain("judged otherwise");
  expect(verdicts(folder)).toEqual(["maji: rain rejected"]);
});

test("an entry that was deleted from a lexicon leaves the project", async () => {
  const { folder, bring } = await start("flex.lift");
  await bring(lift(entry("maji", sense("rain")) + entry("paka", sense("cat"))));
  expect(await bring(lift(entry("maji", sense("rain"))))).toContain("the imported entry for paka");
  expect(await exported(folder, "lift")).not.toContain("paka");
  expect(verdicts(folder)).toEqual(["maji: rain accepted"]);
});

test("a corrected review sheet replaces its edits, and the next round's sheet does not", async () => {
  const { folder, bring, states } = await start("review.tsv");
  const rejection = "moto\tfire\tno\tmachine\tfire";
  await bring(sheet("nyumba\thmoe\t\tmachine\thouse", rejection));
  decide(folder, "moto", "fire");
  expect(await bring(sheet("nyumba\thome\t\tmachine\thouse", rejection))).toContain('stay so: moto "fire" rejected');
  await bring(sheet("nyumba\thome\t\taccepted\thome", "maji\twater\tyes\tmachine\twater"));
  expect(states()).toEqual(["replaced", "stands", "stands", "stands"]);
  expect(verdicts(folder)).toEqual([
    "maji: water accepted",
    "moto: fire accepted",
    "nyumba: home accepted",
    "nyumba: house rejected",
  ]);
});

test("two colleagues' uploaded decisions of one name both count", async () => {
  const { folder, bring } = await start("toy.jsonl");
  for (const gloss of ["rain", "sap"]) {
    const colleague = await toyProject();
    decide(colleague, "maji", gloss);
    await bring(await exported(colleague, "decisions"), { temporary: true });
  }
  expect(verdicts(folder)).toEqual(["maji: rain accepted", "maji: sap accepted"]);
});

test("an import that release 1 stored is listed by name, and can be undone", () => {
  const folder = samples().at("project");
  const { step } = listSteps(folder).find(({ file }) => file === "list.tsv");
  const fromList = () =>
    withProject(folder, ({ decisions }) => decisions.all().filter(({ source }) => source === "list.tsv"));
  expect(fromList()).not.toEqual([]);
  undoStep(folder, step);
  expect(fromList()).toEqual([]);
});

test("the commands show an import before it is made, list it, undo it and redo it", async () => {
  const [folder, list] = [await toyProject(), fileWith("words.tsv", "maji\train\n")];
  const run = (command, ...args) => elaka([command, folder, ...args]);
  expect(run("import", list, "--dry-run").stdout).toMatch(/^\+ maji "rain"\n.*nothing was changed/s);
  expect(run("import", fileWith("a.tsv", "water\tmaji\n"), "--dry-run")).toMatchObject({ status: 1 });
  expect(run("import", list).stdout).toContain("step 1");
  decide(folder, "moto", "heat");
  expect(run("undo", "1").stdout).toContain('No longer in force: maji "rain".');
  expect(run("history").stdout).toMatch(/1 .* undone +import words\.tsv: maji "rain"\n +2 .* moto "heat"\n$/);
  for (const [command, step, cause] of [
    ["undo", "1", "undone already"],
    ["undo", "9", "no step 9"],
    ["redo", "2", "not been undone"],
  ]) {
    expect(run(command, step)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
  run("redo", "1");
  expect(verdicts(folder)).toEqual(["maji: rain accepted", "moto: heat accepted"]);
});
