/** A draft in the order of the original: each word as its gloss, with its negation, person, number and tense. */
import type { GlossedLine, GlossedWord } from "../review/interlinear.js";
import type { Draft } from "../text/draft.js";
import { capitalized, isCapitalized } from "../text/letter-case.js";
import { opensSentence } from "../text/sentence-start.js";
import { phrasesOf, type Wording } from "./clause.js";

export interface DraftStyle {
  wording: Wording;
  /** Whether the language of the text puts a verb before its subject. */
  subjectFollows: boolean;
  /** Whether the working language has the Turkish pair of capitals, İ and I. */
  dotlessI?: boolean;
}

/** The runs of words between marks of punctuation. An apostrophe or a hyphen only joins two words. */
function clausesOf({ text, words }: GlossedLine): GlossedWord[][] {
  const clauses: GlossedWord[][] = [];
  for (const [place, word] of words.entries()) {
    if (!place || !/^(?:\s*|['’ʼ-])$/.test(text.slice(words[place - 1].end, word.start))) clauses.push([]);
    clauses[clauses.length - 1].push(word);
  }
  return clauses;
}

/** Words that have no gloss stay as they are. */
export function draftWordByWord(line: GlossedLine, { wording, subjectFollows, dotlessI }: DraftStyle): Draft {
  const { text, words } = line;
  const clauses = clausesOf(line).map((clause) => {
    const phrases = phrasesOf(clause, wording, subjectFollows).filter(({ isAbsorbed }) => !isAbsorbed);
    const said = phrases.map(wording.say).join(" ");
    const [{ text: written, start }] = clause;
    const isOpening = isCapitalized(written) && opensSentence(text, start);
    return { said: isOpening ? capitalized(said, dotlessI) : said, start, end: clause[clause.length - 1].end };
  });
  const pieces = clauses.map(({ said, start }, place) => text.slice(clauses[place - 1]?.end ?? 0, start) + said);
  const unknown = words.filter((word) => word.standing === "unknown").map((word) => word.text);
  return { text: pieces.join("") + text.slice(words.at(-1)?.end ?? 0), unknown };
}
