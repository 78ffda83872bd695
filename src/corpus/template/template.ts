/** A text taken apart for translation: the lines to translate, amid all that must come out as it went in. */
import type { Draft } from "../../text/draft.js";
import { placesInDraft, type TokenizerPair } from "../../text/draft-places.js";
import type { DraftFormat } from "./formats.js";

/** What is translated as one: a plain line, a verse or its part in one paragraph, a heading, or a part of a note. */
export interface SourceLine {
  /** The verse that it belongs to or stands before, or the passage's own label. */
  label: string;
  /** Absent from running text. */
  role?: "heading" | "note";
  /** NFC, with white space collapsed. Empty only for a blank line among plain lines. */
  text: string;
  marks?: Mark[];
}

/** Markup inside a line, such as a footnote or one end of `\nd LORD\nd*`. */
export interface Mark {
  at: number;
  /** Whether it stands against the next word, and not the one before. */
  opens: boolean;
  parts: Part[];
}

export type Part = string | SourceLine;

export interface Template {
  format: DraftFormat;
  /** One for each book of USFM, under its code. Any other format has just one. */
  files: { book?: string; parts: Part[] }[];
}

/** In reading order, with a line's notes after it. */
export function linesInParts(parts: readonly Part[]): SourceLine[] {
  return parts.flatMap((part) =>
    typeof part === "string" ? [] : [part, ...(part.marks ?? []).flatMap((mark) => linesInParts(mark.parts))],
  );
}

export function linesInTemplate({ files }: Template): SourceLine[] {
  return files.flatMap(({ parts }) => linesInParts(parts));
}

/** USFM has no way to write a backslash, so text gets the operator that looks like one. */
export function asUsfmText(text: string): string {
  return text.replaceAll("\\", "\u29f5").replace(/[\r\n]/g, " ");
}

/** Without the styles whose words the draft has nothing for, and the spaces that taking the text apart has doubled. */
function tidyUsfm(usfm: string): string {
  return usfm
    .replace(/(\\\+?\w+) \1\*/g, "")
    .replace(/ {2,}/g, " ")
    .replaceAll(" \n", "\n");
}

/** The content of each of the template's files. There is a draft for each of `linesInTemplate`. */
export function fillTemplate(template: Template, drafts: readonly Draft[], tokenizers: TokenizerPair): string[] {
  const isUsfm = template.format === "usfm";
  let next = 0;
  const fill = (part: Part): string => {
    if (typeof part === "string") return part;
    const [draft, marks] = [drafts[next++], part.marks ?? []];
    const between = (start: number, end?: number): string =>
      isUsfm ? asUsfmText(draft.text.slice(start, end)) : draft.text.slice(start, end);
    const offsets = marks.map(({ at }) => at);
    let [written, passed] = ["", 0];
    for (const [place, gap] of placesInDraft(part.text, draft, offsets, tokenizers).entries()) {
      const at = Math.max(passed, marks[place].opens ? gap.end : gap.start);
      written += between(passed, at) + marks[place].parts.map(fill).join("");
      passed = at;
    }
    return written + between(passed);
  };
  return template.files.map(({ parts }) => parts.map(fill).join("")).map((text) => (isUsfm ? tidyUsfm(text) : text));
}
