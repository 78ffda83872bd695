/** One text of a project, cut into words. */
import { type IndexedText, indexLines } from "../text/indexed.js";
import { createTokenizer, type Tokenizer, type TokenizerRules } from "../text/tokenizer.js";

export interface Side {
  /** One for each of the project's verses; empty where this text lacks it. */
  lines: readonly string[];
  tokenizer: Tokenizer;
  text: IndexedText;
}

export function sideOf(lines: readonly string[], rules: TokenizerRules): Side {
  const tokenizer = createTokenizer(rules);
  function* words(): Generator<string[]> {
    for (const line of lines) yield tokenizer.words(line);
  }
  return { lines, tokenizer, text: indexLines(words()) };
}
