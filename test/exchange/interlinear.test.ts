import { expect, test } from "vitest";
import { abbreviationsOf } from "../../src/exchange/interlinear/abbreviations.js";
import { formatInterlinearHtml } from "../../src/exchange/interlinear/html.js";
import { formatLatex, latexEscaped } from "../../src/exchange/interlinear/latex.js";

const textOf = (text: string, gloss: string) => {
  const words = [
    { text, cut: text, gloss, morphs: [{ form: text, gloss, type: "stem", joint: "" }], standing: "known" },
  ];
  return { title: "", language: "qaa", glossLanguage: "en", passages: [{ text, words, translations: [] }] };
};

test("a numbered or negated label is explained by its plain one, and a linguist's own is left for her", () => {
  expect(Object.fromEntries(abbreviationsOf(textOf("a", "be.NPST-GEN2-NOM-UNW-1PL")))).toEqual({
    ...{ 1: "first person", GEN2: "genitive 2", NOM: "nominative", NPST: "non-past", PL: "plural", UNW: "" },
  });
});

test("the words of an Arabic example run from the right, and its glosses from the left", () => {
  const html = [...formatInterlinearHtml(textOf("كتاب", "book?"))].join("");
  expect(html).toMatch(/<table dir="rtl".*<span dir="ltr">book\?<\/span>/s);
});

test("LaTeX gets curly quotation marks for straight ones", () => {
  expect(latexEscaped('"Go," he said ("now").')).toBe("“Go,” he said (“now”).");
});

test("punctuation that a file holds as a word is printed with the word that it touches", () => {
  const text = textOf("fisi", "hyena");
  const [word] = text.passages[0].words;
  const sign = (text: string) => ({ ...word, text, morphs: [] });
  Object.assign(text.passages[0], { text: "«fisi» fisi !", words: [sign("«"), word, sign("»"), word, sign("!")] });
  expect([...formatLatex(text)].join("")).toMatch(/glll «fisi» fisi !\S+\s+fisi fisi \{\}\S+\s+hyena hyena \{\}/);
  expect([...formatInterlinearHtml(text)].join("")).toContain(">«fisi»<");
});
