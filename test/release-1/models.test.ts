import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { elaka } from "../support/command.js";
import { answer, input, jsonLines, samples } from "./samples.js";

test("an aligner's model gives the same tokens, links and scores", () => {
  const pairs = [
    "Tulivuna king'ando kwa Yohana. ||| For John, we washed the stick.",
    "Wanabeba vitabu. ||| They pull the books.",
  ];
  const aligned = samples().run(["align", "--load-model", "aligner.model", "--json", "--no-attach"], pairs);
  expect(jsonLines(aligned)).toMatchObject(
    jsonLines(answer("align.jsonl")).map((pair) => ({
      ...pair,
      links: pair.links.map((link) => ({ ...link, posterior: expect.closeTo(link.posterior, 2) })),
      forwardScore: expect.closeTo(pair.forwardScore, 2),
      reverseScore: expect.closeTo(pair.reverseScore, 2),
    })),
  );
});

test.each(["toy.vec", "run/vectors/toy.vec"])("%s and its forms file translate a word and an unseen form", (name) => {
  const words = ["king'ando", "tulivuna"];
  expect(jsonLines(samples().run(["induce", name, input("eng.vec"), ...words, "--json", "--top", "1"]))).toMatchObject([
    { glosses: [{ text: "stick" }], guessed: false },
    { glosses: [{ text: expect.stringMatching(/^wash/) }], guessed: true },
  ]);
});

test("a translator gives the same drafts", () => {
  const lines = ["Tulivuna kikombe kwa Yohana.", "Wanabeba vitabu na kisiwa."];
  // The model is too small to get the subjects right.
  expect(samples().run(["mt", "translate", "translator", "--vectors", "toy.vec", "--threads", "1"], lines)).toBe(
    "They washed the cup for John.\nI pull the books and the island.\n",
  );
});

test("an unfinished training run goes on from its checkpoint", () => {
  const { at } = samples();
  const source = `${input("toy.tsv")}=${at("toy.vec")}`;
  const target = `${input("eng.tsv")}=${input("eng.vec")}`;
  const settings = ["--width", "16", "--layers", "1", "--steps", "40", "--threads", "1", "--out", at("unfinished")];
  expect(elaka(["mt", "train", "--source", source, "--target", target, ...settings])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("step 29"),
  });
});

test("a language model has the same vectors, and writes each language's words", () => {
  const { run } = samples();
  expect(run(["languages", "vectors", "languages", "--raw"])).toBe(answer("languages.vec"));
  expect(run(["languages", "near", "languages", "toy"])).toMatch(/^toy2\t/);
  const sample = (name) => run(["languages", "sample", "languages", name, "--temperature", "0.1", "--length", "100"]);
  expect(sample("eng")).toMatch(/ the /);
  expect(sample("toy")).toMatch(/ [kv]i\p{L}{4}/u);
});

test("a folder of align-many takes a further target", () => {
  const { at, run } = samples();
  const source = `${input("eng.tsv")}=${input("eng.vec")}`;
  const targets = ["toy.tsv", "version2.tsv"].map(input);
  run(["align-many", "--source", source, "--target", ...targets, "--out", "run", "--threads", "1"]);
  expect(readFileSync(at("run/scores.tsv"), "utf8")).toMatch(/^toy\t0\.\d+\nversion2\t[01]\.\d+$/m);
  expect(run(["induce", "run/vectors/version2.vec", input("eng.vec"), "livre", "--top", "1"])).toMatch(/\tbook\t/);
});

test("a fetched text opens by its id", () => {
  expect(samples().run(["extract", "qaaNT"])).toBe(
    "MRK 1:1\tNinazunga kichele na viloba mtoni.\nMRK 1:2\tWalipenda kimondo.\n",
  );
});
