import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatPriors, parsePriors } from "../../src/align/priors-file.js";
import { indexSentences } from "../../src/align/sentences.js";
import { indexLines } from "../../src/text/indexed.js";
import { elaka } from "../support/command.js";
import { folderWith } from "../support/scratch.js";
import { toyCorpus } from "./toy.js";

const toy = toyCorpus({ scrambled: true });
const file = (lines) => `${lines.join("\n")}\n`;
const pairs = file(toy.source.map((line, at) => `${line} ||| ${toy.target[at]}`));
const goldLinks = file(toy.gold.map((links) => links.map((link) => link.join("-")).join(" ")));

function workshop(files = {}) {
  const cwd = folderWith({ source: file(toy.source), target: file(toy.target), pairs, ...files });
  return {
    cwd,
    run: (line, input?) => elaka(line.split(" "), { cwd, input }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("two files, one file and a pipe give the same final links", () => {
  const { run, read } = workshop();
  expect(run("align -s source -t target -o links")).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(read("links")).toBe(goldLinks);
  expect(run("align -i pairs").stdout).toBe(goldLinks);
  expect(run("align", pairs).stdout).toBe(goldLinks);
});

test("eflomal's call writes both directions, source first, and a score for each line", () => {
  const { run, read } = workshop();
  const flags = "-m 3 -M 2 --null-prior 0.1 --n-samplers 2 -l 1.5 -1 2 -2 2 -3 2 --source-prefix 5 --target-suffix 5";
  expect(run(`align -i pairs -f f -r r -F fs -R rs ${flags}`)).toEqual({ status: 0, stdout: "", stderr: "" });
  const firstLines = [read("f"), read("r"), run("symmetrize -i f -j r -c intersect").stdout].map(
    (links) => links.split("\n")[0],
  );
  for (const line of firstLines) expect(line.split(" ").sort()).toEqual(toy.gold[0].map((link) => link.join("-")));
  expect(read("fs") + read("rs")).toMatch(/^(\d+\.\d+\n){600}$/);
});

test("an existing output, or an input named as the output, stops the run", () => {
  const { run, read } = workshop({ links: "mine" });
  expect(run("align -i pairs -f links")).toMatchObject({ status: 1, stderr: expect.stringContaining("--overwrite") });
  expect(run("align -i pairs -o pairs --overwrite").stderr).toContain("also an input");
  expect([read("links"), read("pairs")]).toEqual(["mine", pairs]);
});

test("as in eflomal, scores and priors replace their files unasked, though never an input", () => {
  const { run, read } = workshop({ fs: "old", rs: "old", priors: "old", links: goldLinks });
  run("align -i pairs -F fs -R rs");
  run("priors -i pairs -f links -r links -p priors");
  expect(read("fs") + read("rs") + read("priors")).toMatch(/^(\d+\.\d+\n){600}LEX\t/);
  for (const line of ["align -i pairs -F pairs", "priors -i pairs -f links -r links -p links"])
    expect(run(line).stderr).toContain("also an input");
});

test("-M 0 scores with the model that aligns", () => {
  const { run } = workshop();
  const [zero, same, other] = [0, 2, 1].map((model) => run(`align -i pairs -m 2 -M ${model} -F -`).stdout);
  expect(zero).toBe(same);
  expect(zero).not.toBe(other);
});

test.each([
  ["a ||| x\na b||| x\n", /^bad:2: no " \|\|\| "/],
  ["a ||| x ||| y\n", /^bad:1: more than one/],
])("a line without exactly one separator is named", (bad, message) => {
  expect(workshop({ bad }).run("align -i bad")).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test("in two files bars are text, a lone carriage return ends no line, and U+00A0 separates tokens", () => {
  const lines = workshop({ a: "a ||| b\rc\u00a0d\n\n", b: "x\ny\n" })
    .run("align -s a -t b --json")
    .stdout.trimEnd()
    .split("\n");
  expect(lines.map((line) => JSON.parse(line).source)).toEqual([["a", "|||", "b", "c", "d"], []]);
});

test("files of different lengths are refused with both counts", () => {
  expect(workshop({ short: "a\nb\n" }).run("align -s source -t short").stderr).toMatch(
    /^short: this has 2 lines, but source has 300/,
  );
});

test("case and composition make no new word, and tone does", () => {
  expect(indexSentences(["ká ka\u0301 KÁ ka"], {}).words).toEqual(["ká", "ka"]);
});

test("tokens between spaces are numbered as splitting and lower-casing each line would number them", () => {
  const piece = fc.constantFrom("a", "A", "b", "ab", "𐐀", "\ufeff", " ", " ", "\t", "\n", "\u00a0", "\u3000");
  const line = fc.array(piece).map((pieces) => pieces.join(""));
  const check = (lines) => {
    const tokens = lines.map((text) => text.toLowerCase().match(/[^ \t\n\u00a0\u3000]+/g) ?? []);
    expect(isDeepStrictEqual(indexSentences(lines, {}), indexLines(tokens))).toBe(true);
  };
  fc.assert(fc.property(fc.array(line), check), { seed: 1 });
  check(Array.from({ length: 100_000 }, (_, number) => `${number} W${number % 1000} w${(7 * number).toString(36)}`));
});

test("raw text is tokenised on request, and drawn with its words as text", () => {
  const { run, read } = workshop({ raw: "Ng'ombe, <b>! ||| A cow & calf.\n" });
  expect(JSON.parse(run("align -i raw --tokenize --json").stdout)).toMatchObject({
    source: ["Ng'ombe", ",", "<", "b", ">", "!"],
    target: ["A", "cow", "&", "calf", "."],
  });
  run("align -i raw --grid grid.svg");
  expect(read("grid.svg")).toMatch(/^<svg.*>cow<.*<\/svg>\n$/s);
  expect(read("grid.svg")).not.toContain("<b>");
});

test("a saved model aligns piped lines, and a newer or damaged one is refused", () => {
  const { run, cwd } = workshop();
  run("align -i pairs --save-model model");
  expect(run("align --load-model model", pairs).stdout).toBe(goldLinks);
  const bytes = gunzipSync(readFileSync(join(cwd, "model")));
  writeFileSync(join(cwd, "cut"), gzipSync(bytes.subarray(0, -8)));
  writeFileSync(join(cwd, "newer"), "elaka-aligner 4\n");
  expect(run("align --load-model cut", pairs).stderr).toMatch(/^cut: this model is damaged/);
  expect(run("align --load-model newer", pairs).stderr).toMatch(/^newer: .*version 4, from a newer Elaka/);
  expect(run("align --load-model pairs", pairs).stderr).toMatch(/^pairs: this is not an alignment model/);
});

test("priors are what eflomal-makepriors writes for the same links", () => {
  const { run } = workshop({
    s: "A b c d\nb A\n",
    t: "x y z w v\ny x\n",
    f: "0-0 0-1 3-2 1-4\n0-0 1-1\n",
    r: "0-1 1-0 3-3\n1-1\n",
  });
  const expected =
    "LEX A x 2;LEX A y 1;LEX b v 1;LEX b y 1;LEX d z 1;FERF A 1 1;FERF A 2 1;FERF b 1 2;FERF d 1 1;FERR w 1 1;FERR x 1 2;FERR y 1 1;" +
    "HMMF -2 1;HMMF 0 1;HMMF 1 4;HMMF 3 2;HMMR -1 1;HMMR 1 1;HMMR 2 3;HMMR 3 1;";
  expect(run("priors -s s -t t -f f -r r").stdout).toBe(expected.replaceAll(" ", "\t").replaceAll(";", "\n"));
  const reversed =
    "LEX A x 1;LEX A y 1;LEX b x 1;LEX d w 1;FERF w 1 1;FERF x 1 2;FERF y 1 1;FERR A 1 1;FERR A 2 1;FERR b 1 2;FERR d 1 1;" +
    "HMMF -1 1;HMMF 1 1;HMMF 2 3;HMMF 3 1;HMMR -2 1;HMMR 0 1;HMMR 1 4;HMMR 3 2;";
  expect(run("priors -s s -t t -f f -r r --reverse-priors").stdout).toBe(
    reversed.replaceAll(" ", "\t").replaceAll(";", "\n"),
  );
  expect(run("priors -s t -t s -f f -r r").stderr).toMatch(/^f:1: the link 1-4 is outside/);
});

test("priors from one text align a single line of another", () => {
  const { run } = workshop({ links: goldLinks });
  run("priors -i pairs -f links -r links -p priors");
  expect(run("align -p priors", file(pairs.split("\n", 1))).stdout).toBe(file(goldLinks.split("\n", 1)));
});

test("priors survive being written and read, and any other line is an error with its place", () => {
  const [word, weight] = [fc.stringMatching(/^[a-z<>]+$/), fc.nat(999).map((tenths) => tenths / 10)];
  const direction = fc.record({
    jumps: fc.array(fc.record({ jump: fc.integer(), weight })),
    fertilities: fc.array(fc.record({ word, fertility: fc.nat(), weight })),
  });
  const priors = fc.record({
    words: fc.array(fc.record({ source: word, target: word, weight })),
    forward: direction,
    reverse: direction,
  });
  fc.assert(
    fc.property(priors, (written) => void expect(parsePriors([...formatPriors(written)], "priors")).toEqual(written)),
  );
  for (const line of ["LEX\ta\t1", "LEX\ta\tb\t-1", "HMMF\tx\t1", "FERR\ta\t1.5\t1"])
    expect(() => parsePriors(["", line], "priors")).toThrow(/^priors:2: /);
});

test("the error rate follows Och and Ney on a worked example", () => {
  // 3 found and 3 sure; 1 found is sure and 2 are at least possible: 1 - (1 + 2) / (3 + 3).
  const { run } = workshop({ links: "0-0 1-1\n0-1\n5-5\n", gold: "0-0 1?1 2-2\n1-1\n" });
  const { lines, aer, precision, recall } = JSON.parse(run("score alignment links --gold gold --json").stdout);
  expect([lines, aer.value, precision.value, recall.value]).toEqual([2, 50, 200 / 3, 100 / 3]);
  expect([aer.low, aer.high]).toEqual([25, 100]);
});

test("gold links that count from 1 are named as such, and scored when that is confirmed", () => {
  const { run } = workshop({ links: "0-0 1-1\n", gold: "1-1 2-2\n" });
  expect(run("score alignment links --gold gold")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("count from 1"),
  });
  expect(run("score alignment links --gold gold --gold-from 1").stdout).toMatch(/^AER +0\.0 /);
});

test("no output makes a file named -: it is printed, or refused before the work", () => {
  const { run, cwd } = workshop({ links: "0-1\n" });
  expect(run("symmetrize -i links -c invert -o -").stdout).toBe("1-0\n");
  for (const line of ["align -i absent --save-model -", "embed absent --out -"])
    expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot go to standard output") });
  expect(readdirSync(cwd)).not.toContain("-");
});

test("inverting gold links keeps the possible ones", () => {
  expect(workshop({ gold: "0-1 2?3\n4p5\n" }).run("symmetrize -i gold -c invert").stdout).toBe("1-0 3?2\n5?4\n");
});

test("fast_align's usual call is answered with ours", () => {
  expect(workshop().run("align -i pairs -d -o -v")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"-f -"'),
  });
});
