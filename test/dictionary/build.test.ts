import { readdirSync } from "node:fs";
import Database from "libsql";
import { expect, test } from "vitest";
import { readText } from "../../src/corpus/read-text.js";
import { chooseLanguages } from "../../src/lexicon/language-tags.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { Results } from "../../src/store/results.js";
import { openProject } from "../../src/store/view.js";
import { writeResults } from "../../src/store/write-results.js";
import { buildFrom } from "../../src/tasks/dictionary/build.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { corpus, NOUNS, UNSEEN, VERBS, workspace } from "./agglutinative.js";

const best = (project: string, word: string) => lookup(project, [word])[0].glosses[0];

function read<Result>(project: string, work: (results: Results) => Result) {
  const results = Results.open(project);
  const result = work(results);
  results.close();
  return result;
}

test.each([
  ["a folder of other files", "mine", /not an Elaka project/],
  ["a Paratext project", "Zoé", /never writes into a Paratext/],
  ["a folder inside a Paratext project", "Zoé/dictionary", /never writes into a Paratext/],
  ["a file", "toy.txt", /this is a file/],
])("%s is refused as the place for a project", async (_, out, cause) => {
  const { at, build } = workspace({ "mine/notes.txt": "x", "Zoé/Settings.xml": "<ScriptureText></ScriptureText>" });
  await expect(build({ out: at(out) })).rejects.toThrow(cause);
  expect([readdirSync(at("mine")), readdirSync(at("Zoé"))]).toEqual([["notes.txt"], ["Settings.xml"]]);
});

test("a database of a newer Elaka, or of another program, is refused and kept", async () => {
  const { at, build, project } = workspace({ "project/.DS_Store": "" });
  const database = new Database(at("project/results.sqlite"));
  database.exec("CREATE TABLE entries (mine TEXT)");
  await expect(build()).rejects.toThrow(/another program/);
  database.exec("PRAGMA user_version = 99");
  await expect(build()).rejects.toThrow(/results\.sqlite.*newer Elaka/);
  expect(() => lookup(project, ["na"])).toThrow(/newer Elaka/);
  expect(database.prepare("SELECT mine FROM entries").all()).toEqual([]);
  database.close();
});

test("a build that fails while it is being stored leaves the earlier one", async () => {
  const { at, build, project } = workspace();
  const { settings } = await build();
  const [text, reference] = await Promise.all(["eng-toy.txt", "toy.txt"].map((name) => readText(at(name))));
  const languages = chooseLanguages(text, [reference], {});
  const reversed = await buildFrom(
    {
      texts: [text],
      text,
      references: [{ ...reference, matches: [{ translation: reference, texts: [text] }] }],
      languages,
      inputs: settings.inputs,
    },
    { threads: 1 },
  );
  const failing = {
    [Symbol.iterator]() {
      throw new Error("power cut");
    },
  };
  expect(() => writeResults(project, { ...reversed, translations: failing })).toThrow("power cut");
  expect(best(project, "kitabu").text).toBe("book");
});

test("a reader that stays open knows of a rebuild, which keeps the tags and the alphabet", async () => {
  const { build, project } = workspace();
  await build({ language: "qaa-x-toy", alphabet: ["a", "ng"] });
  const results = Results.open(project);
  expect(results.isReplaced).toBe(false);
  await build({ seed: 5 });
  expect(results.isReplaced).toBe(true);
  const kept = { text: { language: "qaa-x-toy" }, glossLanguages: ["en"], alphabet: ["a", "ng"] };
  expect(read(project, ({ settings }) => settings)).toMatchObject({ ...kept, inputs: { seed: 5 } });
  results.close();
});

test("a project that is open during a rebuild refuses to mix the two builds", async () => {
  const { build, project } = workspace();
  await build();
  const open = openProject(project);
  const [line] = open.entry("kitabu").examples;
  expect(open.results.verse(line).text).toMatch(/kitabu/i);
  await build({ seed: 5 });
  expect(() => open.results.verse(line)).toThrow(/rebuilt while it was being read/);
  expect(() => open.entries()).toThrow(/rebuilt while it was being read/);
  open.close();
});

test("the entries are the same on one thread and on two", async () => {
  const { at, build, project } = workspace();
  await build();
  await build({ threads: 2, out: at("again") });
  expect(read(at("again"), (results) => results.lexemes())).toEqual(read(project, (results) => results.lexemes()));
});

test("each language of the references gets glosses, and two versions in one language are pooled", async () => {
  const { english } = corpus();
  const files = {
    "second.txt": english.map((line) => line.replace("hippo", "rhino")).join("\n"),
    "third.txt": english.map((line) => line.replace(/\w+/g, "zo$&")).join("\n"),
  };
  const { at, build, project } = workspace(files);
  const { settings } = await build({ reference: ["eng-toy.txt", "second.txt", "third.txt"].map(at) });
  expect(settings.references.map(({ language }) => language)).toEqual(["en", "en", "qab"]);
  const [{ glosses }] = lookup(project, ["kiboko"], { top: 2 });
  expect(glosses.slice(0, 3).map(({ text, language }) => `${language} ${text}`)).toEqual([
    "en hippo",
    "en rhino",
    "qab zohippo",
  ]);
});

test("a word list gives entries to words that the text lacks, and glosses to their relatives", async () => {
  const { at, build, project } = workspace({ "list.csv": "Word;Gloss\nKigurumo;to thunder\n" });
  await build({ wordlist: [at("list.csv")] });
  expect(best(project, "kigurumo")).toMatchObject({ text: "thunder", status: "machine", links: 0 });
  expect(best(project, "vigurumo").text).toBe("thunder");
});

test("a word list with its columns the wrong way round needs force", async () => {
  const { at, build, project } = workspace({ "list.tsv": "book\tkitabu\nspoon\tkijiko\n" });
  await expect(build({ wordlist: [at("list.tsv")] })).rejects.toThrow(/list\.tsv: It looks backwards.*--force/s);
  await build({ wordlist: [at("list.tsv")], force: true });
  expect(best(project, "book").text).toBe("kitabu");
});

test("decisions teach the next build about forms that nobody reviewed, and make no entries of their own", async () => {
  const { build, project } = workspace();
  await build();
  withDecisionLog(project, (log) =>
    log.record([{ kind: "gloss", word: "kigurumo", gloss: "thunder", verdict: "accepted" }]),
  );
  expect(best(project, "vigurumo")?.text).not.toBe("thunder");
  await build();
  expect(best(project, "vigurumo")).toMatchObject({ text: "thunder", status: "machine" });
  expect(read(project, (results) => results.summaries().map(({ headword }) => headword))).not.toContain("kigurumo");
});

test("a sister's project alone is enough: through its reference, or else through its word list", async () => {
  const { own } = corpus();
  const list = Object.entries(NOUNS).map(([stem, gloss]) => `ki${stem}\t${gloss}\n`);
  const sister = own.map((line) => line.replaceAll("k", "c").replaceAll("b", "v")).join("\n");
  const { at, build, project } = workspace({ "sister.txt": sister, "list.tsv": list.join("") });
  const options = { reference: [], related: project, out: at("sister") };
  await build();
  expect((await build(options, "sister.txt")).settings.references).toMatchObject([{ name: "eng-toy" }]);
  expect(best(at("sister"), UNSEEN).text).toBe("walk");
  const inFrench = { ...options, reference: [at("eng-toy.txt")], referenceLanguage: ["fr"] };
  await expect(build(inFrench, "sister.txt")).rejects.toThrow(/glossed in en, has no glosses of its own in fr/);

  await build({ reference: [], wordlist: [at("list.tsv")] });
  expect((await build(options, "sister.txt")).settings.references).toEqual([]);
  expect(["cicomve", "vicomve"].map((word) => best(at("sister"), word).text)).toEqual(["cup", "cup"]);
});

test("vectors of the reference's language relate words, and those of another are refused", async () => {
  const words = [...Object.values({ ...VERBS, ...NOUNS }), "the", "and", "will", "i", "we", "you", "they"];
  const axisOf = (word: string) => words.indexOf(word === "spoon" ? "cup" : word);
  const rows = words.map((word) => `${word} ${words.map((_, axis) => Number(axis === axisOf(word))).join(" ")}\n`);
  const { at, build, project } = workspace({ "eng.vec": rows.join(""), "fra.vec": "eau 1 0\nfeu 0 1\n" });
  await expect(build({ vectors: at("fra.vec") })).rejects.toThrow(/fra\.vec: these vectors lack most words/);
  await build({ vectors: at("eng.vec") });
  expect(lookup(project, ["kikombe"])[0].related?.[0]).toMatch(/^[kv]ijiko$/);
});

test("two lines, or words of enormous length, still make a project", async () => {
  const long = "pendab".repeat(20_000);
  const { build, project } = workspace(
    {},
    { own: [`maji ${long}`, `maji ${long}u`], english: ["water hot", "water cold"] },
  );
  await build();
  expect(best(project, "maji").text).toBe("water");
});

test("a common particle that the reference leaves untranslated is not known by the words that it resembles", async () => {
  const { own, english } = corpus();
  const { build, project } = workspace({}, { own: own.map((line) => `${line} tabu`), english });
  await build();
  expect(lookup(project, ["tabu"])[0]).toMatchObject({ count: 500, known: false });
});

test("an example cites the text's own verse number where the reference has another", async () => {
  const { at, build, project } = workspace({
    "own.tsv": "MAL 3:18\tmaji baridi\nMAL 3:19\tmoto mkali\nMAL 3:24\tmaji mengi\n",
    "english.tsv": "MAL 3:18\tcold water\nMAL 4:1\tfierce fire\nMAL 4:6\tmuch water\n",
  });
  await build({ reference: [at("english.tsv")] }, "own.tsv");
  expect(lookup(project, ["moto"])[0].examples).toMatchObject([
    { label: "MAL 3:19", translation: { text: "fierce fire" } },
  ]);
});

test("a sister whose numbering has changes of its own is paired by them and by its standard", async () => {
  const { at, build, project } = workspace({
    "own/Settings.xml": "<ScriptureText><Versification>1</Versification></ScriptureText>",
    "own/custom.vrs": "3JN 1:14\nJHN 1:1 = JHN 1:2\nJHN 1:2 = JHN 1:1\n",
    "own/MAL.SFM": "\\id MAL\n\\c 3\n\\v 18 maji baridi\n\\v 19 moto mkali\n\\v 24 maji mengi\n",
    "own/JHN.SFM": "\\id JHN\n\\c 1\n\\v 1 nuru\n\\v 2 neno\n",
    "english.tsv": "MAL 3:18\tcold water\nMAL 4:1\tfierce fire\nMAL 4:6\tmuch water\nJHN 1:1\tword\nJHN 1:2\tlight\n",
    "sister.tsv": "MAL 3:18\tmazi balidi\nMAL 4:1\tmotu mkari\nMAL 4:6\tmazi mingi\nJHN 1:1\tnenu\nJHN 1:2\tnulu\n",
  });
  await build({ reference: [at("english.tsv")] }, "own");
  await build({ reference: [], related: project, out: at("sister") }, "sister.tsv");
  expect(lookup(at("sister"), ["motu"])[0].examples).toMatchObject([{ translation: { text: "fierce fire" } }]);
  expect(lookup(at("sister"), ["nulu"])[0].examples).toMatchObject([{ translation: { text: "light" } }]);
});
