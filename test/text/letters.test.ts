import fc from "fast-check";
import { expect, test } from "vitest";
import { createAlphabet } from "../../src/text/alphabet.js";
import { directionOf } from "../../src/text/direction.js";
import { editDistance } from "../../src/text/edit-distance.js";
import { capitalized } from "../../src/text/letter-case.js";
import { lettersOf } from "../../src/text/letters.js";

test("a letter keeps its marks and joiners", () => {
  expect(lettersOf("kɛ\u0303\u0301n")).toEqual(["k", "ɛ\u0303\u0301", "n"]);
  expect(lettersOf("श्\u200dवा")).toEqual(["श्\u200d", "वा"]);
  expect(lettersOf("𞤢𞥄𞤣")).toEqual(["𞤢𞥄", "𞤣"]);
});

test("a change of tone marks is one edit", () => {
  expect(editDistance(lettersOf("kɛ\u0303\u0301n"), lettersOf("kɛn"))).toBe(1);
});

test("edit distance equals its recursive definition, cut off at the limit", () => {
  const slow = (a, b) =>
    !a || !b
      ? a.length + b.length
      : Math.min(
          slow(a.slice(1), b) + 1,
          slow(a, b.slice(1)) + 1,
          slow(a.slice(1), b.slice(1)) + Number(a[0] !== b[0]),
        );
  const word = fc.string({ unit: fc.constantFrom(..."abc"), maxLength: 5 });
  const limit = fc.constantFrom(0, 1, 2, Infinity);
  fc.assert(
    fc.property(word, word, limit, (a, b, most) => editDistance(a, b, most) === Math.min(slow(a, b), most + 1)),
  );
});

test("a digraph sorts as one letter", () => {
  const alphabet = createAlphabet("a n ng o z");
  expect(["oa", "nga", "nza", "Na"].sort(alphabet.compare)).toEqual(["Na", "nza", "nga", "oa"]);
  expect(["Nga", "nza", "-óa"].map(alphabet.initial)).toEqual(["ng", "n", "o"]);
});

test.each([
  "Aa Nn NGng Oo Zz",
  "A a N n Ng ng O o Z z",
  "Aa, Nn, Ng ng, Oo, Zz",
  "aA nN ngNg oO zZ",
  "A/a N/n Ng/ng O/o Z/z",
  "A,N,NG,O,Z",
])("the alphabet %s is a n ng o z", (typed) => {
  const alphabet = createAlphabet(typed);
  const words = ["oa", "nga", "za", "nza", "aa", "an"].sort(alphabet.compare);
  expect(words).toEqual(["aa", "an", "nza", "nga", "oa", "za"]);
  expect(words.map(alphabet.initial)).toEqual(["a", "a", "n", "ng", "o", "z"]);
});

test.each(["A Aa B", "A a Aa aa B b", "Aa AAaa Bb"])("the alphabet %s has a long vowel", (typed) => {
  expect(["ba", "aab", "ab"].sort(createAlphabet(typed).compare)).toEqual(["ab", "aab", "ba"]);
});

test.each(["Hh Iı İi Kk", "H I İ K"])("the alphabet %s has the dotless i before the dotted", (typed) => {
  const alphabet = createAlphabet(typed);
  expect(["ki", "İh", "Ik", "hı"].sort(alphabet.compare).map(alphabet.initial)).toEqual(["h", "ı", "i", "k"]);
});

test("a capital goes on the first letter that has one", () => {
  expect(["//gam", "ʼata", "ǂnau", "3rd", "isa"].map((word) => capitalized(word))).toEqual([
    "//Gam",
    "ʼAta",
    "ǂNau",
    "3rd",
    "Isa",
  ]);
  expect(capitalized("isa", true)).toBe("İsa");
});

test("tone only breaks ties, unless the alphabet lists the marked letter", () => {
  expect(["kb", "káz", "ká", "ka"].sort(createAlphabet("A a, B b, K k, Z z").compare)).toEqual([
    "ka",
    "ká",
    "káz",
    "kb",
  ]);
  expect(["äa", "za", "ab"].sort(createAlphabet("abzä").compare)).toEqual(["ab", "za", "äa"]);
});

test("letters outside the alphabet come last, and any apostrophe matches the alphabet's", () => {
  expect(["xa", "ng’a", "oa", "ngo"].sort(createAlphabet("a ng ng' o").compare)).toEqual(["ngo", "ng’a", "oa", "xa"]);
});

test("without an alphabet, accented letters sort with their base", () => {
  const alphabet = createAlphabet();
  expect(["fa", "été", "Da"].sort(alphabet.compare)).toEqual(["Da", "été", "fa"]);
  expect(["Été", "'ata", "йод"].map(alphabet.initial)).toEqual(["e", "a", "й"]);
});

test("Arabic, Hebrew and Adlam run from right to left", () => {
  expect(["في البدء 12", "בראשית (a)", "𞤢𞤣𞤤𞤢𞤥", "maji א", ""].map(directionOf)).toEqual([
    "rtl",
    "rtl",
    "rtl",
    "ltr",
    "ltr",
  ]);
});

test("without an alphabet, a vowel mark makes no initial of its own, and each initial's words stand together", () => {
  const alphabet = createAlphabet();
  const initials = (words) => words.sort(alphabet.compare).map(alphabet.initial).join("");
  expect(initials(["بَيْت", "بِنْت", "باب"])).toBe("ببب");
  expect(initials(["किताब", "कल", "בְּרִית"])).toBe("בकक");
  expect(initials(["ขา", "เก็บ", "กา"])).toBe("กกข");
  expect(initials(["ob", "'ba", "øa", "ab", "oa", "-a"])).toBe("aabooo");
});
