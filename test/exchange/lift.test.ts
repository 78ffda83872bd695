import { expect, test } from "vitest";
import { childAt, textOf } from "../../src/corpus/xml.js";
import { Guids } from "../../src/lexicon/ids.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import {
  buildToy,
  decide,
  entry,
  exported,
  form,
  importText,
  lift,
  liftEntries,
  sense,
  toyProject,
  verdicts,
} from "./support.js";

const GUID = "0a18bb95-0000-422e-bf7e-c1fd90274670";
const entriesOf = async (folder, lexeme, options = {}) =>
  liftEntries(await exported(folder, "lift", options)).filter((one) => one.lexeme === lexeme);

test("a GUID is the version 5 UUID of the headword", () => {
  // From Python's uuid.uuid5(uuid.UUID("6f1d3b0c9a524e7fb3c85e2a41d7c906"), "maji").
  expect(new Guids().derive("maji")).toBe("fd287875-a7f8-573c-8b4e-0d0dc4100686");
});

test("machine glosses are Tentative with a source note, and reviewed ones Confirmed", async () => {
  const folder = await toyProject();
  decide(folder, "moto", "fire");
  const [[maji], [moto]] = [await entriesOf(folder, "maji"), await entriesOf(folder, "moto")];
  expect([maji.senses, moto.senses]).toEqual([["water Tentative"], ["fire Confirmed"]]);
  expect(childAt(maji.element, "sense", "note")?.attributes.type).toBe("source");
  expect(textOf(childAt(maji.element, "sense", "example", "translation"))).toContain("water");
});

test("two homographs exported twice have GUIDs that differ between entries and match between runs", async () => {
  const runs = [];
  for (const folder of [await toyProject(), await buildToy({ seed: 2 })]) {
    await importText(folder, "\\lx jua\n\\hm 1\n\\ge sun\n\n\\lx jua\n\\hm 2\n\\ge know\n");
    runs.push(liftEntries(await exported(folder, "lift")));
  }
  expect(runs[0].filter(({ lexeme }) => lexeme === "jua").map(({ senses }) => senses)).toEqual([
    ["sun Confirmed"],
    ["know Confirmed"],
  ]);
  const [first, second] = runs.map((entries) => entries.map(({ guid }) => guid));
  expect(new Set(first).size).toBe(first.length);
  expect(second).toEqual(first);
});

test("a citation form, a custom field, its definition and the GUID survive import and export", async () => {
  const folder = await toyProject();
  const definition = `<field tag="Plural">${form("qaa-x-spec", "Class=LexEntry; Type=String")}</field>`;
  const kept = [
    `<citation>${form("sw", "máji")}</citation>`,
    `<field type="Plural">${form("sw", "mi &amp; mi")}</field>`,
  ];
  const attributes = `guid="${GUID}" dateModified="2020-01-01T00:00:00Z"`;
  await importText(
    folder,
    lift(entry("maji", kept.join("") + sense("juice"), attributes), `<header><fields>${definition}</fields></header>`),
  );
  const xml = await exported(folder, "lift");
  for (const part of [...kept, definition]) expect(xml).toContain(part);
  const [maji, ...others] = await entriesOf(folder, "maji");
  expect([maji.guid, maji.senses, others]).toEqual([GUID, ["juice", "water Tentative"], []]);
  expect(maji.element.attributes.dateModified).toBeUndefined();
});

test("an export that comes back approves nothing, and exports the same entries again", async () => {
  const folder = await toyProject();
  const before = await exported(folder, "lift");
  await importText(folder, before);
  expect(verdicts(folder)).toEqual([]);
  expect(await exported(folder, "lift")).toBe(before);
  expect(liftEntries(await exported(folder, "lift", { reviewed: true }))).toEqual([]);
});

test("senses that were confirmed, disproved or reworded in FLEx come back as verdicts", async () => {
  const folder = await toyProject();
  const withStatus = (xml, gloss, status) =>
    xml.replace(new RegExp(`(<text>${gloss}</text></gloss>.*?)Tentative`), `$1${status}`);
  const xml = withStatus(withStatus(await exported(folder, "lift"), "water", "Confirmed"), "fire", "Disproved");
  await importText(folder, xml.replace("<text>house</text>", "<text>home</text>"));
  expect(verdicts(folder)).toEqual([
    "maji: water accepted",
    "moto: fire rejected",
    "nyumba: home accepted",
    "nyumba: house rejected",
  ]);
  expect((await entriesOf(folder, "nyumba"))[0].senses).toEqual(["home Confirmed"]);
});

test("an imported sense that is then rejected keeps its fields and is marked Disproved", async () => {
  const folder = await toyProject();
  await importText(folder, lift(entry("maji", sense("juice", '<grammatical-info value="Noun"/>'))));
  decide(folder, "maji", "juice", "rejected");
  const [maji] = await entriesOf(folder, "maji", { reviewed: true });
  expect(maji.senses).toEqual(["juice Disproved"]);
  expect(childAt(maji.element, "sense", "grammatical-info")?.attributes.value).toBe("Noun");
});

test("a gloss that was mended in FLEx replaces the one imported before", async () => {
  const folder = await toyProject();
  for (const gloss of ["rian", "rain"]) await importText(folder, lift(entry("maji", sense(gloss), `guid="${GUID}"`)));
  expect(verdicts(folder)).toEqual(["maji: rain accepted"]);
});

test("an entry that was respelled in FLEx keeps its forms, and shares its GUID with no other", async () => {
  const folder = await toyProject();
  const [{ guid }] = await entriesOf(folder, "maji");
  await importText(
    folder,
    lift(entry("madji", sense("water"), `guid="${guid}"`) + entry("mazi", sense("milk"), `guid="${guid}"`)),
  );
  const entries = liftEntries(await exported(folder, "lift"));
  expect(entries.filter((one) => one.guid === guid).map(({ lexeme }) => lexeme)).toEqual(["madji"]);
  expect(new Set(entries.map((one) => one.guid)).size).toBe(entries.length);
  expect(lookup(folder, ["maji"])[0].entry).toMatchObject({ id: guid, headword: "madji" });
});

test("the tags of an imported lexicon are used for the same languages, so FLEx makes no new writing system", async () => {
  const folder = await toyProject();
  await importText(folder, lift(entry("maji", sense("water", "", "en-GB"))).replace('lang="sw"', 'lang="swh"'));
  expect(new Set((await exported(folder, "lift")).match(/(?<=lang=")[^"]*/g))).toEqual(new Set(["swh", "en-GB"]));
});

test("only the glosses in the project's language are taken, and a lexicon without any is refused", async () => {
  const folder = await toyProject();
  await expect(importText(folder, lift(entry("moto", sense("feu", "", "fr"))))).rejects.toThrow("--gloss-language fr");
  await importText(folder, lift(entry("maji", sense("eau", "", "fr") + sense("rain; sap"))));
  expect(verdicts(folder)).toEqual(["maji: rain accepted", "maji: sap accepted"]);
});

test("an affix glosses no word, a deleted entry is skipped, and a short definition serves as a gloss", async () => {
  const folder = await toyProject();
  const defined = `<sense><definition>${form("en", "big cat; an animal that hunts in prides")}</definition></sense>`;
  const entries = [
    entry("jua", `<trait name="morph-type" value="suffix"/>${sense("PST")}`),
    entry("moto", sense("heat"), 'dateDeleted="2020-01-01"'),
    entry("simba", defined),
  ];
  await importText(folder, lift(entries.join("")));
  expect(verdicts(folder)).toEqual(["-jua: PST accepted", "simba: big cat accepted"]);
  expect((await entriesOf(folder, "jua")).map(({ senses }) => senses)).toEqual([["PST"], ["sun Tentative"]]);
});

test("entries that were stored in version 1 go back with their fields", async () => {
  const folder = await toyProject();
  const senses = [{ glosses: [{ text: "rain", language: "en" }], definitions: [], status: "accepted" }];
  const stored = (word, id, format, original) =>
    JSON.stringify({ kind: "entry", word, id, format, fields: { version: 1, lexeme: word, senses, original } });
  const lines = [
    '{"format":"elaka-decisions","version":1}',
    stored("mvua", GUID, "lift", entry("mvua", `${sense("rain")}<note>${form("en", "mine")}</note>`)),
    stored("masika", GUID.replace("0000", "0001"), "mdf", "\\lx masika\n\\ge rain\n\\nt mine\n"),
  ];
  await importText(folder, lines.join("\n"));
  const [mvua] = await entriesOf(folder, "mvua");
  expect([mvua.guid, mvua.senses, textOf(childAt(mvua.element, "note"))]).toEqual([GUID, ["rain"], "mine"]);
  expect(await exported(folder, "mdf")).toContain("\\lx masika\n\\ge rain\n\\nt mine\n");
});
