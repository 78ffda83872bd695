/** The dictionary's data: entries, their forms and their glosses. All of it is plain data. */
import type { Segmentation } from "../morphology/segmenter.js";
import { capitalized, isSpellingOf } from "../text/letter-case.js";

export type { Segmentation };

export interface Gloss {
  /** A word or phrase, in lower case unless it is a name. */
  text: string;
  /** The tag of the language that it is in. */
  language: string;
  /** How likely it is to be a right translation, from 0 to 1. */
  confidence: number;
  /** `accepted` when a person vouches for it. */
  status: "machine" | "accepted";
  /** How often the text links the word to it. 0 when the evidence comes from elsewhere. */
  links: number;
}

/** One spelling of a word. */
export interface Form extends Segmentation {
  /** As the tokeniser normalises it. A form belongs to one entry. */
  word: string;
  /** How often it occurs in the text. */
  count: number;
  /** What this very form means, best first. */
  glosses: Gloss[];
}

export interface Entry {
  /** The `word` of one of its forms, so no two entries share it. A rebuild may choose another. */
  headword: string;
  isName: boolean;
  /** How the text writes a name, such as `uJesu`. */
  written?: string;
  /** How often all its forms occur. */
  count: number;
  /** Commonest first. */
  forms: Form[];
  /** Best first within each language, in the order of the project's references. */
  glosses: Gloss[];
  /** The lines of a few short verses that show it well. */
  examples: number[];
}

/** What a list shows of an entry. */
export interface EntrySummary extends Pick<Entry, "headword" | "isName" | "written" | "count"> {
  /** The best gloss, or "" if there is none. */
  gloss: string;
  confidence: number;
}

/** What the dictionary makes of a word that has no entry. */
export interface Guess extends Form {
  /** The known form that lends most of the evidence. */
  relative?: string;
}

/** Under this confidence, the dictionary's answer is "don't know", and its glosses are only guesses. */
export const KNOWN_CONFIDENCE = 0.25;

/** A less likely gloss is not kept. */
export const LEAST_CONFIDENCE = 0.002;

/** The entry's headword as it is written: a name has its capital. */
export function citationOf({ headword, isName, written }: Pick<Entry, "headword" | "isName" | "written">): string {
  if (written && isSpellingOf(written, headword)) return written;
  // A person chose another of the name's forms as its headword.
  return isName ? capitalized(headword, written?.startsWith("İ")) : headword;
}

export function summaryOf({ headword, isName, written, count, glosses }: Entry): EntrySummary {
  return { headword, isName, written, count, gloss: glosses[0]?.text ?? "", confidence: glosses[0]?.confidence ?? 0 };
}

/** The parts of a word with hyphens between them, as in `wa-li-pend-a`. */
export function hyphenated({ prefixes, stem, suffixes }: Segmentation): string {
  return [...prefixes, stem, ...suffixes].join("-").replace(/-{2,}/g, "-");
}

export function isKnown(glosses: readonly Gloss[]): boolean {
  return glosses.some(({ confidence }) => confidence >= KNOWN_CONFIDENCE);
}
