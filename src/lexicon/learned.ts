/** What the learners hand to `compileLexicon`, which derives ids, counts, links and examples. All of it is plain data. */
import type { WordClass } from "./categories.js";
import type { Affix, Gloss, Parse } from "./model.js";

export type LearnedAffix = Omit<Affix, "id" | "status">;

export type ScoredGloss = Pick<Gloss, "text" | "language" | "confidence">;

export interface LearnedLexeme {
  /** As it is written, such as `Yesu` or `Roho Mtakatifu`. */
  citation: string;
  wordClass?: WordClass;
  isName: boolean;
  /** The main sense first. Each has its synonyms in all languages. */
  senses: ScoredGloss[][];
}

/** One reading of a spelling. */
export interface LearnedAnalysis {
  /** As the tokeniser normalises it. Several words have one space between them. */
  word: string;
  /** An index into the lexemes. */
  lexeme: number;
  /** An index into that lexeme's senses, or -1. */
  sense: number;
  /** Only where it is not the grammar's parse of the word, as for a homograph. */
  parse?: Parse;
}

/** For each gloss language, the lemma of each of its words, both in lower case. A word that is a lemma may be missing. */
export type LemmaTables = Map<string, Map<string, string>>;

export interface Glossing {
  /** In any order. One that no analysis names is dropped. */
  lexemes: LearnedLexeme[];
  /** One for each word, lexeme and sense that some token has, and for each listed word. The store keeps their numbers. */
  analyses: LearnedAnalysis[];
  /**
   * [tokens] Each token's analysis as a single word, or -1 if it gets no entry, as a number does.
   * An analysis of several words occurs wherever a run of tokens spells it.
   */
  analysisOf: Int32Array;
  /** The ranked glosses of each spelling. Of these, each homograph takes all that are not only another's. */
  glosses: Map<string, ScoredGloss[]>;
  lemmas: LemmaTables;
}

export interface Learned extends Glossing {
  /** The grammar's parse of each word. A word that has none is all stem. */
  parses: Map<string, Parse>;
  affixes: LearnedAffix[];
}
