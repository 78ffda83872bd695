import { expect, test } from "vitest";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { corpus, workspace } from "./agglutinative.js";

const SHORT = corpus(100);
const FILES = {
  "unnamed.txt": SHORT.english.join("\n"),
  "fra-toy.txt": SHORT.english.join("\n").replace(/\w+/g, "zo$&"),
  "list.tsv": "kitabu\tvolume\n",
};

/** Accepts a gloss in a project built on `first`, and gives a function that builds again and tells its language. */
async function reviewed(first: string) {
  const { at, build, project } = workspace(FILES, SHORT);
  await build({ reference: [at(first)] });
  await importLexicon(project, at("list.tsv"));
  return async (names: string[], options = {}) => {
    await build({ reference: names.map(at), ...options });
    return lookup(project, ["kitabu"])[0].glosses.find(({ status }) => status === "accepted")?.language;
  };
}

test("an accepted gloss stays in its language when another becomes the working one, or its own is dropped", async () => {
  const rebuild = await reviewed("eng-toy.txt");
  expect(await rebuild(["fra-toy.txt", "eng-toy.txt"])).toBe("en");
  const notices: string[] = [];
  expect(await rebuild(["fra-toy.txt"], { onNotice: (notice) => notices.push(notice) })).toBe("en");
  expect(notices.join()).toContain("No reference has the tag en now");
});

test("an accepted gloss follows its reference through new tags", async () => {
  const rebuild = await reviewed("eng-toy.txt");
  expect(await rebuild(["eng-toy.txt"], { referenceLanguage: ["tpi"] })).toBe("tpi");
  expect(await rebuild(["fra-toy.txt", "eng-toy.txt"], { referenceLanguage: ["fr", "bi"] })).toBe("bi");
});

test("a gloss in an unnamed language takes the name that its reference gets, and no other", async () => {
  const rebuild = await reviewed("unnamed.txt");
  expect(await rebuild(["fra-toy.txt", "unnamed.txt"])).toBe("qab");
  expect(await rebuild(["fra-toy.txt"])).toBe("qab");
  expect(await (await reviewed("unnamed.txt"))(["fra-toy.txt"])).toBe("qab");
  expect(await (await reviewed("unnamed.txt"))(["eng-toy.txt"])).toBe("en");
});

test("a word list gives the glosses in the language that the reference declares, and others only on request", async () => {
  const lists = {
    "both.tsv": "Word\tEnglish\tFrench\nkigurumo\tthunder\ttonnerre\n",
    "one.tsv": "Word\tEnglish\nkigurumo\tthunder\n",
  };
  const { at, build, project } = workspace({ ...FILES, ...lists }, SHORT);
  const glossFrom = async (list, options = {}) => {
    await build({ reference: [at("fra-toy.txt")], wordlist: [at(list)], ...options });
    return lookup(project, ["kigurumo"])[0].glosses[0];
  };
  expect(await glossFrom("both.tsv")).toMatchObject({ text: "tonnerre", language: "fr" });
  await expect(glossFrom("one.tsv")).rejects.toThrow("--gloss-language en");
  expect((await glossFrom("one.tsv", { glossLanguage: "en" })).text).toBe("thunder");
});

test("a phrase is found in either case of any alphabet, but not under a word that it was rejected for", async () => {
  const russian = SHORT.english.map((line) => line.replace("for John", "для Ивана"));
  const { build, project } = workspace({}, { ...SHORT, english: russian });
  await build();
  const found = (phrase) => lookup(project, [phrase], { reverse: true })[0].glosses.map(({ text }) => text);
  expect(found("«Для ивана»")[0]).toBe("kwa yohana");
  expect(found("witch doctor")).toContain("mganga");
  withDecisionLog(project, (log) =>
    log.record([{ kind: "gloss", word: "mganga", gloss: "witch doctor", verdict: "rejected" }]),
  );
  expect(found("witch doctor")).not.toContain("mganga");
});
