/** OSIS, with verses as containers or between milestones. */
import { parseReference } from "../../scripture/reference.js";
import type { Attributes } from "../xml.js";
import type { VerseCollector } from "./collector.js";
import { quoted } from "./warnings.js";
import type { Dialect, Role } from "./xml-scripture.js";

const HEADER = new Map<string, Role>([
  ["title", "title"],
  ["language", "language"],
  ["publisher", "credit"],
  ["rights", "licence"],
]);
const BLOCKS = ["p", "l", "lg", "lb", "div", "list", "item", "row", "cell", "closer", "salute"];

/** An id lists each verse of a range, and may have a work before it and a part after: `KJV:Matt.1.1!a Matt.1.2`. */
function openVerse(verses: VerseCollector, { osisID, sID, eID }: Attributes, line: number): Role {
  verses.closeVerse();
  if (eID !== undefined) return "inline";
  const id = (osisID ?? sID ?? "").trim();
  const ids = id.split(/\s+|-(?=\w+\.)/).map((one) => one.replace(/^[^:]*:/, "").replace("!", ""));
  const [start, end] = [ids[0], ids[ids.length - 1]].map(parseReference);
  if (start && end && start.first <= end.last) verses.openRange({ first: start.first, last: end.last }, ids[0], line);
  else verses.warn(quoted(id), "is not a verse that Elaka knows, so its text is left out.", line);
  return sID === undefined ? "verse" : "inline";
}

export const OSIS: Dialect = {
  open(verses, name, attributes, line, parent) {
    if (parent === "work") return HEADER.get(name) ?? "aside";
    if (name === "verse") return openVerse(verses, attributes, line);
    if (name === "chapter" && attributes.eID === undefined) verses.enterChapter();
    else if (name === "chapter" || attributes.type === "book") verses.closeChapter();
    if (name === "q" && (attributes.sID ?? attributes.eID)) verses.add(attributes.marker ?? "");
    if (name === "title" || name === "head" || name === "speaker") {
      verses.paragraph(attributes.canonical === "true" ? "d" : "s");
      return "heading";
    }
    if (name === "note" || name === "figure" || attributes.type === "colophon") return "aside";
    return BLOCKS.includes(name) ? "block" : "inline";
  },
  language: (name, attributes) => (name === "osisText" ? attributes["xml:lang"]?.replace(/^und$/, "") : undefined),
};
