/** USFX, eBible.org's XML form of USFM. Elements are named after markers, or carry them in `sfm`. */
import type { Dialect } from "./xml-scripture.js";

export const USFX: Dialect = {
  open(verses, name, { id = "", sfm, style }, line) {
    if (name === "languageCode") return "language";
    if (name === "book") verses.openBook(id, line);
    else if (name === "c") verses.openChapter(id, line);
    else if (name === "v") verses.openVerse(id, line);
    else if (name === "ve") verses.closeVerse();
    else if (name === "optionalLineBreak") return "block";
    const marker = style ?? sfm ?? name;
    const kind = verses.kindOf(marker) ?? "inline";
    if (kind === "body" || kind === "heading") verses.paragraph(marker);
    return kind === "body" ? "block" : kind;
  },
};
