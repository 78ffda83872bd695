import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { readModel } from "../../../src/neural/model-file.js";
import { classOfLine } from "../../../src/neural/translator/corpus.js";
import { languageOf } from "../../../src/neural/translator/source-lines.js";
import { fromStored } from "../../../src/neural/translator/translator.js";
import { openProject } from "../../../src/store/view.js";
import { buildProject } from "../../../src/tasks/dictionary/build.js";
import { translate as translateWithProject } from "../../../src/tasks/dictionary/translate.js";
import { combine } from "../../../src/tasks/neural/combine.js";
import { trainTranslator } from "../../../src/tasks/neural/train-translator.js";
import { draftWithModel, neuralTranslate } from "../../../src/tasks/neural/translate.js";
import { tuneTranslator } from "../../../src/tasks/neural/tune-translator.js";
import { readVectors } from "../../../src/vectors/files.js";
import { COMMAND, elaka, moduleOf } from "../../support/command.js";
import { folderWith } from "../../support/scratch.js";
import { toyTexts, toyVectors } from "./toy.js";

const [training, unseen] = [toyTexts(1000, 1), toyTexts(40, 2)];
const OBJECT_FIRST = [3, 2, 1, 0];
const folder = folderWith({
  "english.txt": training.english.join("\n"),
  "english.vec": toyVectors(),
  "a.txt": training.foreign("a").join("\n"),
  "a.vec": toyVectors("a"),
  "u.txt": training.foreign("u", OBJECT_FIRST).slice(1).join("\n"),
  "u-english.txt": training.english.slice(1).join("\n"),
  "o.vec": toyVectors("o"),
  "apart.vec": toyVectors("o", 24, 4),
  "narrow.vec": toyVectors("o", 8),
});
const at = (name) => join(folder, name);
const pair = (name) => ({ text: at(`${name}.txt`), vectors: at(`${name}.vec`) });
const SMALL = { width: 32, layers: 1, threads: 1 };
const translate = (lines) => neuralTranslate(at("model"), lines, { vectors: at("o.vec"), threads: 1 });
const rightOf = (drafts) =>
  drafts.filter(({ text }, line) => text.toLowerCase() === unseen.english[line].toLowerCase()).length;

beforeAll(() =>
  trainTranslator({ ...SMALL, source: [pair("a")], target: pair("english"), out: at("model"), steps: 250 }),
);

test("a language never seen is translated through its vectors, with the verb moved and articles supplied", async () => {
  expect(rightOf(await translate(unseen.foreign("o")))).toBeGreaterThanOrEqual(36);
});

test("a name and a number are copied, and the name is reported as unknown", async () => {
  const [name, number] = await translate(["gibo godo Nangula seeso.", "gibo godo 153 seeso."]);
  expect(name).toMatchObject({
    text: expect.stringContaining("Nangula"),
    doubts: [{ kind: "unknown", word: "Nangula" }],
  });
  expect(number).toMatchObject({ text: expect.stringContaining("153"), unknown: [] });
});

test("each word of a draft is linked to its source, also where the order has changed, and has a confidence", async () => {
  const line = "Gibo godo taco seeso.";
  const [{ text, phrases, confidence }] = await translate([line]);
  const links = phrases.map(
    ({ source, target }) => `${line.slice(source.start, source.end)} ${text.slice(target.start, target.end)}`,
  );
  expect(links).toEqual(["Gibo big", "godo dog", "seeso sees", "taco cat", ". ."]);
  expect(confidence).toBeGreaterThan(0.5);
  expect(confidence).toBeLessThan(1);
});

test("each source may have a target text of its own", async () => {
  const other = toyTexts(700, 5);
  const own = folderWith({
    "o.txt": other.foreign("o").join("\n"),
    "loud.txt": other.english.join("\n").replaceAll(".", "!"),
  });
  const source = [pair("a"), { text: join(own, "o.txt"), vectors: at("o.vec") }];
  const target = [pair("english"), { text: join(own, "loud.txt"), vectors: at("english.vec") }];
  const notices = [];
  const options = { ...SMALL, source, target, out: at("two"), steps: 2, onNotice: (one) => notices.push(one) };
  await trainTranslator(options);
  expect(Number(/Training on (\d+)/.exec(notices.join())[1])).toBeGreaterThan(1600);
  expect(readModel(at("two"), "translator").description.forms.map(({ word }) => word)).toEqual(
    expect.arrayContaining([".", "!"]),
  );
  await expect(trainTranslator({ ...options, source: [...source, pair("a")] })).rejects.toThrow(
    /3 sources and 2 targets/,
  );
  await expect(trainTranslator({ ...options, target: [pair("english"), pair("a")] })).rejects.toThrow(
    /a.txt: .* one language/,
  );
});

test("the command prints a line for each line, however empty or long", () => {
  const input = ["Gibo godo taco seeso.", "", unseen.foreign("o").join(" "), "."].join("\r\n");
  const lines = elaka(["mt", "translate", at("model"), "--vectors", at("o.vec"), "--threads", "1"], {
    input,
  }).stdout.split("\n");
  expect(lines).toEqual(["The big dog sees the cat.", "", expect.stringMatching(/\w/), expect.any(String), ""]);
});

test("vectors of another size or space, or of another language than the text, are refused", async () => {
  await expect(neuralTranslate(at("model"), ["a"], { vectors: at("apart.vec") })).rejects.toThrow(
    /apart.vec: .* no nearer .* than random/,
  );
  await expect(translate([...unseen.foreign("a"), ...unseen.foreign("u")])).rejects.toThrow(
    /o.vec: .* none of the words/,
  );
  await expect(neuralTranslate(at("model"), ["a"], { vectors: at("narrow.vec") })).rejects.toThrow(
    /narrow.vec: .* 8 dimensions.* 24/,
  );
  const source = [{ text: at("a.txt"), vectors: at("o.vec") }];
  await expect(trainTranslator({ ...SMALL, source, target: pair("english"), out: at("none") })).rejects.toThrow(
    /o.vec: .* none of the words/,
  );
});

test("tuning on a project teaches its word order", async () => {
  await buildProject(at("u.txt"), { reference: [at("u-english.txt")], out: at("project"), threads: 1 });
  const right = async (model) => {
    const project = openProject(at("project"));
    return rightOf(
      await draftWithModel(project, model, unseen.foreign("u", OBJECT_FIRST), { threads: 1 }).finally(() =>
        project.close(),
      ),
    );
  };
  expect(await right(at("model"))).toBeLessThan(10);
  await tuneTranslator(at("project"), { model: at("model"), steps: 300, threads: 1 });
  expect(await right(at("project/model"))).toBeGreaterThanOrEqual(30);
});

test("tuning holds out the verses that training did, although its text starts with another", () => {
  const [general, tuned] = ["model", "project/model"].map((name) => readModel(at(name), "translator").description);
  expect(classOfLine(training.english[1])).not.toBe(classOfLine(training.english[0]));
  expect([general.heldOutClass, tuned.heldOutClass]).toEqual([0, 0].fill(classOfLine(training.english[0])));
});

test("a model that does not improve the default is left out, and tried again only after another build", async () => {
  const lines = unseen.foreign("u", OBJECT_FIRST);
  const run = async () => {
    const notices = [];
    const { method } = await translateWithProject(at("project"), lines, {
      threads: 1,
      onNotice: (one) => notices.push(one),
    });
    return { method, notices: notices.join("\n"), kept: statSync(at("project/model/projection.safetensors")).mtimeMs };
  };
  await tuneTranslator(at("project"), { model: at("model"), steps: 1, threads: 1, overwrite: true });
  const first = await run();
  expect(first).toMatchObject({
    method: "phrase-based",
    notices: expect.stringContaining("leaves the neural model out"),
  });
  expect(first.notices).not.toContain("Trying");
  await buildProject(at("u.txt"), { reference: [at("u-english.txt")], out: at("project"), threads: 1 });
  const second = await run();
  expect(second.notices).toContain("Trying the neural model");
  expect((await run()).kept).toBe(second.kept);
});

test("among the default's drafts the model chooses the one in the right order", async () => {
  const translator = fromStored(readModel(at("model"), "translator"));
  const language = languageOf(await readVectors(at("o.vec"), {}));
  const drafts = ["The big dog the cat sees.", "The big cat sees the dog.", "The big dog sees the cat."];
  const phrases = { candidates: () => [drafts.map((text) => ({ text, doubts: [], score: 0 }))] };
  const [{ combined }] = await combine(phrases, translator, language, ["Gibo godo taco seeso."], { threads: 1 });
  expect(combined).toEqual({ text: drafts[2], doubts: [] });
});

test.skipIf(process.platform === "win32")("Ctrl-C keeps the work, and the same command goes on from it", async () => {
  const args =
    "mt train --source a.txt=a.vec --target english.txt=english.vec --width 8 --layers 1 --threads 1 --out stopped".split(
      " ",
    );
  const child = spawn(process.execPath, [COMMAND, ...args, "--minutes", "1"], { cwd: folder });
  // The first checkpoint comes after a twelfth of the time, however fast the machine is.
  await vi.waitUntil(() => existsSync(at("stopped/loss.svg")), { timeout: 100_000 });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([1, null]);
  expect(elaka([...args, "--minutes", "0.01"], { cwd: folder })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Going on from step \d\d/),
  });
});

test("without the runtime, the command says in one line how to install it", () => {
  const hide = `export const resolve = (name, context, next) => next(name.replace("onnxruntime-node", "absent"), context);`;
  const register = `import { register } from "node:module"; register(${JSON.stringify(moduleOf(hide))});`;
  const env = { ...process.env, NODE_OPTIONS: `--no-warnings --import=${moduleOf(register)}` };
  const result = elaka(["mt", "translate", at("model"), "--vectors", at("o.vec")], { input: "a", env });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*npm install .*onnxruntime-node\n$/) });
});
