/** Other programs' real files, and their schemas. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { exportedFile } from "../../src/tasks/exchange/export.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { readLexicon, readLexiconPairs } from "../../src/tasks/exchange/read-lexicon.js";
import { FORMATS, SKIP_SAMPLES, SKIP_SCHEMAS } from "../support/schemas.js";
import { decide, exported, toyProject } from "./support.js";

/** Each lexicon, its entries as counted in the file, and one of its pairs. */
const LEXICONS = [
  ["lift/AllFLExFields.lift", 2, "คาม", "a word"],
  ["lift/apalai.lift", 136, "kae", "high"],
  ["mdf/BambaraSolidDemo.db", 37, "gɛlɛn", "firm"],
  ["mdf/daakaka-excerpt.sfm", 40, "abwilyep", "sorcerer"],
  ["paratext-lexicon/Lexicon.xml", 5, "تمان", "okay"],
  ["paratext/Tes/TermRenderings.xml", 1, "xerxes", "ahasuerus"],
];

describe.skipIf(SKIP_SAMPLES)("real lexicons", () => {
  test.each(LEXICONS)("%s has %i entries, and glosses %s", async (name, count, word, gloss) => {
    expect((await readLexicon(join(FORMATS, name))).records).toHaveLength(count);
    expect(await readLexiconPairs(join(FORMATS, name))).toContainEqual({ word, gloss });
  });

  test("every text and attribute of a FLEx entry survives import and export", async () => {
    const folder = await toyProject();
    const path = join(FORMATS, "lift/AllFLExFields.lift");
    await importLexicon(folder, path, { force: true });
    const xml = await exported(folder, "lift");
    const entries = readFileSync(path, "utf8").split("</header>")[1];
    expect(entries.match(/(?<=<text>)[^<]+|(?<==)"[^"]*"/g).filter((part) => !xml.includes(part))).toEqual([]);
  });

  test("CLDF's metadata has each required column of the standard's, with its property", async () => {
    const { bytes } = await exportedFile(await toyProject(), { format: "cldf" });
    const ours = JSON.parse(Buffer.from(unzipSync(bytes)["Dictionary-metadata.json"]).toString());
    const [dictionary, examples] = ["Dictionary", "ExampleTable"].map((name) =>
      JSON.parse(readFileSync(join(FORMATS, `cldf/${name}-metadata.json`), "utf8")),
    );
    const required = (table) => ({
      kind: table["dc:conformsTo"],
      columns: table.tableSchema.columns
        .filter((column) => column.required)
        .map(({ name, propertyUrl }) => [name, propertyUrl]),
    });
    expect(ours["dc:conformsTo"]).toBe(dictionary["dc:conformsTo"]);
    expect(ours.tables.map(required)).toEqual([...dictionary.tables, examples].map(required));
  });
});

test.skipIf(SKIP_SCHEMAS).each([
  ["lift", "--relaxng", "lift/lift-0.13.rng"],
  ["flextext", "--schema", "flextext/FlexInterlinear.xsd"],
])("%s is valid, with every lexicon imported and awkward glosses", async (format, flag, schema) => {
  const folder = await toyProject();
  for (const [name] of LEXICONS) await importLexicon(folder, join(FORMATS, name), { force: true });
  decide(folder, "maji", "a & <b>\u0007");
  decide(folder, "คาม", "A Word", "rejected");
  decide(folder, "คาม", "village");
  const input = await exported(folder, format);
  expect(spawnSync("xmllint", ["--noout", flag, join(FORMATS, schema), "-"], { input, encoding: "utf8" }).stderr).toBe(
    "- validates\n",
  );
});
