import { expect, test } from "vitest";
import { cellOf, sumCells } from "../../src/compute/sparse.js";
import { findDerivatives } from "../../src/glossing/lemmas/derivatives.js";
import { KIND_TRAITS, TRAITS } from "../../src/glossing/lemmas/facts.js";
import { KINDS } from "../../src/glossing/lemmas/lemmas.js";
import { bondsIn, occurrencesIn } from "../../src/glossing/occurrences.js";
import { affixRows, endingColumn, findAffinities, kindsOf } from "../../src/glossing/ranking/affinities.js";
import { findSynonyms } from "../../src/glossing/ranking/associations.js";

const ints = (...values: number[]) => new Int32Array(values);
const floats = (...values: number[]) => new Float32Array(values);
const diagonal = (size: number) => {
  const ids = Int32Array.from(Array(size).keys());
  return sumCells(ids, ids, new Float32Array(size).fill(1), size, size, 1);
};

test("two glosses are synonyms as far as one lexeme is linked to both", () => {
  const synonyms = findSynonyms({ starts: ints(0, 2, 3), columns: ints(0, 1, 2), values: floats(1.5, 2, 9) }, 3);
  expect(cellOf(synonyms, 0, 1)).toBeCloseTo((1.5 / 2) * (2 / 4));
  expect([cellOf(synonyms, 0, 0), cellOf(synonyms, 0, 2)]).toEqual([0, 0]);
});

test("two glosses have one root if their endings alternate elsewhere, and not for beginning alike", () => {
  const texts = "kind kindness dark darkness sick sickness bold boldness king kindle son song".split(" ");
  const derivatives = findDerivatives(texts);
  const trust = (one, other) => cellOf(derivatives, texts.indexOf(one), texts.indexOf(other));
  expect(trust("kindness", "kind")).toBeGreaterThan(0.5);
  expect(trust("kind", "king")).toBe(0);
  expect(trust("son", "song")).toBeLessThan(0.2);
});

test("an affix favours the ending and the word class that its words' glosses have", () => {
  const stems = Array.from({ length: 60 }, (_, number) => `w${number}`);
  const withEndings = (...endings: string[]) => stems.flatMap((stem) => endings.map((ending) => stem + ending));
  const [noun, adverb] = [KINDS.indexOf("noun"), KINDS.indexOf("adverb")];
  const traits = new Float32Array(120 * TRAITS.length);
  for (let lemma = 0; lemma < 120; lemma++)
    traits[lemma * TRAITS.length + KIND_TRAITS + (lemma % 2 ? adverb : noun)] = 1;
  const found = findAffinities(withEndings("ság", "ul"), { texts: withEndings("ness", "ly"), traits }, diagonal(120));
  const affinity = (word, gloss) =>
    affixRows(word).reduce((sum, row) => sum + found.endings[row + endingColumn(gloss)], 0);
  expect(affinity("jóság", "goodness")).toBeGreaterThan(affinity("jóság", "kindly") + 1);
  expect(affinity("rosszul", "badly")).toBeGreaterThan(affinity("rosszul", "badness") + 1);
  const chances = new Float64Array(KINDS.length);
  kindsOf(found, "rosszul", chances);
  expect(chances[adverb]).toBeGreaterThan(0.7);
});

test("words that occur only side by side are bound, and one that roams is not", () => {
  const tokens = ints(0, 1, 2, 0, 1, 3, 0, 1, 4, 2, 5, 2);
  const text = { words: [..."abcdef"], counts: ints(3, 3, 3, 1, 1, 1), tokens, starts: ints(0, 12) };
  const bonds = bondsIn(text, occurrencesIn(text, 6));
  expect([...bonds.subarray(0, 3)]).toEqual([...floats(6 / 10, 6 / 10, 2 / 8)]);
});
