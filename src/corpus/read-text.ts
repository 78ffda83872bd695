/** Opens a TEXT argument, whatever its format. */
import { basename, resolve } from "node:path";
import { ElakaError } from "../core/errors.js";
import { type ReadOptions, readLines } from "../core/read.js";
import { standardVersification } from "../scripture/versification.js";
import { type Text, tidy } from "./text.js";
import { readVref, VREF_LINES } from "./vref.js";

export interface TextOptions extends ReadOptions {}

/** A text's name: its file's name up to the first dot. */
export function textName(path: string): string {
  return basename(resolve(path)).replace(/(?<=.)\..*/, "");
}

export async function readText(path: string, options: TextOptions = {}): Promise<Text> {
  const lines = readLines(path, options);
  const text: Text = { name: textName(path), path, segments: [] };
  if (lines.length === VREF_LINES) {
    text.segments = readVref(lines);
    text.versification = standardVersification("Original");
  } else {
    text.lineCount = lines.length;
    text.segments = lines
      .map((line, index) => ({ label: String(index + 1), first: index + 1, last: index + 1, text: tidy(line) }))
      .filter((segment) => segment.text);
  }
  if (!text.segments.length) throw new ElakaError("there is no text in this file.", { file: path });
  return text;
}
