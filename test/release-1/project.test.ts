import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { answer, input, jsonLines, samples } from "./samples.js";

const LOOKUPS = jsonLines(answer("lookup.jsonl"));
const WORDS = LOOKUPS.map(({ word }) => word);

const lookUp = (run, words = WORDS) => jsonLines(run(["lookup", "project", "--json", "--examples", "1"], words));
const accepted = ({ glosses }) =>
  glosses
    .filter(({ status }) => status === "accepted")
    .map(({ language, text }) => `${language} ${text}`)
    .sort();
const offered = ({ glosses }) => glosses.map(({ text }) => text);

/** What FLEx merges by, and what it shows: each entry's GUID and form, and each sense's id, glosses and status. */
function liftEntries(lift: string) {
  const all = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found]) => found);
  const entries = all(lift, /(<entry .*?<\/entry>)/gs).map((entry) => {
    const senses = all(entry, /(<sense\b.*?<\/sense>)/gs).map((sense) => ({
      id: /^<sense[^>]* id="(.*?)"/.exec(sense)?.[1],
      glosses: all(sense, /<gloss .*?<text>(.*?)<\/text>/gs),
      status: /name="status" value="(.*?)"/.exec(sense)?.[1],
    }));
    return [/guid="(.*?)"/.exec(entry)[1], { form: /<lexical-unit>.*?<text>(.*?)</s.exec(entry)[1], senses }] as const;
  });
  return Object.fromEntries(entries);
}
const EXPORTED = liftEntries(answer("export.lift"));
const TOUCHED = Object.keys(EXPORTED).filter((guid) =>
  EXPORTED[guid].senses.some(({ status }) => status !== "Tentative"),
);
const REVIEWED = LOOKUPS.filter(({ word, entry }) => word === entry.headword).filter((one) => accepted(one).length);

/** The machine's glosses in an answer, but for those whose lemma is accepted in `judged`, as "spoons" is by "spoon". */
function machineGlosses({ glosses }, judged) {
  const isSettled = ({ language, text }) =>
    [text, text.replace(/s$/, "")].some((one) => accepted(judged).includes(`${language} ${one}`));
  return glosses
    .filter((gloss) => gloss.status === "machine" && !isSettled(gloss))
    .map(({ text, language, confidence }) => ({ text, language, confidence }));
}
const entryOf = ({ entry: { headword, isName, forms }, count, related }) => ({
  headword,
  isName,
  forms: forms.map(({ word, count }) => [word, count]),
  count,
  related,
});

test("every word has the entry, forms, glosses and verdicts that it had, and a verse that has it", () => {
  expect(LOOKUPS).toHaveLength(67);
  const answers = lookUp(samples().run);
  expect(answers.map(entryOf)).toEqual(LOOKUPS.map(entryOf));
  for (const [index, now] of answers.entries()) {
    const then = LOOKUPS[index];
    expect(accepted(now)).toEqual(expect.arrayContaining(accepted(then)));
    expect(machineGlosses(now, now)).toEqual(machineGlosses(then, now));
    expect(now.examples.length).toBe(then.examples.length);
    for (const { text, marks } of now.count ? now.examples : []) {
      expect(marks.map((span) => text.slice(...span).toLowerCase())).toContain(now.word);
    }
  }
});

test("an unseen form is guessed, and a gloss finds its headword", () => {
  const { run } = samples();
  expect(offered(lookUp(run, ["tulivuna"])[0])[0]).toBe("wash");
  const found = jsonLines(run(["lookup", "project", "--reverse", "--json", "cups", "mug"]));
  expect(found.map((one) => offered(one)[0])).toEqual(["kikombe", "kikombe"]);
});

test("a LIFT export has the same GUIDs, sense ids and statuses, and the imported entries' own fields", () => {
  const lift = samples().run(["export", "project", "--format", "lift"]);
  const entries = liftEntries(lift);
  expect(Object.keys(entries)).toHaveLength(29);
  // The entries are in the order of the project's alphabet, where n comes before ng'.
  expect(Object.keys(entries)).toEqual(Object.keys(EXPORTED));
  for (const [guid, { form, senses }] of Object.entries(EXPORTED)) {
    expect(entries[guid]).toEqual({ form, senses: expect.arrayContaining(senses) });
  }
  for (const kept of ["heard at the well", "Upper Ford", "Where the word was heard", "kuduma", "dry season"]) {
    expect(lift).toContain(kept);
  }
});

test("an MDF export has the same records, and the imported ones' own fields", () => {
  const mdf = samples().run(["export", "project", "--format", "mdf"]);
  const headwords = (text: string) => text.match(/^\\lx .*/gm);
  expect(headwords(mdf)).toEqual(headwords(answer("export.mdf")));
  expect(mdf).toMatch(/\\lx kimondo\s+\\ps n\s+\\ge meteor\s+\\nt seen in the dry season\n(?:.+\n)*\\dt 03\/Feb\/2020/);
});

test("the project's vectors and its tuned translator open", () => {
  const { run } = samples();
  run(["export", "project", "--format", "vec", "--out", "project.vec"]);
  expect(run(["induce", "project.vec", input("eng.vec"), "king'ando", "--top", "1"])).toMatch(/\tstick\t/);
  expect(run(["translate", "project", "--threads", "1"], ["Wanabeba vitabu na kisiwa."])).toBe(
    "They pull the books and the island.\n",
  );
});

test("the decisions file gives a project without decisions the same verdicts, moves and GUIDs", () => {
  const { at, run } = samples();
  rmSync(at("project/decisions.sqlite"));
  expect(lookUp(run).flatMap(accepted)).toEqual([]);
  run(["import", "project", "decisions.jsonl"]);
  expect(
    lookUp(
      run,
      REVIEWED.map(({ word }) => word),
    ).map(accepted),
  ).toEqual(REVIEWED.map(accepted));
  const moved = lookUp(run, ["nilizunga", "walibeba", "kwa"]);
  expect(moved.map(({ entry }) => entry.headword)).toEqual(["kuzunga", "walibeba", "na"]);
  const entries = liftEntries(run(["export", "project", "--format", "lift"]));
  expect(TOUCHED.map((guid) => entries[guid]?.form)).toEqual(TOUCHED.map((guid) => EXPORTED[guid].form));
});

test("the review sheet's yes, no, typed gloss and typed headword are taken", () => {
  const { run } = samples();
  run(["import", "project", "sheet.xlsx"]);
  const [basket, river, bed] = lookUp(run, ["viloba", "mtoni", "vitanda"]);
  expect(accepted(basket)).toEqual(["en basket", "fr corbeille"]);
  expect(offered(basket)).not.toContain("panier");
  expect(offered(river)).not.toContain("at");
  expect(bed.entry.headword).toBe("kitanda");
});

test("a rebuild keeps the verdicts, the moves and the GUIDs of reviewed entries", () => {
  const { run } = samples();
  const references = ["eng.tsv", "version2.tsv"].flatMap((name) => ["--reference", input(name)]);
  run(["build", input("toy.tsv"), ...references, "--out", "project", "--threads", "1"]);

  expect(REVIEWED.length).toBeGreaterThan(10);
  const words = REVIEWED.map(({ word }) => word);
  expect(lookUp(run, words).map(accepted)).toEqual(REVIEWED.map(accepted));
  const [book, spoon, moved, joined] = lookUp(run, ["kitabu", "vijiko", "nilizunga", "kwa"]);
  expect(offered(book)).not.toContain("book");
  expect(offered(spoon)).not.toContain("couteau");
  expect([moved.entry.headword, joined.entry.headword]).toEqual(["kuzunga", "na"]);

  const entries = liftEntries(run(["export", "project", "--format", "lift"]));
  expect(TOUCHED.map((guid) => entries[guid]?.form)).toEqual(TOUCHED.map((guid) => EXPORTED[guid].form));
});
