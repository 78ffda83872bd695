/** Reading verse numbers and references as files write them. */
import type { Place } from "../core/errors.js";
import { findBook, unknownBook } from "./book-names.js";
import { BOOKS, HIGHEST_NUMBER, type VerseRange, verseId } from "./verse.js";

const VERSES = String.raw`\d{1,3}[a-z]?(?:[-–,]\d{1,3}[a-z]?){0,20}`;
/** `MAT 1:2-3`, `1 John 2.4a`, `Matt.1.2`, `MAT-1-2`, `MAT 1 2`, `Mt 1v2` or `MAT 1:25-2:1`, at the start of a text. */
const REFERENCE = new RegExp(
  String.raw`^((?:\d\.? ?)?[a-zà-ÿ][a-zà-ÿ\d ]{0,25}?)[-._ ]{0,2}(\d{1,3})(?: ?[:._,v] ?|(?<=-\d+)-|(?<= \d+) (?!\d+[:.]\d))(?:(\d{1,3})[-–](\d{1,3})[:.](\d{1,3})|(${VERSES}))(?![\da-z])`,
  "i",
);
/** Mayer and Cysouw's ids, which a spreadsheet may have robbed of their first zero, or the same as `43:001:001`. */
const NUMERIC = /^\d\d?(?:\d{6}|(?::\d{3}){2})(?!\w)/;

/** Digits of any script as ASCII. Unicode keeps each script's ten together, from zero up. */
export function withAsciiDigits(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(/[\u200e\u200f]/g, "").replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}

/** The lowest and highest number in `3`, `1a`, `1-2` or `4b,5`. */
export function parseNumbers(written: string): VerseRange | undefined {
  if (/^\d{1,3}$/.test(written)) return { first: Number(written), last: Number(written) };
  const text = withAsciiDigits(written.trim());
  if (!/^\d/.test(text) || text.length > 100) return undefined;
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const last = Math.max(...numbers);
  return last > HIGHEST_NUMBER ? undefined : { first: Math.min(...numbers), last };
}

export interface Reference extends VerseRange {
  /** How many characters it takes. */
  length: number;
}

/** The reference with which `text` starts. */
export function leadingReference(text: string): Reference | undefined {
  const numeric = NUMERIC.exec(text)?.[0];
  if (numeric) {
    const id = Number(numeric.replaceAll(":", ""));
    const isVerse = id > 1_000_000 && id < verseId(BOOKS.length + 1, 0, 0) && id % 1_000_000 > 1000;
    return isVerse ? { first: id, last: id, length: numeric.length } : undefined;
  }
  const match = REFERENCE.exec(text);
  const book = match && findBook(match[1]);
  if (!match || !book) return undefined;
  const [{ length }, , chapter, firstVerse, lastChapter = chapter, lastVerse, verses] = match;
  const { first, last } = parseNumbers(verses ?? "") ?? { first: Number(firstVerse), last: Number(lastVerse) };
  const range = { first: verseId(book, Number(chapter), first), last: verseId(book, Number(lastChapter), last) };
  return range.first <= range.last ? { ...range, length } : undefined;
}

/** The verses that `text` names, if it is a reference and nothing else. */
export function parseReference(text: string): VerseRange | undefined {
  const reference = leadingReference(text);
  return reference?.length === text.length ? reference : undefined;
}

/** The name in a text such as `Ovaroma 1:1`, whether or not it is a known book's. */
export function bookNameIn(text: string): string | undefined {
  return /^((?:\d\.? ?)?\p{L}[\p{L}\p{M}. ]{0,30}) \d+:\d+$/u.exec(text)?.[1];
}

/** Refuses what would be a reference if its book were known. */
export function checkBookIn(text: string, place: Place): void {
  const name = bookNameIn(text);
  if (name !== undefined && !findBook(name)) throw unknownBook(name, place);
}
