/** USX, the XML form of USFM, and what its elements mean in USJ too. */
import type { VerseCollector } from "./collector.js";
import type { Dialect, Role } from "./xml-scripture.js";

export interface UsxAttributes {
  style?: string;
  code?: string;
  number?: string;
}

/** Verses end where the next begins, as in USFM, so end milestones are passed over. */
export function openUsxElement(verses: VerseCollector, name: string, attributes: UsxAttributes, line?: number): Role {
  const { style = "", code = "", number } = attributes;
  if (name === "book") {
    verses.openBook(code, line);
    return "aside";
  }
  if (name === "chapter" && number !== undefined) verses.openChapter(number, line);
  else if (name === "verse" && number !== undefined) verses.openVerse(number, line);
  else if (name === "para" || name === "cell" || name === "table:cell") verses.paragraph(style);
  else if (name === "optbreak") verses.add(" ");
  const kind = verses.kindOf(style);
  const isAside = kind === "aside" || (name === "char" && kind === "heading");
  return isAside || ["note", "figure", "sidebar", "periph"].includes(name) ? "aside" : "inline";
}

export const USX: Dialect = { open: openUsxElement };
