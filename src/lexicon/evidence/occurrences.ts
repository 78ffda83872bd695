/** Where each word of a text occurs. */
import { placesByKey } from "../../compute/sparse.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";

export interface Occurrences {
  /** [words + 1] The tokens of word `n` are `places[starts[n]]` up to `places[starts[n + 1]]`, in order. */
  starts: Int32Array;
  places: Int32Array;
  /** [tokens] The line of each. */
  lineAt: Int32Array;
}

/** `wordCount` may count words beyond the text's own. */
export function occurrencesIn(text: IndexedText, wordCount: number): Occurrences {
  const lineAt = new Int32Array(text.tokens.length);
  for (let line = 0; line < lineCount(text); line++) lineAt.fill(line, text.starts[line], text.starts[line + 1]);
  return { ...placesByKey(text.tokens, wordCount), lineAt };
}

/** The lines that hold a word, in order and each once. */
export function linesWith({ starts, places, lineAt }: Occurrences, word: number): number[] {
  const lines: number[] = [];
  for (let index = starts[word]; index < starts[word + 1]; index++) {
    if (lineAt[places[index]] !== lines[lines.length - 1]) lines.push(lineAt[places[index]]);
  }
  return lines;
}
