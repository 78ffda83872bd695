import fc from "fast-check";
import { expect, test } from "vitest";
import { Queue } from "../../src/translate/phrases/search/queue.js";
import { countNGrams, END, LanguageModel } from "../../src/translate/phrases/tables/language-model.js";
import { PairTable } from "../../src/translate/phrases/tables/pair-table.js";
import { countOfPhrase, sortSuffixes } from "../../src/translate/phrases/tables/suffix-array.js";

const SIZE = 6;
/** The last symbol is in no text. */
const symbols = fc.array(fc.integer({ min: 1, max: SIZE - 2 }), { minLength: 1, maxLength: 12 });
const texts = fc.array(symbols, { minLength: 1, maxLength: 20 });
const joined = (lines: number[][]) => Int32Array.from(lines.flatMap((line) => [...line, END]));

test("after any history, the probabilities of all symbols sum to one", () => {
  fc.assert(
    fc.property(texts, symbols, fc.integer({ min: 2, max: 5 }), (lines, history, order) => {
      const model = new LanguageModel(countNGrams(joined(lines), SIZE, order));
      model.next = END;
      model.follow(history);
      const state = model.next;
      const total = Array.from({ length: SIZE }, (_, symbol) => Math.exp(model.score(state, symbol)));
      expect(total.reduce((sum, one) => sum + one)).toBeCloseTo(1, 4);
    }),
    { seed: 1 },
  );
});

test("a word that follows many others is likelier in a new place than a commoner one that follows only one", () => {
  const [san, francisco, glasses, ...others] = [1, 2, 3, 4, 5, 6, 7];
  const lines = [...Array(9).fill([san, francisco]), ...others.slice(1).map((word) => [word, glasses]), [others[0]]];
  const model = new LanguageModel(countNGrams(joined(lines), 8, 2));
  expect(model.score(others[0], glasses)).toBeGreaterThan(model.score(others[0], francisco));
  expect(model.score(san, francisco)).toBeGreaterThan(model.score(san, glasses));
});

test("a suffix array counts a phrase as a scan of the lines does", () => {
  fc.assert(
    fc.property(texts, symbols, (lines, drawn) => {
      const phrase = drawn.slice(0, 3);
      const scanned = lines.flatMap((line) =>
        line.filter((_, at) => phrase.every((one, step) => line[at + step] === one)),
      );
      expect(countOfPhrase(sortSuffixes(joined(lines), SIZE), phrase)).toBe(scanned.length);
    }),
    { seed: 1 },
  );
});

test("a table of pairs numbers them as a map would, however far it grows", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer()), { maxLength: 100, size: "max" }),
      (drawn) => {
        const [table, map] = [new PairTable(2), new Map()];
        for (const [first, second] of [...drawn, ...drawn]) {
          expect(table.get(first, second)).toBe(map.get(`${first} ${second}`) ?? -1);
          map.set(`${first} ${second}`, map.get(`${first} ${second}`) ?? map.size);
          expect(table.add(first, second)).toBe(map.get(`${first} ${second}`));
        }
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test("a queue gives its items by falling priority", () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), { maxLength: 1200, size: "max" }), (priorities) => {
      const queue = new Queue();
      for (const [item, priority] of priorities.entries()) queue.push(item, priority);
      expect(priorities.map(() => priorities[queue.pop()])).toEqual(priorities.toSorted((a, b) => b - a));
    }),
    { seed: 1, numRuns: 20 },
  );
});
