/** The words of a free translation, and which of them a gloss repeats. */
import { isCapitalized, lowerCase } from "../../text/letter-case.js";
import { unaccented } from "../../text/likeness.js";
import { opensSentence } from "../../text/sentence-start.js";
import { isLexical } from "./sentence.js";

export interface TranslationWord {
  text: string;
  lower: string;
  /** Without accents too. */
  plain: string;
  /** `opening` is a capital that only the start of a sentence may explain. */
  capital: "none" | "opening" | "inside";
}

export const plainOf = (text: string): string => unaccented(lowerCase(text));

export function translationWord(text: string, capital: TranslationWord["capital"] = "none"): TranslationWord {
  return { text, lower: lowerCase(text), plain: plainOf(text), capital };
}

export function translationWords(translation: string): TranslationWord[] {
  const line = translation.normalize("NFC");
  return Array.from(line.matchAll(/[\p{L}\p{M}\p{N}]+/gu), ({ 0: text, index }) =>
    translationWord(text, !isCapitalized(text) ? "none" : opensSentence(line, index) ? "opening" : "inside"),
  );
}

export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Whether `word` looks like an inflection of `lemma`: they differ only in a short ending. */
export function isInflectionOf(word: string, lemma: string): boolean {
  if (word[0] !== lemma[0]) return false;
  const shared = sharedStart(word, lemma);
  return (
    word === lemma || (shared >= 3 && lemma.length - shared <= Math.min(2, shared - 2) && word.length - shared <= 5)
  );
}

/** The words of a gloss such as `go.out` or `él/ella`, without its labels. Short words count only if there is no other. */
export function wordsOfGloss(gloss: string): string[] {
  const words = gloss
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => isLexical(word) || word === "I")
    .map(plainOf);
  return words.some(({ length }) => length > 2) ? words.filter(({ length }) => length > 2) : words;
}

/** How much of a gloss the translation repeats, from 0 to 1, and at which of its words. */
export function echoOf(
  glossWords: readonly string[],
  words: readonly TranslationWord[],
): { share: number; places: number[] } {
  const places: number[] = [];
  let share = 0;
  for (const lemma of glossWords) {
    let best = 0;
    for (let place = 0; place < words.length; place++) {
      const { plain } = words[place];
      if (!isInflectionOf(plain, lemma)) continue;
      places.push(place);
      best = Math.max(best, plain.startsWith(lemma) ? 1 : 0.7);
    }
    share += best / glossWords.length;
  }
  return { share, places };
}
