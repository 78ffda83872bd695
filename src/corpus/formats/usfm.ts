/** USFM, the markup of Paratext's files. */
import { basename } from "node:path";
import { bookNumber } from "../../scripture/verse.js";
import { VerseCollector } from "./collector.js";
import { markerKind } from "./markers.js";
import type { Reading, Source } from "./reading.js";

/** A marker's name, its star or the space after it, and the text up to the next marker. */
const MARKER = /\\\+?([cv](?=\d)|[a-z][a-z\d]*(?:-[a-z\d]+){0,3}|)(\*|\r\n|\s|)([^\\]*)/gi;
const NUMBER = /^\s*(\p{Nd}+(?:[a-z](?!\p{L}))?(?:[\u200e\u200f]?[-–,]\p{Nd}+(?:[a-z](?!\p{L}))?)*)\.?/u;
const LONGEST_NUMBER = 100;
/** The markers after whose text a bar starts attributes. Elsewhere a bar may be a sentence's end, as in Hindi. */
const TAKES_ATTRIBUTES = /^(?:w[gha]?|rb|jmp|xt|ref|tl|wl|z.*|.*-[se])$/;

/** The book in a name such as `41MATswh.SFM`, for a file that has no `\id`. */
function bookInName(file: string): string | undefined {
  const name = basename(file).toUpperCase();
  return Array.from(name, (_, start) => name.slice(start, start + 3)).find(bookNumber);
}

function withoutAttributes(text: string, marker: string): string {
  const bar = text.indexOf("|");
  if (bar < 0) return text;
  return TAKES_ATTRIBUTES.test(marker) || /^\|\s*[\w-]+\s*=\s*"/.test(text.slice(bar)) ? text.slice(0, bar) : text;
}

/** Line numbers for offsets that come in order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf("\n");
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}

export function readUsfm(usfm: string, source: Source): Reading {
  // Notes and front matter have ids of people's own making, and no verses.
  if (!/\\v\s*\p{Nd}/iu.test(usfm)) return { segments: [] };
  const verses = new VerseCollector(source);
  const lineAt = lineCounter(usfm);
  const named = bookInName(source.file);
  if (named) verses.openBook(named);
  /** The note, figure or sidebar that is open. */
  let aside: string | undefined;
  const markers = new RegExp(MARKER);
  for (let match = markers.exec(usfm); match; match = markers.exec(usfm)) {
    const { 1: written, 2: ending, 3: following, index } = match;
    const marker = written.toLowerCase();
    const kind = markerKind(marker);
    let text = following;
    if (ending === "*" || marker === "esbe") {
      if (marker === aside || marker === "esbe") aside = undefined;
    } else if (marker === "v" || marker === "c") {
      aside = undefined;
      const [matched = "", number = ""] = NUMBER.exec(text.slice(0, LONGEST_NUMBER)) ?? [];
      if (marker === "c") verses.openChapter(number, lineAt(index));
      if (marker === "c" || verses.openVerse(number, lineAt(index))) text = text.slice(matched.length);
    } else if (marker === "id") {
      aside = undefined;
      const [code] = /(?:[1-4] )?[^\s,.-]+/.exec(text) ?? [named ?? ""];
      verses.openBook(code, lineAt(index));
    } else if (kind === "aside") {
      aside ??= marker;
    } else if (kind !== "inline" && aside !== "esb") {
      aside = undefined;
      verses.paragraph(marker);
    }
    if (!aside && text) verses.add(withoutAttributes(text, ending === "*" ? "" : marker).replace(/~|\/\//g, " "));
  }
  return { segments: verses.finish() };
}
