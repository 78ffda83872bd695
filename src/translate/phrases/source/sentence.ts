/** A line of the source as the search takes it. */
import type { Morph } from "../../../lexicon/model.js";
import type { Span } from "../../../text/draft.js";
import type { Relative } from "./relatives.js";

/** A wording of the target that the dictionary gives for a word of the source. */
export interface Suggestion {
  text: string;
  confidence: number;
}

/** One translation that a person has accepted. */
export interface Wording {
  /** Its inflections as they are written, the likeliest first. */
  forms: string[];
  /** How it is written in the place of a name, which takes its affixes from the words around it. */
  name: string;
  /** For a verb of the project's language: the stem that takes the affixes which another verb would have had. */
  stem?: string;
}

/** What people have decided on a word of a line, or on several. */
export interface Term {
  /** In words. */
  length: number;
  /** The draft has to have one of these, if there are any. */
  accepted: Wording[];
  /** It has none of these words, in any inflection. */
  rejected: string[];
  /** Whether the word is only taken to be a form of the one that was decided on. */
  isGuessed: boolean;
}

/** What the dictionary, as it is now, adds to what was learned. Words are as the source's tokeniser normalises them. */
export interface Advice {
  /** The morphs of a word that the text lacks. */
  cut(word: string): readonly Morph[];
  /** The words that it is made of, as "didn't" is of "did" and "not". */
  parts(word: string): string[];
  /** The translations of any word, best first. */
  suggest(word: string): Suggestion[];
  isNegative(word: string): boolean;
  termAt(words: readonly string[], place: number): Term | undefined;
}

/** What a word is made of, and what there is to translate it by. */
export interface Reading {
  units: number[];
  /** `guessed` for a word that the text lacks, and `unknown` for such a name. */
  standing: "known" | "guessed" | "unknown";
  /** What the target has for it, where it is a rare name or a numeral, or has no translation. */
  copy: string;
  /** Whether `copy` is to stay as it is, with no suffix. */
  isVerbatim: boolean;
  relative?: Relative;
  suggestions?: Suggestion[];
}

/** A word, a numeral, a mark of punctuation, or a name or a term of several words. */
export interface SourceWord extends Span, Reading {
  word: string;
  /** The place of its stem among the sentence's units. */
  stem: number;
  term: Term | undefined;
  /** Not known of a word that opens a sentence, or in a script without capitals. */
  hasCapital: boolean | undefined;
  /** How likely it is to be translated with a negation. */
  negation: number;
  /** Whether symbols such as quotation marks stand before it, which nothing may move across. */
  followsSymbols: boolean;
}

export interface Sentence {
  words: SourceWord[];
  units: number[];
  /** [units] */
  wordAt: SourceWord[];
}
