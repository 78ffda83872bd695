/** Zefania XML. */
import { findBook } from "../../scripture/book-names.js";
import { BOOKS } from "../../scripture/verse.js";
import type { Dialect, Role } from "./xml-scripture.js";

const INFORMATION = new Map<string, Role>([
  ["title", "title"],
  ["language", "language"],
  ["contributors", "credit"],
  ["rights", "licence"],
]);
const ASIDES = ["NOTE", "XREF", "CAPTION", "REMARK", "PROLOG", "MEDIA"];
/** Zefania numbers the books after these in a way of its own, so they go by name. */
const SHARED_BOOKS = BOOKS.slice(0, BOOKS.indexOf("REV") + 1);

export const ZEFANIA: Dialect = {
  open(verses, written, { bnumber = "", bname, bsname, cnumber = "", vnumber = "" }, line, parent) {
    if (parent === "INFORMATION") return INFORMATION.get(written) ?? "aside";
    const name = written.toUpperCase();
    if (name === "BIBLEBOOK") {
      const book = SHARED_BOOKS[Number(bnumber) - 1] ?? [bname, bsname].find((other) => other && findBook(other));
      if (!book) {
        verses.warn(`book ${bname ?? bnumber}`, "is not one that Elaka knows, so it is left out.", line);
        return "aside";
      }
      verses.openBook(book, line);
    }
    if (name === "CHAPTER") verses.openChapter(cnumber, line);
    if (name === "VERS") return verses.openVerse(vnumber, line) ? "verse" : "block";
    if (name === "BR") return "block";
    return ASIDES.includes(name) ? "aside" : "inline";
  },
};
