/** Lines that start with a reference and a space or tab: `MAT 1:1 text`, and Mayer and Cysouw's `40001001`. */
import { leadingReference } from "../../scripture/reference.js";
import type { VerseRange } from "../../scripture/verse.js";
import { type About, tidy } from "../text.js";
import { VerseCollector } from "./collector.js";
import type { Source, TextContent } from "./reading.js";
import { quoted } from "./warnings.js";

const HEADER_KEYS = new Map<string, keyof About>([
  ["closest_iso_639-3", "language"],
  ["iso_639-3", "language"],
  ["vernacular_title", "title"],
  ["english_title", "title"],
  ["url", "credit"],
  ["copyright_short", "licence"],
]);

/** The brackets around a reference, or SWORD's mark before it. */
const OPENING = /^(?:[[(]|\$\$\$)/;
const CLOSING = /^[\]).:]?(?: |$)/;
const DASH = /^[-–—](?: |$)/;
/** A reference, whether or not its book is known. */
const REFERENCE_LIKE = /^\s*\S+ \d+:\d/;
const INNER_REFERENCE = /(?<=\s)[1-3]? ?\p{Lu}\p{L}{1,20} \d+:\d+/u;
/** A heading seldom ends in punctuation. */
const PUNCTUATED = /[\p{Po}\p{Pf}\p{Pd}]$/u;
const SENTENCE_END = /\p{Sentence_Terminal}\p{P}{0,3}$/u;

interface VerseLine {
  range: VerseRange;
  /** The reference as it is written. */
  written: string;
  text: string;
}

export function parseVerseLine(written: string): VerseLine | undefined {
  const line = tidy(written).replace(OPENING, "");
  const range = leadingReference(line);
  const closing = range && CLOSING.exec(line.slice(range.length));
  if (!range || !closing) return undefined;
  return { range, written: line.slice(0, range.length), text: line.slice(range.length + closing[0].length) };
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

/** Whether a line goes on in lower case, as no heading does, or is indented and has its punctuation, as poetry is. */
function isWrapped(line: string, above: string): boolean {
  const isPoetry = /^\s/.test(line) && above.trim() !== "" && PUNCTUATED.test(line.trim());
  return !REFERENCE_LIKE.test(line) && (/^\s*\p{Ll}/u.test(line) || isPoetry);
}

/** Whether a line without a reference goes on from the one above it, by its punctuation or that of its neighbours. */
function continuesVerse(lines: readonly string[], index: number, areFolded: boolean): boolean {
  const [above, line, below = ""] = lines.slice(index - 1, index + 2);
  if (REFERENCE_LIKE.test(line)) return false;
  if (PUNCTUATED.test(line.trim()) || /^\s*\p{Ll}/u.test(below)) return true;
  return (areFolded || /^\s/.test(line)) && above.trim() !== "" && !SENTENCE_END.test(above.trim());
}

/**
 * A line without a reference belongs to the verse above if it is the first below a reference that stands alone, or if it
 * is wrapped. Any other may be a heading, and is named. What only a few verses have is no part of the layout: a dash
 * opens a speech, and a bare reference is a verse that was left out.
 */
export function readVerseLines(lines: readonly string[], source: Source): TextContent {
  const verses = new VerseCollector(source);
  const parsed = lines.map(parseVerseLine);
  const texts = parsed.flatMap((verse) => verse?.text ?? []);
  const isUsual = (pattern: RegExp): boolean => texts.filter((text) => pattern.test(text)).length >= texts.length / 2;
  const [standAlone, haveDashes] = [isUsual(/^$/), isUsual(DASH)];
  const furtherLines = lines.filter((line) => line.trim()).length - texts.length * (standAlone ? 2 : 1);
  const areFolded = furtherLines > texts.length / 2;
  let previous: "none" | "reference" | "text" = "none";
  for (const [index, line] of lines.entries()) {
    const verse = parsed[index];
    if (verse) {
      verses.openRange(verse.range, verse.written, index + 1);
      verses.add(haveDashes ? verse.text.replace(DASH, "") : verse.text);
      const inner = verse.text.includes(":") ? INNER_REFERENCE.exec(verse.text)?.[0] : undefined;
      if (inner && leadingReference(inner)) {
        verses.warn(
          quoted(inner),
          "is read as part of the verse. If it starts another, put it on a new line.",
          index + 1,
        );
      }
      previous = verse.text || !standAlone ? "text" : "reference";
      continue;
    }
    if (!line.trim() || line.startsWith("#")) continue;
    if (previous === "reference" || (previous === "text" && isWrapped(line, lines[index - 1]))) {
      verses.add(` ${line}`);
      previous = "text";
    } else if (
      previous === "text" &&
      (standAlone || areFolded || /^\s/.test(line)) &&
      continuesVerse(lines, index, areFolded)
    ) {
      verses.add(` ${line}`);
      verses.warn(quoted(line), "is joined to the verse above. If it is a heading, start it with #.", index + 1);
    } else {
      verses.warn(quoted(line), "has no reference that Elaka knows, so it is left out.", index + 1);
      previous = previous === "text" && !standAlone && !areFolded ? "none" : previous;
    }
  }
  return { segments: verses.finish() };
}
