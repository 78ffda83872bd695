/** A text as every reader returns it. */
import type { ReadOptions } from "../core/read.js";
import { findBookCode, unknownBook } from "../scripture/book-names.js";
import { bookOf } from "../scripture/verse.js";
import type { Versification } from "../scripture/versification.js";
import type { MarkerKind } from "./formats/markers.js";
import type { CarriedTranslation, PassageDetails, TierLayout } from "./interlinear/passage.js";
import type { Sentence } from "./sentence.js";

export interface TextOptions extends ReadOptions {
  /** What tiers or markers of an interlinear text stand for, such as `ft=translation`. Default: proposed, and reported. */
  tier?: readonly string[];
}

/** A verse, a range of verses that share their text, or a line. */
export interface Segment extends PassageDetails {
  /** The file's own reference, such as `MAT 1:2-3`, or the line's number. */
  label: string;
  /** The ids of its first and last verse in the file's own numbering, or twice the line's number from 1. */
  first: number;
  last: number;
  /** NFC, with white space collapsed. Never empty. */
  text: string;
}

/** What a file says about its text. */
export interface About {
  title?: string;
  /** A language tag or an ISO 639-3 code. */
  language?: string;
  /** What the file calls the text, which may be its language: a column's header such as `English`, `sw` or `Text`. */
  languageName?: string;
  credit?: string;
  licence?: string;
}

/** Each fact from the first of these that has it. */
export function firstKnown(...abouts: (About | undefined)[]): About {
  const facts = ["title", "language", "languageName", "credit", "licence"] as const;
  return Object.fromEntries(facts.map((fact) => [fact, abouts.find((about) => about?.[fact])?.[fact]]));
}

/** A file with all its markup, from which a translated or glossed copy can be made. USX and USJ are given as USFM. */
export interface Markup {
  format: "usfm" | "interlinear";
  content: string;
  /** The code of its book, if it has the verses of just one. */
  book?: string;
  /** The markers that its project adds or redefines. */
  styles?: ReadonlyMap<string, MarkerKind>;
}

export interface Text extends About {
  /** The file's name up to the first dot, and after a hyphen the language or column chosen with `#`. */
  name: string;
  /** The path or id under which it was opened. */
  path: string;
  /** In reading order. Empty verses and lines are left out. */
  segments: Segment[];
  /** How the verses are numbered. Absent from a text of plain lines. */
  versification?: Versification;
  /** How many lines a text of plain lines has, empty ones included. */
  lineCount?: number;
  /** The sentences that make up its segments, where the file gives their grammar, as CoNLL-U does. */
  sentences?: Sentence[];
  /** The translations that its segments carry. */
  translations?: CarriedTranslation[];
  /** How the tiers or markers of an interlinear text were read. */
  layout?: TierLayout;
  /** Whether it has a line for every verse, as in the eBible corpus. */
  isVref?: boolean;
  /** Only from `readWithMarkup`. */
  markup?: Markup[];
}

/** In place of a verse's text, as in the eBible corpus, this says that the verse is inside the one before. */
export const RANGE = "<range>";

/** Two spaces, a control character or an unusual space. Looking for these is quicker than replacing them. */
const UNTIDY = /[^ -~¡-\u167f\u1681-\u1fff\u200b-\u2027\u2060-\u2fff\u3001-\ufefe\uff00-\uffff]| {2}/;

/** Normalising a run of marks takes quadratic time, so a long text gets Unicode's stream-safe break after every 30. */
const MARK_RUN = /\p{M}{30}(?=\p{M})/gu;
const LONG_TEXT = 2000;

/** NFC with white space and control characters collapsed to spaces: the form of all text that readers return. */
export function tidy(text: string): string {
  let result = text.trim();
  if (UNTIDY.test(result)) result = result.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, " ").trim();
  if (result.length > LONG_TEXT) result = result.replace(MARK_RUN, "$&\u034f");
  return result.normalize("NFC");
}

/** A passage's label behind the name of its text, unless it starts with that already, as `Pear.001` does. */
export function citation(name: string, label: string): string {
  return label.startsWith(name) && /^[^\p{L}\p{N}]/u.test(label.slice(name.length)) ? label : `${name} ${label}`;
}

/** The text of each segment. */
export function linesOf(text: Text): string[] {
  return text.segments.map((segment) => segment.text);
}

function keepBooks(text: Text, books: readonly string[], listed: boolean): Text {
  const unknown = books.find((book) => !findBookCode(book));
  if (unknown !== undefined) throw unknownBook(unknown);
  const codes = new Set(books.map(findBookCode));
  const isListed = (segment: Segment): boolean => text.versification !== undefined && codes.has(bookOf(segment.first));
  return { ...text, segments: text.segments.filter((segment) => isListed(segment) === listed) };
}

/** Only the verses of these books, given by code or name. Plain lines belong to no book. */
export function onlyBooks(text: Text, books: readonly string[]): Text {
  return keepBooks(text, books, true);
}

export function withoutBooks(text: Text, books: readonly string[]): Text {
  return keepBooks(text, books, false);
}
