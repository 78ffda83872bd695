/** Splits text of any script into words and punctuation. */
import { IDEOGRAPH, inWordAt, isCapitalAt, kindAt, LETTER, MARK, runEnd, SPACE, SYMBOL } from "./characters.js";
import { clickMask } from "./clicks.js";
import { lowerCase } from "./letter-case.js";
import type { TokenizerRules } from "./rules.js";
import { wordLengths } from "./unspaced.js";

export { learnRules } from "./learn-rules.js";
export { describeRules, type TokenizerRules } from "./rules.js";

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

/** The segmenter's time grows with the square of a run's length. Real runs end at punctuation long before this. */
const LONGEST_RUN = 500;
/** How far ahead the other half of a pair of quotation marks is looked for. */
const LONGEST_QUOTATION = 400;
/** Besides apostrophes, what needs more than lower-casing: combining marks, and invisible characters but joiners. */
const IRREGULAR = "\u0300-\u036f\u00ad\u200e\u200f\u2060\ufeff";
const INVISIBLE = /[\u00ad\u200e\u200f\u2060\ufeff]/g;

/** Digits and the commonest small letters of the Latin, Greek and Cyrillic scripts. */
const PLAIN_LETTERS = "a-z0-9ß-öø-ʯά-ώа-џ";
const PLAIN_WORD = new RegExp(`[${PLAIN_LETTERS}]+`, "g");
const PLAIN_PUNCTUATION = ',.;:!?"“”„«»()—–';

/** A stop, comma or colon between two digits of any script, or one of Arabic's own separators. */
const INSIDE_NUMBER = /(?<=\p{Nd})[.,:٫٬](?=\p{Nd})/uy;
/** Two or more letters with a stop after each. One more may end the word without its stop, as in `U.S.A`. */
const INITIALS = /(?:\p{LC}\.){2,}(?:\p{LC}(?![\p{L}\p{M}\p{N}]))?/uy;
/** Finds either of these in a line of plain letters. */
const PLAIN_NUMBER_OR_INITIALS = "[.,:]\\d|\\.[^ ]\\.";

/** Where the match of a sticky `pattern` at `index` ends, or 0 if there is none. */
function matchEnd(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Whether an apostrophe follows that closes a quotation: after punctuation or, if `orWord`, after a word. */
function closesLater(line: string, from: number, orWord: boolean): boolean {
  for (let index = from; index < Math.min(line.length, from + LONGEST_QUOTATION); index++) {
    if ((line[index] !== "'" && line[index] !== "’") || inWordAt(line, index + 1)) continue;
    if (orWord || !inWordAt(line, index - 1)) return true;
  }
  return false;
}

class RuleTokenizer implements Tokenizer {
  private readonly clitics: Set<string>;
  private readonly initial: string;
  private readonly final: string;
  /** Finds a character that the rules may bear on. Most lines have none, and their words are simply runs of letters. */
  private readonly notPlain: RegExp;
  private readonly irregular: RegExp;
  /** Finds the apostrophes other than the text's own. */
  private readonly strayApostrophes: RegExp;
  /** Finds the apostrophes that are letters to Unicode, in a language whose apostrophe joins words, as in `lʼeau`. */
  private readonly elisions: RegExp | undefined;
  private readonly maskClicks: (text: string) => string;

  constructor(readonly rules: TokenizerRules) {
    this.clitics = new Set(rules.clitics?.flatMap((clitic) => [clitic.replace("’", "'"), clitic.replace("'", "’")]));
    this.initial = rules.initial ?? "";
    this.final = rules.final ?? "";
    const { inner, clicks = "", apostrophe, apostrophes = "'’" } = rules;
    const symbols = inner + this.initial + this.final + clicks;
    const punctuation = [...PLAIN_PUNCTUATION].filter((mark) => !symbols.includes(mark));
    this.notPlain = new RegExp(`[^${PLAIN_LETTERS}${punctuation.join("")} ]|${PLAIN_NUMBER_OR_INITIALS}`);
    const strays = apostrophe ? apostrophes.replace(apostrophe, "") : "";
    this.irregular = new RegExp(`[${IRREGULAR}${strays}]`);
    this.strayApostrophes = new RegExp(`[${strays}]`, "g");
    const letters = apostrophes.replace(/['’]/g, "");
    const elides = letters && inner.includes("’") && rules.clitics?.some((clitic) => clitic.includes("'"));
    this.elisions = elides ? new RegExp(`[${letters}](?<=\\p{LC}.)(?=\\p{LC})`, "gu") : undefined;
    this.maskClicks = clickMask(clicks);
  }

  tokens = (line: string): Token[] => {
    const lower = this.lowerCase(line);
    const bounds = this.wordBounds(line, lower);
    const tokens: Token[] = [];
    for (let index = 0, next = 0; index < line.length; ) {
      const start = index;
      const isWord = start === bounds[next];
      if (isWord) {
        index = bounds[next + 1];
        next += 2;
      } else {
        index += (line.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
        if (kindAt(line, start) !== SYMBOL) continue;
      }
      const written = lower.slice(start, index);
      tokens.push({ word: isWord ? this.regular(written) : written, start, end: index, isWord });
    }
    return tokens;
  };

  words = (line: string): string[] => {
    const lower = this.lowerCase(line);
    if (!this.notPlain.test(lower)) return lower.match(PLAIN_WORD) ?? [];
    const bounds = this.wordBounds(line, lower);
    const isIrregular = this.irregular.test(lower);
    const words: string[] = [];
    for (let next = 0; next < bounds.length; next += 2) {
      const word = lower.slice(bounds[next], bounds[next + 1]);
      words.push(isIrregular ? this.regular(word) : word);
    }
    return words;
  };

  normalize = (typed: string): string => this.regular(this.lowerCase(typed.trim().normalize("NFC")));

  private lowerCase(line: string): string {
    return lowerCase(line, this.rules.dotlessI);
  }

  private regular(word: string): string {
    if (!this.irregular.test(word)) return word;
    const { apostrophe = "", dotlessI } = this.rules;
    // Most programs lower `İ` to an `i` with a second dot.
    const dotted = dotlessI ? word.replaceAll("i\u0307", "i") : word;
    return dotted.replace(this.strayApostrophes, apostrophe).replace(INVISIBLE, "").normalize("NFC");
  }

  /** The start and end of each word, one after the other. */
  private wordBounds(line: string, lowered: string): number[] {
    const lower = this.maskClicks(this.elisions ? lowered.replace(this.elisions, "’") : lowered);
    const bounds: number[] = [];
    let isQuoting = false;
    let previousEnd = 0;
    for (let index = 0; index < lower.length; index++) {
      const kind = kindAt(lower, index);
      if (kind === SPACE || kind === MARK) continue;
      if (kind === SYMBOL) {
        if (lower[index] === "’" || lower[index] === "'") isQuoting &&= inWordAt(lower, index + 1);
        continue;
      }
      let start = index;
      if (kind !== LETTER && (kind === IDEOGRAPH || !this.rules.spaced)) {
        let end = start + 1;
        while (kindAt(lower, end) === MARK || (kindAt(lower, end) > MARK && !this.endsRun(lower, start, end))) end++;
        for (const length of wordLengths(lower.slice(start, end))) {
          bounds.push(start, start + length);
          start += length;
        }
        previousEnd = end;
      } else {
        let end = this.wordEnd(lower, start);
        if (start > previousEnd && lower.charCodeAt(start - 1) !== 0x20) {
          if (this.takesInitial(line, lower, start, end)) start--;
          else isQuoting ||= "‘'`".includes(lower[start - 1]);
        }
        if (lower.charCodeAt(end) !== 0x20 && this.takesFinal(lower, start, end, isQuoting)) end++;
        bounds.push(start, end);
        previousEnd = end;
      }
      index = previousEnd - 1;
    }
    return bounds;
  }

  private endsRun(text: string, start: number, index: number): boolean {
    return index - start >= LONGEST_RUN && (text.charCodeAt(index) & 0xfc00) !== 0xdc00;
  }

  /** The end of the word's last letter, past any inner symbols. */
  private wordEnd(lower: string, start: number): number {
    const { inner, spaced, wholeNumbers } = this.rules;
    const mayBeInitials = wholeNumbers && lower[start + 1] === "." && !inner.includes(".");
    const initialsEnd = mayBeInitials && matchEnd(INITIALS, lower, start);
    if (initialsEnd) return initialsEnd;
    for (let end = start; ; end++) {
      let kind = kindAt(lower, end);
      while (kind === LETTER || kind === MARK || (spaced && kind > IDEOGRAPH)) kind = kindAt(lower, ++end);
      if (kind !== SYMBOL) return end;
      if (wholeNumbers && matchEnd(INSIDE_NUMBER, lower, end)) continue;
      if (!inner.includes(lower[end])) return end;
      // A doubled glottal stop is inside the word, and a doubled hyphen or stop is punctuation.
      const after = lower[end + 1] === lower[end] && "'’".includes(lower[end]) ? end + 2 : end + 1;
      const next = kindAt(lower, after);
      if (next !== LETTER && !(spaced && next > IDEOGRAPH)) return end;
      if (this.isClitic(lower, start, end + 1) || this.isClitic(lower, end, runEnd(lower, after))) return end;
      end = after - 1;
    }
  }

  private isClitic(lower: string, start: number, end: number): boolean {
    return this.clitics.size > 0 && this.clitics.has(lower.slice(start, end));
  }

  /** Whether the symbol before a word is part of it. Before a capital, it opens a quotation if a later mark closes one. */
  private takesInitial(line: string, lower: string, start: number, end: number): boolean {
    const symbol = lower[start - 1];
    if (inWordAt(lower, start - 2)) return symbol !== "-" && this.isClitic(lower, start - 1, end);
    if (!this.initial.includes(symbol)) return false;
    return symbol === "’" || !isCapitalAt(line, start) || !closesLater(lower, end, false);
  }

  /** Whether the symbol after a word is part of it. The last mark that could close an open quotation does so. */
  private takesFinal(lower: string, start: number, end: number, isQuoting: boolean): boolean {
    if (end === lower.length) return false;
    if (inWordAt(lower, end + 1)) return lower[end] !== "-" && this.isClitic(lower, start, end + 1);
    return this.final.includes(lower[end]) && (!isQuoting || closesLater(lower, end + 1, true));
  }
}

export function createTokenizer(rules: TokenizerRules): Tokenizer {
  return new RuleTokenizer(rules);
}
