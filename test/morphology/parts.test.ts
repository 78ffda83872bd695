import fc from "fast-check";
import { expect, test } from "vitest";
import { learnAffixes, splitAffixes } from "../../src/morphology/affixes.js";
import { findIrregular } from "../../src/morphology/irregular.js";
import { type Pieces, piecesSharedWith, sharedPieces } from "../../src/morphology/pieces.js";
import { Segmenter } from "../../src/morphology/segmenter.js";
import { shortestStem, spell } from "../../src/morphology/spellings.js";

const limits = { shortest: 2, mostWords: 1000 };
const word = fc.stringMatching(/^[abc]{1,7}$/);
const vocabulary = fc.uniqueArray(word, { minLength: 2, maxLength: 12 });
const edged = (one: string) => `\n${one}\n`;

function spelled({ lengths, starts, positions }: Pieces, text: string) {
  return Array.from(lengths, (length, piece) =>
    text.slice(positions[starts[piece]], positions[starts[piece]] + length),
  );
}

/** By brute force: the pieces of two or more words that lose an occurrence when made longer at either end. */
function maximalPieces(words: string[]) {
  const pieces = new Set(
    words.map(edged).flatMap((one) => [...one].flatMap((_, from) => [...one].map((_, to) => one.slice(from, to + 1)))),
  );
  const uses = (piece: string) =>
    words.map(edged).flatMap((one) => [...one].filter((_, at) => one.startsWith(piece, at))).length;
  return [...pieces].filter(
    (piece) =>
      piece.trim().length >= limits.shortest &&
      words.filter((one) => edged(one).includes(piece)).length > 1 &&
      [..."abc\n"].every((letter) => uses(letter + piece) < uses(piece) && uses(piece + letter) < uses(piece)),
  );
}

test("the shared pieces are the maximal repeats", () => {
  fc.assert(
    fc.property(vocabulary, (words) => {
      const spellings = spell(words);
      expect(spelled(sharedPieces(spellings, limits), spellings.text).sort()).toEqual(maximalPieces(words).sort());
    }),
  );
});

test("a new word with no repeats of its own finds the pieces that it would have had in the vocabulary", () => {
  const unrepeated = word.filter((one) => !/(..).*\1|(.)\2\2/.test(one));
  fc.assert(
    fc.property(vocabulary, unrepeated, (words, fresh) => {
      fc.pre(!words.includes(fresh));
      const spellings = spell(words);
      const expected = maximalPieces([...words, fresh]).filter((piece) => edged(fresh).includes(piece));
      expect(spelled(piecesSharedWith(edged(fresh), spellings, limits), spellings.text).sort()).toEqual(
        expected.sort(),
      );
    }),
  );
});

test("a stem needs three Latin letters, and one Chinese character", () => {
  expect(shortestStem(spell(["the quick brown fox jumps over a lazy dog"]))).toBe(3);
  expect(shortestStem(spell(Array.from({ length: 1000 }, (_, index) => String.fromCharCode(0x4e00 + index))))).toBe(1);
});

test("rare runs of a subject and a tense are cut between the two", () => {
  const subjects = ["ni", "tu", "wa", "mu", "ki", "zo"];
  const runs = subjects.flatMap((subject) => ["", "se", "le", "ho", "ge", "be"].map((tense) => subject + tense));
  expect(splitAffixes("tule", learnAffixes(new Map(runs.map((run) => [run, 1]))))).toEqual(["tu", "le"]);
});

test("the parts of a word spell it, and none begins with a mark or half a character", () => {
  const segmenter = new Segmenter({
    prefixes: [
      ["a", 1],
      ["\u0301", 1],
    ],
    suffixes: [
      ["\u093e", 1],
      ["\ud83a", 1],
    ],
  });
  const letters = fc.array(fc.constantFrom("a", "ɛ\u0301\u0304", "क\u093e", "\u{1e922}", "क\u094d\u200d"), {
    minLength: 1,
  });
  fc.assert(
    fc.property(letters, fc.nat(), fc.nat(), (parts, first, second) => {
      const whole = parts.join("");
      const start = first % whole.length;
      const { prefixes, stem, suffixes } = segmenter.cut(whole, start, start + 1 + (second % (whole.length - start)));
      expect([...prefixes, stem, ...suffixes].join("")).toBe(whole);
      for (const part of [...prefixes, stem, ...suffixes]) expect(part).toMatch(/^\p{L}/u);
    }),
  );
});

test("an irregular form joins the word that it resembles in both spelling and meaning", () => {
  const words = ["give", "gave", "gate", "offer"];
  const profiles = {
    starts: Int32Array.of(0, 1, 2, 3, 4),
    columns: Int32Array.of(0, 0, 1, 0),
    values: Float32Array.of(1, 1, 1, 1),
  };
  const found = findIrregular({ words, sizes: [3, 1, 1, 1], counts: [9, 9, 9, 9], profiles, labelCount: 2 });
  expect([...found]).toEqual([0, 0, 2, 3]);
});
