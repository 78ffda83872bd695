import { enlarged } from "../core/arrays.js";
import { WordNumbers } from "./word-numbers.js";

/** Lines of words as numbers: the form in which every algorithm takes a text. */
export interface IndexedText {
  /** Each distinct word, in order of first appearance. A word's id is its index here. */
  words: string[];
  /** [words] How often each occurs. */
  counts: Int32Array;
  /** The ids of all lines' words, end to end. */
  tokens: Int32Array;
  /** [lines + 1] Line `n` is `tokens[starts[n]]` up to `tokens[starts[n + 1]]`. */
  starts: Int32Array;
}

export function indexedText(words: string[], tokens: Int32Array, starts: Int32Array): IndexedText {
  const counts = new Int32Array(words.length);
  for (let at = 0; at < tokens.length; at++) counts[tokens[at]]++;
  return { words, counts, tokens, starts };
}

export function indexLines(lines: Iterable<readonly string[]>): IndexedText {
  const numbers = new WordNumbers();
  const starts = [0];
  let tokens = new Int32Array(1 << 10);
  let length = 0;
  for (const line of lines) {
    if (length + line.length > tokens.length) tokens = enlarged(tokens, 2 * (length + line.length));
    for (const word of line) tokens[length++] = numbers.add(word);
    starts.push(length);
  }
  const { words, counts } = numbers;
  return { words, counts: new Int32Array(counts), tokens: tokens.slice(0, length), starts: new Int32Array(starts) };
}

export function lineCount(text: IndexedText): number {
  return text.starts.length - 1;
}

export function lineLength({ starts }: IndexedText, line: number): number {
  return starts[line + 1] - starts[line];
}

/** The ids of one line, as a view. */
export function lineOf(text: IndexedText, line: number): Int32Array {
  return text.tokens.subarray(text.starts[line], text.starts[line + 1]);
}
