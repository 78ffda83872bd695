/** A text with its words, and its alignment to a translation. */
import type { AlignedTexts } from "../../align/link-counts.js";
import { ElakaError } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import { pairTexts } from "../../corpus/pairing.js";
import { describePairing } from "../../corpus/pairing-report.js";
import { linesOf, type Text } from "../../corpus/text.js";
import { sideOf } from "../../text/side.js";
import { createTokenizer, learnRules, type Tokenizer, type TokenizerRules } from "../../text/tokenizer.js";
import { alignSides } from "../dictionary/stages/align-sides.js";

export interface TokenizedText {
  text: Text;
  tokenizer: Tokenizer;
  /** The words of each segment. */
  lines: string[][];
}

export interface SpellingOptions {
  /** Words that show which symbols are letters, such as `ng'ombe ta'`. Default: learned from the text. */
  spelling?: string;
}

export function tokenize(text: Text, { spelling }: SpellingOptions = {}): TokenizedText {
  const lines = linesOf(text);
  const tokenizer = createTokenizer(learnRules(lines, spelling));
  const words = lines.map((line) => tokenizer.words(line));
  if (words.every((line) => line.length === 0)) {
    throw new ElakaError("there are no words in this text.", { file: text.path });
  }
  return { text, tokenizer, lines: words };
}

/** Pairs and aligns a text with a translation, which is split by the given rules or else by those that it shows. */
export function alignTokenized(
  own: TokenizedText,
  other: Text,
  rules: TokenizerRules | undefined,
  options: RunOptions,
): AlignedTexts {
  const { rows, reports } = pairTexts(own.text, [other]);
  options.onNotice?.(describePairing(reports[0]));
  const ours = sideOf(
    rows.map(({ text }) => text),
    own.tokenizer.rules,
  );
  const theirs = sideOf(
    rows.map(({ others }) => others[0]),
    rules ?? learnRules(linesOf(other)),
  );
  return { text: ours.text, translation: theirs.text, alignment: alignSides(ours, theirs, {}, options) };
}
