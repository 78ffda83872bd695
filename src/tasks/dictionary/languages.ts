/** What translation in either direction needs to know of a project's two languages. */

import { remembering } from "../../core/remembering.js";
import { Parser } from "../../grammar/parser.js";
import { formIn, type Parse, uncut } from "../../lexicon/model.js";
import type { Results } from "../../store/results.js";
import type { Project } from "../../store/view.js";
import { isSameLanguage } from "../../text/language-tag.js";
import { createTokenizer, type Tokenizer } from "../../text/tokenizer.js";
import type { Meanings } from "../../translate/losses.js";
import {
  ENGLISH_LISTS,
  ownMeanings,
  type Reading,
  referenceMeanings,
  type WordLists,
} from "../../translate/meanings.js";
import { type FeaturedTexts, wordsWith } from "../../translate/word-by-word/learned-wording.js";

/** Out of the project's language, or into it. */
export type Direction = "translate" | "draft";

/** In letters. No word of any language is longer. */
const LONGEST_PARSED = 100;

export const workingLanguage = ({ settings }: Project): string => settings.glossLanguages.at(0) ?? "und";

export const worksInEnglish = (project: Project): boolean => isSameLanguage(workingLanguage(project), "en");

/** The index of the first reference in the working language, or -1. */
export function workingReference(project: Project): number {
  return project.settings.references.findIndex(({ language }) => language === workingLanguage(project));
}

/** From fewer translated passages, phrases give a worse draft than the dictionary does. */
export const LEAST_PASSAGES = 200;

/** Whether a project has enough translated passages for the phrase-based translator. */
export function hasPhrases(project: Project): boolean {
  const references = project.settings.references.filter(({ language }) => language === workingLanguage(project));
  return references.some(({ verses }) => verses >= LEAST_PASSAGES);
}

export function workingTokenizer(project: Project): Tokenizer {
  const reference = project.settings.references[workingReference(project)];
  return reference ? createTokenizer(reference.rules) : project.tokenizer;
}

export function featuredTexts(project: Project): FeaturedTexts | undefined {
  const reference = workingReference(project);
  if (reference < 0) return undefined;
  const { source, target } = project.results.parallel(reference);
  const forms = project.entries().flatMap((entry) => entry.forms);
  const features = new Map(forms.sort((a, b) => a.count - b.count).map((form) => [form.word, form.features]));
  return { source, target, features: source.words.map((word) => features.get(word)) };
}

/** Outside English, the negative words are those that go with negation in the text, and numbers are the glosses of numerals. */
function listsOf(project: Project): WordLists {
  if (worksInEnglish(project)) return ENGLISH_LISTS;
  const negative = wordsWith(featuredTexts(project), { Polarity: "Neg" }).sure;
  const numbers = new Set(project.summaries().flatMap(({ wordClass, gloss }) => (wordClass === "NUM" ? gloss : [])));
  return { isNegative: (word) => negative.has(word), numberOf: (word) => (numbers.has(word) ? word : undefined) };
}

/** `find`, worked out once for a project, and again when it has gained decisions. */
export function perProject<Value>(find: (project: Project) => Value): (project: Project) => Value {
  const known = new WeakMap<Project, { decisions: number; value: Value }>();
  return (project) => {
    const decisions = project.decisions.applied.length;
    const earlier = known.get(project);
    if (earlier?.decisions === decisions) return earlier.value;
    const value = find(project);
    known.set(project, { decisions, value });
    return value;
  };
}

const parsers = new WeakMap<Results, (word: string) => Parse>();

/** Parses the words that the text lacks, without guessing at their glosses, which takes far longer. */
export function parserOf({ results }: Project): (word: string) => Parse {
  let parse = parsers.get(results);
  if (!parse) {
    const parser = new Parser(results.model("grammar"));
    parse = remembering((word: string) => (word.length > LONGEST_PARSED ? uncut(word) : parser.parse(word)));
    parsers.set(results, parse);
  }
  return parse;
}

/** The whole analysis of a word takes longer than its translation, so it is made only where decisions bear on it. */
function readingOf(project: Project, word: string): Reading {
  const { results, decisions } = project;
  const isDecided = decisions.hasMorphs || decisions.has(word);
  const [lexeme] = results.lexemesOf(word);
  const form = isDecided ? project.analyser.analysesOf(word)[0].form : lexeme && formIn(lexeme, word);
  const { features } = form ?? parserOf(project)(word);
  return { features, glosses: form?.glosses.filter(({ language }) => language === workingLanguage(project)) ?? [] };
}

/** The negative words and the numbers of both languages, as `withLosses` takes them. */
export const meaningsOf = perProject((project): { own: Meanings; reference: Meanings } => {
  const lists = listsOf(project);
  return {
    own: ownMeanings(project.tokenizer, lists, (word) => readingOf(project, word)),
    reference: referenceMeanings(workingTokenizer(project), lists),
  };
});
