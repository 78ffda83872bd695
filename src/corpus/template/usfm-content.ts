/** Takes apart what a paragraph of USFM holds: its words, its character styles, and its notes with their own words. */
import { findBook } from "../../scripture/book-names.js";
import { type MarkerKind, standardKind } from "../formats/markers.js";
import {
  breaksIn,
  CALLER,
  LONGEST_MARKER,
  MARKER,
  NOTE,
  PRINTED_NUMBER,
  UNCLOSED_NUMBER,
  withoutAttributes,
} from "../formats/usfm-syntax.js";
import { type Markup, tidy } from "../text.js";
import type { Mark, Part, SourceLine } from "./template.js";

/** A marker with the text up to the next one. */
export interface UsfmToken {
  marker: string;
  isEnd: boolean;
  /** Written with a plus, as a style inside another is. */
  isNested: boolean;
  text: string;
  /** The start of what follows the text. */
  next: string;
}

/** Markup that describes one word of the source, such as its lemma or its sound, and is untrue of any other word. */
const OF_SOURCE_WORDS = /^(?:w[gha]?|rb|pro|ndx|zaln-[se]|k-[se])$/;
/** References, numbers, names of categories and transliterated words. */
const UNTRANSLATED = /^(?:fr|fv|fm|xo|xop|xt|xot|xnt|xdc|rq|ref|ior|va|vp|ca|cat|tl|wl|qac)$/;
/** Each of these ends the part of a note before it. */
const NOTE_PART = /^(?:f(?:r|t|k|qa?|l|w|p|dc)|x(?:op?|ta?|k|q|ot|nt|dc))$/;
/** Such as `Isaiah 7:14` or `1.4-9,14`. The word before the numbers is part of it only if it names a book. */
const REFERENCE = /((?:[1-4] ?)?\p{Lu}\p{L}+\.? )?(\d+[:.]\d+[a-z]?(?:(?:[-–:.]|[,;] ?)\d+[a-z]?)*)/gu;
/** The old form of a figure has seven fields, of which the sixth is the caption. */
const OLD_CAPTION = /^((?:[^|]*\|){5})([^|]*)(\|[^|]*)$/;

/** Gathers a line, and the marks within it. */
class LineBuilder {
  private text = "";
  private readonly marks: Mark[] = [];
  private readonly leading: Part[] = [];

  constructor(private readonly role: SourceLine["role"]) {}

  addWords(words: string): void {
    const space = (): string => (/[^ ]$/.test(this.text) ? " " : "");
    if (/^\s/.test(words)) {
      if (!this.text) (this.marks.at(-1)?.parts ?? this.leading).push(" ");
      this.text += space();
    }
    this.text += tidy(words);
    if (/\s$/.test(words)) this.text += space();
  }

  /** In a heading or a note, references are kept from the translator. */
  add(text: string): void {
    let passed = 0;
    for (const { 0: whole, 1: name, 2: numbers, index } of this.role ? text.matchAll(REFERENCE) : []) {
      const reference = name && findBook(name) ? whole : numbers;
      this.addWords(text.slice(passed, index + whole.length - reference.length));
      passed = index + whole.length;
      this.keep(reference, text.slice(passed));
    }
    this.addWords(text.slice(passed));
  }

  mark(parts: Part[], opens: boolean): void {
    this.marks.push({ at: this.text.length, opens, parts });
  }

  /** Adds what stands among the words as one of them, with the spaces around it. */
  keep(markup: string, following: string): void {
    const before = this.text.endsWith(" ") ? " " : "";
    if (/^[^\s\p{L}\p{N}]/u.test(following)) this.text = this.text.trimEnd();
    this.mark([before + markup + (/^\s/.test(following) ? " " : "")], false);
  }

  finish(): Part[] {
    const [text, { role }] = [this.text.trimEnd(), this];
    const marks = this.marks.map((mark) => ({ ...mark, at: Math.min(mark.at, text.length) }));
    if (/\p{L}/u.test(text)) return [...this.leading, { label: "", role, text, marks }, this.text.slice(text.length)];
    const pieces = marks.flatMap(({ at, parts }, place) => [text.slice(marks[place - 1]?.at ?? 0, at), ...parts]);
    return [...this.leading, ...pieces, this.text.slice(marks.at(-1)?.at ?? 0)];
  }
}

export class UsfmTokens {
  /** The markers that were left out, since they describe the source's words. */
  readonly dropped = new Set<string>();
  private readonly tokens: UsfmToken[];
  private readonly breaks: RegExp;
  private at = 0;
  /** Whether the outermost open style is left out, so that one inside it is no longer nested. */
  private isInDropped = false;

  constructor(private readonly markup: Markup) {
    const usfm = markup.content;
    this.breaks = breaksIn(usfm).breaks;
    this.tokens = Array.from(usfm.matchAll(MARKER), ({ 0: whole, 1: marker, 2: ending, 3: text, index }) => {
      const next = usfm.slice(index + whole.length, index + whole.length + LONGEST_MARKER);
      return { marker: marker.toLowerCase(), isEnd: ending === "*", isNested: whole[1] === "+", text, next };
    });
  }

  kindOf(marker: string): MarkerKind | undefined {
    return this.markup.styles?.get(marker) ?? standardKind(marker);
  }

  take(): UsfmToken | undefined {
    return this.tokens[this.at++];
  }

  /** Whether a token starts a paragraph, a cell, a verse or a chapter. */
  opensBlock({ marker, isEnd }: UsfmToken): boolean {
    const kind = this.kindOf(marker);
    return !isEnd && (kind === "body" || kind === "heading" || /^(?:c|v|esbe?)$/.test(marker));
  }

  /** The next token, unless it is past the end of this paragraph or verse. */
  private peek(ahead = 0): UsfmToken | undefined {
    const token = this.tokens[this.at + ahead];
    return token && !this.opensBlock(token) ? token : undefined;
  }

  private written({ marker, isEnd, isNested }: UsfmToken): string {
    return `\\${isNested && !this.isInDropped ? "+" : ""}${marker}${isEnd ? "*" : " "}`;
  }

  /** `text` and all after it as it stands, up to the end of the paragraph or to a token that `ends` it. */
  untranslated(text: string, ends: (token: UsfmToken) => boolean = () => false): string {
    let kept = text;
    for (let token = this.peek(); token && !ends(token); token = this.peek()) {
      kept += this.written(token) + token.text;
      this.at++;
    }
    return kept.replace(/[\r\n\t]+/g, " ");
  }

  /** Likewise, with its words as a line to translate. */
  translated(text: string, role: SourceLine["role"], ends: (token: UsfmToken) => boolean = () => false): Part[] {
    const line = new LineBuilder(role);
    line.add(text.replace(this.breaks, " "));
    for (let token = this.peek(); token && !ends(token); token = this.peek()) {
      this.at++;
      line.add(this.addMarkup(token, line).replace(this.breaks, " "));
    }
    return line.finish();
  }

  /** Marks a token in `line`, with any after it that it encloses. Returns the words that follow. */
  private addMarkup(token: UsfmToken, line: LineBuilder): string {
    const { marker, isEnd, isNested, text, next } = token;
    const isMilestone = !isEnd && next.startsWith("\\*");
    const words = withoutAttributes(text, isEnd ? "" : marker, next);
    if (OF_SOURCE_WORDS.test(marker)) {
      this.dropped.add(marker.replace(/-[se]$/, ""));
      if (!isNested && !marker.includes("-")) this.isInDropped = !isEnd;
      return !isEnd && this.kindOf(marker) === "aside" ? "" : words;
    }
    if (!marker || (isEnd && NOTE.test(marker))) return words;
    if (isMilestone) {
      line.mark([`\\${marker}${text ? ` ${tidy(text)}` : ""}\\*`], !marker.endsWith("-e"));
      return this.take()?.text ?? "";
    }
    if (!isEnd && NOTE.test(marker)) return this.addNote(token, line);
    if (!isEnd && (UNTRANSLATED.test(marker) || this.kindOf(marker) === "aside")) return this.addWhole(token, line);
    line.mark([this.written(token)], !isEnd);
    if (words === text || !next.startsWith(`\\${isNested ? "+" : ""}${marker}*`)) return words;
    line.add(words);
    line.mark([tidy(text.slice(words.length))], false);
    return "";
  }

  /** Adds a reference, a printed number or a figure, of which only a caption is translated. */
  private addWhole(token: UsfmToken, line: LineBuilder): string {
    const { marker, text } = token;
    const closes = (other: UsfmToken): boolean => other.isEnd && other.marker === marker;
    const [open, close] = [this.written(token), this.written({ ...token, isEnd: true })];
    let ahead = 0;
    for (let other = this.peek(); other && !closes(other) && !NOTE.test(other.marker); other = this.peek(ahead))
      ahead++;
    const end = this.peek(ahead);
    if (!end || !closes(end)) {
      const [own] = (PRINTED_NUMBER.test(marker) && UNCLOSED_NUMBER.exec(text)) || [text];
      line.keep(open + tidy(own) + close, " ");
      return text.slice(own.length);
    }
    const content = this.untranslated(text, closes);
    this.at++;
    const [, before, caption, after] = OLD_CAPTION.exec(content) ?? /^()([^|\\]*)(.*)$/s.exec(content) ?? [];
    if (marker === "fig")
      line.mark([open, before, ...this.translated(caption, "note", () => true), after, close], false);
    else line.keep(open + content + close, end.text);
    return end.text;
  }

  /** A note that is never closed ends where the reader of verses ends it: at the next note, paragraph or verse. */
  private addNote({ marker, text }: UsfmToken, line: LineBuilder): string {
    const [, caller = "+", opening = text] = /^\s*([-+?*](?!\S)|\S{1,3}\s*$)(.*)$/s.exec(text) ?? [];
    const endsNote = (token: UsfmToken): boolean => NOTE.test(token.marker);
    const endsPart = (token: UsfmToken): boolean =>
      endsNote(token) || (NOTE_PART.test(token.marker) && !token.isNested);
    const isCrossReference = marker.endsWith("x");
    const content = (words: string, isKept: boolean): Part[] =>
      isKept ? [this.untranslated(words, endsPart)] : this.translated(words, "note", endsPart);
    const parts = [`\\${marker} ${caller.trim()} `, ...content(opening, isCrossReference)];
    for (let token = this.peek(); token && !endsNote(token); token = this.peek()) {
      this.at++;
      const isKept = token.isEnd ? isCrossReference : UNTRANSLATED.test(token.marker);
      parts.push(this.written(token), ...content(token.text, isKept));
    }
    line.mark([...parts, `\\${marker}*`], false);
    const end = this.peek();
    const hasLooseStar = end && /^\*\s[^\\]*\p{L}/u.test(end.text);
    if (!end || !(end.isEnd || hasLooseStar || !CALLER.test(end.text + end.next))) return "";
    this.at++;
    return end.isEnd ? end.text : ` ${end.text.slice(Number(hasLooseStar))}`;
  }
}
