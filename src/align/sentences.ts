/** From lines of text to the words that the aligner counts. */
import { ElakaError } from "../core/errors.js";
import { type IndexedText, indexedText, indexLines } from "../text/indexed.js";
import { lettersOf } from "../text/letters.js";
import { createTokenizer, type TokenizerRules } from "../text/tokenizer.js";
import { indexSpaced, SPACES, splitOnSpaces } from "./spaced-tokens.js";

/** How one side's lines are read. A saved model keeps it. */
export interface LineRules {
  /** For raw text. Without it, white space separates tokens. */
  tokenizer?: TokenizerRules;
  /** Keep only this many letters from the start of each word. */
  prefix?: number;
  /** Keep only this many letters from the end. */
  suffix?: number;
}

/** One side of a parallel text, as it was given and as it is counted. */
export interface Sentences {
  lines: readonly string[];
  reading: LineRules;
  text: IndexedText;
}

const SEPARATOR = new RegExp(`(?<![^${SPACES}])\\|\\|\\|(?![^${SPACES}])`);

/** A function that gives a line's tokens as they are written. */
export function splitter({ tokenizer: rules }: LineRules): (line: string) => string[] {
  if (!rules) return splitOnSpaces;
  const tokenizer = createTokenizer(rules);
  return (line) => {
    const composed = line.normalize();
    return tokenizer.tokens(composed).map(({ start, end }) => composed.slice(start, end));
  };
}

/** A function that gives the form under which a token is counted. */
export function normalizer({ tokenizer: rules, prefix, suffix }: LineRules): (token: string) => string {
  const lower = rules ? createTokenizer(rules).normalize : (token: string): string => token.toLowerCase().normalize();
  if (!prefix && !suffix) return lower;
  return (token) =>
    lettersOf(lower(token))
      .slice(0, prefix || undefined)
      .slice(-(suffix ?? 0))
      .join("");
}

export function indexSentences(lines: readonly string[], reading: LineRules): IndexedText {
  if (!reading.tokenizer) return indexSpaced(lines, normalizer(reading));
  const split = splitter(reading);
  const written = indexLines(
    (function* () {
      for (const line of lines) yield split(line);
    })(),
  );
  // Each distinct token is normalised once, and those that become the same word are merged.
  const { words, tokens: merged } = indexLines([written.words.map(normalizer(reading))]);
  return indexedText(
    words,
    written.tokens.map((token) => merged[token]),
    written.starts,
  );
}

/** The two sides of lines in fast_align's format. A blank line is an empty pair. */
export function splitPairs(lines: readonly string[], file: string): [source: string[], target: string[]] {
  const sides: [string[], string[]] = [[], []];
  lines.forEach((line, index) => {
    const parts = line.trim() ? line.split(SEPARATOR) : ["", ""];
    if (parts.length !== 2) {
      const fault =
        parts.length < 2
          ? 'no " ||| " on this line. Put a space on each side of the bars, or give two files with -s and -t.'
          : 'more than one " ||| " on this line. Leave one, or give two files with -s and -t.';
      throw new ElakaError(fault, { file, line: index + 1 });
    }
    sides[0].push(parts[0].trimEnd());
    sides[1].push(parts[1].trimStart());
  });
  return sides;
}
