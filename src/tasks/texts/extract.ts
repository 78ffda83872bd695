/** `extract`: any text as one verse a line. */

import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { readText } from "../../corpus/read-text.js";
import { onlyBooks } from "../../corpus/text.js";

export interface ExtractOptions extends ReadOptions {
  /** Keep only these books, given by code or name. */
  book?: string[];
}

/** For each verse, the text's own reference, a tab and its words. Plain lines have their number as the reference. */
export async function extractText(path: string, options: ExtractOptions = {}): Promise<string[]> {
  const { book } = options;
  const text = await readText(path, options);
  const { segments } = book ? onlyBooks(text, book) : text;
  if (!segments.length) throw new ElakaError(`this has no verses of ${book?.join(" or ")}.`, { file: path });
  return segments.map((segment) => `${segment.label}\t${segment.text}`);
}
