/** The tokens of a line, by what translation does with them. */
import type { Span } from "../../../text/draft.js";
import type { Tokenizer } from "../../../text/tokenizer.js";

export interface LineToken extends Span {
  word: string;
  /** A numeral is copied. So is a symbol, such as a quotation mark or a bracket, and it keeps its place. */
  kind: "word" | "numeral" | "punctuation" | "symbol";
}

const PUNCTUATION = /[\p{Terminal_Punctuation}\p{Pd}¿¡]/u;
const INSIDE_NUMERAL = /^[.,:/]$/;

export function tokensOf(line: string, tokenizer: Tokenizer): LineToken[] {
  const tokens: LineToken[] = [];
  let isQuoting = false;
  for (const { word, start, end, isWord } of tokenizer.tokens(line)) {
    const last = tokens.at(-1);
    const touched = last?.end === start ? last : undefined;
    if (isWord && /\p{Nd}/u.test(word)) {
      const before = touched && INSIDE_NUMERAL.test(touched.word) ? tokens.at(-2) : undefined;
      if (before?.kind === "numeral" && before.end === start - 1) {
        tokens.pop();
        Object.assign(before, { word: line.slice(before.start, end), end });
      } else tokens.push({ word, start, end, kind: "numeral" });
    } else if (isWord) {
      tokens.push({ word, start, end, kind: "word" });
    } else {
      // The mark of "the apostles’ teaching" closes no quotation.
      const isApostrophe: boolean = "'’".includes(word) && touched?.kind === "word" && !isQuoting;
      if ("'‘’".includes(word) && !isApostrophe) isQuoting = word === "‘" || (word === "'" && !isQuoting);
      tokens.push({ word, start, end, kind: isApostrophe || PUNCTUATION.test(word) ? "punctuation" : "symbol" });
    }
  }
  return tokens;
}
