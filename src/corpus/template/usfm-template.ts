/** Takes USFM apart for translation, book by book, and keeps the chosen verses with all that belongs to them. */
import { findBookCode } from "../../scripture/book-names.js";
import { parseNumbers } from "../../scripture/reference.js";
import { bookNumber, chapterId, type VerseRange, verseId, verseLabel } from "../../scripture/verse.js";
import { standardKind } from "../formats/markers.js";
import { idIn, splitNumber } from "../formats/usfm-syntax.js";
import type { Markup } from "../text.js";
import { asUsfmText, linesInParts, type Part, type Template } from "./template.js";
import { type UsfmToken, UsfmTokens } from "./usfm-content.js";

/** Ids, remarks, lists of references, printed numbers, and the abbreviation by which a book is referred to. */
const UNTRANSLATED = /^(?:usfm|sts|rem|restore|r|mr|sr|cp|toca?3|periph|bt\w*|nt|ntck|rcrd|dt)$/;
const CELL = /^t[ch][rc]?\d/;

/** A marker that starts a paragraph, a cell, a verse or a chapter, and all up to the next such marker. */
interface Block {
  marker: string;
  parts: Part[];
  /** The verse that it is part of. A heading or an empty paragraph belongs to the verse after it. */
  verses?: VerseRange;
  /** Whether a verse may start in it. */
  holdsVerses: boolean;
}

interface Book {
  code: string;
  /** The rest of its `\id` line. */
  description: string;
  blocks: Block[];
}

class BookReader {
  readonly books: Book[] = [];
  private chapter: number | undefined;
  private verses: VerseRange | undefined;
  private isInSidebar = false;

  /** `ownBook` is the one book that the file was found to hold, whatever its `\id` says. */
  constructor(
    private readonly tokens: UsfmTokens,
    private readonly ownBook: string | undefined,
  ) {}

  private openBook(line: string): Book {
    const id = idIn(line);
    const code = this.ownBook ?? findBookCode(id) ?? id.toUpperCase();
    if (this.books.at(-1)?.code !== code) {
      this.books.push({ code, description: line.slice(line.indexOf(id) + id.length).trimEnd(), blocks: [] });
      [this.chapter, this.verses] = [undefined, undefined];
    }
    return this.books[this.books.length - 1];
  }

  private chapterBlock(text: string): Block {
    const [number, rest] = splitNumber(text);
    [this.chapter, this.verses] = [parseNumbers(number)?.first, undefined];
    return { marker: "c", parts: [`\\c ${number} `, ...this.tokens.translated(rest, undefined)], holdsVerses: false };
  }

  private verseBlock(text: string, { code, blocks }: Book): Block {
    const [written, rest] = splitNumber(text);
    const [numbers, book] = [parseNumbers(written), bookNumber(code)];
    if (this.chapter === undefined) {
      blocks.push({ marker: "c", parts: ["\\c 1"], holdsVerses: false });
      this.chapter = 1;
    }
    if (numbers && book) {
      const [first, last] = [numbers.first, numbers.last].map((verse) => verseId(book, this.chapter ?? 1, verse));
      this.verses = { first, last };
    }
    const parts = [numbers ? `\\v ${written} ` : "", ...this.tokens.translated(rest, undefined)];
    return { marker: "v", parts, verses: this.verses, holdsVerses: true };
  }

  private paragraphBlock({ marker, text }: UsfmToken): Block {
    const { tokens, verses } = this;
    const isHeading = tokens.kindOf(marker) === "heading";
    const isKept = UNTRANSLATED.test(marker) || (isHeading && !standardKind(marker));
    const role = this.isInSidebar ? "note" : isHeading ? "heading" : undefined;
    const content = isKept ? [tokens.untranslated(text)] : tokens.translated(text, role);
    const isEmpty = content.every((part) => typeof part === "string" && !part.trim());
    const isOfVerse = this.isInSidebar || marker === "esbe" || (!isHeading && !isEmpty);
    const holdsVerses = tokens.kindOf(marker) === "body" ? marker !== "b" : marker === "d" && isEmpty;
    return { marker, parts: [`\\${marker} `, ...content], verses: isOfVerse ? verses : undefined, holdsVerses };
  }

  read(token: UsfmToken): void {
    const { marker, text } = token;
    if (marker === "id") {
      this.openBook(this.tokens.untranslated(text));
    } else if (marker === "ide" || !this.tokens.opensBlock(token)) {
      this.tokens.untranslated(text);
    } else {
      const book = this.books.at(-1) ?? this.openBook("");
      if (/^(?:c|v|esbe?)$/.test(marker)) this.isInSidebar = marker === "esb";
      const isChapter = marker === "c";
      const block = isChapter ? this.chapterBlock(text) : marker === "v" ? this.verseBlock(text, book) : undefined;
      book.blocks.push(block ?? this.paragraphBlock(token));
    }
  }
}

/** Gives each block its verse, and each line its label. */
function place({ code, blocks }: Book): void {
  let following = blocks.findLast(({ verses }) => verses)?.verses;
  for (const block of blocks.toReversed()) {
    block.verses ??= following;
    following = block.verses;
    for (const line of linesInParts(block.parts)) {
      line.label = following ? verseLabel(following.first, following.last) : code;
    }
  }
}

/** The chosen blocks, each on its line. A verse gets its chapter, and a paragraph to stand in. */
function chosenParts(blocks: readonly Block[], isChosen: (verses: VerseRange) => boolean): Part[] {
  const chosen = new Set(blocks.filter(({ verses }) => !verses || isChosen(verses)));
  const chapters = new Set([...chosen].map(({ verses }) => verses && chapterId(verses.first)));
  const parts: Part[] = [];
  let [paragraph, isOpen] = ["p", false];
  for (const block of blocks) {
    const { marker, verses, holdsVerses } = block;
    if (marker !== "v") paragraph = holdsVerses && marker !== "tr" && !CELL.test(marker) ? marker : "p";
    if (marker === "c" ? chapters.has(verses && chapterId(verses.first)) : chosen.has(block)) {
      if (marker === "v" && !isOpen) parts.push(`\n\\${paragraph}`);
      parts.push(CELL.test(marker) ? " " : "\n", ...block.parts);
      isOpen = holdsVerses;
    }
  }
  return parts;
}

export interface UsfmChoice {
  /** Default: everything, with front matter and glossaries. */
  isChosen?: (verses: VerseRange) => boolean;
  /** What each book says of itself, under its `\id`. */
  remark: string;
}

/** The books of a file, and the markers that were left out of them. */
export function usfmFiles(markup: Markup, choice: UsfmChoice): { files: Template["files"]; dropped: string[] } {
  const tokens = new UsfmTokens(markup);
  const reader = new BookReader(tokens, markup.book);
  for (let token = tokens.take(); token; token = tokens.take()) reader.read(token);
  const { isChosen, remark } = choice;
  const files = reader.books.flatMap((book) => {
    place(book);
    const { code, description, blocks } = book;
    if (isChosen && !blocks.some(({ verses }) => verses && isChosen(verses))) return [];
    const version = blocks.find(({ marker }) => marker === "usfm");
    const head = [`\\id ${code}${description}`, ...(version ? ["\n", ...version.parts] : [])];
    const body = blocks.filter((block) => block !== version);
    const parts = chosenParts(body, isChosen ?? (() => true));
    return { book: code, parts: [...head, `\n\\ide UTF-8\n\\rem ${asUsfmText(remark)}`, ...parts, "\n"] };
  });
  return { files, dropped: files.length ? [...tokens.dropped] : [] };
}
