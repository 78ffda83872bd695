/** The lexicon's data: lexemes with their forms and senses, and affixes. All of it is plain data. */
import { capitalized, isSpellingOf } from "../text/letter-case.js";
import type { Features, WordClass } from "./categories.js";

export interface Gloss {
  /** A lemma or a phrase, in lower case unless it is a name or a person typed it otherwise. */
  text: string;
  /** The tag of the language that it is in. */
  language: string;
  /** How likely it is to be a right translation, from 0 to 1. */
  confidence: number;
  /** `accepted` when a person vouches for it. */
  status: "machine" | "accepted";
  /** How many tokens are linked to it, in any inflection. 0 when the evidence comes from elsewhere. */
  links: number;
  /** Whether a person typed it and later reopened it. Its confidence is then no estimate. */
  isTyped?: boolean;
}

export interface Morph {
  form: string;
  type: "prefix" | "stem" | "suffix" | "infix";
  /** An index into the lexicon's affixes. */
  affix?: number;
  /** The affix's gloss, such as `NEG`. It is filled in when the lexicon is read. */
  gloss?: string;
}

/** A word cut into morphs, which spell it when joined, and the features that they mark. */
export interface Parse {
  morphs: Morph[];
  features: Features;
}

/** The same cuts by their place: all that comes before the first stem, and all that comes after it. */
export interface Segmentation {
  prefixes: string[];
  stem: string;
  suffixes: string[];
}

/** The tokens that have one analysis: one form in one sense. */
export interface Use {
  /** The number by which those tokens are stored. */
  analysis: number;
  /** The id of one of the lexeme's senses, if it has any. */
  sense?: string;
  count: number;
}

/** One spelling of one lexeme. Homographs each have a form with that spelling. */
export interface Form extends Parse, Segmentation {
  /** As the tokeniser normalises it. Several words have one space between them. */
  word: string;
  /** How many tokens it has. */
  count: number;
  /** What this very form means, best first. */
  glosses: Gloss[];
  /** Commonest first. None for a form that only a person has named. */
  uses: Use[];
}

/** One meaning. Synonyms are one sense. */
export interface Sense {
  /** A GUID that lasts through rebuilds. */
  id: string;
  /** Best first within each language. */
  glosses: Gloss[];
  /** How many tokens have it. */
  count: number;
  /** The lines of a few short passages that show it well. */
  examples: number[];
  /** Whether a person chose `examples`. */
  hasChosenExamples?: boolean;
  /** As people typed them, at most one in each language. An empty one was removed, and hides any that was imported. */
  definitions?: Pick<Gloss, "text" | "language">[];
}

/** A gloss as a person accepted it on a word, and the id of the sense that it went to. */
export type Anchor = [word: string, gloss: string, language: string, sense: string];

export interface Lexeme {
  /** A GUID that lasts through rebuilds. */
  id: string;
  /** The citation form, as the tokeniser normalises it. The text need not have it. `citationOf` gives it as written. */
  headword: string;
  /** How the headword is written, where that differs, such as `uJesu`. */
  written?: string;
  /** Counts from 1 among lexemes that have one headword. */
  homograph?: number;
  wordClass?: WordClass;
  isName: boolean;
  /** How many tokens all its forms have. */
  count: number;
  /** Its paradigm, commonest first. */
  forms: Form[];
  /** The main one first. */
  senses: Sense[];
  /** Those of all its senses: best first within each language, in the order of the project's references. */
  glosses: Gloss[];
  /** The lines of a few short passages that show it well. */
  examples: number[];
  /** Whether a person chose `examples`. */
  hasChosenExamples?: boolean;
  /** The ids of lexemes that were merged into it. */
  formerIds: string[];
  /** The headwords under which people made decisions on it, before a build chose another. */
  formerHeadwords: string[];
  /** The accepted glosses that it had when it was built, so that no build moves one to another lexeme or sense. */
  anchors: Anchor[];
}

/** What a list shows of a lexeme. */
export interface EntrySummary
  extends Pick<Lexeme, "id" | "headword" | "written" | "homograph" | "wordClass" | "isName" | "count"> {
  /** The best gloss, or "" if there is none. */
  gloss: string;
  confidence: number;
}

/** A bound morph. */
export interface Affix {
  /** A GUID that lasts through rebuilds. */
  id: string;
  /** Without hyphens. */
  form: string;
  /** Its other spellings, which a person has merged into it. */
  variants?: string[];
  type: Exclude<Morph["type"], "stem">;
  /** Its place in a word. Affixes that have one slot take each other's place. */
  slot: number;
  /** The word classes that take it. */
  classes: WordClass[];
  /** Such as `NEG`, or "" if its meaning is not known. */
  gloss: string;
  features: Features;
  count: number;
  /** `accepted` when a person has named it. */
  status: Gloss["status"];
}

/** What the lexicon makes of a word that none of its lexemes has. */
export interface Guess extends Form {
  wordClass?: WordClass;
  /** The known form that most of the evidence comes from. */
  relative?: string;
}

/** Under this confidence, the dictionary's answer is "don't know", and its glosses are only guesses. */
export const KNOWN_CONFIDENCE = 0.25;

/** A less likely gloss is not kept. */
export const LEAST_CONFIDENCE = 0.002;

export function isKnown(glosses: readonly Gloss[]): boolean {
  return glosses.some(({ confidence }) => confidence >= KNOWN_CONFIDENCE);
}

/** The headword as it is written: a name has its capital. */
export function citationOf({ headword, isName, written }: Pick<Lexeme, "headword" | "isName" | "written">): string {
  if (written && isSpellingOf(written, headword)) return written;
  // A person chose another of the name's forms as its headword.
  return isName ? capitalized(headword, written?.startsWith("İ")) : headword;
}

export function summaryOf(lexeme: Lexeme): EntrySummary {
  const { id, headword, written, homograph, wordClass, isName, count, glosses } = lexeme;
  const { text: gloss = "", confidence = 0 } = glosses.at(0) ?? {};
  return { id, headword, written, homograph, wordClass, isName, count, gloss, confidence };
}

export function partsOf(morphs: readonly Morph[]): Segmentation {
  const forms = morphs.map(({ form }) => form);
  const at = Math.max(
    0,
    morphs.findIndex(({ type }) => type === "stem"),
  );
  return { prefixes: forms.slice(0, at), stem: forms[at] ?? "", suffixes: forms.slice(at + 1) };
}

/** The parts of a word with hyphens between them, as in `wa-li-pend-a`. */
export function hyphenated({ prefixes, stem, suffixes }: Segmentation): string {
  return [...prefixes, stem, ...suffixes].join("-").replace(/-{2,}/g, "-");
}

/** An affix as dictionaries write it: `ki-`, `-ni` or `-um-`. */
export function withHyphens({ form, type }: Pick<Affix, "form" | "type">): string {
  return `${type === "prefix" ? "" : "-"}${form}${type === "suffix" ? "" : "-"}`;
}

/** `numbers` gives each affix its new index, or -1 if it is gone. */
export function withAffixNumbers({ morphs, features }: Parse, numbers: Int32Array): Parse {
  const renumbered = (affix = -1): number | undefined => (numbers[affix] >= 0 ? numbers[affix] : undefined);
  return { morphs: morphs.map((morph) => ({ ...morph, affix: renumbered(morph.affix) })), features };
}

/** The parse of a word that is all stem. */
export function uncut(word: string): Parse {
  return { morphs: [{ form: word, type: "stem" }], features: {} };
}

/** A form that no token has. */
export function unattestedForm(word: string, { morphs, features }: Parse = uncut(word), glosses: Gloss[] = []): Form {
  return { word, count: 0, morphs, features, ...partsOf(morphs), glosses, uses: [] };
}

/** A lexeme that has nothing but a name yet. */
export function blankLexeme(id: string, headword: string): Lexeme {
  const lists = { forms: [], senses: [], glosses: [], examples: [], formerIds: [], formerHeadwords: [], anchors: [] };
  return { id, headword, isName: false, count: 0, ...lists };
}

export function formIn({ forms }: Pick<Lexeme, "forms">, word: string): Form | undefined {
  return forms.find((form) => form.word === word);
}

export function commonestFirst(a: { count: number }, b: { count: number }): number {
  return b.count - a.count;
}

export function totalCount(items: readonly { count: number }[]): number {
  return items.reduce((sum, { count }) => sum + count, 0);
}

/** `glosses` in the order of `languages`, and within each the accepted ones and then the likeliest. */
export function ranked(glosses: readonly Gloss[], languages: readonly string[]): Gloss[] {
  const rank = ({ language }: Gloss): number => languages.indexOf(language) + 1 || languages.length + 1;
  const standing = ({ status, confidence }: Gloss): number => (status === "accepted" ? 2 : confidence);
  return glosses.toSorted((a, b) => rank(a) - rank(b) || standing(b) - standing(a));
}
