/** Glosses running text word by word. */

import type { WordClass } from "../lexicon/categories.js";
import { type LeipzigLines, leipzigLines, UNKNOWN_STEM } from "../lexicon/leipzig.js";
import { type Gloss, isKnown, type Parse, partsOf, type Segmentation, uncut } from "../lexicon/model.js";
import { isCapitalized } from "../text/letter-case.js";
import { opensSentence } from "../text/sentence-start.js";
import { type AnalysedToken, Analyser } from "./analyser.js";
import type { Dictionary } from "./dictionary.js";
import type { GivenAnalysis } from "./given-analyses.js";
import { typedLines } from "./typed-analysis.js";

export interface GlossedWord extends Parse, Segmentation {
  /** As it is written in the line. A lexeme of several words is one. */
  text: string;
  /** As it is looked up. */
  word: string;
  /** Its place in the line, in UTF-16 units. */
  start: number;
  end: number;
  /** `guessed` when the word is not in the project or its gloss is doubtful; `unknown` when it has none and is no number. */
  standing: "known" | "guessed" | "unknown";
  gloss?: Gloss;
  /** The entry that it belongs to, or that a guess leans on. */
  headword?: string;
  wordClass?: WordClass;
  /** Its morphs and their glosses. A stem's gloss ends in `?` if it is a guess, and is `???` if it is unknown. */
  leipzig: LeipzigLines;
  /** What a person typed for this token or its spelling. */
  given?: GivenAnalysis;
}

export interface GlossedLine {
  /** In NFC. */
  text: string;
  words: GlossedWord[];
}

/** A guess under this confidence is wrong too often to be worth showing in running text. */
const LEAST_GUESS = 0.1;
/** A new word with a capital inside a sentence is more likely a name than a form of a common word, short of this. */
const LEAST_GUESS_AGAINST_CAPITAL = 0.5;

/** A guess is shown if it is likely enough, and does not stand where a name is likelier. */
function isShown({ match, gloss }: AnalysedToken, isNameLike: boolean): boolean {
  if (!gloss || match !== "guess") return gloss !== undefined;
  return gloss.confidence >= (isNameLike && !isCapitalized(gloss.text) ? LEAST_GUESS_AGAINST_CAPITAL : LEAST_GUESS);
}

function standingOf({ word, form, entry, gloss, match }: AnalysedToken, shown: boolean): GlossedWord["standing"] {
  if (!shown || !gloss) return !entry && !/\p{L}/u.test(word) ? "known" : "unknown";
  return (match === "exact" || match === "unmarked") && isKnown([gloss, ...form.glosses]) ? "known" : "guessed";
}

const mayBeName = (line: string, { start, end }: AnalysedToken): boolean =>
  isCapitalized(line.slice(start, end)) && !opensSentence(line, start);

/** Whether a word has a gloss that is no guess, or needs none. */
export function isKnownWord(line: string, token: AnalysedToken): boolean {
  return standingOf(token, isShown(token, token.match === "guess" && mayBeName(line, token))) === "known";
}

/** The lines of each form, by the class and the gloss of its stem. A text has its common forms over and over. */
const linesOfForms = new WeakMap<Parse, Map<string, LeipzigLines>>();

function linesOf(parse: Parse, stemGloss: string, wordClass?: WordClass): LeipzigLines {
  const known = linesOfForms.get(parse) ?? new Map<string, LeipzigLines>();
  const key = `${wordClass} ${stemGloss}`;
  const lines = known.get(key) ?? leipzigLines(parse, stemGloss, wordClass);
  linesOfForms.set(parse, known.set(key, lines));
  return lines;
}

export function glossedWord(line: string, token: AnalysedToken): GlossedWord {
  const { word, start, end, form, entry, match, given } = token;
  const text = line.slice(start, end);
  if (given) {
    const { gloss, wordClass } = token;
    return {
      ...{ text, word, start, end, morphs: form.morphs, features: form.features, ...partsOf(form.morphs) },
      ...{ standing: gloss ? "known" : "unknown", gloss, headword: match === "guess" ? undefined : entry?.headword },
      ...{ wordClass, leipzig: typedLines(given), given },
    };
  }
  const isNameLike = match === "guess" && mayBeName(line, token);
  const shown = isShown(token, isNameLike);
  const isNewName = isNameLike && !shown;
  const parse = isNewName ? uncut(word) : form;
  const { morphs, features } = parse;
  const wordClass = isNewName ? token.wordClass && "PROPN" : token.wordClass;
  const [gloss, standing] = [shown ? token.gloss : undefined, standingOf(token, shown)];
  const stemGloss = standing === "unknown" ? UNKNOWN_STEM : (gloss?.text ?? text) + (standing === "guessed" ? "?" : "");
  const { prefixes, stem, suffixes } = partsOf(morphs);
  const headword = match === "guess" && !shown ? undefined : entry?.headword;
  // The features of an unknown word are too doubtful to write on its stem.
  const leipzig = linesOf(standing === "unknown" ? { morphs, features: {} } : parse, stemGloss, wordClass);
  return {
    text,
    word,
    start,
    end,
    morphs,
    features,
    prefixes,
    stem,
    suffixes,
    standing,
    gloss,
    headword,
    wordClass,
    leipzig,
  };
}

export class Glosser {
  private readonly analyser: Analyser;

  constructor(dictionary: Dictionary) {
    this.analyser = new Analyser(dictionary);
  }

  gloss(line: string): GlossedLine {
    const text = line.normalize("NFC");
    return { text, words: this.analyser.analyse(text).map((token) => glossedWord(text, token)) };
  }
}
