/** Finds infixes that follow a stem's first letter, as Tagalog `-um-` does in `s<um>ulat` beside `sulat`. */
import { canCut } from "../../text/letters.js";

const LENGTHS = [2, 3];
/** So many letters after the infix must show that another form has the same stem. */
const STEM_LETTERS = 3;
/** An infix is in this many lexemes, and in this share of those that have several forms. */
const PRODUCTIVE = { lexemes: 10, share: 0.02 };
/** It follows this many different letters. What follows only a few is a prefix behind a one-letter prefix. */
const FEWEST_ONSETS = 7;

/** Where an infix starts in its word. */
export const INFIX_PLACE = 1;

/** The word without the infix of this length. */
export function withoutInfix(word: string, length: number): string {
  return word.slice(0, INFIX_PLACE) + word.slice(INFIX_PLACE + length);
}

function candidatesIn(word: string, forms: readonly string[]): string[] {
  return LENGTHS.flatMap((length) => {
    const end = INFIX_PLACE + length;
    if (word.length < end + STEM_LETTERS || !canCut(word, INFIX_PLACE) || !canCut(word, end)) return [];
    const stem = withoutInfix(word, length).slice(0, INFIX_PLACE + STEM_LETTERS);
    // A word that repeats its first letters, as `susulat` does, has a prefix instead.
    return !word.includes(stem) && forms.some((form) => form.includes(stem)) ? word.slice(INFIX_PLACE, end) : [];
  });
}

/** `lexemes` holds the ids of each lexeme's words. The result has the infix of each word that has one. */
export function findInfixes(words: readonly string[], lexemes: readonly (readonly number[])[]): Map<number, string> {
  const inflected = lexemes.filter(({ length }) => length > 1);
  const found = new Map<string, { words: number[]; lexemes: Set<number> }>();
  for (const [lexeme, members] of inflected.entries()) {
    const forms = members.map((word) => words[word]);
    for (const word of members) {
      for (const infix of candidatesIn(words[word], forms)) {
        const uses = found.get(infix) ?? { words: [], lexemes: new Set() };
        found.set(infix, uses);
        uses.words.push(word);
        uses.lexemes.add(lexeme);
      }
    }
  }
  const least = Math.max(PRODUCTIVE.lexemes, PRODUCTIVE.share * inflected.length);
  const productive = [...found].filter(
    ([, uses]) => uses.lexemes.size >= least && new Set(uses.words.map((word) => words[word][0])).size >= FEWEST_ONSETS,
  );
  return new Map(productive.flatMap(([infix, uses]) => uses.words.map((word) => [word, infix] as const)));
}
