/** What people typed is stored as they typed it, and what a reader leaves out is named. */
import { join } from "node:path";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { judgeEntry, moveForms } from "../../src/review/corrections.js";
import { Decisions } from "../../src/review/decisions.js";
import { decisionHints } from "../../src/review/teaching.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { withProject } from "../../src/store/view.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { exportedFile } from "../../src/tasks/exchange/export.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { readLexicon, readLexiconPairs } from "../../src/tasks/exchange/read-lexicon.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { decide, entry, exported, importText, lift, liftEntries, sense, toyProject, verdicts } from "./support.js";

async function read(content, options = {}) {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const file = await readLexicon(fileWith("list", content), { languages: ["en"], onNotice, ...options });
  const decisions = [...(file.standing ?? []), ...(file.edits ?? [])];
  const pairs = decisions.map(
    ({ word, gloss, language }) => `${word}=${gloss}${language === "en" ? "" : ` ${language}`}`,
  );
  return { pairs, said: notices.join("\n") };
}

const record = (folder, make) =>
  withProject(folder, (view) => withDecisionLog(folder, (log) => log.record(make(view))));

test.each([
  ["a table", 'Word,Gloss\nYeye,s/he\nelfu,"1,000"\n-ni,LOC\nenda,"to go (far; away), walk"\n'],
  ["typed lines", "1. Yeye = s/he\n2. elfu = 1,000\n3. -ni = LOC\n4. enda = to go (far; away), walk\n"],
  ["quotation marks", "Yeye ‘s/he’\nelfu ‘1,000’\n-ni ‘LOC’\nenda ‘to go (far; away)’, ‘walk’.\n"],
])("%s gives words and glosses as typed, and no notice", async (_, content) => {
  const pairs = ["Yeye=s/he", "elfu=1,000", "-ni=LOC", "enda=to go (far; away)", "enda=walk"];
  expect(await read(content)).toEqual({ pairs, said: "" });
});

test.each([
  ["Word,Gloss,,Word,Gloss\nmaji,water,,mtu,person\nmoto,fire\n"],
  ["Word 1,Gloss 1,Word 2,Gloss 2\nmaji,water,mtu,person\nmoto,fire,,\n"],
  ["No,English,Swahili,No,English,Swahili\n1,water,maji,3,person,mtu\n2,fire,moto\n"],
])("lists side by side keep their own words: %j", async (content) => {
  expect((await read(content)).pairs).toEqual(["maji=water", "moto=fire", "mtu=person"]);
});

test.each([
  ["a further cell", "Word,Gloss\nenda,go,walk\n", ["enda=go"], /Not read: "walk" \(line 2\)/],
  ["a headed column", "Word,POS,Gloss\nenda,v,go\n", ["enda=go"], /columns are not read: "POS"/],
  ["another language", "Word,French,English\nenda,aller,go\n", ["enda=go"], /columns are not read: "French"/],
  ["a second list without a header", "enda,go,mtu,person\n", ["enda=go"], /"mtu" \(line 1\), "person"/],
  [
    "a second list under other headings",
    "Noun,Gloss,Verb,Gloss\nmaji,water,enda,go\n",
    ["maji=water"],
    /not read: "Verb", "Gloss"/,
  ],
  ["a number after a pair", "enda go 12\nelfu 1,000\n", ["enda=go", "elfu=1,000"], /"12" \(line 1\)/],
  [
    "a line of several words",
    "enda go\nmtu man\nkuja to come\n",
    ["enda=go", "mtu=man", "kuja=to come"],
    /first word.*line 3/,
  ],
  [
    "a language that Elaka cannot name",
    "Word,Gloss (Hausa)\nenda,je\n",
    ["enda=je"],
    /working language: "Gloss \(Hausa\)"/,
  ],
  ["a word without a gloss", "enda,go\nsiku,?\nmtu,\n", ["enda=go"], /"siku \| \?" \(line 2\), "mtu" \(line 3\)/],
  [
    "a first pair like a header",
    "ukalimani,translation\nenda,go\n",
    ["enda=go"],
    /header.*"ukalimani \| translation" \(line 1\)/,
  ],
  ["a title", "My list\nWord,Gloss\nenda,go\n", ["enda=go"], /title.*"My list" \(line 1\)/],
  ["a remark on a headword", "mtu (pl. watu)\tperson\n", ["mtu=person"], /"mtu \(pl. watu\)" \(line 1\)/],
  ["a line break in a cell", 'enda,"go\nwalk"\n', ["enda=go", "enda=walk"], /each line.*"go; walk"/],
  ["a date in CSV", "enda,go\nnusu,2-Jan\n", ["enda=go"], /date.*"nusu \| 2-Jan" \(line 2\)/],
  ["a concept without a word", "English,Swahili\ngo,enda\nsnow,\n", ["enda=go"], /missing.*"snow" \(line 3\)/],
  ["a gloss below a lost word", "enda,go\n#NAME?,in\n,at\n", ["enda=go"], /"at" \(line 3\)/],
  [
    "a review's row without a word",
    "Headword,Gloss,Verdict\nenda,go,yes\n,walk,yes\n",
    ["enda=go undefined", "enda=walk undefined"],
    /word above: "walk"/,
  ],
  ["a reviewer's note", "Headword,Gloss,Verdict,Note\nenda,go,yes,ask\n", ["enda=go undefined"], /"ask" \(line 2\)/],
])("%s is named", async (_, content, pairs, notice) => {
  expect(await read(content)).toEqual({ pairs, said: expect.stringMatching(notice) });
});

test.each([",", "\t"])("a gloss under an empty headword belongs to the word above (%j)", async (separator) => {
  const { pairs, said } = await read("Word,Gloss\nmbwa,dog\n,hound\nenda,go\n,walk\n".replaceAll(",", separator));
  expect(pairs).toEqual(["mbwa=dog", "mbwa=hound", "enda=go", "enda=walk"]);
  expect(said).toMatch(/word above: "hound" \(line 3\), "walk" \(line 5\)/);
});

test("a workbook's dates are no glosses, and a sheet of one column is named", async () => {
  const date = { value: new Date("2021-01-02"), type: Date, format: "d-mmm" };
  const sheets = [
    { sheet: "To do", data: [["siku"], ["mtu"]] },
    {
      sheet: "Words",
      data: [
        ["Word", "Gloss"],
        ["nusu", date],
        ["kweli", true],
      ],
    },
  ];
  const { pairs, said } = await read(await writeWorkbook(sheets).toBuffer());
  expect(pairs).toEqual(["kweli=true"]);
  expect(said).toMatch(/not read: "To do".*date.*"nusu \| 2021-01-02" \(line 2\)/s);
});

test.each([
  ["Word,English,Français", ["en", "fr"], undefined, ["maji=water", "maji=eau fr"]],
  ["Word,Gloss,Gloss (fr)", ["en", "fr"], undefined, ["maji=water", "maji=eau fr"]],
  ["sw,en,fr", ["fr", "en"], undefined, ["maji=eau fr", "maji=water"]],
  ["Word,English,Français", ["qab", "fr"], undefined, ["maji=water qab", "maji=eau fr"]],
  ["Word,Notes,Gloss", ["en", "fr"], "fr", ["maji=eau fr"]],
])("%s gives a project in %j the glosses of each language", async (header, languages, glossLanguage, pairs) => {
  expect((await read(`${header}\nmaji,water,eau\n`, { languages, glossLanguage })).pairs).toEqual(pairs);
});

test("one language's glosses are never taken for the words", async () => {
  const options = { languages: ["en", "fr"] };
  await expect(read("Word,Gloss\nmaji,water\ngloss,word\nfire,moto\n")).rejects.toThrow(":3: this header has");
  await expect(read("English,French\nwater,eau\n", options)).rejects.toThrow(":1: no one column here holds the words");
  await expect(read("Word,English,French\n,water,eau\n", options)).rejects.toThrow("no word pairs");
});

test("a lexicon's other languages, and its senses with only a long definition, are named", async () => {
  const notices = [];
  const mdf = "\\lx maji\n\\ge rain\n\\gn pluie\n\\lx moto\n\\de what burns in a hearth\n\\lx\n\\ge lost\n";
  await importText(await toyProject(), mdf, { onNotice: (notice) => notices.push(notice) });
  expect(notices.join("\n")).toMatch(/no headword.*"lost".*not those in \\gn.*too long for a gloss: "moto"/s);
});

test("an accepted gloss stands in for the machine's gloss that it matches, and teaches it", async () => {
  const folder = await toyProject();
  const [before] = lookup(folder, ["maji"])[0].glosses;
  decide(folder, "maji", "Water (fresh)");
  const { glosses } = lookup(folder, ["maji"])[0];
  expect(glosses[0]).toMatchObject({ text: "Water (fresh)", status: "accepted", links: before.links });
  expect(glosses.map(({ text }) => text)).not.toContain("water");
  expect(await exported(folder, "muse", { reviewed: true })).toBe("maji water\n");
  const on = (gloss, verdict) => ({ kind: "gloss", word: "-enda", gloss, verdict });
  const hints = decisionHints(
    new Decisions([on("To go", "accepted"), on("go", "rejected"), on("run (far)", "rejected")]),
  );
  expect(hints.map(({ word, gloss, belief }) => `${word} ${gloss} ${belief}`)).toEqual([
    "enda go 1",
    "enda run (far) 0",
  ]);
});

test("glosses that differ only in case are both kept, and judged one by one", async () => {
  const folder = await toyProject();
  const accepted = () =>
    lookup(folder, ["maji"])[0].glosses.flatMap((one) => (one.status === "accepted" ? one.text : []));
  await importText(folder, "maji,Water; water\n");
  await importText(folder, await exported(folder, "lift"));
  expect(accepted()).toEqual(["Water", "water"]);
  record(folder, (view) => judgeEntry(view, view.entry("maji"), [{ gloss: "water", verdict: "rejected" }]));
  expect(accepted()).toEqual(["Water"]);
});

test("an affix is an entry of its own, and a word that the text lacks keeps its capitals", async () => {
  const folder = await toyProject();
  await importText(folder, "Word,Gloss\n-maji,LOC\nMoto,heat\nMombasa,a town\n");
  await importText(folder, lift(entry("moto", `<trait name="morph-type" value="prefix"/>${sense("CL3")}`)));
  record(folder, (view) =>
    judgeEntry(view, view.entry("mombasa"), [
      { gloss: "a town", verdict: "rejected" },
      { gloss: "a port", verdict: "accepted" },
    ]),
  );
  record(folder, (view) => moveForms(view, ["ziwa"], "tanganyika", "Tanganyika"));
  const entries = liftEntries(await exported(folder, "lift", { reviewed: true }));
  expect(entries.map(({ lexeme, senses }) => `${lexeme} ${senses}`).sort()).toEqual([
    "-maji LOC Confirmed",
    "Mombasa a port Confirmed,a town Disproved",
    "moto CL3",
    "moto heat Confirmed",
  ]);
  expect(verdicts(folder)).toContain("moto-: CL3 accepted");
  expect(lookup(folder, ["ziwa"])[0].entry.headword).toBe("Tanganyika");
});

test.each(["lift", "mdf", "tsv", "xlsx"])("importing one's own %s export changes nothing", async (format) => {
  const [folder, other] = [await toyProject(), await toyProject()];
  for (const gloss of ["rain; dew", "sea, lake", "fresh.water", "fv:wet", "*", "-GEN"]) decide(folder, "maji", gloss);
  await importText(folder, "Word,Gloss\n-ni,LOC\nnyumba,to live (in)\n");
  await importText(folder, lift(entry("moto", sense("heat, warmth; fever"))));
  const state = async () => [verdicts(folder), await exported(folder, "tsv"), await exported(folder, "lift")];
  const before = await state();
  const { bytes } = await exportedFile(folder, { format });
  for (const project of [folder, other]) await importText(project, bytes);
  expect(await state()).toEqual(before);
  expect(verdicts(other)).toEqual(before[0]);
});

test("a sense whose gloss an earlier release stored folded or unsplit goes back once", async () => {
  const folder = await toyProject();
  const glosses = ["fresh.water", "rain, dew"];
  const senses = glosses.map((text) => ({ glosses: [{ text, language: "en" }], definitions: [], status: "accepted" }));
  const fields = {
    version: 1,
    lexeme: "maji",
    senses,
    original: entry("maji", glosses.map((text) => sense(text)).join("")),
  };
  record(folder, () => [{ kind: "entry", word: "maji", id: "1", format: "lift", fields }]);
  for (const gloss of ["fresh water", "rain, dew"]) decide(folder, "maji", gloss);
  expect(liftEntries(await exported(folder, "lift", { reviewed: true }))[0].senses).toEqual(glosses);
});

test("MDF's font codes are no part of a gloss, and a subentry that only points is no record", async () => {
  const mdf =
    "\\lx fv:maji\n\\ge |fl{so} wet; fv:maji_moto bath; |idew|r\n\\se moto 1\n\\se ziwa\n\\lx moto\n\\ge heat\n";
  const path = fileWith("a.db", mdf);
  expect((await readLexicon(path)).records.map(({ lexeme }) => lexeme)).toEqual(["maji", "ziwa", "moto"]);
  expect((await readLexiconPairs(path)).map(({ gloss }) => gloss)).toEqual(["so wet", "maji moto bath", "dew", "heat"]);
});

const RENDERINGS = `<TermRenderingsList>
<TermRendering Id="ὕδωρ"><Renderings>maji (fresh (not salt))||ziwa</Renderings></TermRendering>
<TermRendering Id="אֵשׁ"><Renderings>moto</Renderings></TermRendering></TermRenderingsList>`;
const TERMS =
  '<BiblicalTermsList><Term Id="ὕδωρ"><Gloss>rain/dew,sea (of Galilee; Red)</Gloss></Term></BiblicalTermsList>';

test("a term's glosses are split outside brackets, and a term without any is named", async () => {
  const [folder, notices] = [await toyProject(), []];
  const paratext = folderWith({ "TermRenderings.xml": RENDERINGS, "BiblicalTerms.xml": TERMS });
  await importLexicon(folder, join(paratext, "TermRenderings.xml"), { onNotice: (notice) => notices.push(notice) });
  const glosses = ["dew", "rain", "sea (of Galilee; Red)"];
  expect(verdicts(folder)).toEqual(
    ["maji", "ziwa"].flatMap((word) => glosses.map((one) => `${word}: ${one} accepted`)),
  );
  expect(notices.join()).toMatch(/no gloss.*"moto" \(line 3\)/);
  await expect(readLexiconPairs(paratext, { languages: ["fr"] })).rejects.toThrow("in en, not in fr");
});

test("a star inside a rendering makes no new word", async () => {
  const renderings = RENDERINGS.replace("ziwa", "*zi*wa*");
  const pairs = await readLexiconPairs(folderWith({ "TermRenderings.xml": renderings, "BiblicalTerms.xml": TERMS }));
  expect([...new Set(pairs.map(({ word }) => word))]).toEqual(["maji", "zi*wa"]);
});

test("renderings without their list of terms are refused, with the name of the file that is needed", async () => {
  await expect(read(RENDERINGS)).rejects.toThrow(/list of terms is missing.*ProjectBiblicalTerms.xml/);
});
