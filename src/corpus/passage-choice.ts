/** Choosing a part of a text: books, chapters and verses, or the stories and lines of a text that has no verses. */
import { checkStrings } from "../core/bounds.js";
import { ElakaError } from "../core/errors.js";
import { findBook, unknownBook } from "../scripture/book-names.js";
import { parseReference } from "../scripture/reference.js";
import { bookOf, HIGHEST_NUMBER, type VerseRange, verseId } from "../scripture/verse.js";
import type { Segment, Text } from "./text.js";

export interface PassageChoice {
  /** Books, by code or name. */
  book?: readonly string[];
  /** Such as `MRK`, `Mark 5`, `MRK 5-7` or `MRK 5:3-12`. Without verses: a story, a passage's label, or lines such as `10-20`. */
  passage?: readonly string[];
}

/** A name, and the number or run of numbers after it. */
const NUMBERED = /^(.*?)\s*(\d+)(?:\s*[-–]\s*(\d+))?$/;

function chapterRange(book: number, first: number, last: number): VerseRange {
  const [from, to] = [first, last].map((chapter) => Math.min(chapter, HIGHEST_NUMBER));
  return { first: verseId(book, from, 0), last: verseId(book, to, HIGHEST_NUMBER) };
}

function verseRange(passage: string): VerseRange | undefined {
  const whole = findBook(passage);
  if (whole) return chapterRange(whole, 0, HIGHEST_NUMBER);
  const [, name, first, last = first] = NUMBERED.exec(passage) ?? [];
  const book = name && findBook(name);
  return book ? chapterRange(book, Number(first), Number(last)) : parseReference(passage.replace(/ *([-–]) */g, "$1"));
}

function testOf(passage: string, text: Text): (segment: Segment) => boolean {
  const isNamed = (name: string, { story }: Segment): boolean =>
    [text.name, story].some((own) => own?.toLowerCase() === name.toLowerCase());
  const range = text.versification && verseRange(passage);
  if (range) return ({ first, last }) => first <= range.last && range.first <= last;
  const [, name, first, last = first] = (!text.versification && NUMBERED.exec(passage)) || [];
  return (segment) => {
    if (isNamed(passage, segment) || segment.label.toLowerCase() === passage.toLowerCase()) return true;
    return (!name || isNamed(name, segment)) && Number(first) <= segment.first && segment.first <= Number(last);
  };
}

/** What the user asked for, as she wrote it. Nothing stands for the whole text. */
export function passagesIn({ book = [], passage = [] }: PassageChoice): string[] {
  checkStrings("book", book);
  checkStrings("passage", passage);
  const unknown = book.find((name) => !findBook(name));
  if (unknown !== undefined) throw unknownBook(unknown);
  return [...book, ...passage].map((written) => written.trim().normalize("NFC"));
}

function missing(passage: string, texts: readonly Text[], file: string): ElakaError {
  const [{ versification, segments }] = texts;
  const [start, end] = [segments[0], segments[segments.length - 1]];
  const example = versification ? `${bookOf(start.first)}" or "${start.label}` : `${start.first}-${end.first}`;
  const extent = `It runs from ${start.label} to ${end.label}. Give a passage such as "${example}".`;
  return new ElakaError(`this text has no "${passage}". ${extent}`, { file });
}

/** The chosen part of each text that has any. A passage that none has is refused, under the name `file`. */
export function choosePassages(texts: readonly Text[], choice: PassageChoice, file: string): Text[] {
  const passages = passagesIn(choice);
  if (!passages.length) return [...texts];
  const filled = texts.filter(({ segments }) => segments.length);
  if (!filled.length) throw new ElakaError("there are no verses or lines of text in this.", { file });
  const lacking = passages.find((passage) => !filled.some((text) => text.segments.some(testOf(passage, text))));
  if (lacking !== undefined) throw missing(lacking, filled, file);
  return filled.flatMap((text) => {
    const tests = passages.map((passage) => testOf(passage, text));
    const segments = text.segments.filter((segment) => tests.some((isIn) => isIn(segment)));
    return segments.length ? { ...text, segments } : [];
  });
}
