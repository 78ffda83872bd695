import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { induce } from "../../../src/tasks/vectors/induce.js";
import { transfer } from "../../../src/tasks/vectors/transfer.js";
import { editDistance } from "../../../src/text/edit-distance.js";
import { learnRespelling } from "../../../src/vectors/transfer/correspondences.js";
import { EditIndex } from "../../../src/vectors/transfer/edit-index.js";
import { replaceTokens } from "../../../src/vectors/transfer/joint-space.js";
import { elaka } from "../../support/command.js";
import { folderWith } from "../../support/scratch.js";
import { TOY_WORDS, toyVectors, toyVerses, verseTable } from "../../support/toy-language.js";

test("the index finds exactly the words that comparing all pairs finds", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 30, maxLength: 80 }), word, fc.nat(3), (words, query, distance) => {
      const expected = [...words.keys()].filter((id) => editDistance(query, words[id]) <= distance);
      expect(new EditIndex(words, distance).near(query)).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test("a letter with its tone marks is one edit", () => {
  expect(new EditIndex(["be\u0323\u0301"], 1).near("bo")).toEqual([0]);
});

test("about half the tokens are replaced, each by one of the sister's words within the distance", () => {
  const [line] = replaceTokens(
    [[...Array(2000).fill("aluka"), "iinima"]],
    [["galuka", "aruka", "oinima2"]],
    { probability: 0.5, distance: 1 },
    {},
  );
  const shares = ["aluka", "galuka", "aruka"].map((word) => line.filter((each) => each === word).length / 2000);
  expect(shares).toEqual([0.5, 0.25, 0.25].map((share) => expect.closeTo(share, 1)));
  expect(line.at(-1)).toBe("iinima");
});

function madeUpWords(count, seed) {
  const random = new Random(seed);
  const syllable = () => "ptkmnlsvdr"[random.below(10)] + "aeiou"[random.below(5)];
  return Array.from({ length: count }, () => syllable() + syllable() + syllable());
}

const inCyrillic = (word) => word.replace(/[a-z]/g, (letter) => String.fromCharCode(0x430 + letter.charCodeAt(0) - 97));

test.each([
  [
    "sounds that change by their place",
    (word) =>
      word
        .replace(/^l/, "n")
        .replace(/k(?=i)/g, "ch")
        .replace(/u$/, ""),
  ],
  ["another script", inCyrillic],
])("correspondences of %s are learned among unrelated pairs", (_, change) => {
  const strangers = madeUpWords(300, 2).map(change);
  const respell = learnRespelling(madeUpWords(900, 1).map((word, index) => [word, strangers[index] ?? change(word)]));
  const unseen = ["lakimu", "kalipo", "sokade"];
  expect(unseen.map(respell)).toEqual(unseen.map(change));
});

const VERSES = toyVerses(200);
const LIST = Object.entries(TOY_WORDS)
  .map((pair) => `${pair.join("\t")}\n`)
  .join("");

/** The share of the toy language's words that get their gloss in a sister that says `change(word)` for each. */
async function shareRight(change, text, options = {}) {
  const folder = folderWith({
    text: text(VERSES.map((verse) => verse.map(change))),
    related: verseTable(VERSES),
    wordlist: LIST,
    vectors: toyVectors(),
  });
  const [own, related, wordlist, vectors, out] = ["text", "related", "wordlist", "vectors", "out"].map((name) =>
    join(folder, name),
  );
  await transfer(own, { related, wordlist, vectors, out, threads: 1, ...options });
  const entries = await induce(out, vectors, { words: Object.keys(TOY_WORDS).map(change) });
  return (
    entries.filter(({ glosses }, index) => glosses[0]?.text === Object.values(TOY_WORDS)[index]).length / entries.length
  );
}

const plainLines = (verses) =>
  verses
    .toReversed()
    .map((verse) => `${verse.join(" ")}\n`)
    .join("");

test("parallel texts give the glosses of words that look nothing alike", async () => {
  expect(await shareRight((word) => [...inCyrillic(word)].reverse().join(""), verseTable)).toBe(1);
});

test("texts that are not parallel give the glosses of most words that look alike", async () => {
  expect(await shareRight((word) => `o${word}`, plainLines)).toBeGreaterThan(0.85);
});

test("in the paper's joint space, replacing tokens brings similar words together", async () => {
  const [joint, replace] = [
    await shareRight((word) => `o${word}`, plainLines, { method: "joint" }),
    await shareRight((word) => `o${word}`, plainLines, { method: "replace" }),
  ];
  expect(replace).toBeGreaterThan(joint + 0.1);
});

test("overlap counts tokens, words and shared words, with the closest sister first", () => {
  const cwd = folderWith({
    "a.txt": "Elaka aluka aluka na\n",
    "far.txt": "na tongue\n",
    "near.txt": "elaka, galuka\n",
  });
  const { stdout } = elaka(["overlap", "a.txt", "far.txt", "near.txt"], { cwd });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => line.split(/ +/).join(" ")),
  ).toEqual([
    "text tokens vocabulary shared similar",
    "a 4 3 3 2",
    "near 2 2 1 2",
    "far 2 2 1 0",
    expect.stringMatching(/^shared: words of a that/),
    expect.stringMatching(/^similar: words of a,/),
  ]);
});

test("overlap tells apart texts whose names differ only after a dot, or in their folders", () => {
  const cwd = folderWith({ "news.swh": "maji\n", "news.eng": "water\n", "a/x.txt": "amanzi\n", "b/x.txt": "mvura\n" });
  const { stdout } = elaka(["overlap", "news.swh", "news.eng", "a/x.txt", "b/x.txt", "--json"], { cwd });
  expect(stdout.match(/(?<="name":")[^"]+/g)).toEqual(["news.swh", "news.eng", "a/x.txt", "b/x.txt"]);
});
