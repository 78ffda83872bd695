import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DoubtError } from "../../src/core/doubt.js";
import { elaka } from "../support/command.js";
import { corpus, workspace } from "./agglutinative.js";
import { articles, declarations } from "./declarations.js";

const { own, english } = corpus();
/** The lines from `first` up to `end`, with the others left empty. */
const only = (lines: string[], first: number, end: number) =>
  lines.map((line, index) => `${index >= first && index < end ? line : ""}\n`).join("");

test("a translation of a few passages needs force, even for a new project", async () => {
  const { at, build } = workspace({ "few.txt": only(english, 0, 15) });
  await expect(build({ reference: [at("few.txt")] })).rejects.toThrow(/only 15 of the 500 lines of toy.*--force/s);
  expect((await build({ reference: [at("few.txt")], force: true })).settings.references[0].verses).toBe(15);
});

test("a reference of a part of the text, and a short text with a long reference, need no force", async () => {
  const { at, build } = workspace({ "part.txt": only(english, 0, 45), "short.txt": only(own, 0, 15) });
  expect((await build({ reference: [at("part.txt")] })).settings.references[0].verses).toBe(45);
  expect((await build({ out: at("short") }, "short.txt")).settings.text.verses).toBe(15);
});

test("two long texts that barely overlap need force", async () => {
  const long = corpus(1200);
  const { at, build } = workspace({ "a.txt": only(long.own, 0, 625), "b.txt": only(long.english, 575, 1200) });
  await expect(build({ reference: [at("b.txt")] }, "a.txt")).rejects.toThrow(/only 50 of the 625/);
});

test("a rebuild that would lose most entries changes nothing, and the command names --force", async () => {
  const lines = articles("swh").trim().split("\n");
  const files = { "a.txt": articles("eng"), "most.txt": only(lines, 0, 26), "few.txt": only(lines, 1, 6) };
  const { at, build, project } = declarations(files);
  await build(["a.txt"]);
  await build(["a.txt"], {}, "most.txt");
  const before = readFileSync(at("project/results.sqlite"));
  const command = ["build", at("few.txt"), "--reference", at("a.txt"), "--out", project];
  expect(elaka(command)).toMatchObject({ status: 1, stderr: expect.stringMatching(/would lose \d+ of .*--force/s) });
  expect(readFileSync(at("project/results.sqlite")).equals(before)).toBe(true);
  expect(elaka([...command, "--force"]).status).toBe(0);
});

test("another language's text needs force, and takes neither the project's tag nor its alphabet", async () => {
  const { build } = declarations({ "a.txt": articles("eng"), "other/text.txt": articles("zul") });
  await build(["a.txt"], { language: "sw", alphabet: ["a", "ch"] });
  const error = await build(["a.txt"], {}, "other/text.txt").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DoubtError);
  expect(error.doubts[0]).toMatch(/another language/);
  const settings = await build(["a.txt"], { force: true }, "other/text.txt");
  expect(settings).toMatchObject({ text: { language: "qaa" }, alphabet: [] });
});
