import { expect, test } from "vitest";
import { cellOf } from "../../src/compute/sparse.js";
import { thesaurusOf } from "../../src/glossing/lemmas/thesaurus.js";

const LEMMAS = ["snake", "serpent", "baptize", "baptism", "throne", "throat", "Zerubbabel"];
const { synonyms, derivatives } = thesaurusOf(LEMMAS);
const weight = (table, first, second) => cellOf(table, LEMMAS.indexOf(first), LEMMAS.indexOf(second));

test("the thesaurus relates synonyms and derived words, and no look-alikes", () => {
  expect(weight(synonyms, "serpent", "snake")).toBeGreaterThan(0.5);
  expect(weight(derivatives, "baptize", "baptism")).toBeGreaterThan(0.3);
  expect(weight(synonyms, "throne", "throat") + weight(derivatives, "throne", "throat")).toBe(0);
});

test("a word that the thesaurus lacks has a row with nothing in it", () => {
  expect(synonyms.starts).toHaveLength(LEMMAS.length + 1);
  expect(synonyms.starts.at(-1)).toBe(synonyms.starts.at(-2));
});
