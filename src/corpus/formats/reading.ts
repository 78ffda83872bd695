/** What the reader of each format is given and returns. */
import type { Declared } from "../../scripture/fit.js";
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
}

export interface TextContent extends About, Pick<Text, "sentences" | "translations" | "layout"> {
  segments: Segment[];
  /** Given for plain lines only. */
  lineCount?: number;
  declared?: Declared;
}

export function plainLines(lines: readonly string[]): TextContent {
  const segments: Segment[] = [];
  lines.forEach((line, index) => {
    const text = line && tidy(line);
    if (text) segments.push({ label: String(index + 1), first: index + 1, last: index + 1, text });
  });
  return { segments, lineCount: lines.length };
}
