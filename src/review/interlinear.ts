/** Glosses running text word by word, and drafts a translation from the glosses. */

import { type Gloss, isKnown, type Parse, partsOf, type Segmentation, uncut } from "../lexicon/model.js";
import type { Draft } from "../text/draft.js";
import { capitalized, isCapitalized } from "../text/letter-case.js";
import { opensSentence } from "../text/sentence-start.js";
import { type AnalysedToken, Analyser } from "./analyser.js";
import type { Dictionary } from "./dictionary.js";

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
function isShown({ match, gloss }: AnalysedToken, mayBeName: boolean): boolean {
  if (!gloss || match !== "guess") return gloss !== undefined;
  return gloss.confidence >= (mayBeName && !isCapitalized(gloss.text) ? LEAST_GUESS_AGAINST_CAPITAL : LEAST_GUESS);
}

export function glossedWord(line: string, token: AnalysedToken): GlossedWord {
  const { word, start, end, form, entry, gloss, match } = token;
  const text = line.slice(start, end);
  const mayBeName = isCapitalized(text) && !opensSentence(line, start);
  const shown = isShown(token, mayBeName);
  const { morphs, features } = match === "guess" && mayBeName && !shown ? uncut(word) : form;
  const parsed = { text, word, start, end, morphs, features, ...partsOf(morphs) };
  if (!shown) {
    const isNumber = !entry && !/\p{L}/u.test(word);
    return {
      ...parsed,
      standing: isNumber ? "known" : "unknown",
      headword: match === "guess" ? undefined : entry?.headword,
    };
  }
  const isSure = (match === "exact" || match === "unmarked") && isKnown(gloss ? [gloss, ...form.glosses] : []);
  return { ...parsed, standing: isSure ? "known" : "guessed", gloss, headword: entry?.headword };
}

export class Glosser {
  private readonly analyser: Analyser;

  constructor(private readonly dictionary: Dictionary) {
    this.analyser = new Analyser(dictionary);
  }

  gloss(line: string): GlossedLine {
    const text = line.normalize("NFC");
    return { text, words: this.analyser.analyse(text).map((token) => glossedWord(text, token)) };
  }

  /** The line with each word replaced by its gloss. Words that have none stay as they are. */
  draft(line: string): Draft {
    const { text, words } = this.gloss(line);
    const dotlessI = this.dictionary.settings.references.at(0)?.rules.dotlessI;
    const pieces = words.map(({ text: written, start, gloss }, index) => {
      const gap = text.slice(words[index - 1]?.end ?? 0, start) || (index ? " " : "");
      if (!gloss) return gap + written;
      const needsCapital = isCapitalized(written) && opensSentence(text, start);
      return gap + (needsCapital ? capitalized(gloss.text, dotlessI) : gloss.text);
    });
    const unknown = words.filter((word) => word.standing === "unknown").map((word) => word.text);
    return { text: pieces.join("") + text.slice(words.at(-1)?.end ?? 0), unknown };
  }
}
