/** The units that one language is translated in: whole words, stems, affixes and marks of punctuation. */
import { groupedBy } from "../../core/counting.js";
import { createTokenizer, type Tokenizer, type TokenizerRules } from "../../text/tokenizer.js";

/** After `END`, the units that stand for any rare name, any numeral, and any other word that the text lacks. */
export const [NAME, NUMERAL, UNKNOWN] = [1, 2, 3];
export const RESERVED_UNITS = ["<end>", "<name>", "<numeral>", "<unknown>"];

/** A word is any prefixes, one stem, and any suffixes. */
export const [STEM, PREFIX, SUFFIX, PUNCTUATION] = [0, 1, 2, 3];

/** In letters, for all the prefixes of one word. */
const LONGEST_PREFIXES = 12;

/** A unit is spelled with a space on the side where it joins its stem. */
export const asPrefix = (letters: string): string => `${letters} `;
export const asSuffix = (letters: string): string => ` ${letters}`;

export function kindOfUnit(unit: string): number {
  if (unit.endsWith(" ")) return PREFIX;
  if (unit.startsWith(" ")) return SUFFIX;
  return /[\p{L}\p{N}]/u.test(unit) ? STEM : PUNCTUATION;
}

export const capitalIn = (written: string): number => written.search(/\p{Lu}/u);

/** Plain data. */
export interface StoredVocabulary {
  rules: TokenizerRules;
  units: string[];
  /** [units] The stems of one lexeme or lemma share a number. -1 for the other units. */
  lexemes: Int32Array;
  /** The words and marks of the text, as the tokeniser normalises them. */
  words: string[];
  /** Word `n` is `cutUnits[cutStarts[n]]` up to `cutUnits[cutStarts[n + 1]]`. */
  cutStarts: Int32Array;
  cutUnits: Int32Array;
  /** The share of a new verse's words that the text lacks, by Good and Turing's estimate. */
  newWordRate: number;
  /** The words that have a capital inside a sentence more often than not, each beside the way that it is written. */
  capitals: [word: string, written: string][];
  /** Those that are often written both ways, as "lord" is, each beside its form with a capital. */
  eitherCase: [word: string, written: string][];
  /** The pairs of words that have capitals together which they lack apart, such as "Holy Spirit". */
  titles: [words: string, written: string][];
  /** The marks and clitics that are written with no space before them, and those with none after. */
  joinsBefore: string[];
  joinsAfter: string[];
  /** False for a language that puts no spaces between words. */
  isSpaced: boolean;
}

export class Vocabulary {
  readonly tokenizer: Tokenizer;
  /** [units] */
  readonly kinds: Uint8Array;
  /** [units] As they are written in a word. */
  readonly letters: string[];
  readonly capitals: Map<string, string>;
  /** The stems that only words with a capital have, as they are written. */
  readonly names = new Map<number, string>();
  /** The stems that always have a prefix, a suffix or both, with those of their commonest word. */
  readonly bound = new Map<number, { before: string; after: string }>();
  private readonly unitIds: Map<string, number>;
  private readonly wordIds: Map<string, number>;
  private readonly stems: Map<number, number[]>;

  constructor(readonly stored: StoredVocabulary) {
    const { rules, units, words, lexemes } = stored;
    this.tokenizer = createTokenizer(rules);
    this.kinds = Uint8Array.from(units, kindOfUnit);
    this.letters = units.map((unit) => unit.trim());
    this.capitals = new Map(stored.capitals);
    this.unitIds = new Map(units.map((unit, id) => [unit, id]));
    this.wordIds = new Map(words.map((word, id) => [word, id]));
    this.stems = groupedBy(units.keys(), (unit) => lexemes[unit]);
    for (const [word, written] of this.capitals) {
      const [stem, capital] = [this.stemOf(word), capitalIn(written)];
      if (stem === undefined || this.names.has(stem) || !word.startsWith(this.letters[stem], capital)) continue;
      this.names.set(stem, written.slice(capital, capital + this.letters[stem].length));
    }
    for (const word of words) {
      const cut = this.cutOf(word) ?? [];
      const place = cut.findIndex((unit) => this.kinds[unit] === STEM);
      if (place < 0) continue;
      if (!this.capitals.has(word)) this.names.delete(cut[place]);
      const [before, after] = [cut.slice(0, place), cut.slice(place + 1)].map((part) =>
        part.map((unit) => this.letters[unit]).join(""),
      );
      const usual = this.bound.get(cut[place]) ?? { before, after };
      this.bound.set(cut[place], { before: before && usual.before, after: after && usual.after });
    }
    for (const [stem, { before, after }] of this.bound) if (!before && !after) this.bound.delete(stem);
  }

  get size(): number {
    return this.kinds.length;
  }

  idOf(unit: string): number {
    return this.unitIds.get(unit) ?? UNKNOWN;
  }

  /** The units of a word of the text. */
  cutOf(word: string): number[] | undefined {
    const { cutStarts, cutUnits } = this.stored;
    const id = this.wordIds.get(word);
    if (id === undefined) return undefined;
    const units: number[] = [];
    for (let at = cutStarts[id]; at < cutStarts[id + 1]; at++) units.push(cutUnits[at]);
    return units;
  }

  stemOf(word: string): number | undefined {
    return this.cutOf(word)?.find((unit) => this.kinds[unit] === STEM);
  }

  /** `written` as known prefixes, the longest first. A hyphen may follow them. */
  prefixesIn(written: string): number[] | undefined {
    const letters = this.tokenizer.normalize(written).replace(/-$/, "");
    if (!letters) return [];
    for (let end = letters.length; end > 0 && letters.length <= LONGEST_PREFIXES; end--) {
      const unit = this.idOf(asPrefix(letters.slice(0, end)));
      const rest = unit === UNKNOWN ? undefined : this.prefixesIn(letters.slice(end));
      if (rest) return [unit, ...rest];
    }
    return undefined;
  }

  /** The stems of the lexeme that `stem` belongs to, itself among them. */
  stemsLike(stem: number): readonly number[] {
    const lexeme = this.stored.lexemes[stem];
    return (lexeme >= 0 && this.stems.get(lexeme)) || [stem];
  }
}
