/** Joins the translations of single words into a draft. */
import type { Draft, DraftDoubt, DraftPhrase, Span } from "../../text/draft.js";
import { capitalized, isCapitalized } from "../../text/letter-case.js";
import { opensSentence } from "../../text/sentence-start.js";
import { draftOf } from "../drafts.js";

/** What stands for a word of the source. It is empty where a neighbour says it. */
export interface Piece extends Span {
  said: string;
  confidence: number;
  alternatives: string[];
  doubt?: DraftDoubt["kind"];
}

/** Between two words of a clause there are only spaces, or an apostrophe or a hyphen that joins them. */
export const isInsideClause = (gap: string): boolean => /^(?:\s*|['’ʼ-])$/.test(gap);

/** The punctuation of `line` stays in place. `dotlessI` is for the language of the draft. */
export function joinPieces(line: string, pieces: readonly Piece[], dotlessI = false): Draft {
  const [phrases, doubts]: [DraftPhrase[], DraftDoubt[]] = [[], []];
  let [text, opensClause, isOpening] = ["", true, false];
  for (const [place, { start, end, said, confidence, alternatives, doubt }] of pieces.entries()) {
    const [word, gap] = [line.slice(start, end), line.slice(pieces[place - 1]?.end ?? 0, start)];
    if (!place || !isInsideClause(gap)) {
      text += gap;
      [opensClause, isOpening] = [true, isCapitalized(word) && opensSentence(line, start)];
    }
    if (said && !opensClause) text += " ";
    const [source, target] = [
      { start, end },
      { start: text.length, end: text.length + said.length },
    ];
    text += opensClause && isOpening ? capitalized(said, dotlessI) : said;
    opensClause &&= !said;
    phrases.push({ source, target, confidence, alternatives });
    if (doubt) doubts.push({ kind: doubt, word, source, ...(said && { target }) });
  }
  return draftOf(text + line.slice(pieces.at(-1)?.end ?? 0), phrases, doubts);
}
