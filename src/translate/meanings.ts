/** Which words of a project's two languages are negative, and which are numbers. */
import { remembering } from "../core/remembering.js";
import type { Form } from "../lexicon/model.js";
import { lowerCase } from "../text/letter-case.js";
import type { Tokenizer } from "../text/tokenizer.js";
import type { Meaning, Meanings } from "./losses.js";

/** The negative words and the number words of the working language. */
export interface WordLists {
  isNegative(word: string): boolean;
  isNumber(word: string): boolean;
}

const ENGLISH_NEGATION = /^(?:not?|never|cannot|nothing|none|nobody|nowhere|neither|nor|without|unless|lest)$|n['’]t$/;
/** "One" is left out, since it is a pronoun or an article far more often than a number. */
const ENGLISH_NUMBERS = new Set(
  `two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
  third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth`.split(/\s+/),
);

export const ENGLISH_LISTS: WordLists = {
  isNegative: (word) => ENGLISH_NEGATION.test(word),
  isNumber: (word) => ENGLISH_NUMBERS.has(word),
};

/** A word may stand for a number that is a gloss of this confidence, and surely does at the second. */
const [POSSIBLE, SURE] = [0.05, 0.5];

const meaningsBy = (tokenizer: Tokenizer, find: (word: string) => Meaning): Meanings => ({
  tokenizer,
  of: remembering(find),
});

const numbersIn = (text: string, lists: WordLists): string[] => lowerCase(text).split(/[ -]/).filter(lists.isNumber);

export function referenceMeanings(tokenizer: Tokenizer, lists: WordLists): Meanings {
  return meaningsBy(tokenizer, (word) => {
    const numbers = numbersIn(word, lists);
    return { isNegative: lists.isNegative(word), isNumber: numbers.length > 0, numbers };
  });
}

/** The likeliest reading of a word of the text, with its glosses in the working language. */
export type Reading = Pick<Form, "features" | "glosses">;

export function ownMeanings(tokenizer: Tokenizer, lists: WordLists, readingOf: (word: string) => Reading): Meanings {
  return meaningsBy(tokenizer, (word) => {
    const { features, glosses } = readingOf(word);
    const [best = ""] = glosses.flatMap(({ text, confidence }) => (confidence >= SURE ? text : []));
    return {
      isNegative: features.Polarity === "Neg" || lowerCase(best).split(" ").some(lists.isNegative),
      isNumber: numbersIn(best, lists).length > 0,
      numbers: glosses.flatMap(({ text, confidence }) => (confidence >= POSSIBLE ? numbersIn(text, lists) : [])),
    };
  });
}
