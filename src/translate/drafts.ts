/** What every method's draft has in common. */
import type { Draft, DraftDoubt, DraftPhrase, Span } from "../text/draft.js";

export const MOST_ALTERNATIVES = 3;

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const rounded = (confidence: number): number => Math.round(1000 * confidence) / 1000;

/** A draft is as sure as its phrases are, each by the length of its source. */
export function draftOf(text: string, phrases: DraftPhrase[], doubts: DraftDoubt[]): Draft {
  const lengthOf = ({ source }: DraftPhrase): number => source.end - source.start;
  const length = phrases.reduce((sum, phrase) => sum + lengthOf(phrase), 0);
  const sure = phrases.reduce((sum, phrase) => sum + lengthOf(phrase) * phrase.confidence, 0);
  return {
    text,
    confidence: length ? rounded(sure / length) : 1,
    phrases,
    doubts: doubts.toSorted((a, b) => a.source.start - b.source.start),
    unknown: [...new Set(doubts.flatMap(({ kind, word }) => (kind === "unknown" || kind === "guessed" ? word : [])))],
  };
}
