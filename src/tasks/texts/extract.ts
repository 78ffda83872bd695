/** `extract`: any text as one verse a line. */

import { ElakaError } from "../../core/errors.js";
import { checkTierChoices } from "../../corpus/interlinear/tiers.js";
import { readText } from "../../corpus/read-text.js";
import { citation, onlyBooks, type TextOptions } from "../../corpus/text.js";

export interface ExtractOptions extends TextOptions {
  /** Keep only these books, given by code or name. */
  book?: string[];
}

/** For each verse, the text's own reference, a tab and its words. Plain lines have their number as the reference. */
export async function extractText(path: string, options: ExtractOptions = {}): Promise<string[]> {
  const { book } = options;
  const text = await readText(path, options);
  checkTierChoices(options.tier, [text]);
  const { segments } = book ? onlyBooks(text, book) : text;
  if (!segments.length) throw new ElakaError(`this has no verses of ${book?.join(" or ")}.`, { file: path });
  const hasStories = segments.some(({ story }) => story !== segments[0].story);
  return segments.map(({ story, label, text }) => `${hasStories && story ? citation(story, label) : label}\t${text}`);
}
