/** Words as letters, so that no stem or edit parts a letter from its marks. */
import { kindAt, kindOf, MARK } from "./characters.js";

/** From here up, a character may be a mark or take two UTF-16 units. */
const BEYOND_PLAIN = /[\u02ff-\uffff]/;

/** Whether each UTF-16 unit of the word is a whole letter, so that `slice` is safe. */
export function isPlain(word: string): boolean {
  return !BEYOND_PLAIN.test(word);
}

/** The word's letters, each with the marks and joiners that follow it. */
export function lettersOf(word: string): string[] {
  if (isPlain(word)) return word.split("");
  const letters: string[] = [];
  for (const character of word) {
    if (letters.length && kindOf(character.codePointAt(0) ?? 0) === MARK) letters[letters.length - 1] += character;
    else letters.push(character);
  }
  return letters;
}

/** Most letters come before it, and so need no table of Unicode, which takes a while to load. */
const FIRST_MARK = 0x300;

/** Whether a cut before `position` keeps every letter with its marks. */
export function canCut(word: string, position: number): boolean {
  if (position === word.length || word.charCodeAt(position) < FIRST_MARK) return true;
  const isSecondHalf = (word.charCodeAt(position) & 0xfc00) === 0xdc00;
  return !isSecondHalf && kindAt(word, position) !== MARK;
}
