/** Splits text of any script into words and punctuation. */

/** What was learned about a language's spelling. Plain data, so that projects and models can store it. */
export interface TokenizerRules {
  /** Characters other than letters and marks that the language uses inside words. */
  inner: string;
}

export interface Token {
  /** The token in lower case: the form under which it is counted and looked up. */
  word: string;
  /** Its place in the line, in UTF-16 units. */
  start: number;
  end: number;
  /** False for punctuation. */
  isWord: boolean;
}

export interface Tokenizer {
  rules: TokenizerRules;
  /** The words and punctuation of an NFC line. */
  tokens(line: string): Token[];
  /** The `word` of each token that is a word; faster than `tokens`. */
  words(line: string): string[];
  /** The form under which a word that a user typed is looked up. */
  normalize(word: string): string;
}

export function learnRules(_lines: readonly string[]): TokenizerRules {
  return { inner: "'’" };
}

export function createTokenizer(rules: TokenizerRules): Tokenizer {
  const word = `[\\p{L}\\p{M}\\p{N}]+(?:[${rules.inner}][\\p{L}\\p{M}]+)*`;
  const words = new RegExp(word, "gu");
  const tokens = new RegExp(`(${word})|\\S`, "gu");
  return {
    rules,
    tokens: (line) =>
      [...line.matchAll(tokens)].map((match) => ({
        word: match[0].toLowerCase(),
        start: match.index,
        end: match.index + match[0].length,
        isWord: match[1] !== undefined,
      })),
    words: (line) => line.toLowerCase().match(words) ?? [],
    normalize: (typed) => typed.trim().normalize("NFC").toLowerCase(),
  };
}
