import { expect, test } from "vitest";
import { cellOf, sumCells } from "../../src/compute/sparse.js";
import { affixRows, endingColumn, findAffinities, findSynonyms } from "../../src/glossing/evidence/associations.js";
import { Evidence } from "../../src/glossing/evidence/evidence.js";
import { Vocabulary } from "../../src/glossing/evidence/links.js";
import { bondsIn, occurrencesIn } from "../../src/glossing/evidence/occurrences.js";
import { findPreferences } from "../../src/glossing/evidence/preferences.js";
import { Ranker } from "../../src/glossing/ranking/ranking.js";
import { signaturesOf } from "../../src/text/likeness.js";

const ints = (...values: number[]) => new Int32Array(values);
const floats = (...values: number[]) => new Float32Array(values);
const diagonal = (size: number) => {
  const ids = Int32Array.from(Array(size).keys());
  return sumCells(ids, ids, new Float32Array(size).fill(1), size, size, 1);
};

test("two glosses are synonyms as far as one family is linked to both", () => {
  const synonyms = findSynonyms(ints(0, 1, 2), ints(0, 0, 1), floats(1.5, 2, 9), 3, 2);
  expect(cellOf(synonyms, 0, 1)).toBeCloseTo((1.5 / 2) * (2 / 4));
  expect([cellOf(synonyms, 0, 0), cellOf(synonyms, 0, 2)]).toEqual([0, 0]);
});

test("an affix favours the ending that its words' glosses have", () => {
  const stems = Array.from({ length: 60 }, (_, number) => `w${number}`);
  const withEndings = (...endings: string[]) => endings.flatMap((ending) => stems.map((stem) => stem + ending));
  const table = findAffinities(withEndings("ság", "ul"), withEndings("ness", "ly"), diagonal(120));
  const affinity = (word, gloss) => affixRows(word).reduce((sum, row) => sum + table[row + endingColumn(gloss)], 0);
  expect(affinity("jóság", "goodness")).toBeGreaterThan(affinity("jóság", "kindly") + 1);
  expect(affinity("rosszul", "badly")).toBeGreaterThan(affinity("rosszul", "badness") + 1);
});

test("words that occur only side by side are bound, and one that roams is not", () => {
  const tokens = ints(0, 1, 2, 0, 1, 3, 0, 1, 4, 2, 5, 2);
  const text = { words: [..."abcdef"], counts: ints(3, 3, 3, 1, 1, 1), tokens, starts: ints(0, 12) };
  const bonds = bondsIn(text, occurrencesIn(text, 6));
  expect([...bonds.subarray(0, 3)]).toEqual([...floats(6 / 10, 6 / 10, 2 / 8)]);
});

test("a gloss that a person put in the machine's place overtakes it for another word", () => {
  const texts = ["torrent", "river"];
  const vocabulary = new Vocabulary();
  for (const text of texts) vocabulary.add(text);
  const [counts, linked, spreads, sizes] = [20, 20, 3, 2].map((value) => floats(value, value));
  const lemmas = { texts, counts, linked, spreads, sizes, names: ints(0, 0), lemmaOf: ints(0, 1), bases: ints(0, 1) };
  const [starts, columns, values] = [ints(0, 2), ints(0, 1), floats(3, 3)];
  const links = { starts, columns, values, heads: values, observed: floats(3, 0), rows: ints(0, 0), trials: floats(6) };
  const best = (origin) => {
    const hints = new Map([[0, [{ word: "mto", gloss: "river", belief: 1, origin }]]]);
    const synonyms = sumCells(ints(), ints(), floats(), 2, 2, 1);
    const affinities = findAffinities([], texts, sumCells(ints(), ints(), floats(), 0, 2, 1));
    const preferences = findPreferences(hints, links, vocabulary, lemmas);
    const associations = { synonyms, affinities, signatures: signaturesOf(texts), ...preferences };
    const evidence = new Evidence(2);
    evidence.reset("kijito", false, 8);
    for (const tally of [evidence.links, evidence.heads, evidence.plainHeads]) {
      tally.add(0, 6);
      tally.add(1, 2);
    }
    return texts[new Ranker(lemmas, associations).best(evidence, 1)[0].lemma];
  };
  expect([best("sister language"), best("decision")]).toEqual(["torrent", "river"]);
});
