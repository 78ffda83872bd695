/** USFM, the markup of Paratext's files. */
import { findBookCode } from "../../scripture/book-names.js";
import { bookMentionedIn, bookOfFile, isPeripheral } from "./book-files.js";
import { VerseCollector } from "./collector.js";
import type { MarkerKind } from "./markers.js";
import type { Source, TextContent } from "./reading.js";
import {
  breaksIn,
  CALLER,
  idIn,
  LONGEST_MARKER,
  MARKER,
  NOTE,
  PRINTED_NUMBER,
  splitNumber,
  UNCLOSED_NUMBER,
  withoutAttributes,
} from "./usfm-syntax.js";
import { quoted } from "./warnings.js";

/** Headings and remarks that may stand inside a verse, and are one line long. */
const ONE_LINE = /^(?:m?s|[ms]?r|sp|d|qa|rem|id)\d?$/;
/** A verse's marker with a slip in it, such as `/v 2` or `\ v 2`. */
const MISTYPED_VERSE = /(?:[/|]|^\\ )v ?\p{Nd}+(?!\S)/u;

/** A note, figure, sidebar or printed number that has not been closed yet. */
interface Aside {
  marker: string;
  line: number;
  /** The latest aside that was opened inside this one. */
  inner?: string;
  /** The text after its latest marker, which is where a verse would go on. */
  text: string;
}

/** Line numbers for offsets that come in order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  const end = text.includes("\n") ? "\n" : "\r";
  let next = text.indexOf(end);
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf(end, next + 1)) line++;
    return line;
  };
}

class UsfmReader {
  readonly verses: VerseCollector;
  private aside: Aside | undefined;
  /** The book that the first `\id` should name, until that has been seen. */
  private expected: string | undefined;
  /** The book that a wrong `\id` stands for, in case it is repeated. */
  private readonly corrected = new Map<string, string>();
  private readonly unknownMarkers = new Set<string>();
  /** The line of the open heading, if it should be one line long and nothing below it has been named yet. */
  private headingLine: number | undefined;

  /** `breaks` finds the hard spaces and optional line breaks. */
  constructor(
    private readonly source: Source,
    private readonly breaks: RegExp,
  ) {
    this.verses = new VerseCollector(source);
    this.expected = source.book ?? bookOfFile(source.file);
  }

  /** For a file that has verses before any `\id`. */
  openBookByName(): void {
    const book = this.expected ?? bookMentionedIn(this.source.file);
    this.expected = undefined;
    if (!book) return;
    this.verses.openBook(book);
    this.verses.warn("no \\id names the book,", `so it is read as ${book}, after the file's name.`);
  }

  /** Paratext knows a book by its file's name. Outside a project, the name counts only where `\id` is no book. */
  private openBook(id: string, line: number): void {
    const [named, identified] = [this.expected, isPeripheral(id) ? id.toUpperCase() : findBookCode(id)];
    this.expected = undefined;
    if (named && (this.source.book || !identified)) this.corrected.set(id, named);
    const book = this.corrected.get(id) ?? id;
    if (named && named !== identified) {
      const fault = `contradicts the file's name, which says ${named}. It is read as ${book}; mend whichever is wrong.`;
      this.verses.warn(`\\id ${quoted(id)}`, fault, line);
    }
    this.verses.openBook(book, line);
  }

  /** Ends an aside at a verse, a paragraph or the file's end. Nothing tells where its own text stopped. */
  abandonAside(): void {
    if (!this.aside) return;
    const { marker, text, line } = this.aside;
    this.aside = undefined;
    if (!this.verses.isInVerse) return;
    const outcome = this.source.keepsMarkup ? "runs" : "is left out";
    const fault = `is never closed, so it ${outcome} up to the next verse or paragraph. Close it where it ends.`;
    this.verses.warn(`\\${marker} with ${quoted(text)}`, fault, line);
  }

  private close(marker: string): void {
    const open = this.aside?.marker;
    // A note that ends with another kind's marker, as in `\x ... \f*`, has still ended.
    const isMismatched = NOTE.test(marker) && NOTE.test(open ?? "") && marker !== this.aside?.inner;
    if (marker === open || marker === "esbe" || isMismatched) this.aside = undefined;
  }

  /** Returns what there is of the verse in `text`. */
  private openAside(marker: string, text: string, line: number, next: string): string {
    if (this.aside?.marker === marker && NOTE.test(marker)) {
      const hasLooseStar = /^\*\s[^\\]*\p{L}/u.test(text);
      if (hasLooseStar || !CALLER.test(text + next)) {
        this.aside = undefined;
        this.verses.warn(`\\${marker}`, "has no caller, so it is read as the end of the note. Add its *.", line);
        return ` ${text.slice(Number(hasLooseStar))}`;
      }
      this.abandonAside();
    }
    const isClosed = next.startsWith(`\\${marker}*`) || next.startsWith("\\+");
    if (!this.aside && PRINTED_NUMBER.test(marker) && !isClosed) {
      this.verses.warn(`\\${marker}`, "is never closed, so only the number after it is left out.", line);
      return text.replace(UNCLOSED_NUMBER, "");
    }
    if (this.aside) this.aside.inner = marker;
    this.aside ??= { marker, line, text };
    return text;
  }

  private openParagraph(marker: string, text: string, line: number): void {
    this.abandonAside();
    this.verses.paragraph(marker);
    this.headingLine = ONE_LINE.test(marker) && text.trim() ? line : undefined;
  }

  /** Names words of a verse that may be lost: those below a heading, and those after a mistyped `\v`. */
  private checkWords(words: string, line: number): void {
    const { verses, headingLine } = this;
    if (!verses.isInVerse) return;
    if (!verses.isInHeading) {
      const slip = MISTYPED_VERSE.exec(words);
      if (slip) verses.warn(quoted(slip[0]), "is read as part of the verse. If it starts another, write \\v.", line);
    } else if (headingLine !== undefined) {
      const below = line > headingLine ? words : words.replace(/^\s*\S[^\r\n]*/, "");
      if (!/\p{L}/u.test(below)) return;
      const fault = "is left out with the heading above it. If it is part of the verse, put \\p before it.";
      verses.warn(quoted(below), fault, headingLine + 1);
      this.headingLine = undefined;
    }
  }

  private checkKnown(marker: string, words: string, line: number): void {
    if (!marker || this.aside || this.unknownMarkers.has(marker) || /-[se]$/.test(marker)) return;
    if (!this.verses.isInVerse || this.verses.isInHeading || !/\p{L}/u.test(words)) return;
    this.unknownMarkers.add(marker);
    const fault = "is not a marker of USFM or of the project's custom.sty, so the text after it counts as verse text.";
    this.verses.warn(`\\${marker}`, fault, line);
  }

  /** Acts on an opening marker, and returns the text after it without a verse's or chapter's number. */
  private open(marker: string, text: string, line: number, next: string): string {
    const { verses } = this;
    if (marker === "v" || marker === "c") {
      this.abandonAside();
      const [number, rest] = splitNumber(text);
      if (marker === "c") verses.openChapter(number, line);
      return marker === "c" || verses.openVerse(number, line) ? rest : text;
    }
    const kind: MarkerKind | undefined = verses.kindOf(marker);
    if (kind === "aside") return this.openAside(marker, text, line, next);
    if (!kind) this.checkKnown(marker, withoutAttributes(text, marker, next), line);
    else if (kind !== "inline" && (marker === "id" || this.aside?.marker !== "esb"))
      this.openParagraph(marker, text, line);
    if (marker === "id") {
      this.openBook(idIn(text), line);
      verses.paragraph(marker);
    }
    return text;
  }

  /** `next` is the start of what follows the text. */
  read(marker: string, ending: string, following: string, line: number, next: string): void {
    const isEnd = ending === "*" || marker === "esbe";
    if (isEnd) this.close(marker);
    const text = isEnd ? following : this.open(marker, following, line, next);
    if (!text) return;
    if (this.aside) {
      if (text.trim()) this.aside.text = text;
      return;
    }
    const words = withoutAttributes(text, isEnd ? "" : marker, next).replace(this.breaks, " ");
    this.checkWords(marker ? words : `\\${ending}${words}`, line);
    this.verses.add(words, line);
  }
}

export function readUsfm(usfm: string, source: Source): TextContent {
  const id = /\\id(?!\w)([^\\]*)/i.exec(usfm);
  const firstVerse = usfm.search(/\\v\s*\p{Nd}/iu);
  // Notes and front matter have ids of people's own making, and no verses.
  if (firstVerse < 0 && !findBookCode(idIn(id?.[1] ?? ""))) return { segments: [] };
  const { breaks, click } = breaksIn(usfm);
  const reader = new UsfmReader(source, breaks);
  if (click) {
    const fault = "shows that // is a letter here. Where it is a line break, put a space after it.";
    reader.verses.warn(quoted(click[0]), fault, lineCounter(usfm)(click.index));
  }
  if (!id || (firstVerse >= 0 && firstVerse < id.index)) reader.openBookByName();
  const lineAt = lineCounter(usfm);
  const markers = new RegExp(MARKER);
  for (let match = markers.exec(usfm); match; match = markers.exec(usfm)) {
    const next = usfm.slice(markers.lastIndex, markers.lastIndex + LONGEST_MARKER);
    reader.read(match[1].toLowerCase(), match[2], match[3], lineAt(match.index), next);
  }
  reader.abandonAside();
  return { segments: reader.verses.finish() };
}
