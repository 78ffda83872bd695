/** A draft in the order of the original: each word as its gloss, with its negation, person, number and tense. */
import type { GlossedLine, GlossedWord } from "../../review/interlinear.js";
import type { Draft } from "../../text/draft.js";
import { isCapitalized, lowerCase } from "../../text/letter-case.js";
import { opensSentence } from "../../text/sentence-start.js";
import { MOST_ALTERNATIVES } from "../drafts.js";
import { phrasesOf, type Wording } from "./clause.js";
import { isInsideClause, joinPieces, type Piece } from "./pieces.js";

export interface DraftStyle {
  wording: Wording;
  /** Whether the language of the text puts a verb before its subject. */
  subjectFollows: boolean;
  /** Whether the working language has the Turkish pair of capitals, İ and I. */
  dotlessI?: boolean;
  /** The glosses of a word in the working language, best first. None for a word that the project lacks. */
  glossesOf(word: string): string[];
}

/** A new word that opens a sentence may be a name, unless the guess at its meaning is this sure. */
const LEAST_GUESS_AT_OPENING = 0.5;

/** The runs of words between marks of punctuation. */
function clausesOf({ text, words }: GlossedLine): GlossedWord[][] {
  const clauses: GlossedWord[][] = [];
  for (const [place, word] of words.entries()) {
    if (!place || !isInsideClause(text.slice(words[place - 1].end, word.start))) clauses.push([]);
    clauses[clauses.length - 1].push(word);
  }
  return clauses;
}

/** Whether a new word's gloss is only a look-alike: "Rhesa" for Theresa, or "Socoh" for soko. */
function isLookAlike(line: string, { text, word, start, gloss, headword = "", morphs }: GlossedWord): boolean {
  if (!gloss) return false;
  const capital = text.search(/\p{Lu}/u);
  if (!isCapitalized(gloss.text)) {
    return capital >= 0 && (capital > 0 || !opensSentence(line, start) || gloss.confidence < LEAST_GUESS_AT_OPENING);
  }
  // A known name with new affixes is that name.
  const stem = morphs.find(({ type }) => type === "stem")?.form ?? "";
  const name = lowerCase(text.slice(capital));
  return capital < 0 || !(headword.endsWith(name) || (word.startsWith(headword) && headword.startsWith(stem)));
}

/** Words that have no gloss stay as they are. */
export function translateWordByWord(line: GlossedLine, style: DraftStyle): Draft {
  const { wording, subjectFollows, dotlessI, glossesOf } = style;
  const words = line.words.map((word): GlossedWord => {
    if (word.standing !== "guessed" || glossesOf(word.word).length || !isLookAlike(line.text, word)) return word;
    return { ...word, gloss: undefined, standing: "unknown", features: {}, wordClass: "PROPN" };
  });
  const phrases = clausesOf({ ...line, words }).flatMap((clause) => phrasesOf(clause, wording, subjectFollows));
  const pieces = phrases.map((phrase): Piece => {
    const { word, start, end, gloss, standing } = phrase.word;
    const others = phrase.isAbsorbed ? [] : glossesOf(word).filter((text) => text !== phrase.gloss);
    return {
      start,
      end,
      said: phrase.isAbsorbed ? "" : wording.say(phrase),
      confidence: gloss?.confidence ?? Number(standing === "known"),
      alternatives: others.slice(0, MOST_ALTERNATIVES).map((text) => wording.say({ ...phrase, gloss: text })),
      doubt: standing === "known" ? undefined : standing,
    };
  });
  return joinPieces(line.text, pieces, dotlessI);
}
