import { expect, test } from "vitest";
import { couldSpell, withoutMarks } from "../../src/text/marks.js";
import { opensSentence } from "../../src/text/sentence-start.js";

test.each([
  ["được", "duoc"],
  ["nètso", "netso"],
  ["ٱللهِ", "الله"],
  ["بَيْتِ", "بيت"],
  ["שָׁלוֹם", "שלום"],
  ["ɖɔ̃", "ɖɔ"],
  ["किताब", "किताब"],
  ["한국", "한국"],
])("%s without its optional marks is %s", (word, plain) => {
  expect(withoutMarks(word)).toBe(plain);
  expect(couldSpell(plain, word)).toBe(true);
});

test("a mark that was typed must be there, unless it is a vowel point", () => {
  expect(couldSpell("đuoc", "được")).toBe(true);
  expect(["mà", "ma"].map((word) => couldSpell("má", word))).toEqual([false, false]);
  expect(couldSpell("đi", "di")).toBe(false);
  expect(couldSpell("بَيْت", "بيت")).toBe(true);
});

test("a sentence may begin at the start of a line and after any punctuation but a comma", () => {
  const line = "Then Paul, Silas said: “Go.  Now";
  const opening = [...line.matchAll(/\p{L}+/gu)].filter(({ index }) => opensSentence(line, index));
  expect(opening.map(([word]) => word)).toEqual(["Then", "Go", "Now"]);
  expect(opensSentence("𐐨 𐐀", 3)).toBe(false);
});
