/** What the reader of each format is given and returns. */
import type { Declared } from "../../scripture/fit.js";
import { bookOf } from "../../scripture/verse.js";
import { type About, type Segment, type Text, type TextOptions, tidy } from "../text.js";
import type { MarkerKind } from "./markers.js";

export interface Source extends TextOptions {
  /** The file's name in messages. */
  file: string;
  /** In a file of several languages, the one that the user chose. */
  part?: string;
  /** The sheet of a workbook that has several, for messages. */
  sheet?: string;
  /** The code of the book that this file is in its Paratext project. */
  book?: string;
  /** The markers that the project's stylesheet adds or redefines. */
  styles?: ReadonlyMap<string, MarkerKind>;
  /** Whether the file's markup is wanted beside its words. */
  keepsMarkup?: boolean;
}

export interface TextContent extends About, Pick<Text, "sentences" | "translations" | "layout" | "isVref" | "markup"> {
  segments: Segment[];
  /** Given for plain lines only. */
  lineCount?: number;
  declared?: Declared;
}

/** `content` with the USFM that it stands for, if that is wanted. */
export function withUsfm(content: TextContent, { keepsMarkup, styles }: Source, usfm: () => string): TextContent {
  if (!keepsMarkup) return content;
  const books = [...new Set(content.segments.map(({ first }) => bookOf(first)))];
  const book = books.length === 1 ? books[0] : undefined;
  return { ...content, markup: [{ format: "usfm", content: usfm(), book, styles }] };
}

export function plainLines(lines: readonly string[]): TextContent {
  const segments: Segment[] = [];
  lines.forEach((line, index) => {
    const text = line && tidy(line);
    if (text) segments.push({ label: String(index + 1), first: index + 1, last: index + 1, text });
  });
  return { segments, lineCount: lines.length };
}
