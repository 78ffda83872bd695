import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { unzipSync } from "fflate";
import papa from "papaparse";
import { describe, expect, onTestFinished, test } from "vitest";
import { writeTogether } from "../../src/core/write.js";
import { childAt, childrenOf, parseXml, textOf } from "../../src/corpus/xml.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { exportedFile, exportProject } from "../../src/tasks/exchange/export.js";
import { readVectors } from "../../src/vectors/files.js";
import { SKIP_BROWSER, useBrowser } from "../support/browser.js";
import { elaka } from "../support/command.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { toyVectors } from "../support/toy-language.js";
import { buildToy, decide, exported, liftEntries, toyProject } from "./support.js";

const rowsOf = (tsv) =>
  tsv
    .split("\n")
    .slice(1, -1)
    .map((line) => line.split("\t"));

async function awkwardProject() {
  const folder = await toyProject();
  for (const gloss of ["a & <b>", "=1+1"]) decide(folder, "maji", gloss);
  return folder;
}

test("the command prints a table with a row for each gloss", async () => {
  const { stdout } = elaka(["export", await toyProject(), "--format", "tsv"]);
  expect(stdout).toMatch(/^headword\tgloss\tconfidence\tstatus\t/);
  expect(
    rowsOf(stdout)
      .find(([headword]) => headword === "maji")
      .slice(1, 5),
  ).toEqual(["water", expect.stringMatching(/^[01]\.\d\d$/), "machine", "en"]);
});

test("entries follow the language's own alphabet", async () => {
  const folder = await buildToy({ alphabet: ["a", "n", "ng", "o", "y", "z"] });
  const headwords = rowsOf(await exported(folder, "tsv")).map(([headword]) => headword);
  expect(headwords.slice(0, 5)).toEqual(["asali", "nyumba", "nzige", "ngoma", "orodha"]);
});

test("an export can be limited to reviewed or confident glosses", async () => {
  const folder = await toyProject();
  decide(folder, "moto", "heat");
  decide(folder, "maji", "water", "rejected");
  expect(await exported(folder, "muse", { reviewed: true })).toBe("moto heat\n");
  expect(rowsOf(await exported(folder, "tsv", { minConfidence: 1 })).map((cells) => cells[1])).toEqual(["heat"]);
  const pairs = (await exported(folder, "muse")).split("\n");
  expect(pairs).toContain("simba lion");
  expect(pairs).not.toContain("maji water");
});

test("a gloss stays text in XML and in spreadsheets", async () => {
  const folder = await awkwardProject();
  const maji = liftEntries(await exported(folder, "lift")).find(({ lexeme }) => lexeme === "maji");
  expect(maji.senses.slice(0, 2)).toEqual(["a & <b> Confirmed", "=1+1 Confirmed"]);
  expect(await exported(folder, "tsv")).toContain("maji\t'=1+1\t");
  const unzipped = async (format) => unzipSync((await exportedFile(folder, { format })).bytes);
  expect(Buffer.from((await unzipped("cldf"))["senses.csv"]).toString()).toContain('," =1+1",');
  const workbook = Object.values(await unzipped("xlsx"))
    .map((part) => Buffer.from(part).toString())
    .join("");
  expect(workbook).toContain(">=1+1</t>");
  expect(workbook).not.toContain("<f>");
});

test("FLExText has reviewed glosses on the words, and the machine's only in the literal line", async () => {
  const folder = await toyProject();
  decide(folder, "maji", "rain");
  const texts = childrenOf(parseXml(await exported(folder, "flextext", { passage: ["luke 2"] }), "export"));
  const phrases = childrenOf(childAt(texts[0], "paragraphs")).map((one) => childAt(one, "phrases", "phrase"));
  const item = (parent, type) => textOf(childrenOf(parent, "item").find(({ attributes }) => attributes.type === type));
  const words = phrases.flatMap((phrase) => childrenOf(childAt(phrase, "words")));
  const glossed = words.filter((word) => item(word, "gls")).map((word) => `${item(word, "txt")} ${item(word, "gls")}`);
  expect([texts.length, item(phrases[0], "note"), new Set(glossed)]).toEqual([1, "LUK 2:1", new Set(["maji rain"])]);
  for (const phrase of phrases) expect(`${item(phrase, "lit")}.`).toBe(item(phrase, "gls").replace("water", "rain"));
  await expect(exported(folder, "flextext", { passage: ["MAT"] })).rejects.toThrow('no "MAT"');
});

test("CLDF's tables have the columns, ids and references that its metadata declares", async () => {
  const out = join(folderWith(), "cldf");
  await exportProject(await awkwardProject(), { format: "cldf", out });
  const { tables } = JSON.parse(readFileSync(join(out, "Dictionary-metadata.json"), "utf8"));
  const read = (name) => papa.parse(readFileSync(join(out, name), "utf8"), { header: true, skipEmptyLines: true });
  for (const { url, tableSchema } of tables) {
    const { data, meta } = read(url);
    expect(meta.fields).toEqual(tableSchema.columns.map(({ name }) => name));
    expect(new Set(data.map(({ ID }) => ID).filter((id) => /^[\w-]+$/.test(id))).size).toBe(data.length);
    for (const { columnReference, reference } of tableSchema.foreignKeys) {
      const ids = read(reference.resource).data.map(({ ID }) => ID);
      expect(ids).toEqual(expect.arrayContaining(data.map((row) => row[columnReference[0]]).filter(Boolean)));
    }
  }
  expect(read("senses.csv").data).toHaveLength(32);
});

test("a CLDF export that was stopped part of the way can be made again", async () => {
  const out = folderWith({ "entries.csv": "ID\r\n", ".senses.csv.1-0.part": "", ".DS_Store": "" });
  await exportProject(await toyProject(), { format: "cldf", out, overwrite: true });
  expect(readFileSync(join(out, "entries.csv"), "utf8")).toContain("maji");
});

test("files that are written together leave nothing behind if one of them fails", () => {
  const out = folderWith({ "senses.csv": "old" });
  function* filling() {
    yield "new";
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  }
  const files = [
    [join(out, "entries.csv"), "new"],
    [join(out, "senses.csv"), filling()],
  ];
  expect(() => writeTogether(files)).toThrow(/senses.csv.*disk/);
  expect([readdirSync(out), readFileSync(join(out, "senses.csv"), "utf8")]).toEqual([["senses.csv"], "old"]);
});

test("a selection that a format cannot honour is refused", async () => {
  const folder = await toyProject();
  await expect(exported(folder, "html", { passage: ["LUK 2"] })).rejects.toThrow("Leave out --passage");
  await expect(exported(folder, "lift", { minConfidence: 70 })).rejects.toThrow("from 0 to 1");
});

test("the texts' credit and licence go into the export", async () => {
  const header = "# copyright_short:\t© Toy Society\n# language_name:\tToy\n";
  const verses = (words) => words.map((word, n) => `4200100${n + 1}\t${word} ${words[0]}\n`).join("");
  const texts = folderWith({
    "toy.txt": header + verses(["maji", "moto", "jua"]),
    "en.txt": verses(["water", "fire", "sun"]),
  });
  const out = join(texts, "project");
  elaka(["build", join(texts, "toy.txt"), "--reference", join(texts, "en.txt"), "--out", out]);
  for (const format of ["lift", "flextext", "mdf", "tsv", "html"])
    expect(await exported(out, format)).toContain("© Toy Society");
});

test("a project's vectors are exported in their reference's space", async () => {
  const vectors = fileWith("english.vec", toyVectors());
  const out = join(folderWith(), "toy.vec");
  await exportProject(await buildToy({ vectors }), { format: "vec", out });
  const read = await readVectors(out);
  expect([read.vectorOf("maji")[0], read.vectorOf("moto")[1]].map(Math.round)).toEqual([1, 1]);
  expect(read.forms.tokenizer).toBeDefined();
});

test("an export replaces no file unasked, no file of the project, and no folder of other files", async () => {
  const folder = await toyProject();
  const other = folderWith({ "notes.txt": "mine" });
  const attempt = (options) => expect(exportProject(folder, { format: "tsv", ...options })).rejects;
  await attempt({ out: join(other, "notes.txt") }).toThrow("--overwrite");
  await attempt({ out: join(folder, "results.sqlite"), overwrite: true }).toThrow("also an input");
  await attempt({ out: join(folder, "decisions.sqlite") }).toThrow("keeps its decisions here");
  await attempt({ out: other, format: "cldf", overwrite: true }).toThrow("holds other files");
  await attempt({ out: join(other, "words.vec"), format: "vec" }).toThrow("--vectors");
  const paratext = folderWith({ "Settings.xml": "<ScriptureText/>" });
  await attempt({ out: join(paratext, "words.tsv") }).toThrow("never writes into a Paratext project");
  expect(readdirSync(other)).toEqual(["notes.txt"]);
});

describe.skipIf(SKIP_BROWSER)("the HTML dictionary", () => {
  const open = useBrowser();

  test("searches words and glosses, links its index to entries, and prints without its controls", async () => {
    const html = await exported(await awkwardProject(), "html");
    const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
    onTestFinished(() => void server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await open(`http://127.0.0.1:${server.address().port}/`);
    await page.getByRole("searchbox").fill("<B>");
    const shown = page.locator("article:not([hidden]) > b.key");
    expect(await shown.allTextContents()).toEqual(["maji", "a & <b>"]);
    await page.getByRole("link", { name: "maji" }).click();
    expect(await page.locator("article:target > b.key").textContent()).toBe("maji");
    await page.emulateMedia({ media: "print" });
    expect(await page.getByRole("searchbox").isVisible()).toBe(false);
  });
});

test("an export replaces no table that a text is a column of, and no book in a text's folder", async () => {
  const texts = folderWith({
    "both.csv": "Ref,Toy\nMAT 1:1,maji moto\n",
    "english/MAT.sfm": "\\id MAT\n\\c 1\n\\v 1 hot water",
  });
  const [table, book, out] = ["both.csv", "english/MAT.sfm", "project"].map((name) => join(texts, name));
  await buildProject(`${table}#Toy`, { reference: [join(texts, "english")], out });
  for (const input of [table, book]) {
    await expect(exportProject(out, { format: "mdf", out: input, overwrite: true })).rejects.toThrow("also an input");
  }
});
