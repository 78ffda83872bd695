/** What is known about words from outside the text. */
import { type Decisions, glossKey } from "../review/decisions.js";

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

/** The user's verdicts as hints, each with its language if it names one. A moved form takes its headword's too. */
export function decisionHints(decisions: Decisions): (Hint & { language?: string })[] {
  const moved = [...decisions.movedForms()].filter(([word, headword]) => word !== headword);
  return [...Array.from(decisions.words(), (word) => [word, word]), ...moved].flatMap(([word, headword]) =>
    decisions.verdictsOn(headword).map(({ gloss, verdict, language }) => ({
      word,
      gloss: glossKey(gloss),
      belief: Number(verdict === "accepted"),
      origin: "decision" as const,
      language,
    })),
  );
}
