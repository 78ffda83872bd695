/** Gathers verses from the marks that every scripture format has: book, chapter, verse, paragraph and text. */
import { ElakaError } from "../../core/errors.js";
import { findBook, unknownBook } from "../../scripture/book-names.js";
import { parseNumbers } from "../../scripture/reference.js";
import { bookOf, chapterId, type VerseRange, verseId, verseLabel, verseOf } from "../../scripture/verse.js";
import { RANGE, type Segment, tidy } from "../text.js";
import { isPeripheral } from "./book-files.js";
import { type MarkerKind, standardKind } from "./markers.js";
import type { Source } from "./reading.js";
import { quoted, Warnings } from "./warnings.js";

interface Piece extends VerseRange {
  text: string;
  line?: number;
  /** Numbered like `1b`, so meant to share its number. */
  isPart: boolean;
}

/** Whether a verse comes straight after another, as far as their numbers show. */
function follows(id: number, before: number): boolean {
  return id <= before + 1 || (verseOf(id) === 1 && chapterId(id) === chapterId(before) + 1000);
}

export class VerseCollector {
  private readonly pieces: Piece[] = [];
  private readonly warnings: Warnings;
  private book: number | "peripheral" | undefined;
  /** The code of a peripheral book, until its verses have been reported. */
  private unreported: string | undefined;
  /** Each book's latest chapter, since a file may name a book again. */
  private readonly chapters = new Map<typeof this.book, number>();
  private current: Piece | undefined;
  private hasText = false;
  private inHeading = false;
  /** Whether text outside a verse is worth a warning. Before a book's first chapter it is an introduction. */
  private expectsVerse = false;

  constructor(private readonly source: Source) {
    this.warnings = new Warnings(source);
  }

  get isInVerse(): boolean {
    return this.current !== undefined;
  }

  get isInHeading(): boolean {
    return this.inHeading;
  }

  /** Names what is left out or doubtful, once the file is read. */
  warn(subject: string, fault: string, line?: number): void {
    this.warnings.add(subject, fault, line);
  }

  /** The kind of a marker in this project. Nothing for one that no stylesheet defines, whose text stays. */
  kindOf(marker: string): MarkerKind | undefined {
    return this.source.styles?.get(marker) ?? standardKind(marker);
  }

  /** Naming the open book again changes nothing. */
  openBook(name: string, line?: number): void {
    const book = isPeripheral(name) ? "peripheral" : findBook(name);
    if (!book) throw unknownBook(name, { file: this.source.file, line });
    this.unreported = book === "peripheral" ? name : undefined;
    if (book === this.book) return;
    this.book = book;
    this.closeChapter();
  }

  openChapter(number: string, line?: number): void {
    const chapter = parseNumbers(number)?.first;
    if (chapter === undefined && this.book !== "peripheral") {
      throw new ElakaError("this chapter has no number from 0 to 999. Give it one.", { file: this.source.file, line });
    }
    this.chapters.set(this.book, chapter ?? 0);
    this.enterChapter();
  }

  /** Starts a chapter whose verses carry their whole references. */
  enterChapter(): void {
    this.closeVerse();
    this.inHeading = false;
    this.expectsVerse = this.book !== "peripheral";
  }

  closeChapter(): void {
    this.closeVerse();
    this.expectsVerse = false;
  }

  /** Returns whether `number` is a number. If not, what follows stays with the verse before. */
  openVerse(number: string, line?: number): boolean {
    const { book } = this;
    if (book === "peripheral") {
      if (this.unreported) this.warn(this.unreported, "is no book of scripture, so its verses are left out.", line);
      this.unreported = undefined;
      return true;
    }
    if (!book) {
      const place = { file: this.source.file, line };
      throw new ElakaError('no book is named before this verse. Start the file with a line such as "\\id MAT".', place);
    }
    const chapter = this.chapters.get(book) ?? 1;
    const numbers = parseNumbers(number);
    this.paragraph("p");
    if (numbers) {
      const range = { first: verseId(book, chapter, numbers.first), last: verseId(book, chapter, numbers.last) };
      this.openRange(range, number, line);
    } else {
      const outcome = this.current ? "joined to the verse before" : "left out";
      this.warn("this verse", `has no number, so its text is ${outcome}.`, line);
    }
    return numbers !== undefined;
  }

  /** Opens verses whose reference is `written` in the file. */
  openRange({ first, last }: VerseRange, written: string, line?: number): void {
    this.current = { first, last, text: "", line, isPart: /\d[a-z](?:$|[-–,])/i.test(written) };
    this.pieces.push(this.current);
    this.hasText = false;
    this.inHeading = false;
  }

  closeVerse(): void {
    this.current = undefined;
  }

  /** Starts a paragraph of a USFM style. A psalm's title is verse text only where it has a verse number to itself. */
  paragraph(style: string): void {
    this.inHeading = this.kindOf(style) === "heading" && !(style === "d" && this.current && !this.hasText);
    if (this.current) this.current.text += " ";
  }

  add(text: string, line?: number): void {
    if (this.inHeading) return;
    if (this.current) {
      this.current.text += text;
      this.hasText ||= text.trim() !== "";
    } else if (this.expectsVerse && /\p{L}/u.test(text)) {
      const outcome = this.source.keepsMarkup ? "only a draft in USFM has it" : "it is left out";
      this.warn(quoted(text), `is in no verse, so ${outcome}.`, line);
    }
  }

  /** Makes the verses of a `<range>` part of the segment before them. */
  private extend(open: Segment | undefined, { first, last, line }: Piece): void {
    if (open && bookOf(open.last) === bookOf(first) && follows(first, open.last)) {
      open.last = Math.max(open.last, last);
      open.label = verseLabel(open.first, open.last);
    } else {
      this.warn(verseLabel(first, last), `is a ${RANGE} with no verse before it, so it is left out.`, line);
    }
  }

  /** The verses in order. Parts of a verse are joined, and so are verses that overlap. */
  finish(): Segment[] {
    const segments: Segment[] = [];
    let previous: Piece | undefined;
    for (const piece of this.pieces.sort((a, b) => a.first - b.first)) {
      const { first, last, line } = piece;
      const text = tidy(piece.text);
      if (!text) continue;
      const open = segments.at(-1);
      if (text === RANGE) {
        this.extend(open, piece);
      } else if (open && first <= open.last) {
        if (!piece.isPart && !previous?.isPart) {
          const label = verseLabel(first, last);
          const subject = `${label} ${label === open.label ? "is given twice" : `overlaps ${open.label}`},`;
          this.warn(subject, "so the texts are joined.", line);
        }
        open.last = Math.max(open.last, last);
        open.label = verseLabel(open.first, open.last);
        open.text += ` ${text}`;
      } else {
        segments.push({ label: verseLabel(first, last), first, last, text });
      }
      previous = piece;
    }
    this.warnings.report();
    return segments;
  }
}
