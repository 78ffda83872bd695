/** The queries that a stored build answers. People's decisions are not in it: `Dictionary` lays those over it. */
import type { Tokenizer } from "../text/tokenizer.js";
import type { Affix, EntrySummary, Guess, Lexeme } from "./model.js";
import type { Regrouping } from "./regroup.js";
import type { ProjectSettings } from "./settings.js";
import type { CitedPassage } from "./verse.js";

export interface Listing {
  /** Each form need have only its best gloss. Such lexemes take far less memory, and are made anew at every call. */
  isBrief?: boolean;
}

/** Words are given as `tokenizer` normalises them. A lexeme is the same object each time that it is asked for. */
export interface Lexicon extends Pick<Regrouping, "lemmas"> {
  readonly settings: ProjectSettings;
  readonly tokenizer: Tokenizer;
  /** The lexeme that has this id, or that took in the one that had it. */
  lexeme(id: string): Lexeme | undefined;
  /** The lexemes that have `word` as a form, the likeliest first, and then those that have or had it as their headword. */
  lexemesOf(word: string): Lexeme[];
  /** Says that `lexemesOf` will be asked for these words, which are far quicker to read together. */
  readAhead(words: readonly string[]): void;
  /** Commonest first. */
  lexemes(listing?: Listing): Lexeme[];
  /** A summary of each lexeme, commonest first; far quicker than `lexemes`. */
  summaries(): EntrySummary[];
  /** The lexemes that have this gloss in any inflection, the likeliest translation first. */
  withGloss(text: string): Lexeme[];
  /** The forms and headwords that are spelled like `word`, if optional marks are left out of both. */
  spelledLike(word: string): string[];
  /** The forms of several words. */
  phrases(): string[];
  affixes(): Affix[];
  /** Morphs and glosses for a word that no lexeme has. */
  guess(word: string): Guess;
  /** Which of the analyses `candidates`, commonest first, the word at `place` has in a new sentence. */
  choose(words: readonly string[], place: number, candidates: readonly number[]): number;
  /** The lines of the passages that have a token with any of these analyses, in order. */
  linesWith(analyses: readonly number[]): number[];
  /** Where a passage is now: the one with its text or, if a verse has been revised, with its reference. */
  lineOf(passage: CitedPassage): number | undefined;
  /** The line of each run of tokens that spells `phrase`, in order. */
  runsOf(phrase: string): number[];
}
