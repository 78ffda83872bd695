/** Classes, senses, affixes and plurals in each format's own fields. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { unzipSync } from "fflate";
import papa from "papaparse";
import { expect, test } from "vitest";
import { parseWorkbook } from "../../src/corpus/workbook.js";
import { childAt, childrenOf, parseXml, textOf } from "../../src/corpus/xml.js";
import { withProject } from "../../src/store/view.js";
import { exportedFile } from "../../src/tasks/exchange/export.js";
import { inflectedProject } from "../support/inflected.js";
import { FORMATS, SKIP_SCHEMAS } from "../support/schemas.js";
import { decide, exported, importText, liftEntries, verdicts } from "./support.js";

const entryIn = (xml, lexeme) => liftEntries(xml).find((one) => one.lexeme === lexeme);
const traitOf = (parent, name) =>
  childrenOf(parent, "trait").find(({ attributes }) => attributes.name === name)?.attributes.value;
const recordIn = (mdf, lexeme) => mdf.split("\n\n").find((record) => record.startsWith(`\\lx ${lexeme}\n`));

test("LIFT has a class on each sense, synonyms in one sense, a plural, morph types and affix entries", async () => {
  const xml = await exported(inflectedProject(), "lift");
  const [mtu, taka, ha, roho] = ["mtu", "taka", "ha-", "roho mtakatifu"].map((lexeme) => entryIn(xml, lexeme));
  expect([taka.senses, ha.senses]).toEqual([["want; wish Tentative", "need Tentative"], ["NEG Tentative"]]);
  expect(childAt(mtu.element, "sense", "grammatical-info").attributes.value).toBe("Noun");
  expect(textOf(childAt(mtu.element, "field"))).toBe("watu");
  expect(xml).toContain('<field tag="Plural">');
  expect([mtu, ha, roho].map(({ element }) => traitOf(element, "morph-type"))).toEqual(["stem", "prefix", "phrase"]);
  const info = childAt(ha.element, "sense", "grammatical-info");
  expect([traitOf(info, "type"), traitOf(info, "Verb-slot")]).toEqual(["inflAffix", "prefix 3"]);
});

test("MDF has inflections in its fields for a plural and a paradigm, and none as a variant", async () => {
  const mdf = await exported(inflectedProject(), "mdf");
  expect(recordIn(mdf, "mtu")).toMatch(/^\\lx mtu\n\\ps n\n\\sn 1\n\\ge person\n.*\\mr m-tu\n\\pl watu\n/s);
  expect(recordIn(mdf, "taka")).toMatch(
    /\\ps v\n\\sn 1\n\\ge want; wish\n.*\\sn 2.*\\pdl NEG.3SG.PST\n\\pdv hakutaka\n/s,
  );
  expect(recordIn(mdf, "ha-")).toContain("\\ge NEG\n");
  expect(mdf).not.toContain("\\va");
});

test("CLDF, TSV and the review sheet have the class, the sense, the morph type and the plural", async () => {
  const folder = inflectedProject();
  const files = unzipSync((await exportedFile(folder, { format: "cldf" })).bytes);
  const rowsOf = (text) => papa.parse(Buffer.from(text).toString(), { header: true, skipEmptyLines: true }).data;
  const entries = rowsOf(files["entries.csv"]);
  expect(entries).toContainEqual(expect.objectContaining({ Headword: "mtu", Part_Of_Speech: "Noun", Plural: "watu" }));
  expect(entries).toContainEqual(expect.objectContaining({ Headword: "ha-", Morph_Type: "prefix", Frequency: "2" }));
  expect(rowsOf(files["senses.csv"]).map(({ Description }) => Description)).toContain("want; wish");

  const sheet = await parseWorkbook(Buffer.from((await exportedFile(folder, { format: "xlsx" })).bytes), "sheet", {});
  const asTable = sheet.map(({ cells }, row) => (row ? cells : cells.map((cell) => cell.toLowerCase())));
  for (const table of [await exported(folder, "tsv"), papa.unparse(asTable)]) {
    const rows = rowsOf(table).map((row) => [
      row.headword,
      row.gloss,
      row.class,
      row.sense,
      row["morph type"],
      row.plural,
    ]);
    expect(rows.map((cells) => cells.join(" ").trim())).toEqual(
      expect.arrayContaining([
        "taka wish v 1 stem",
        "taka need v 2 stem",
        "mtu person n 1 stem watu",
        "ha- NEG v 1 prefix",
      ]),
    );
  }
});

test("FLExText has morphs and classes as guesses, and never approves a lexeme's gloss for its negative", async () => {
  const folder = inflectedProject();
  decide(folder, "taka", "want");
  const xml = await exported(folder, "flextext");
  const phrase = parseXml(/<phrase [^>]*><item type="txt" lang="sw">hakutaka<.*?<\/phrase>/.exec(xml)[0], "export");
  const word = childAt(phrase, "words", "word");
  const morphs = childrenOf(childAt(word, "morphemes")).map((morph) => [
    morph.attributes.type,
    ...childrenOf(morph).map(textOf),
  ]);
  expect(morphs).toEqual([
    ["prefix", "ha-", "NEG"],
    ["prefix", "ku-", "PST"],
    ["stem", "tak", "taka", "want.3SG", "v"],
    ["suffix", "-a"],
  ]);
  expect(childAt(word, "morphemes").attributes.analysisStatus).toBe("guess");
  expect(childrenOf(word, "item").map(({ attributes }) => attributes.type)).toEqual(["txt", "pos"]);
  expect(childrenOf(phrase, "item").map(textOf)).toContain("NEG-PST-want.3SG");
  expect(await exported(folder, "flextext", { reviewed: true })).not.toContain("<morphemes");
});

test("the printed dictionary has classes, numbered senses, plurals that point to their entry, and affixes", async () => {
  const text = (await exported(inflectedProject(), "html")).replace(/<[^>]+>/g, "").replaceAll("&nbsp;", " ");
  expect(text).toMatch(/^mtu n\. \(pl\. watu\) person: /m);
  expect(text).toMatch(/^taka v\. 1 want, wish\?: .* 2 need/m);
  expect(text).toContain("watu pl. of mtu.");
  expect(text).toContain("ha- NEG. A prefix of verbs: ha-ku-tak-a");
});

test.each(["lift", "mdf"])("%s that comes back approves no synonym or affix, and goes out the same", async (format) => {
  const folder = inflectedProject();
  decide(folder, "taka", "want");
  const before = await exported(folder, format);
  await importText(folder, before);
  expect(verdicts(folder)).toEqual(["taka: want accepted"]);
  expect(withProject(folder, ({ decisions }) => decisions.affixes())).toEqual([]);
  expect(await exported(folder, format)).toBe(before);
});

test.each(["lift", "mdf"])(
  "a verdict on one synonym of a sense that came back from %s is on that one alone",
  async (format) => {
    const [folder, other] = [inflectedProject(), inflectedProject()];
    await importText(folder, await exported(folder, format));
    decide(folder, "taka", "wish");
    await importText(other, await exported(folder, format));
    expect(verdicts(other)).toEqual(["taka: wish accepted"]);
  },
);

test("synonyms and an affix that were retyped in FLEx come back as decisions, under the same GUIDs", async () => {
  const folder = inflectedProject();
  const before = await exported(folder, "lift");
  await importText(folder, before.replace(">want; wish<", ">want; desire<").replace(">PST<", ">NEG.PST<"));
  expect(verdicts(folder).filter((verdict) => verdict.startsWith("taka"))).toEqual([
    "taka: desire accepted",
    "taka: want accepted",
    "taka: wish rejected",
  ]);
  expect(withProject(folder, (project) => project.affixes().find(({ form }) => form === "ku").gloss)).toBe("NEG.PST");
  const guids = (xml) => liftEntries(xml).map(({ guid }) => guid);
  expect(guids(await exported(folder, "lift"))).toEqual(guids(before));
});

test("a listed affix is one entry, and a listed stem with a hyphen is a bound stem", async () => {
  const folder = inflectedProject();
  await importText(folder, "ha-\tNEG\n-ni\tLOC\n-penda\tlove\n", { force: true });
  const entries = liftEntries(await exported(folder, "lift")).filter(({ lexeme }) => /^(ha-|-ni|-penda)$/.test(lexeme));
  expect(entries.map(({ lexeme, senses, element }) => `${lexeme} ${senses} ${traitOf(element, "morph-type")}`)).toEqual(
    ["ha- NEG Confirmed prefix", "-ni LOC Confirmed suffix", "-penda love Confirmed bound stem"],
  );
});

test.skipIf(SKIP_SCHEMAS).each([
  ["lift", "--relaxng", "lift/lift-0.13.rng"],
  ["flextext", "--schema", "flextext/FlexInterlinear.xsd"],
])("%s with classes, morphs and affixes is valid", async (format, flag, schema) => {
  const input = await exported(inflectedProject(), format);
  const { stderr } = spawnSync("xmllint", ["--noout", flag, join(FORMATS, schema), "-"], { input, encoding: "utf8" });
  expect(stderr).toBe("- validates\n");
});
