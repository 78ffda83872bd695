/** What is known about words from outside the text. */
import { matchingForms, matchingWords } from "../../text/as-typed.js";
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

/**
 * What the verdicts on `headword` teach about `word`. An accepted gloss is folded to the words of a translation that
 * it stands for. A rejected one is not: `aunt (maternal)` may be wrong where `aunt` is right.
 */
function hintsOn(word: string, headword: string, decisions: Decisions): (Hint & { language?: string })[] {
  const hints = new Map<string, Hint & { language?: string }>();
  // A lexicon's headwords are exact, and a list's may be stems or alternatives.
  const isExact = decisions.importedAs(word).length > 0;
  for (const { gloss: typed, verdict, language } of decisions.verdictsOn(headword)) {
    const belief = Number(verdict === "accepted");
    for (const spelling of isExact ? [word] : matchingWords(word, typed)) {
      for (const gloss of belief ? matchingForms(typed) : [glossKey(typed)]) {
        const key = `${spelling}\t${gloss}\t${language}`;
        if (belief || !hints.has(key)) hints.set(key, { word: spelling, gloss, belief, origin: "decision", language });
      }
    }
  }
  return [...hints.values()];
}

/** The user's verdicts as hints, each with its language if it names one. A moved form takes its headword's too. */
export function decisionHints(decisions: Decisions): (Hint & { language?: string })[] {
  const moved = [...decisions.movedForms()].filter(([word, headword]) => word !== headword);
  return [...Array.from(decisions.words(), (word) => [word, word]), ...moved].flatMap(([word, headword]) =>
    hintsOn(word, headword, decisions),
  );
}
