import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { digitsValue, englishValue, partsOf, wordsFor } from "../../src/check/meaning/numbers.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { checkProject, listKeyTerms } from "../../src/tasks/dictionary/check.js";
import { buildStory, change, labelOf, story } from "./story.js";

const verses = story();
const at = {
  name: change(verses, 10, /Petro/, "Paulo"),
  number: change(verses, 40, /saba/, "tano"),
  digits: change(verses, 70, /500/, "600"),
  inWords: change(verses, 100, /five hundred/, "500", 1),
  lost: change(verses, 130, / hata/, " ata"),
  added: change(verses, 160, / ata/, " hata"),
  word: change(verses, 190, /maji(?!.*moto)(?<!moto.*)/, "moto"),
  swapped: change(verses, 220, /Yeremia/, "Yeermia"),
  ending: change(verses, 250, /Daudi/, "Dauda"),
  together: change(verses, 280, /500 na/, "500na"),
};
const [SWAP, FAR_SWAP, DIVIDED, MISSING, EMPTY, JOINED, UNPAIRED] = [320, 335, 360, 400, 420, 449, 479];
for (const [one, other] of [
  [SWAP, SWAP + 1],
  [FAR_SWAP, 560],
]) {
  [verses[one][0], verses[other][0]] = [verses[other][0], verses[one][0]];
}
/** Moves the last five words of a verse of the text to the start of the next. */
function divide(line: number) {
  const words = verses[line][0].split(" ");
  verses[line + 1][0] = `${words.slice(-5).join(" ")} ${verses[line + 1][0]}`;
  verses[line][0] = words.slice(0, -5).join(" ");
}
divide(DIVIDED);
verses[MISSING][0] = "";
verses[EMPTY][0] = "[…]";
// The last two verses of a chapter are one in the text, and those of the next are one in the reference.
for (const [line, side] of [
  [JOINED, 0],
  [UNPAIRED, 1],
]) {
  verses[line - 1][side] += ` ${verses[line][side]}`;
  verses[line][side] = "";
}

let folder: string;
let findings: ReturnType<typeof checkProject>;
const on = (line: number) => findings.filter(({ labels }) => labels.includes(labelOf(line)));

beforeAll(async () => {
  folder = await buildStory(verses);
  findings = checkProject(folder);
});

test("a wrong name is told in words, and marked in both verses", () => {
  const [{ kind, message, verses: shown }] = on(at.name);
  expect([kind, message]).toEqual(["name", 'The reference has "Peter"; the text has "Paulo" (Paul).']);
  const marked = [shown[0], shown[0].translations[0]].map(({ text, marks }) =>
    marks.map((span) => text.slice(...span)),
  );
  expect(marked).toEqual([["Paulo"], ["Peter"]]);
});

test("numbers are compared by value, as words or as digits", () => {
  expect(on(at.number)).toMatchObject([
    { kind: "number", message: 'The reference has "seven"; the text has "tano" (five).' },
  ]);
  expect(on(at.digits)).toMatchObject([
    { kind: "number", message: 'The reference has "five hundred"; the text has "600".' },
  ]);
  expect(on(at.inWords)).toEqual([]);
});

test("a lost negative prefix is listed, and an added one is at least a weak finding", () => {
  expect(on(at.lost)).toMatchObject([{ kind: "negation", message: expect.stringMatching(/^The reference has "not /) }]);
  expect(checkProject(folder, { all: true }).filter(({ lines }) => lines[0] === at.added)).toMatchObject([
    { kind: "negation", words: [expect.stringMatching(/^hata/)] },
  ]);
});

test("a word in the place of another is told with its meaning", () => {
  expect(on(at.word)).toMatchObject([
    { kind: "word", message: 'The reference has "water"; the text has "moto" (fire).' },
  ]);
});

test("slips are misspellings, and not also wrong names", () => {
  expect([at.swapped, at.ending, at.together].flatMap(on).map(({ kind, words }) => [kind, ...words])).toEqual([
    ["spelling", "yeermia", "yeremia"],
    ["spelling", "dauda", "daudi"],
    ["spelling", "500na", "500 na"],
  ]);
});

test("verses that changed places are a swap, near or far", () => {
  expect(on(SWAP)).toMatchObject([{ kind: "swap", labels: [labelOf(SWAP), labelOf(SWAP + 1)] }]);
  expect(on(FAR_SWAP)).toMatchObject([{ kind: "swap", labels: [labelOf(FAR_SWAP), labelOf(560)] }]);
});

test("a missing verse and one without words are findings", () => {
  expect(on(MISSING)).toMatchObject([{ kind: "missing", lines: [], books: ["LUK"], position: MISSING - 0.5 }]);
  expect(on(EMPTY)).toMatchObject([{ kind: "missing", message: "This verse has no words." }]);
});

test("words across a verse boundary are no finding, even if one side lacks the verse's number", () => {
  expect([DIVIDED, DIVIDED + 1, JOINED - 1, JOINED, UNPAIRED - 1, UNPAIRED].flatMap(on)).toEqual([]);
  expect(checkProject(folder, { all: true, kind: ["missing"] }).at(-1).message).toBe(
    `The text does not number this verse, but ${labelOf(JOINED - 1)} seems to hold it.`,
  );
});

test("nothing else is listed", () => {
  const changed = [...Object.values(at), SWAP, FAR_SWAP, MISSING, EMPTY].map(labelOf);
  expect(findings.filter(({ labels }) => !changed.includes(labels[0]))).toEqual([]);
});

test("a key term has its renderings and the verses that lack them", () => {
  const [peter] = listKeyTerms(folder, { terms: ["Peter"] });
  expect(peter).toMatchObject({ term: "Peter", renderings: [{ headword: "Petro" }] });
  expect(peter.lacking).toContainEqual({ line: at.name, label: labelOf(at.name) });
  expect(listKeyTerms(folder).map(({ term }) => term)).toEqual(expect.arrayContaining(["Peter", "water"]));
  expect(() => listKeyTerms(folder, { terms: ["zebra"] })).toThrow('english has no word "zebra"');
});

test("a gloss that a person accepted supports the verse", () => {
  withDecisionLog(folder, (log) =>
    log.record([{ kind: "gloss", word: "moto", gloss: "water", language: "en", verdict: "accepted" }]),
  );
  expect(checkProject(folder, { kind: ["word"] })).toEqual([]);
});

test("with two references, only what neither supports is reported, and both are named", async () => {
  const three = story().map(([text, english]) => [text, english, english.replace("And", "Then")]);
  const [both, one, lacking] = [10, 100, 200].map((from) => change(three, from, /Petro/, "Paulo"));
  three[one][2] = three[one][2].replace("Peter", "Paul");
  three[lacking][1] = "";
  three[300][0] = three[300][2] = "";
  const project = await buildStory(three);
  expect(checkProject(project, { order: "verse" }).map(({ labels, references }) => [...labels, ...references])).toEqual(
    [
      [labelOf(both), "english", "second"],
      [labelOf(lacking), "second"],
    ],
  );
  expect(checkProject(project, { reference: "english", order: "verse" }).flatMap(({ labels }) => labels)).toEqual(
    [both, one, 300].map(labelOf),
  );
});

describe("numbers", () => {
  test.each([
    ["144,000", 144_000],
    ["5.000", 5000],
    ["7.5", 7.5],
    ["١٥٣", 153],
    ["thirty-eight", 38],
    ["seventh", 7],
    ["hundredfold", 100],
    ["often", 0],
  ])("%s is %d", (word, value) => {
    expect(englishValue(word)).toBe(value);
  });

  test("any word has a finite value", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (word) => digitsValue(`٣${word}`) >= 3),
      { seed: 1 },
    );
  });

  test("a number can be said with its parts, but not with digits and powers that lack one of its digits", () => {
    fc.assert(
      fc.property(fc.integer({ min: 11, max: 999 }), (value) => {
        const digits = [...`${value}`].map(Number).filter(Boolean);
        expect(wordsFor(value, new Set([...digits, 10, 100]))).not.toEqual([]);
        expect(partsOf(value).has(digits[0])).toBe(true);
        const highest = Math.max(...digits);
        if (highest > 1)
          expect(wordsFor(value, new Set([...digits.filter((one) => one < highest), 10, 100]))).toEqual([]);
      }),
      { seed: 1 },
    );
  });
});
