/** A linguist's own lexicon, with its own ids and fields, through decisions and further rounds. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { glossesOf } from "../../src/review/record.js";
import { withProject } from "../../src/store/view.js";
import { listSteps } from "../../src/tasks/exchange/history.js";
import { readLexicon } from "../../src/tasks/exchange/read-lexicon.js";
import { FORMATS, SKIP_SCHEMAS } from "../support/schemas.js";
import { fileWith } from "../support/scratch.js";
import {
  ACTIONS,
  affixesOf,
  bring,
  entriesOf,
  makeDecisions,
  projectCopier,
  recordStep,
  SEEDED,
  someDecisions,
  throughOtherProgram,
} from "./random-decisions.js";
import { entry, exported, form, lift, verdicts } from "./support.js";

const WORDS = { taka: ["want", "refuse"], mtu: ["human"], ua: ["kill"], paka: ["cat"], "-ni": ["LOC"] };
const guidOf = (word, sense = 0) => `00000000-0000-4000-8000-0000000000${Object.keys(WORDS).indexOf(word)}${sense}`;

/** Each entry and each sense has a note of the linguist's. */
const LEXICONS = {
  lift: lift(
    Object.entries(WORDS)
      .map(([word, glosses]) => {
        const senses = glosses.map(
          (gloss, place) =>
            `<sense id="${guidOf(word, place + 1)}"><grammatical-info value="Nom"/><gloss lang="en"><text>${gloss}</text></gloss><gloss lang="de"><text>de-${gloss}</text></gloss><note>${form("en", `on-${gloss}`)}</note></sense>`,
        );
        return entry(word, `<note>${form("en", `about-${word}`)}</note>${senses.join("")}`, `guid="${guidOf(word)}"`);
      })
      .join("\n"),
  ),
  mdf: Object.entries(WORDS)
    .map(([word, glosses]) => {
      const senses = glosses.map(
        (gloss, place) => `\\sn ${place + 1}\n\\ge ${gloss}\n\\gn de-${gloss}\n\\nt on-${gloss}\n`,
      );
      return `\\lx ${word}\n\\ph about-${word}\n\\ps nom\n${senses.join("")}\\dt 01/Jan/2019\n`;
    })
    .join("\n"),
};

const recordsIn = async (text) => (await readLexicon(fileWith("export", text))).records;

describe.each(["lift", "mdf"])("%s", (format) => {
  async function imported() {
    const folder = projectCopier()();
    await bring(folder, LEXICONS[format]);
    return folder;
  }

  test("shows every later decision, loses no field, and comes back as no change", () => {
    const copy = projectCopier();
    const actions = Object.keys(ACTIONS).filter((name) => name !== "delete");
    const property = fc.asyncProperty(someDecisions(5, actions), async (steps) => {
      const folder = copy();
      await bring(folder, LEXICONS[format]);
      makeDecisions(folder, steps);
      const [file, before] = [await exported(folder, format), entriesOf(folder)];
      expect(LEXICONS[format].match(/(?:about|on|de)-[\w-]+/g).filter((field) => !file.includes(field))).toEqual([]);
      const accepted = ({ senses }) => senses.flatMap((one) => (one.status === "accepted" ? glossesOf(one) : []));
      const written = (await recordsIn(file)).flatMap((record) =>
        accepted(record).flatMap(({ text, language }) =>
          language === "en" && !/^-|-$/.test(record.lexeme) ? `${record.lexeme} ${text}` : [],
        ),
      );
      const decided = Object.values(before).flatMap(({ headword, accepted }) =>
        accepted.map((text) => `${headword} ${text}`),
      );
      expect(written.sort()).toEqual(decided.sort());
      expect((await bring(folder, file)).step).toBe(0);
      for (const again of [throughOtherProgram(file), LEXICONS[format]]) {
        await bring(folder, again);
        expect(entriesOf(folder)).toEqual(before);
      }
    });
    return fc.assert(property, SEEDED);
  });

  test("a gloss that is corrected round after round leaves only the last, in one sense", async () => {
    const folder = await imported();
    for (const [old, typed] of [
      ["cat", "kat"],
      ["kat", "tomcat"],
      ["tomcat", "cat"],
    ]) {
      const file = throughOtherProgram(await exported(folder, format));
      await bring(folder, file.replace(new RegExp(`(?<=<text>|ge )${old}(?=<|\n)`), typed));
      expect(verdicts(folder).filter((one) => one.startsWith("paka"))).toEqual([`paka: ${typed} accepted`]);
      const { senses } = (await recordsIn(await exported(folder, format))).find(({ lexeme }) => lexeme === "paka");
      expect(senses).toMatchObject([{ status: "accepted", glosses: [{ text: typed }, { text: "de-cat" }] }]);
    }
  });

  test("a gloss that was accepted in the project and then corrected elsewhere is replaced", async () => {
    const folder = await imported();
    recordStep(folder, (project) => ACTIONS.accept(project, project.entry("roho"), 0));
    const file = await exported(folder, format);
    const [start, rest] = file.split(/(?<=<text>roho<|lx roho\n)(.*)/s);
    await bring(folder, start + rest.replace(/(?<=<text>|ge )spirit/, "soul"));
    expect(Object.values(entriesOf(folder)).find(({ headword }) => headword === "roho")).toMatchObject({
      accepted: ["soul"],
      offered: [],
    });
  });

  test("an affix that is glossed anew, here or there, is still one affix", async () => {
    const folder = await imported();
    await bring(folder, LEXICONS[format].replace(/(?<=<text>|ge )LOC/, "IN"));
    expect(affixesOf(folder).filter((one) => one.startsWith("ni "))).toEqual(["ni IN accepted"]);
    recordStep(folder, ({ morphs: { inventory } }) => [
      { kind: "affix-verdict", ...inventory.nameOf(inventory.named.at(-1)), verdict: "accepted", gloss: "INESS" },
    ]);
    const records = (await recordsIn(await exported(folder, format))).filter(({ lexeme }) => lexeme === "-ni");
    expect(records).toMatchObject([{ senses: [{ glosses: [{ text: "INESS" }, { text: "de-LOC" }] }] }]);
  });

  test("that is imported a second time records no step", async () => {
    const folder = await imported();
    expect(await bring(folder, LEXICONS[format])).toMatchObject({ step: 0, isIdle: true });
    expect(listSteps(folder)).toHaveLength(1);
  });
});

test("a record that was copied in Toolbox, with its GUID, is a new entry", async () => {
  const folder = projectCopier()();
  const [file, before] = [await exported(folder, "mdf"), entriesOf(folder)];
  const copy = /\\lx ua\n.*?\\guid .*?\n/s
    .exec(file)[0]
    .replace("lx ua", "lx chinja")
    .replace("ge kill", "ge slaughter");
  await bring(folder, file.replace("\\lx ", `${copy}\n\\lx `));
  expect(entriesOf(folder)).toMatchObject(before);
  expect(verdicts(folder)).toEqual(["chinja: slaughter accepted"]);
});

test("every export has an affix's variants and gloss, a definition and the chosen examples, and no rejected affix", async () => {
  const folder = projectCopier()();
  const judged = (word, verdict, more) => ({ kind: "affix-verdict", word, host: "verbs", verdict, ...more });
  recordStep(folder, () => [
    judged("si-", "merged", { into: { word: "ha-", host: "verbs" } }),
    judged("ta-", "accepted", { gloss: "IRR" }),
    judged("li-", "rejected"),
  ]);
  makeDecisions(folder, [
    ["define", 0, 0],
    ["exemplify", 0, 4],
  ]);
  const expected = {
    lift: [
      />ha-<.*<variant><form lang="sw"><text>si-</,
      /<definition>.*what it is/,
      /source="5".*source="6"/,
      />PST<.*Disproved/,
    ],
    mdf: [/\\va si-/, /\\de what it is/, /\\rf 5\n.*\n.*\n\\rf 6/, /\\lx li-\n.*\n.*\n\\ge PST\n\\st Disproved/],
    tsv: [/^ha-\t.*\tsi-$/m, /\twhat it is\t/, /\t5; 6\t/, /^(?![\s\S]*\nli-)/],
    html: [/>ha-<.*also.*>si-</, /what it is/, /<cite>5<.*<cite>6</, /^(?![\s\S]*>li-<)/],
  };
  for (const [format, patterns] of Object.entries(expected)) {
    const file = await exported(folder, format);
    for (const pattern of [...patterns, /IRR/]) expect(pattern.test(file), `${format} ${pattern}`).toBe(true);
  }
});

test.skipIf(SKIP_SCHEMAS)("LIFT is valid after every kind of decision", async () => {
  const folder = projectCopier()();
  await bring(folder, LEXICONS.lift);
  makeDecisions(
    folder,
    Object.keys(ACTIONS).map((name, place) => [name, name === "delete" ? 3 : 0, place]),
  );
  recordStep(folder, (project) => ACTIONS.judgeAffix(project, undefined, 2));
  const input = await exported(folder, "lift");
  expect(withProject(folder, (project) => project.deleted())).toHaveLength(1);
  const schema = join(FORMATS, "lift/lift-0.13.rng");
  expect(spawnSync("xmllint", ["--noout", "--relaxng", schema, "-"], { input, encoding: "utf8" }).stderr).toBe(
    "- validates\n",
  );
});
