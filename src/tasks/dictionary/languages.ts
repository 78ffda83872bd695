/** What translation in either direction needs to know of a project's two languages. */
import { Parser } from "../../grammar/parser.js";
import { formIn, type Gloss } from "../../lexicon/model.js";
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

export const workingLanguage = ({ settings }: Project): string => settings.glossLanguages.at(0) ?? "und";

export const worksInEnglish = (project: Project): boolean => isSameLanguage(workingLanguage(project), "en");

/** The index of the first reference in the working language, or -1. */
export function workingReference(project: Project): number {
  return project.settings.references.findIndex(({ language }) => language === workingLanguage(project));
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
  return { isNegative: (word) => negative.has(word), isNumber: (word) => numbers.has(word) };
}

/** The whole analysis of a word takes longer than its translation, so it is made only where decisions bear on it. */
function readerOf(project: Project): (word: string) => Reading {
  const { results, decisions } = project;
  const isWorking = ({ language }: Gloss): boolean => language === workingLanguage(project);
  let parser: Parser | undefined;
  return (word) => {
    const isDecided = decisions.hasMorphs || decisions.has(word);
    const [lexeme] = results.lexemesOf(word);
    const form = isDecided ? project.analyser.analysesOf(word)[0].form : lexeme && formIn(lexeme, word);
    if (form) return { features: form.features, glosses: form.glosses.filter(isWorking) };
    parser ??= new Parser(results.model("grammar"));
    return { features: parser.parse(word).features, glosses: [] };
  };
}

export interface ProjectMeanings {
  own: Meanings;
  reference: Meanings;
}

const meanings = new WeakMap<Project, ProjectMeanings & { decisions: number }>();

/** The negative words and the numbers of both languages, as `withLosses` takes them. */
export function meaningsOf(project: Project): ProjectMeanings {
  const decisions = project.decisions.applied.length;
  const known = meanings.get(project);
  if (known?.decisions === decisions) return known;
  const lists = listsOf(project);
  const own = ownMeanings(project.tokenizer, lists, readerOf(project));
  const found = { own, reference: referenceMeanings(workingTokenizer(project), lists), decisions };
  meanings.set(project, found);
  return found;
}
