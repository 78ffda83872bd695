/** A line as chrF, chrF++ and BLEU each see it. */
import { remembering } from "../core/remembering.js";
import { WordNumbers } from "../text/word-numbers.js";

export interface LineUnits {
  /** Code points, without white space. */
  characters: number[];
  /** The words of chrF++. */
  words: number[];
  /** The tokens of BLEU. */
  tokens: number[];
}

/** White space as Python's `split` sees it. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python takes these separators for white space.
const WORD = /[^\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g;
const PUNCTUATION = "[!-/:-@[-`{-~]";
/** chrF++ parts a word from one mark: the last, or else the first. */
const EDGE_MARK = new RegExp(`^(.+)(${PUNCTUATION})$|^(${PUNCTUATION})(.+)$`);

/** The rules of mteval-v13a, in order. None reaches across a space. */
const TOKEN_RULES: [string | RegExp, string][] = [
  ["<skipped>", ""],
  ["&quot;", '"'],
  ["&amp;", "&"],
  ["&lt;", "<"],
  ["&gt;", ">"],
  [/[{-~[-`!-&(-+:-@/]/g, " $& "],
  [/(\D)([.,])/g, "$1 $2 "],
  [/([.,])(\D)/g, " $1 $2"],
  [/(\d)-/g, "$1 - "],
];

function tokensOf(word: string): string[] {
  const spaced = TOKEN_RULES.reduce((text, [pattern, result]) => text.replaceAll(pattern, result), ` ${word} `);
  return spaced.match(WORD) ?? [];
}

/** A function that reads lines. The same word gets the same number in all of them, and is split only once. */
export function unitReader(): (line: string) => LineUnits {
  const numbers = new WordNumbers();
  const unitsOf = remembering(
    (word: string): LineUnits => ({
      characters: Array.from(word, (character) => character.codePointAt(0) ?? 0),
      words: (EDGE_MARK.exec(word)?.slice(1).filter(Boolean) ?? [word]).map((part) => numbers.add(part)),
      tokens: tokensOf(word).map((token) => numbers.add(token)),
    }),
  );
  return (line) => {
    const units: LineUnits = { characters: [], words: [], tokens: [] };
    for (const word of line.match(WORD) ?? []) {
      const { characters, words, tokens } = unitsOf(word);
      for (const unit of characters) units.characters.push(unit);
      for (const unit of words) units.words.push(unit);
      for (const unit of tokens) units.tokens.push(unit);
    }
    return units;
  };
}
