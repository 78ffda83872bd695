/** Lexemes of several words. One occurs wherever a run of tokens spells it, with no punctuation inside. */
import type { Token } from "../text/tokenizer.js";

export type Word = Pick<Token, "word" | "start" | "end">;

const BLANK = /^[\s-]*$/;

export function isPhrase(word: string): boolean {
  return word.includes(" ");
}

/** Whether the tokens of `text` from `first` on spell `words`. */
export function spellsAt(text: string, tokens: readonly Word[], first: number, words: readonly string[]): boolean {
  return words.every((word, offset) => {
    const token = tokens.at(first + offset);
    return token?.word === word && (!offset || BLANK.test(text.slice(tokens[first + offset - 1].end, token.start)));
  });
}

/** The first token of each run that spells `words`. */
export function runsIn(text: string, tokens: readonly Word[], words: readonly string[]): number[] {
  return [...tokens.keys()].filter((first) => spellsAt(text, tokens, first, words));
}
