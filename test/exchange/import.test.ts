import { join } from "node:path";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { ElakaError } from "../../src/core/errors.js";
import { parseWorkbook } from "../../src/corpus/workbook.js";
import { formatFields, parseFields } from "../../src/exchange/sfm.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { openProject } from "../../src/store/view.js";
import { exportedFile } from "../../src/tasks/exchange/export.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { readLexiconPairs } from "../../src/tasks/exchange/read-lexicon.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { buildToy, decide, entry, exported, form, importText, lift, sense, toyProject, verdicts } from "./support.js";

const MDF = `\\_sh v3.0  400  MDF

\\lx maji
\\ps n
\\sn 1
\\ge rain ; fresh.water
\\gn eau
\\zz a field of
my own
\\sn 2
\\ge sap
\\se maji moto
\\ge hot water
\\dt 01/Feb/2017
`;

test("MDF gives each gloss of its senses and subentries", async () => {
  const folder = await toyProject();
  await importText(folder, Buffer.from(`\ufeff${MDF.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(verdicts(folder)).toEqual([
    "maji moto: hot water accepted",
    "maji: fresh.water accepted",
    "maji: rain accepted",
    "maji: sap accepted",
  ]);
});

test("Toolbox's gloss field is read as the working language", async () => {
  const path = fileWith("a.db", "\\lx maji\n\\gl water\n");
  expect(await readLexiconPairs(path, { languages: ["en"] })).toEqual([{ word: "maji", gloss: "water" }]);
});

test("a zipped LIFT export is read past its other files", async () => {
  const files = { "a/a.lift": lift(entry("maji", sense("water"))), "a/a.lift-ranges": "", "__MACOSX/a/._a.lift": "" };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  expect(await readLexiconPairs(fileWith("a.zip", zip))).toEqual([{ word: "maji", gloss: "water" }]);
});

test("an MDF record goes back with its own fields, and new senses before its subentries", async () => {
  const folder = await toyProject();
  await importText(folder, MDF);
  const records = (await exported(folder, "mdf")).split("\n\n").filter((record) => record.startsWith("\\lx maji"));
  expect(records).toHaveLength(1);
  expect(records[0]).toMatch(/\\zz a field of my own\n.*\\sn 3\n\\ge water\n.*\\st Tentative\n.*\\se maji moto\n/s);
  expect(await exported(folder, "lift")).toContain("\\zz a field of my own");
});

test("a project in French takes MDF's national glosses, and its own export comes back unapproved", async () => {
  const folder = await buildToy({ referenceLanguage: ["fr"] });
  await importText(folder, await exported(folder, "mdf"));
  await importText(folder, MDF);
  expect(verdicts(folder)).toEqual(["maji: eau accepted"]);
});

test("fields of Standard Format read back as they were written", () => {
  const value = fc.string().map((text) => text.replace(/ +/g, " ").trim());
  const fields = fc.array(fc.record({ marker: fc.stringMatching(/^[a-z_]{1,4}$/), value }));
  fc.assert(fc.property(fields, (written) => void expect(parseFields(formatFields(written))).toEqual(written)));
});

test("a Paratext folder gives its checked glosses and renderings, and none of its guesses", async () => {
  const item = (type, form, gloss) =>
    `<item><Lexeme Type="${type}" Form="${form}" Homograph="1"/><Entry><Sense><Gloss Language="en">${gloss}</Gloss></Sense></Entry></item>`;
  const term = (id, guess, renderings) =>
    `<TermRendering Id="${id}" Guess="${guess}"><Renderings>${renderings}</Renderings></TermRendering>`;
  const paratext = folderWith({
    "Lexicon.xml": `<Lexicon><Entries>${item("Word", "maji", "rain")}${item("Prefix", "wa", "PL")}</Entries></Lexicon>`,
    "TermRenderings.xml": `<TermRenderingsList>${term("λέων", false, "*imb* (usual)||chui")}${term("πῦρ", true, "moto")}</TermRenderingsList>`,
    "ProjectBiblicalTerms.xml": '<BiblicalTermsList><Term Id="λέων"><Gloss>lion</Gloss></Term></BiblicalTermsList>',
  });
  const folder = await toyProject();
  await importLexicon(folder, paratext);
  expect(verdicts(folder)).toEqual([
    "chui: lion accepted",
    "maji: rain accepted",
    "simba: lion accepted",
    "wa-: PL accepted",
  ]);
});

test("a word list is accepted, but overturns no verdict that was given in the project", async () => {
  const folder = await toyProject();
  decide(folder, "moto", "heat", "rejected");
  const notices = [];
  const summary = await importText(folder, "My words\nWord;Gloss\nMaji;to rain\nmoto;heat\npaka;cat\n", {
    onNotice: (notice) => notices.push(notice),
  });
  expect(verdicts(folder)).toEqual(["Maji: to rain accepted", "moto: heat rejected", "paka: cat accepted"]);
  expect(summary).toMatchObject({ words: 2, inText: 1, accepted: 2 });
  expect(notices).toContainEqual(expect.stringContaining('moto "heat"'));
});

/** The project's review sheet after `edit` has changed its rows, which it finds by headword. */
async function editedSheet(folder, edit) {
  const { bytes } = await exportedFile(folder, { format: "xlsx" });
  const rows = (await parseWorkbook(Buffer.from(bytes), "sheet")).map(({ cells }) => cells);
  edit((headword) => rows.find((cells) => cells[0] === headword), rows);
  return writeWorkbook(rows).toBuffer();
}

test("the review sheet brings back verdicts, corrections, new rows and moves, and nothing else", async () => {
  const folder = await toyProject();
  const sheet = await editedSheet(folder, (row, rows) => {
    row("maji")[2] = "Yes";
    row("moto")[2] = "non";
    row("nyumba")[1] = "home";
    row("ziwa")[0] = "maji";
    rows.push(["paka", "=1+1"]);
  });
  await importText(folder, sheet);
  expect(verdicts(folder)).toEqual([
    "maji: water accepted",
    "moto: fire rejected",
    "nyumba: home accepted",
    "nyumba: house rejected",
    "paka: =1+1 accepted",
  ]);
  const project = openProject(folder);
  expect(project.entry("ziwa")?.headword).toBe("maji");
  project.close();
});

test.each(["tsv", "xlsx"])(
  "a row of %s finds its entry again, whatever citation form that was imported with",
  async (format) => {
    const folder = await toyProject();
    await importText(folder, lift(entry("maji", `<citation>${form("sw", "-ji")}</citation>${sense("rain")}`)));
    await importText(folder, (await exportedFile(folder, { format })).bytes);
    expect(verdicts(folder)).toEqual(["maji: rain accepted"]);
  },
);

test("a verdict that is neither yes nor no is refused with its row, and nothing is imported", async () => {
  const folder = await toyProject();
  const sheet = await editedSheet(folder, (_, rows) => {
    rows[1][2] = "yes";
    rows[3][2] = "x";
  });
  await expect(importText(folder, sheet)).rejects.toThrow(':4: "x" is not a verdict');
  expect(verdicts(folder)).toEqual([]);
});

test.each(["tsv", "xlsx", "lift", "mdf", "decisions"])(
  "%s carries accepted glosses, and no others, to another project",
  async (format) => {
    const [from, to] = [await toyProject(), await toyProject()];
    for (const gloss of ["a & <b>", "=1+1", '"wet"']) decide(from, "maji", gloss);
    await importText(to, (await exportedFile(from, { format })).bytes);
    expect(verdicts(to)).toEqual(verdicts(from));
  },
);

test("an old copy of the decisions adds to the project's and overturns none", async () => {
  const [old, project] = [await toyProject(), await toyProject()];
  const move = (folder, headword) =>
    withDecisionLog(folder, (log) => log.record([{ kind: "headword", word: "x", headword }]));
  for (const gloss of ["rain", "sea"]) decide(old, "maji", gloss);
  move(old, "y");
  decide(project, "maji", "sea", "rejected");
  move(project, "z");
  const notices: string[] = [];
  await importText(project, await exported(old, "decisions"), { onNotice: (notice) => notices.push(notice) });
  expect(verdicts(project)).toEqual(["maji: rain accepted", "maji: sea rejected"]);
  expect(withDecisionLog(project, (log) => log.current().movedForms().get("x"))).toBe("z");
  expect(notices.join()).toContain('stay so: maji "sea", x under y.');
});

test("any lexicon serves as a word list", async () => {
  const path = fileWith("words.lift", lift(entry("Maji", sense("Water") + sense("eau", "", "fr") + sense("rain"))));
  expect((await readLexiconPairs(path)).map(({ gloss }) => gloss)).toEqual(["water", "rain"]);
  expect(await readLexiconPairs(path, { languages: ["fra"] })).toEqual([{ word: "maji", gloss: "eau" }]);
});

test.each([
  ["<html><body/></html>", "not a lexicon"],
  ["\\id MAT\n\\c 1\n\\v 1 Words", "\\lx"],
  ['<lift version="0.13">\n<entry>', ":2: this XML is damaged"],
  ["", "no word pairs"],
  ["gloss\tconfidence\tstatus\nwater\t0.9\tmachine\n", 'the column "headword" is missing'],
])("%j is refused with the cause", async (content, cause) => {
  await expect(importText(await toyProject(), content)).rejects.toThrow(cause);
});

test("a lexicon with a piece cut out or doubled gives a clear error, or a project that still exports", async () => {
  const folder = await toyProject();
  const samples = [
    MDF,
    lift(entry("maji", sense("rain", sense("dew").replaceAll("sense>", "subsense>")), 'order="2"')),
  ];
  const damage = fc.tuple(fc.constantFrom(...samples), fc.nat(200), fc.nat(200));
  const property = fc.asyncProperty(damage, async ([sample, end, start]) => {
    await importText(folder, sample.slice(0, end) + sample.slice(start)).then(
      () => Promise.all([exported(folder, "lift"), exported(folder, "mdf")]),
      (error) => expect(error).toBeInstanceOf(ElakaError),
    );
  });
  await fc.assert(property, { numRuns: 60 });
  await expect(importLexicon(folder, join(folder, "absent.lift"))).rejects.toThrow("no such file");
});

test("FLEx's own Standard Format, whose markers name their language, gives its glosses", async () => {
  const folder = await toyProject();
  await importText(
    folder,
    "\\lx maji\n\\lx_Swa maji\n\\sn 1\n\\ps_Eng n\n\\g_Fre pluie\n\\g_Eng rain\n\\sn 2\n\\d_Eng sap\n",
  );
  expect(verdicts(folder)).toEqual(["maji: rain accepted", "maji: sap accepted"]);
});

test("the folder of a LIFT export is imported as its file is", async () => {
  const folder = await toyProject();
  await importLexicon(
    folder,
    folderWith({ "Toy.lift": lift(entry("maji", sense("rain"))), "Toy.lift-ranges": "<x/>" }),
  );
  expect(verdicts(folder)).toEqual(["maji: rain accepted"]);
});

test("a list's glosses are taken from the column in the project's language, and another's only on request", async () => {
  const folder = await toyProject();
  await importText(folder, "Word,Gloss (French),Gloss (English)\nmaji,pluie,rain\n");
  await expect(importText(folder, "Mot,Français\nmoto,feu\n")).rejects.toThrow(/in fr, not in en.*--gloss-language fr/);
  await importText(folder, "Mot,Français\nmoto,feu\n", { glossLanguage: "fr" });
  expect(verdicts(folder)).toEqual(["maji: rain accepted", "moto: feu accepted"]);
});
