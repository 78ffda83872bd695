/** LIFT and MDF go out and come back, and nothing changes but what was edited. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLASS_NAMES, wordClassNamed } from "../../src/lexicon/categories.js";
import { glossesOf } from "../../src/review/record.js";
import { withProject } from "../../src/store/view.js";
import { exportedFile } from "../../src/tasks/exchange/export.js";
import { readLexicon } from "../../src/tasks/exchange/read-lexicon.js";
import { fileWith } from "../support/scratch.js";
import {
  affixesOf,
  bring,
  entriesOf,
  forAnyProject,
  makeDecisions,
  pick,
  someDecisions,
  throughOtherProgram,
  wordsOf,
} from "./random-decisions.js";
import { exported, toyProject } from "./support.js";

const recordsIn = async (text) => (await readLexicon(fileWith("export", text))).records;
const stateOf = (folder) => [entriesOf(folder), affixesOf(folder)];

test("an export that comes back unchanged records nothing", () =>
  forAnyProject(
    async (folder, selection) => {
      for (const format of ["lift", "mdf", "xlsx", "tsv"]) {
        const { bytes } = await exportedFile(folder, { format, ...selection });
        if (
          format !== "tsv" &&
          !(await exported(folder, "tsv", selection)).includes("\taccepted\t") &&
          selection.reviewed
        )
          continue;
        const { step, added, withdrawn, said } = await bring(folder, bytes);
        expect({ format, step, added, withdrawn }).toEqual({ format, step: 0, added: [], withdrawn: [] });
        expect(said).not.toMatch(/stay so|left out/);
      }
    },
    fc.constantFrom({}, {}, { minConfidence: 0.5 }, { reviewed: true }),
  ));

describe.each(["lift", "mdf"])("%s", (format) => {
  test("shows every decision, also on entries that were imported", () =>
    forAnyProject(async (folder) => {
      const records = await recordsIn(await exported(folder, format));
      const expected = Object.entries(entriesOf(folder)).filter(([, one]) => one.accepted.length + one.offered.length);
      const standing = (record) =>
        record.senses.filter(({ status, note }) => status !== "rejected" && !/another sense/.test(note));
      const shown = records.filter((record) => !record.lexeme.endsWith("-") && standing(record).length);
      expect(shown.map(({ guid }) => guid).sort()).toEqual(expected.map(([id]) => id).sort());
      for (const [id, { headword, wordClass, accepted, definitions }] of expected) {
        const record = shown.find(({ guid }) => guid === id);
        const senses = standing(record);
        expect({
          headword: record.lexeme,
          wordClass: CLASS_NAMES[wordClassNamed(senses[0].partOfSpeech)]?.name,
          accepted: senses
            .flatMap((one) => (one.status === "accepted" ? glossesOf(one) : []))
            .map(({ text }) => text)
            .sort(),
          definitions: senses.flatMap((one) => one.definitions.map(({ text }) => text)).sort(),
        }).toEqual({ headword, wordClass, accepted, definitions });
      }
      withProject(folder, (project) => {
        for (const entry of wordsOf(project).filter(({ senses }) => senses.length)) {
          const record = shown.find(({ guid }) => guid === entry.id);
          const written = standing(record).map(({ glosses }) => glosses.map(({ text }) => text).join("; "));
          for (const { text } of entry.rejected) expect(written.flatMap((one) => one.split("; "))).not.toContain(text);
          if (entry.edited?.includes("order")) expect(written[0]).toContain(entry.senses[0].glosses[0].text);
          const chosen = entry.senses.flatMap((sense) => (sense.hasChosenExamples ? sense.examples : []));
          for (const line of chosen)
            expect(record.original).toMatch(new RegExp(`source="${line + 1}"|rf ${line + 1}\n`));
        }
      });
    }));

  test("that has been through another program changes nothing", () =>
    forAnyProject(async (folder) => {
      const before = stateOf(folder);
      const { added, withdrawn, said } = await bring(folder, throughOtherProgram(await exported(folder, format)));
      expect([added, withdrawn.filter(({ kind }) => kind !== "entry"), stateOf(folder)]).toEqual([[], [], before]);
      expect(said).not.toContain("stay so");
    }));

  test("that is older than some decisions overturns none", () =>
    forAnyProject(async (folder, steps) => {
      const old = throughOtherProgram(await exported(folder, format));
      makeDecisions(folder, steps);
      const before = stateOf(folder);
      await bring(folder, old);
      expect(stateOf(folder)).toEqual(before);
    }, someDecisions(3)));

  const FIELDS = {
    lift: {
      headword: [/(?<=<lexical-unit><form lang="sw"><text>)[^<]*/, "upya"],
      wordClass: [/(?<=<grammatical-info value=")[^"]*/g, "Numeral"],
      gloss: [/(?<=<gloss lang="en"><text>)[^<]*/, "anew"],
      definition: [
        /(?<=<\/gloss>)(?!<gloss)(?:<definition>.*?<\/definition>)?/,
        '<definition><form lang="en"><text>told in other words</text></form></definition>',
      ],
    },
    mdf: {
      headword: [/(?<=\\lx ).*/, "upya"],
      wordClass: [/(?<=\\ps ).*/g, "num"],
      gloss: [/(?<=\\ge ).*/, "anew"],
      definition: [/(?<=\\ge .*\n)(?!\\ge)(?:\\de .*\n)?/, "\\de told in other words\n"],
    },
  }[format];

  test("brings back a headword, class, gloss or definition that was changed under its id, and nothing else", () =>
    forAnyProject(
      async (folder, [field, choice]) => {
        const file = throughOtherProgram(await exported(folder, format));
        const before = entriesOf(folder);
        const isLive = ({ guid, senses: [first] }) =>
          guid in before && first.status !== "rejected" && !/another sense/.test(first.note);
        const record = pick((await recordsIn(file)).filter(isLive), choice);
        const parts = file.split(/(?=<entry |\\lx )/);
        await bring(
          folder,
          parts
            .map((part) =>
              part.includes(`guid="${record.guid}"`) || part.includes(`guid ${record.guid}`)
                ? part.replace(...FIELDS[field])
                : part,
            )
            .join(""),
        );

        const [was, [sense]] = [before[record.guid], record.senses];
        const typedOver = sense.isWhole ? [sense.glosses[0].text] : sense.glosses[0].text.split("; ");
        const isKept = (text) => !typedOver.includes(text);
        const change = {
          headword: { headword: "upya" },
          wordClass: { wordClass: "Numeral" },
          gloss: {
            accepted: [...was.accepted.filter(isKept), "anew"].sort(),
            offered: was.offered.filter((text) => isKept(text) && text !== sense.glosses[0].text),
          },
          definition: {
            definitions: [
              ...was.definitions.toSpliced(
                was.definitions.indexOf(sense.definitions[0]?.text),
                sense.definitions.length,
              ),
              "told in other words",
            ].sort(),
          },
        }[field];
        expect(entriesOf(folder)).toEqual({ ...before, [record.guid]: { ...was, ...change } });
        if (field !== "gloss") return;
        const again = (await recordsIn(await exported(folder, format))).find(({ guid }) => guid === record.guid);
        expect(again.senses.map(({ id }) => id)).toEqual(record.senses.map(({ id }) => id));
        expect(again.senses[0]).toMatchObject({
          status: "accepted",
          glosses: expect.arrayContaining([{ text: expect.stringContaining("anew"), language: "en" }]),
        });
      },
      fc.tuple(fc.constantFrom("gloss", ...Object.keys(FIELDS)), fc.nat(9)),
    ));
});

test("FLEx, which deletes nothing that a file merely lacks, hears of every entry and sense that is gone", () =>
  forAnyProject(
    async (folder, steps) => {
      const earlier = await recordsIn(await exported(folder, "lift"));
      makeDecisions(folder, steps);
      const xml = await exported(folder, "lift");
      const ids = xml.match(/(?<=<(?:entry|sense)[^>]* id=")[^"]*/g);
      expect(new Set(ids).size).toBe(ids.length);
      // An affix that was only in deleted words drops out of the sketch, but nobody has spoken against it.
      const isLeft = ({ lexeme }) => lexeme.endsWith("-") && steps.some(([action]) => action === "delete");
      for (const { guid, senses } of earlier.filter((record) => !isLeft(record))) {
        expect(ids).toContain(guid);
        const isDeleted = xml.includes(`guid="${guid}" dateDeleted`);
        if (!isDeleted) expect(ids).toEqual(expect.arrayContaining(senses.map(({ id }) => id)));
      }
    },
    someDecisions(3, [
      "accept",
      "reject",
      "reopen",
      "retype",
      "rename",
      "merge",
      "mergeSenses",
      "delete",
      "judgeAffix",
    ]),
  ));

test("FLExText's phrases have GUIDs of their own, which no decision changes", async () => {
  const guidsIn = async (folder) => (await exported(folder, "flextext")).match(/(?<=<phrase guid=")[^"]*/g);
  const guids = await guidsIn(await toyProject());
  expect(new Set(guids).size).toBe(200);
  const property = fc.asyncProperty(someDecisions(5, ["retype", "rename", "merge", "delete"]), async (steps) => {
    const folder = await toyProject();
    makeDecisions(folder, steps);
    expect(await guidsIn(folder)).toEqual(guids);
  });
  await fc.assert(property, { seed: 1, numRuns: 3 });
});
