/** Which words of a project's two languages are negative, and which are numbers. */
import { remembering } from "../core/remembering.js";
import type { Form } from "../lexicon/model.js";
import { lowerCase } from "../text/letter-case.js";
import type { Tokenizer } from "../text/tokenizer.js";
import type { Meaning, Meanings } from "./losses.js";

/** The negative words and the number words of the working language. */
export interface WordLists {
  isNegative(word: string): boolean;
  /** The cardinal number that a word is, or is the ordinal of. */
  numberOf(word: string): string | undefined;
}

const ENGLISH_NEGATION = /^(?:not?|never|cannot|nothing|none|nobody|nowhere|neither|nor|without|unless|lest)$|n['’]t$/;
/** Each cardinal, with the other words that stand for its number. */
const ENGLISH_NUMBERS = new Map(
  `one two:second:twice:both three:third four:fourth five:fifth six:sixth seven:seventh eight:eighth nine:ninth ten:tenth
  eleven:eleventh twelve:twelfth thirteen fourteen:fourteenth fifteen:fifteenth sixteen seventeen eighteen nineteen twenty
  thirty forty fifty sixty seventy eighty ninety hundred:hundreds thousand:thousands million:millions billion:billions`
    .split(/\s+/)
    .map((row) => row.split(":"))
    .flatMap((words) => words.map((word) => [word, words[0]])),
);
/** These are far more often something else than a number, so a draft may well lack them. */
const ENGLISH_DOUBTFUL = new Set(["one", "second", "both"]);

export const ENGLISH_LISTS: WordLists = {
  isNegative: (word) => ENGLISH_NEGATION.test(word),
  numberOf: (word) => ENGLISH_NUMBERS.get(word),
};

/** A word may stand for a number that is a gloss of this confidence, and surely does at the second. */
const [POSSIBLE, SURE] = [0.05, 0.5];

const meaningsBy = (tokenizer: Tokenizer, find: (word: string) => Meaning): Meanings => ({
  tokenizer,
  of: remembering(find),
});

const numbersIn = (text: string, lists: WordLists): string[] =>
  lowerCase(text)
    .split(/[ -]/)
    .flatMap((word) => lists.numberOf(word) ?? []);

const isSureNumber = (text: string, lists: WordLists): boolean =>
  numbersIn(text, lists).length > 0 && !ENGLISH_DOUBTFUL.has(text);

export function referenceMeanings(tokenizer: Tokenizer, lists: WordLists): Meanings {
  return meaningsBy(tokenizer, (word) => {
    const numbers = numbersIn(word, lists);
    return { isNegative: lists.isNegative(word), isNumber: isSureNumber(word, lists), numbers };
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
      isNumber: isSureNumber(best, lists),
      numbers: glosses.flatMap(({ text, confidence }) => (confidence >= POSSIBLE ? numbersIn(text, lists) : [])),
    };
  });
}
