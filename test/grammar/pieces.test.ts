import fc from "fast-check";
import { expect, test } from "vitest";
import { type Pieces, piecesSharedWith, sharedPieces } from "../../src/grammar/kinship/pieces.js";
import { shortestStem, spell } from "../../src/grammar/kinship/spellings.js";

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
