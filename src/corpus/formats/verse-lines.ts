/** Lines that start with a reference and a space or tab: `MAT 1:1 text`, and Mayer and Cysouw's `40001001`. */
import { leadingReference, type Reference } from "../../scripture/reference.js";
import { type About, tidy } from "../text.js";
import { VerseCollector } from "./collector.js";
import type { Reading, Source } from "./reading.js";

const HEADER_KEYS = new Map<string, keyof About>([
  ["closest_iso_639-3", "language"],
  ["iso_639-3", "language"],
  ["vernacular_title", "title"],
  ["english_title", "title"],
  ["url", "credit"],
  ["copyright_short", "licence"],
]);

export function referenceBeforeText(line: string): Reference | undefined {
  const reference = leadingReference(line);
  return reference && /^:?\s/.test(line.slice(reference.length, reference.length + 2)) ? reference : undefined;
}

/** The facts in header lines such as `# ISO_639-3: swh`. */
export function aboutFromHeader(lines: readonly string[]): About {
  const about: About = {};
  for (const line of lines) {
    const [, key = "", value = ""] = /^#\s*([\w-]+):(.*)/.exec(line) ?? [];
    const field = HEADER_KEYS.get(key.toLowerCase());
    if (field) about[field] ||= tidy(value) || undefined;
  }
  return about;
}

export function readVerseLines(lines: readonly string[], source: Source): Reading {
  const verses = new VerseCollector(source);
  let hasBegun = false;
  for (const [index, written] of lines.entries()) {
    const line = written.trim();
    const reference = referenceBeforeText(`${line} `);
    if (reference) {
      verses.openRange(reference, line.slice(0, reference.length), index + 1);
      verses.add(line.slice(reference.length + 1));
      hasBegun = true;
    } else if (hasBegun && line && !line.startsWith("#")) {
      verses.warn("this line has no reference that Elaka knows, so it is left out.", index + 1);
    }
  }
  return { segments: verses.finish() };
}
