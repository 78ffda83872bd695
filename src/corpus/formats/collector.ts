/** Gathers verses from the marks that every scripture format has: book, chapter, verse, paragraph and text. */
import { ElakaError, located } from "../../core/errors.js";
import { findBook, unknownBook } from "../../scripture/book-names.js";
import { parseNumbers } from "../../scripture/reference.js";
import { type VerseRange, verseId, verseLabel } from "../../scripture/verse.js";
import { type Segment, tidy } from "../text.js";
import { markerKind } from "./markers.js";
import type { Source } from "./reading.js";

interface Piece extends VerseRange {
  text: string;
  line?: number;
  /** Numbered like `1b`, so meant to share its number. */
  isPart: boolean;
}

/** Paratext's codes for front matter, glossaries and the like. */
const PERIPHERAL = /^(?:FRT|INT|BAK|OTH|CNC|GLO|TDX|NDX|XX[A-G])$/i;
const WARNINGS_SHOWN = 3;

export class VerseCollector {
  private readonly pieces: Piece[] = [];
  private warnings = 0;
  private book: number | "peripheral" | undefined;
  private chapter = 1;
  private current: Piece | undefined;
  private hasText = false;
  private inHeading = false;

  constructor(private readonly source: Source) {}

  /** Warns of a fault that costs no text, or little. Only the first few are shown. */
  warn(message: string, line?: number): void {
    if (++this.warnings <= WARNINGS_SHOWN) this.source.onNotice?.(located(message, { file: this.source.file, line }));
  }

  openBook(name: string, line?: number): void {
    this.book = PERIPHERAL.test(name) ? "peripheral" : findBook(name);
    if (!this.book) throw unknownBook(name, { file: this.source.file, line });
    this.chapter = 1;
    this.closeVerse();
  }

  openChapter(number: string, line?: number): void {
    const chapter = parseNumbers(number)?.first;
    if (chapter === undefined && this.book !== "peripheral") {
      throw new ElakaError("this chapter has no number from 0 to 999. Give it one.", { file: this.source.file, line });
    }
    this.chapter = chapter ?? 0;
    this.closeVerse();
  }

  /** Returns whether `number` is a number. If not, what follows stays with the verse before. */
  openVerse(number: string, line?: number): boolean {
    const { book, chapter } = this;
    if (book === "peripheral") return true;
    if (!book) {
      const place = { file: this.source.file, line };
      throw new ElakaError('no book is named before this verse. Start the file with a line such as "\\id MAT".', place);
    }
    const numbers = parseNumbers(number);
    this.paragraph("p");
    if (numbers) {
      const range = { first: verseId(book, chapter, numbers.first), last: verseId(book, chapter, numbers.last) };
      this.openRange(range, number, line);
    } else {
      this.warn("this verse has no number, so its text is joined to the verse before.", line);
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
    this.inHeading = markerKind(style) === "heading" && !(style === "d" && !this.hasText);
    if (this.current) this.current.text += " ";
  }

  add(text: string): void {
    if (!this.current || this.inHeading) return;
    this.current.text += text;
    this.hasText ||= text.trim() !== "";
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
      if (open && first <= open.last) {
        if (!piece.isPart && !previous?.isPart) {
          const label = verseLabel(first, last);
          const fault = label === open.label ? "is given twice" : `overlaps ${open.label}`;
          this.warn(`${label} ${fault}, so the texts are joined.`, line);
        }
        open.last = Math.max(open.last, last);
        open.label = verseLabel(open.first, open.last);
        open.text += ` ${text}`;
      } else {
        segments.push({ label: verseLabel(first, last), first, last, text });
      }
      previous = piece;
    }
    const more = this.warnings - WARNINGS_SHOWN;
    if (more > 0) this.source.onNotice?.(`${this.source.file}: ${more} more such warnings.`);
    return segments;
  }
}
