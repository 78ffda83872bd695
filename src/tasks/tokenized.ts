/** A text with its words, and its alignment to a translation. */
import { align } from "../align/aligner.js";
import type { Alignment } from "../align/alignment.js";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { pairTexts } from "../corpus/pairing.js";
import { describePairing } from "../corpus/pairing-report.js";
import { linesOf, type Text } from "../corpus/text.js";
import { type IndexedText, indexLines } from "../text/indexed.js";
import { createTokenizer, learnRules, type Tokenizer, type TokenizerRules } from "../text/tokenizer.js";

export interface TokenizedText {
  text: Text;
  tokenizer: Tokenizer;
  /** The words of each segment. */
  lines: string[][];
}

export interface AlignedTexts {
  /** The passages that both have. */
  text: IndexedText;
  translation: IndexedText;
  alignment: Alignment;
}

/** Splits a text into words by the given rules, or else by those that it shows. */
export function tokenize(text: Text, rules?: TokenizerRules): TokenizedText {
  const lines = linesOf(text);
  const tokenizer = createTokenizer(rules ?? learnRules(lines));
  const words = lines.map((line) => tokenizer.words(line));
  if (words.every((line) => line.length === 0))
    throw new ElakaError("there are no words in this text.", { file: text.path });
  return { text, tokenizer, lines: words };
}

export function alignTokenized(own: TokenizedText, other: TokenizedText, options: RunOptions): AlignedTexts {
  const { rows, reports } = pairTexts(own.text, [other.text]);
  options.onNotice?.(describePairing(reports[0]));
  const text = indexLines(rows.map(({ segments }) => segments.flatMap((segment) => own.lines[segment])));
  const translation = indexLines(rows.map(({ others }) => other.tokenizer.words(others[0])));
  return { text, translation, alignment: align(text, translation, options) };
}
