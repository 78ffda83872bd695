import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { withProject } from "../../src/store/view.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { draft, translate } from "../../src/tasks/dictionary/translate.js";
import { phraseTranslatorWithout } from "../../src/tasks/dictionary/translating/phrase-based.js";
import { COMMAND, started } from "../support/command.js";
import { accept, reject } from "../support/lexicon.js";
import { folderWith } from "../support/scratch.js";
import { PAIRS } from "./support.js";

const LAST = ["Nitabeba twiga.", "I will carry giraffe."];
const [own, english] = [0, 1].map((side) => [...PAIRS, LAST].map((pair) => `${pair[side]}\n`).join(""));
const files = folderWith({ "own.txt": own, "english.txt": english });
const built = join(files, "project");
const build = (out) =>
  buildProject(join(files, "own.txt"), {
    reference: [join(files, "english.txt")],
    referenceLanguage: ["en"],
    out,
    threads: 1,
  });

beforeAll(async () => {
  await build(built);
  await translate(built, [""]);
  await draft(built, [""]);
});

function copy() {
  const folder = folderWith();
  cpSync(built, folder, { recursive: true });
  return { folder, stored: join(folder, "translators", "translate.bin") };
}

/** The draft of one line, and what the user is told. */
async function told(folder, options = {}) {
  const notices = [];
  const { lines } = await translate(folder, ["Nitabeba simba."], {
    onNotice: (notice) => notices.push(notice),
    ...options,
  });
  return [lines[0].text, ...notices];
}

const [LION, LEARNING] = ["I will carry lion.", expect.stringMatching(/^Learning/)];
const textsOf = async (drafts) => (await drafts).lines.map(({ text }) => text);

test("a build learns no translator; the first call does, with progress, and the second finds it", async () => {
  const folder = folderWith();
  await build(folder);
  expect(existsSync(join(folder, "translators"))).toBe(false);
  const fractions = [];
  const onProgress = ({ step, fraction }) => step.startsWith("Learning") && fractions.push(fraction);
  expect(await told(folder, { onProgress })).toEqual([LION, LEARNING]);
  expect([fractions[0], fractions.at(-1), fractions.length > 10]).toEqual([0, 1, true]);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(await told(folder)).toEqual([LION]);
  await build(folder);
  expect(await told(folder)).toEqual([LION, LEARNING]);
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, 5000)],
  ["changed", (bytes) => Buffer.concat([bytes.subarray(0, -4), Buffer.from("oops")])],
  ["empty", () => ""],
  ["of another version", (bytes) => Buffer.from(bytes.toString("latin1").replace(/ \d+ /, " 99 "), "latin1")],
])("a stored translator that is %s is learned again, to the same bytes", async (_, spoiled) => {
  const { folder, stored } = copy();
  const bytes = readFileSync(stored);
  writeFileSync(stored, spoiled(bytes));
  expect(await told(folder)).toEqual([LION, LEARNING]);
  expect(readFileSync(stored).equals(bytes)).toBe(true);
});

test("where the translator cannot be written, the draft is still made and the user is told", async () => {
  const { folder } = copy();
  rmSync(join(folder, "translators"), { recursive: true });
  writeFileSync(join(folder, "translators"), "");
  expect(await told(folder)).toEqual([LION, LEARNING, expect.stringMatching(/could not be kept/)]);
});

test("learning that is cancelled leaves nothing, and two processes that learn at once leave one file", async () => {
  const { folder, stored } = copy();
  const bytes = readFileSync(stored);
  rmSync(join(folder, "translators"), { recursive: true });
  const stopper = new AbortController();
  await expect(
    told(folder, { signal: stopper.signal, onProgress: ({ fraction }) => fraction > 0.6 && stopper.abort() }),
  ).rejects.toThrow(/abort/);
  expect(existsSync(stored)).toBe(false);
  const runs = [1, 2].map(() => started(process.execPath, [COMMAND, "translate", folder, join(files, "own.txt")]));
  expect(await Promise.all(runs.map(({ ended }) => ended))).toEqual([0, 0]);
  expect(readdirSync(join(folder, "translators"))).toEqual(["translate.bin"]);
  expect(readFileSync(stored).equals(bytes)).toBe(true);
});

test("verdicts are obeyed both ways at once, without learning again", async () => {
  const { folder, stored } = copy();
  const bytes = readFileSync(stored);
  const verdicts = [
    accept("simba", "big cat (wild)"),
    reject("samaki", "fish"),
    accept("kituo cha afya", "clinic"),
    accept("enadu", "Anath"),
  ];
  withDecisionLog(folder, (log) => log.record(verdicts));
  expect(await textsOf(translate(folder, ["Nitabeba simba.", "Nitalinda kituo cha afya kwa Enadu."]))).toEqual([
    "I will carry big cat.",
    "I will guard clinic for Anath.",
  ]);
  expect(await textsOf(draft(folder, ["I will carry big cats.", "I will guard clinics for Anath."]))).toEqual([
    "Nitabeba simba.",
    "Nitalinda kituo cha afya kwa Enadu.",
  ]);
  const [out, into] = [await translate(folder, ["Nitabeba samaki."]), await draft(folder, ["I will carry fish."])];
  expect([out.lines[0].text, into.lines[0].text]).toEqual([
    expect.not.stringMatching(/fish/),
    expect.not.stringMatching(/samaki/),
  ]);
  expect(readFileSync(stored).equals(bytes)).toBe(true);
});

test("an open project follows a verdict that is given between two calls", () =>
  withProject(copy().folder, async (project) => {
    expect(await textsOf(translate(project, ["Nitabeba simba."]))).toEqual([LION]);
    project.decisions.apply(accept("simba", "leopard"));
    project.catchUp();
    expect(await textsOf(translate(project, ["Nitabeba simba."]))).toEqual(["I will carry leopard."]);
  }));

test("word by word, both ways, a draft has links and doubts, and a look-alike of a name is not that name", async () => {
  const { method, lines } = await translate(built, ["Simba kwa Genadu."], { model: false });
  expect([method, lines[0].text]).toEqual(["word by word", "Lion for Genadu."]);
  expect(lines[0].doubts).toEqual([
    { kind: "unknown", word: "Genadu", source: { start: 10, end: 16 }, target: { start: 9, end: 15 } },
  ]);
  const [into] = (await draft(built, ["Lion for Theresa, 12."], { model: false })).lines;
  expect([into.text, into.unknown, into.phrases.length]).toEqual(["Simba kwa Theresa, 12.", ["Theresa"], 4]);
});

test("a translator that is learned without some verses has no phrases from them", () =>
  withProject(built, async (project) => {
    const without = phraseTranslatorWithout(project, "draft", (line) => line === PAIRS.length);
    expect([without.drafts([LAST[1]])[0].unknown, await textsOf(draft(project, [LAST[1]]))]).toEqual([
      ["giraffe"],
      [LAST[0]],
    ]);
  }));
