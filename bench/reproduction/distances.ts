/** How often the three distance properties of Östling's (2018) slides hold. */
import { dot, matrixOf, normalizeRows, rowOf } from "../../src/compute/matrix.js";
import { nearest } from "../../src/compute/nearest.js";
import { Random } from "../../src/core/random.js";
import { foldInflection, type TestWord } from "../../src/score/dictionary.js";
import type { WordVectors } from "../../src/vectors/word-vectors.js";
import { commonestGloss, percent, type Row } from "./testing.js";

/**
 * Each test word is a "Hund", and its commonest gloss a "dog". The nearest other such gloss is its "cat", and a random
 * one its "apple". The first property is asked of the foreign words, as the English vectors are given.
 */
export function distanceProperties(vectors: WordVectors, english: WordVectors, test: readonly TestWord[]): Row {
  const byStem = new Map<string, { gloss: number; word: number }>();
  for (const entry of test) {
    const [word, gloss] = [vectors.rowOf(entry.word), english.rowOf(commonestGloss(entry, english) ?? "")];
    if (word !== undefined && gloss !== undefined) byStem.set(foldInflection(english.words[gloss]), { gloss, word });
  }
  const pairs = [...byStem.values()];
  const glosses = normalizeRows(matrixOf(pairs.map(({ gloss }) => rowOf(english.matrix, gloss))));
  const words = normalizeRows(matrixOf(pairs.map(({ word }) => rowOf(vectors.matrix, word))));
  const { indices } = nearest(glosses, glosses, 2);
  const random = new Random(1);
  const outcomes = pairs.map((_, pair) => {
    const [dog, hund] = [rowOf(glosses, pair), rowOf(words, pair)];
    const [cat, katze] = [glosses, words].map((side) => rowOf(side, indices[2 * pair + 1]));
    const apfel = rowOf(words, random.below(pairs.length));
    return [dot(hund, katze) > dot(hund, apfel), dot(dog, hund) > dot(dog, katze), dot(dog, hund) > dot(dog, cat)];
  });
  const share = (property: number): string =>
    percent((100 * outcomes.filter((holds) => holds[property]).length) / pairs.length);
  return {
    "d(Hund, Katze) < d(Hund, Apfel)": share(0),
    "d(dog, Hund) < d(dog, Katze)": share(1),
    "d(dog, Hund) < d(dog, cat)": share(2),
  };
}
