import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readText } from "../../src/corpus/read-text.js";
import { latexEscaped } from "../../src/exchange/interlinear/latex.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { withProject } from "../../src/store/view.js";
import { gloss } from "../../src/tasks/dictionary/gloss.js";
import { glossFile } from "../../src/tasks/dictionary/gloss-file.js";
import { elaka } from "../support/command.js";
import { glossedSentences, recordsOf } from "../support/glossed-language.js";
import { FORMATS, SKIP_SCHEMAS } from "../support/schemas.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { inEnglish, TOY_WORDS, toyVerses, verseTable } from "../support/toy-language.js";

const RECORDS = recordsOf(glossedSentences(150));
const NEW =
  "\\ref Hunt.1\n\\tx «Kalun tovi yefpetno» ,\n\\ft The dog kicked the woman.\n\n\\ref Hunt.2\n\\tx tovin kalu bukadas.\n\\ft 50% <b>&\n";

function built(...args: string[]) {
  const folder = folderWith();
  const { status, stderr } = elaka(["build", ...args, "--out", folder, "--force"]);
  expect(status, stderr).toBe(0);
  return folder;
}

const linesOf = (records: string, marker: string) =>
  Array.from(records.matchAll(new RegExp(`^\\\\${marker} +(.*)`, "gm")), ([, line]) => line.replace(/ +/g, " "));
const glossesOf = (folder: string, line: string) =>
  gloss(folder, [line])[0].words.map(({ leipzig }) => leipzig.glosses);

let project: string;
let bible: string;
const verses = toyVerses(300);
const scripture = () => [
  fileWith("toy.tsv", verseTable(verses)),
  "--reference",
  fileWith("english.tsv", verseTable(verses.map(inEnglish))),
];
const written = (format, content = NEW, folder = project) =>
  glossFile(folder, fileWith("hunt.txt", content), { format });

beforeAll(() => {
  project = built(fileWith("stories.txt", RECORDS));
  bible = built(...scripture());
}, 120_000);

describe("a project built from analysed texts", () => {
  test("has the linguist's stems, senses and affixes as its lexicon", () => {
    withProject(project, (opened) => {
      const entry = opened.entry("bukadno");
      expect([entry.headword, entry.senses.map(({ glosses }) => glosses[0].text)]).toEqual(["ukad", ["watch"]]);
      expect(entry.forms.map(({ word }) => word).sort()).toEqual(["bukadas", "bukadno", "yukadas", "yukadno"]);
      const { morphs } = entry.forms.find(({ word }) => word === "bukadno");
      expect(morphs.map(({ form, gloss: label }) => [form, label])).toEqual([
        ["b", "III"],
        ["ukad", undefined],
        ["no", "PST"],
      ]);
      expect(opened.entries()).toHaveLength(10);
      expect(
        opened
          .affixes()
          .map(({ form, gloss: label }) => `${form} ${label}`)
          .sort(),
      ).toEqual(["as FUT", "b III", "n ERG", "n PST", "y II"]);
    });
  });

  test("glosses plain lines in her labels, and leaves a stem unknown when nothing tells its meaning", () => {
    expect(glossesOf(project, "Kalun tovi yefpetno.")).toEqual(["dog-ERG", "woman", "II-???-PST"]);
    const [{ words }] = gloss(project, ["Kalun tovi yefpetno."], ["The dog kicked the woman."]);
    expect(words[2]).toMatchObject({
      text: "yefpetno",
      standing: "guessed",
      stem: "efpet",
      leipzig: { morphs: "y-efpet-n", glosses: "II-kick?-PST" },
    });
  });

  test("follows imported records and verdicts without a rebuild", () => {
    const own = built(fileWith("stories.txt", RECORDS), "--reference-language", "en");
    expect(
      elaka(["import", own, fileWith("more.txt", "\\t befpetno\n\\m b-efpet-n\n\\g III-kick-PST\n"), "--force"]).status,
    ).toBe(0);
    const verdict = (word, text, said) => ({ kind: "gloss", word, gloss: text, language: "en", verdict: said });
    withDecisionLog(own, (log) =>
      log.record([verdict("kalu", "dog", "rejected"), verdict("kalu", "hound", "accepted")]),
    );
    expect(glossesOf(own, "kalun tovi yefpetas")).toEqual(["hound-ERG", "woman", "II-kick=FUT"]);
  }, 60_000);

  test("takes from a Bible the stems that the sentences lack", () => {
    const [text, ...reference] = scripture();
    const both = built(text, fileWith("stories.txt", RECORDS), ...reference);
    const [word, meaning] = Object.entries(TOY_WORDS).find(([one]) => one.length > 3);
    const [subject, object, verb] = glossesOf(both, `kalun ${word} bukadno`);
    expect([subject, object.replace("?", ""), verb]).toEqual(["dog-ERG", meaning, "III-watch-PST"]);
  }, 60_000);
});

describe("interlinear formats", () => {
  test("Toolbox records keep their markers, and have an item for each item of the text", () => {
    const { stdout, stderr } = elaka(["gloss", project, "--format", "toolbox"], { input: NEW });
    expect(stdout.split("\n\n")[0].split("\n")).toEqual([
      "\\ref Hunt.1",
      "\\tx «Kalun  tovi  yefpetno»   ,",
      "\\mb kalu-n  tovi  y-efpet-n   ,",
      "\\ge dog-ERG woman II-kick-PST ,",
      "\\ft The dog kicked the woman.",
      "\\nt Guessed stems: yefpetno",
    ]);
    expect(stderr).toContain("Stems guessed: 1, unknown: 0.");
  });

  test("an analysis that the file has already is kept", async () => {
    const records = await written("toolbox", "\\t kalun tovi\n\\m kalu-n ***\n\\g cur-A ***\n");
    expect(linesOf(records, "g")).toEqual(["cur-A woman"]);
  });

  test("a cut that the file has is glossed as it stands", async () => {
    const records = await written("toolbox", "\\t kalun bukadno\n\\m ka-lu-n b-ukad-n\n");
    expect([linesOf(records, "m"), linesOf(records, "g")]).toEqual([["ka-lu-n b-ukad-n"], ["???-?-ERG III-watch-PST"]]);
  });

  test("fields that the result lacks are named", () => {
    const { stderr } = elaka(["gloss", project, "--format", "toolbox"], { input: `${NEW}\\dt 01/Jan/2020\n` });
    expect(stderr).toContain("the result does not have \\dt.");
  });

  test("a project with only a Bible serves them too", async () => {
    const records = await written("toolbox", `${verses[0].join(" ")} !\n`, bible);
    expect(
      linesOf(records, "g")[0]
        .split(" ")
        .map((item) => item.match(/[a-z]+|!/)[0]),
    ).toEqual([...inEnglish(verses[0]), "!"].map((one) => one.toLowerCase()));
  });

  test.each(["flextext", "elan"])("%s is read back with its morphs, glosses and translations", async (format) => {
    // An analysis that is marked as a guess is not read until someone approves it.
    const approved = (await written(format)).replaceAll('analysisStatus="guess"', 'analysisStatus="humanApproved"');
    const { segments } = await readText(fileWith("hunt.xml", approved));
    expect(segments.map(({ translations }) => Object.values(translations))).toEqual([
      ["The dog kicked the woman."],
      ["50% <b>&"],
    ]);
    expect(segments[1].words.flatMap(({ cut, gloss: label }) => (cut ? `${cut} ${label}` : []))).toEqual([
      "tovi-n woman-ERG",
      "kalu dog",
      "b-ukad=as III-watch=FUT",
    ]);
  });

  test("a phrase keeps its GUID when others are added, and through FLExText", async () => {
    const guidsOf = (xml: string) => Array.from(xml.matchAll(/<phrase guid="([^"]+)"/g), ([, guid]) => guid);
    const first = await written("flextext");
    expect(new Set(guidsOf(first)).size).toBe(2);
    expect(guidsOf(await written("flextext", `\\ref Hunt.0\n\\tx kalu\n\\ft A dog.\n\n${NEW}`)).slice(1)).toEqual(
      guidsOf(first),
    );
    const foreign = "0a1b2c3d-0000-4000-8000-000000000001";
    expect(guidsOf(await written("flextext", first.replace(guidsOf(first)[0], foreign)))[0]).toBe(foreign);
  });

  test("LaTeX and HTML set labels in small capitals, list them, and keep a user's text as text", async () => {
    const [latex, html] = [await written("latex"), await written("html")];
    expect(latex).toContain("dog-\\textsc{erg} woman \\textsc{ii}-kick?-\\textsc{pst} {}\\\\");
    expect(latex).toContain("\\glt ‘50\\% \\textless{}b\\textgreater{}\\&’ (Hunt.2)");
    expect(latex).toContain("\\textsc{erg}~ergative,\n\\textsc{fut}~future,\n\\textsc{ii},");
    expect(latexEscaped("[*\\input{a_b}--$")).toBe("{[}{*}\\textbackslash{}input\\{a\\_b\\}{-}-\\$");
    expect(html).toContain('dog-<span style="font-variant:small-caps">erg</span>');
    expect(html).toContain("‘50% &lt;b&gt;&amp;’ (Hunt.2)");
    expect(html).toContain("pst</span>&nbsp;past");
  });

  test("the output never replaces its input", () => {
    const file = fileWith("hunt.txt", NEW);
    const { status, stderr } = elaka(["gloss", project, file, "--format", "html", "--out", file, "--overwrite"]);
    expect([status, readFileSync(file, "utf8")]).toEqual([1, NEW]);
    expect(stderr).toContain("also an input");
  });

  describe.skipIf(SKIP_SCHEMAS)("schemas", () => {
    function expectValid(xml: string, ...schema: string[]) {
      const { status, stderr } = spawnSync(
        "xmllint",
        ["--noout", "--nonet", "--schema", join(FORMATS, ...schema), "-"],
        { input: xml, encoding: "utf8" },
      );
      expect(status, stderr).toBe(0);
    }

    test("FLExText and ELAN are valid, from either kind of project", async () => {
      for (const folder of [project, bible]) {
        expectValid(await written("flextext", NEW, folder), "flextext", "FlexInterlinear.xsd");
        expectValid(await written("elan", NEW, folder), "elan", "EAFv3.0.xsd");
      }
    });

    test("an ELAN file gains tiers, and every line that it had stays but for its last id", async () => {
      const original = readFileSync(join(FORMATS, "elan", "turkish.eaf"), "utf8");
      const glossed = await written("elan", original);
      const twice = await written("elan", glossed);
      expectValid(twice, "elan", "EAFv3.0.xsd");
      expect(twice).toContain('TIER_ID="glosses-2"');
      const added =
        /\r?\n {4}(?:<TIER ANNOTATOR="Elaka".*?<\/TIER>|<LINGUISTIC_TYPE [^>]*"(?:words|morphs|glosses)"[^>]*>)/gs;
      const lastId = Math.max(...Array.from(glossed.matchAll(/ANNOTATION_ID="a(\d+)"/g), ([, id]) => Number(id)));
      expect(glossed.replace(added, "").replace(`Id">${lastId}<`, 'Id">340<')).toBe(original);
    });
  });
});

test("an unanalysed word does not keep a headword that has gone to one of the linguist's stems", () => {
  const glossed = [
    ["Fisi aliona mbuzi", "fisi a-li-on-a mbuzi", "hyena 3SG-PST-see-FV goat", "The hyena saw a goat."],
    ["Mtoto alisikia kelele", "m-toto a-li-siki-a kelele", "1-child 3SG-PST-hear-FV noise", "The child heard a noise."],
    ["Watoto walipiga ngoma", "wa-toto wa-li-pig-a ngoma", "2-child 3PL-PST-beat-FV drum", "The children beat a drum."],
    ["Fisi anakimbia", "fisi a-na-kimbi-a", "hyena 3SG-PRS-run-FV", "The hyena is running."],
    ["Wazee wanacheka", "wa-zee wa-na-chek-a", "2-elder 3PL-PRS-laugh-FV", "The elders are laughing."],
    ["Mzee atapika chakula", "m-zee a-ta-pik-a chakula", "1-elder 3SG-FUT-cook-FV food", "The elder will cook food."],
    ["Watoto watalala", "wa-toto wa-ta-lal-a", "2-child 3PL-FUT-sleep-FV", "The children will sleep."],
    ["Mbuzi analala", "mbuzi a-na-lal-a", "goat 3SG-PRS-sleep-FV", "The goat is sleeping."],
  ].map(([text, morphs, glosses, free]) => `\\t ${text}\n\\m ${morphs}\n\\g ${glosses}\n\\l ${free}\n`);
  const bare = [
    "\\t Wazee waliona fisi.\n\\l The elders saw the hyena.\n",
    "\\t Watoto wataimba.\n\\l The children will sing.\n",
  ];
  const headwords = withProject(built(fileWith("fisi.txt", [...glossed, ...bare].join("\n"))), (opened) =>
    ["atapika", "wataimba"].map((word) => opened.entriesOf(word).map(({ headword }) => headword)),
  );
  expect(headwords).toEqual([["pik"], ["wataimba"]]);
});
