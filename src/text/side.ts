/** One text of a project, cut into words. */
import { enlarged } from "../core/arrays.js";
import { type IndexedText, indexLines, lineCount } from "./indexed.js";
import { createTokenizer, type Tokenizer, type TokenizerRules } from "./tokenizer.js";

export interface Side {
  /** One for each of the project's verses; empty where this text lacks it. */
  lines: readonly string[];
  tokenizer: Tokenizer;
  /** Its words. */
  text: IndexedText;
  /** [tokens, 2] The start and end of each word in its line. */
  spans: Int32Array;
  /** Its words and punctuation, which shows the aligner where clauses end. */
  punctuated: IndexedText;
  /** [punctuated tokens] Each one's position among the words of its line, or -1 for punctuation. */
  positions: Int32Array;
}

export function sideOf(lines: readonly string[], rules: TokenizerRules): Side {
  const tokenizer = createTokenizer(rules);
  const marks = new Set<string>();
  let spans = new Int32Array(1 << 10);
  let filled = 0;
  function* tokens(): Generator<string[]> {
    for (const line of lines) {
      if (filled + 2 * line.length > spans.length) spans = enlarged(spans, 2 * (filled + 2 * line.length));
      yield tokenizer.tokens(line).map(({ word, start, end, isWord }) => {
        if (isWord) {
          spans[filled++] = start;
          spans[filled++] = end;
        } else {
          marks.add(word);
        }
        return word;
      });
    }
  }
  const punctuated = indexLines(tokens());

  let wordCount = 0;
  const ids = Int32Array.from(punctuated.words, (word) => (marks.has(word) ? -1 : wordCount++));
  const positions = new Int32Array(punctuated.tokens.length).fill(-1);
  const wordTokens = new Int32Array(positions.length);
  const starts = new Int32Array(lines.length + 1);
  for (let line = 0, next = 0; line < lineCount(punctuated); line++) {
    for (let token = punctuated.starts[line]; token < punctuated.starts[line + 1]; token++) {
      if (ids[punctuated.tokens[token]] < 0) continue;
      positions[token] = next - starts[line];
      wordTokens[next++] = ids[punctuated.tokens[token]];
    }
    starts[line + 1] = next;
  }
  const text = {
    words: punctuated.words.filter((_, id) => ids[id] >= 0),
    counts: punctuated.counts.filter((_, id) => ids[id] >= 0),
    tokens: wordTokens.subarray(0, starts[lines.length]),
    starts,
  };
  return { lines, tokenizer, text, spans: spans.slice(0, filled), punctuated, positions };
}
