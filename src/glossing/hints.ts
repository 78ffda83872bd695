/** What is known about words from outside the text. */

export interface Hint {
  /** As the text's tokeniser normalises it. */
  word: string;
  /** A word or phrase in lower case. */
  gloss: string;
  /** How likely the pair is to be right, from 0 to 1. 0 means that a person rejected it. */
  belief: number;
  /** A decision is laid over the dictionary later, so here it only teaches. */
  origin: "word list" | "decision" | "sister language";
}

/** A sure hint counts as this many links. */
export const HINT_LINKS = 2;
/** How far a pair from a word list is trusted on its own. */
export const LIST_CONFIDENCE = 0.9;
