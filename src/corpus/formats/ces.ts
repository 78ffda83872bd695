/** The Corpus Encoding Standard, as Christodouloupoulos and Steedman's Bible corpus uses it. */
import { parseReference } from "../../scripture/reference.js";
import { quoted } from "./warnings.js";
import type { Dialect, Role } from "./xml-scripture.js";

const HEADER = new Map<string, Role>([
  ["h.title", "title"],
  ["distributor", "credit"],
  ["availability", "licence"],
]);

export const CES: Dialect = {
  open(verses, name, { id = "" }, line) {
    if (name !== "seg") return HEADER.get(name) ?? "inline";
    const range = parseReference(id.replace(/^b\./, ""));
    if (range) verses.openRange(range, id, line);
    else verses.warn(quoted(id), "is not a verse that Elaka knows, so its text is left out.", line);
    return "verse";
  },
  language: (name, attributes) => (name === "language" ? (attributes.iso639 ?? attributes.id) : undefined),
};
