/** The review sheet goes out and comes back, and nothing changes but what was edited. */
import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { parseWorkbook } from "../../src/corpus/workbook.js";
import { exportedFile } from "../../src/tasks/exchange/export.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { fileWith } from "../support/scratch.js";
import {
  affixesOf,
  bring,
  entriesOf,
  forAnyProject,
  makeDecisions,
  pick,
  projectCopier,
  someDecisions,
} from "./random-decisions.js";

/** The rows of a project's sheet, each by its headings. */
async function sheetOf(folder) {
  const { bytes } = await exportedFile(folder, { format: "xlsx" });
  const [header, ...rows] = (await parseWorkbook(Buffer.from(bytes), "sheet")).map(({ cells }) => cells);
  return rows.map((cells) => Object.fromEntries(header.map((name, column) => [name, cells[column] ?? ""])));
}

function saved(rows) {
  const header = Object.keys(rows.find((row) => "Entry id" in row));
  return writeWorkbook([header, ...rows.map((row) => header.map((name) => row[name] ?? ""))]).toBuffer();
}

const isOfWord = (row) => row.Gloss && !row.Headword.endsWith("-");
const sorted = (...texts) => texts.flat().sort();
const without = (texts, text) => texts.filter((one) => one !== text);

/** Each changes the rows at `row`, and gives what is to change in that row's entry, and any entry that is to be added. */
const EDITS = {
  "retyping a headword renames the whole entry"(row) {
    row.Headword = "upya";
    return [{ headword: "upya" }];
  },
  "retyping a gloss replaces it"(row, _, { accepted, offered }) {
    row.Gloss = "anew";
    const old = row["Exported gloss"];
    return [{ accepted: sorted(without(accepted, old), "anew"), offered: without(offered, old) }];
  },
  "retyping a class sets it"(row) {
    row.Class = "num";
    return [{ wordClass: "Numeral" }];
  },
  "a copied row with another gloss adds a sense"(row, rows, { accepted }) {
    rows.splice(rows.indexOf(row), 0, { ...row, Gloss: "anew" });
    return [{ accepted: sorted(accepted, "anew") }];
  },
  "a copied row with another headword adds an entry"(row, rows) {
    rows.unshift({ ...row, Headword: "upya", Gloss: "anew" });
    return [{}, { headword: "upya", count: 0, accepted: ["anew"], offered: [], definitions: [] }];
  },
  "a row with only a gloss belongs to the entry above"(row, rows, { accepted }) {
    rows.splice(rows.indexOf(row) + 1, 0, { Gloss: "anew" });
    return [{ accepted: sorted(accepted, "anew") }];
  },
  "a new row may have a definition"(row, rows, { accepted, definitions }) {
    rows.splice(rows.indexOf(row) + 1, 0, { Gloss: "anew", Definition: "once more" });
    return [{ accepted: sorted(accepted, "anew"), definitions: sorted(definitions, "once more") }];
  },
};

test.each(Object.keys(EDITS))("%s, and changes nothing else", (name) =>
  forAnyProject(
    async (folder, choice) => {
      const [rows, before] = [await sheetOf(folder), entriesOf(folder)];
      const row = pick(rows.filter(isOfWord), choice);
      if (!row) return;
      const id = row["Entry id"];
      const [change, ...added] = EDITS[name](row, rows, before[id]);
      await bring(folder, await saved(rows));
      const after = Object.entries(entriesOf(folder));
      expect(Object.fromEntries(after.filter(([key]) => key in before))).toEqual({
        ...before,
        [id]: { ...before[id], ...change },
      });
      expect(after.flatMap(([key, entry]) => (key in before ? [] : entry))).toEqual(added);
    },
    fc.nat(9),
    0.4,
  ),
);

test("an older sheet that nobody edited overturns no decision", () =>
  forAnyProject(async (folder, steps) => {
    const { bytes } = await exportedFile(folder, { format: "xlsx" });
    makeDecisions(folder, steps);
    expect(await bring(folder, bytes)).toMatchObject({ step: 0, added: [] });
  }, someDecisions(3)));

test.each([
  ["accept", { Verdict: "no" }, 'taka "want" rejected'],
  ["reject", { Verdict: "yes" }, 'taka "want"'],
  ["rename", { Headword: "upya" }, "renamed to upya"],
  ["classify", { Class: "num" }, "the class of taka: NUM"],
  ["define", { Definition: "in other words" }, 'defined as "in other words"'],
  ["delete", { Verdict: "yes" }, "deleted or merged in the project"],
])("an edit in an older sheet yields to a newer decision to %s, and says so", async (action, cells, notice) => {
  const folder = projectCopier()();
  const rows = await sheetOf(folder);
  Object.assign(
    rows.find(({ Gloss }) => Gloss === "want"),
    cells,
  );
  makeDecisions(folder, [[action, 0, 0]]);
  const { step, said } = await bring(folder, await saved(rows));
  expect([step, said]).toEqual([0, expect.stringContaining(notice)]);
  expect(said).toContain("stay so");
});

test("a Verdict column under another name stops the import, and one that is gone is named", async () => {
  const folder = projectCopier()();
  const rows = await sheetOf(folder);
  const renamed = rows.map(({ Verdict, ...rest }, place) => ({ ...rest, "OK?": place === 3 ? "yes" : "" }));
  await expect(bring(folder, await saved(renamed))).rejects.toThrow(
    /:1: .*"Verdict" is missing.*"OK\?" holds yes or no/,
  );
  const { said } = await bring(folder, await saved(rows.map(({ Verdict, ...rest }) => rest)));
  expect(said).toContain('"Verdict" is missing');
});

test("one entry cannot get two headwords, and two entries can swap theirs", async () => {
  const folder = projectCopier()();
  const rows = await sheetOf(folder);
  const retyped = (headwords) => saved(rows.map((row) => ({ ...row, Headword: headwords[row.Gloss] ?? row.Headword })));
  await expect(bring(folder, await retyped({ want: "a", need: "b" }))).rejects.toThrow('"b" here, and to "a" on line');
  await bring(folder, await retyped({ kill: "mtu", person: "ua" }));
  const entries = Object.values(entriesOf(folder)).map(({ headword, offered }) => `${headword} ${offered}`);
  expect(entries).toEqual(expect.arrayContaining(["mtu kill", "ua person"]));
});

test("a sheet that is corrected in its place takes back a mistyped headword", async () => {
  const folder = projectCopier()();
  const rows = await sheetOf(folder);
  const path = fileWith("review.xlsx", "");
  for (const Headword of ["kutaak", "kutaka"]) {
    writeFileSync(path, await saved(rows.map((row) => (row.Gloss === "want" ? { ...row, Headword } : row))));
    await importLexicon(folder, path);
  }
  expect(Object.values(entriesOf(folder))[0].headword).toBe("kutaka");
});

// LibreOffice Calc opened this project's sheet, made these edits with its own commands, and saved it.
test("a sheet that LibreOffice has saved gives its edits, and no others", async () => {
  const folder = projectCopier()();
  const { said } = await bring(folder, readFileSync(new URL("libreoffice.xlsx", import.meta.url)));
  const entries = Object.values(entriesOf(folder)).map(
    ({ headword, wordClass, count, accepted, offered, definitions }) =>
      `${headword} ${wordClass} ${count}: ${[...accepted.map((text) => `${text}!`), ...offered, ...definitions].join(", ")}`,
  );
  expect(entries.sort()).toEqual(
    [
      "kutaka Verb 8: want!, need",
      "mtakatifu Noun 2: holy",
      "mtu Noun 5: 1/2!, human!, person",
      "mwana Noun 0: child!",
      "roho Noun 2: spirit, what gives life",
      "roho mtakatifu Noun 1: spirit",
      "ua Verb 4: murder!, slay!",
    ].sort(),
  );
  expect(affixesOf(folder)).toContain("ku NEG.PST accepted");
  expect(said).toMatch(/^[^\n]*word above: "1\/2" \(line \d+\)\.$/);
});
