import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readToolbox } from "../../src/corpus/interlinear/toolbox.js";
import { analysedWordsOf } from "../../src/exchange/read/interlinear.js";
import { surfaceCut } from "../../src/review/surface.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { withProject } from "../../src/store/view.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { undoStep } from "../../src/tasks/exchange/history.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { elaka } from "../support/command.js";
import { lexiconOf } from "../support/lexicon.js";
import { FORMATS, SKIP_SAMPLES } from "../support/schemas.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { entry, importText, lift, sense, toyProject } from "./support.js";

const written = ({ text, word = text, morphs, glosses }) =>
  [word, morphs.join("-"), glosses?.join("-")].filter(Boolean).join(" ");
const read = (text, notices = []) =>
  analysedWordsOf(readToolbox(text, { file: "file" }), {
    file: "file",
    onNotice: (notice) => notices.push(notice),
  }).map(written);
const cutsIn = (folder) => withProject(folder, ({ decisions }) => decisions.cuts().map(written));
const affixesIn = (folder) =>
  withProject(folder, ({ decisions }) => decisions.affixes().map(({ word, gloss = "" }) => `${word} ${gloss}`.trim()));

describe("interlinear records", () => {
  test("are read whether their morphs are joined by hyphens or set in columns", () => {
    const word = fc.array(fc.stringMatching(/^[a-zé]{1,4}$/), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 5 }), fc.constantFrom("-", " -", "-  "), (words, joint) => {
        const line = (change, between) => words.map((morphs) => morphs.map(change).join(between)).join("  ");
        const label = (morph) => morph.toUpperCase();
        const record = `\\TX ${line(String, "")}\r\n\\mb\t${line(String, joint)}\r\n\r\n\\ge ${line(label, joint)}`;
        expect(read(record)).toEqual(words.map((one) => `${one.join("")} ${one.join("-")} ${label(one.join("-"))}`));
      }),
      { seed: 1 },
    );
  });

  test("may wrap, and have a gloss with a space, an infix, a clitic and a word without an analysis", () => {
    const notices = [];
    const records = String.raw`\ref 1
\tx alitoka        jana sokoni
\mb a-   li-  toka      soko   -ni
\ge 3SG- PST- go out    market -LOC
\tx sumulat kitabuye
\mb s<um>ulat ki-tabu=ye
\ge <AV>write 7-book=3SG
\ft He went out.`;
    expect(read(records, notices)).toEqual([
      "alitoka a-li-toka 3SG-PST-go out",
      "sokoni soko-ni market-LOC",
      "sumulat s-um-ulat write-AV-",
      "kitabuye ki-tabu-ye 7-book-3SG",
    ]);
    expect(notices).toEqual([expect.stringContaining('no analysis, and are left out: "jana" (line 2)')]);
  });

  test("lose only the glosses that do not line up, and say so", () => {
    const notices = [];
    expect(read("\\t kitabu chema\n\\m ki-tabu ch-ema\n\\g book 7-good", notices)).toEqual([
      "kitabu ki-tabu",
      "chema ch-ema 7-good",
    ]);
    expect(notices).toEqual([expect.stringContaining('only their cuts are taken: "ki-tabu" (line 1)')]);
  });

  test("cut words at once, are previewed and counted, and can be undone", async () => {
    const folder = await toyProject();
    const file = fileWith("cuts.txt", '\\t "Kitabu, mwezi."\n\\m "ki-tabu, mu-ezi."\n\\g 7-book, 3-moon.\n');
    expect(elaka(["import", folder, file, "--dry-run"]).stdout).toContain("+ Kitabu as ki-tabu\n");
    expect(cutsIn(folder)).toEqual([]);
    const { step, cuts, inText } = await importLexicon(folder, file);
    expect([cuts, inText, cutsIn(folder)]).toEqual([2, 2, ["Kitabu ki-tabu 7-book", "mwezi mu-ezi 3-moon"]]);
    expect(lookup(folder, ["mwezi"])[0].morphs).toMatchObject([{ form: "mw", gloss: "3" }, { form: "ezi" }]);
    undoStep(folder, step);
    expect(lookup(folder, ["kitabu"])[0].parts.stem).toBe("kitabu");
  });

  test("give a word its commonest cut, and do not overturn one that was made in the project", async () => {
    const folder = await toyProject();
    withDecisionLog(folder, (log) => log.record([{ kind: "cut", word: "mlima", morphs: ["m", "lima"] }]));
    const notices = [];
    const records = "\\t kitabu kitabu kitabu mlima\n\\m kita-bu ki-tabu ki-tabu mli-ma";
    await importText(folder, records, { onNotice: (notice) => notices.push(notice) });
    expect(cutsIn(folder)).toEqual(["mlima m-lima", "kitabu ki-tabu"]);
    expect(notices.join()).toMatch(/several ways.*stay so: mlima as mli-ma/);
  });

  test("in another script, with no cut or with no morphs are stopped", async () => {
    const folder = await toyProject();
    await expect(importText(folder, "\\t книги дома\n\\m книг-и дом-а")).rejects.toThrow("never uses");
    const words = "maji moto nyumba ngoma nzige samaki chakula barabara mlima jua";
    await expect(importText(folder, `\\t ${words}\n\\m ${words}`)).rejects.toThrow("None of its words is cut");
    await expect(importText(folder, "\\t maji\n\\g water")).rejects.toThrow("no line of morphs");
    await expect(importText(folder, "\\id MAT\n\\c 1\n\\m text\n\\v 1 more")).rejects.toThrow("interlinear records do");
  });

  test.skipIf(SKIP_SAMPLES)(
    "of a real Toolbox project are read, and doubted in a project of another language",
    async () => {
      const file = join(FORMATS, "toolbox/hinuq-pear-story.txt");
      const { added, doubts } = await importLexicon(await toyProject(), file, { dryRun: true });
      expect(added).toContainEqual({ word: "yikes", kind: "cut", text: "y-ike-s" });
      expect(added).toContainEqual({ word: "-s", kind: "affix", text: "PST" });
      expect(doubts).toHaveLength(1);
    },
  );
});

test.each([
  ["mwana", "mu-ana", "1-child", "mw-ana 1-child"],
  ["tried", "try-ed", "try-PST", "tri-ed try-PST"],
  ["boxes", "box-s", "box-PL", "box-es box-PL"],
  ["simba", "Ø-simba", "9-lion", "simba 9.lion"],
  ["went", "go-ed", "go-PST", undefined],
])("the underlying morphs of %s are fitted to its spelling", (word, morphs, glosses, fitted) => {
  const cut = surfaceCut({ word, morphs: morphs.split("-"), glosses: glosses.split("-") }, (one) => one.toLowerCase());
  expect(cut && written(cut)).toBe(fitted);
});

describe("affixes", () => {
  test.each([
    ["with glosses", "-ni\tLOC\nki-\t7\n-penda\tlove\n-isha\tCAUS", ["-ni LOC", "ki- 7", "-isha CAUS"]],
    ["without glosses", "Affixes\n-ni\nki-\n-isha\n", ["-ni", "ki-", "-isha"]],
    ["with some glosses", "-ni,LOC\nki-,\nvi-,PL\n", ["ki-", "-ni LOC", "vi- PL"]],
    ["with a column of types", "Form;Type;Gloss\nni;Suffix;LOC\nki;Prefix;7\n", ["-ni LOC", "ki- 7"]],
  ])("come from a list %s", async (_, list, affixes) => {
    const folder = await toyProject();
    await importText(folder, list);
    expect(affixesIn(folder)).toEqual(affixes);
  });

  test("are told from short stems by what the text means with them", async () => {
    const { folder } = lexiconOf(["kula VERB: ku-[l]-a*3; eat"]);
    await importText(folder, "-la\teat\n-ni\tinside", { force: true });
    expect(affixesIn(folder)).toEqual(["-ni inside"]);
  });

  test("come from LIFT's morph types", async () => {
    const folder = await toyProject();
    const typed = (form, type, gloss) => entry(form, `<trait name="morph-type" value="${type}"/>${sense(gloss)}`);
    const entries = [typed("isha", "suffix", "cause"), typed("ki", "prefix", "7"), typed("-pa", "bound stem", "give")];
    expect((await importText(folder, lift(entries.join("")))).affixes).toBe(2);
    expect(affixesIn(folder)).toEqual(["-isha cause", "ki- 7"]);
  });
});

test("Paratext's analyses give cuts and affixes, which its lexicon glosses", async () => {
  const analyses = `<WordAnalyses><Entry Word="kitabu"><Analysis><Lexeme>Prefix:ki:2</Lexeme><Lexeme>Stem:tabu</Lexeme></Analysis></Entry>
    <Entry Word="mlima"><Analysis><Lexeme>Prefix:m</Lexeme><Lexeme>Stem:lima</Lexeme></Analysis></Entry></WordAnalyses>`;
  const lexicon = `<Lexicon><Entries><item><Lexeme Type="Prefix" Form="ki" Homograph="2"/>
    <Entry><Sense Id="a"><Gloss Language="en">SG</Gloss></Sense></Entry></item></Entries></Lexicon>`;
  const [alone, both] = [await toyProject(), await toyProject()];
  await importText(alone, analyses);
  await importLexicon(both, folderWith({ "WordAnalyses.xml": analyses, "Lexicon.xml": lexicon }));
  expect([cutsIn(alone), affixesIn(alone)]).toEqual([
    ["kitabu ki-tabu", "mlima m-lima"],
    ["ki-", "m-"],
  ]);
  expect([cutsIn(both), affixesIn(both)]).toEqual([cutsIn(alone), ["m-", "ki- SG"]]);
});
