/** Looks words up in a project, in either direction. */

import { checkStrings, checkValues, whole } from "../../core/bounds.js";
import type { Entry, Form, Gloss, Guess, Segmentation } from "../../lexicon/entry.js";
import { citationOf, isKnown } from "../../lexicon/entry.js";
import { renderingsOf } from "../../lexicon/renderings.js";
import { glossKey, tidy } from "../../lexicon/review/decisions.js";
import { type Example, exampleOf } from "../../lexicon/verse.js";
import { type Project, withProject } from "../../store/view.js";
import { isAffix } from "../../text/as-typed.js";
import { opensWithClick } from "../../text/clicks.js";
import { editDistance } from "../../text/edit-distance.js";

export interface LookupOptions {
  /** Take the words as glosses, and find the headwords that have them. */
  reverse?: boolean;
  /** The most glosses for a word in each language. Default: 5. */
  top?: number;
  /** The most example verses for a word. Default: 2. */
  examples?: number;
}

export interface Answer {
  /** As it was asked for. */
  word: string;
  /** Best first. In a reverse lookup they are headwords, or the text's renderings of a phrase. */
  glosses: Gloss[];
  /** False when the answer is "don't know": any glosses are then only guesses. */
  known: boolean;
  /** How often the word occurs in the text. */
  count?: number;
  parts?: Segmentation;
  /** The word's entry; for a word that has none, that of the form which its glosses come from. */
  entry?: { headword: string; isName: boolean; forms: Pick<Form, "word" | "count">[] };
  /** Headwords of like meaning, if the project has vectors. */
  related?: string[];
  examples: Example[];
}

const DEFAULTS = { top: 5, examples: 2 };
/** How many verses a phrase's renderings are counted in, and how many characters it may have. */
const PHRASE_VERSES = 200;
const LONGEST_PHRASE = 200;

/** The entry's examples, beginning with one that has the very `form` if the text has it. */
function examplesOf({ results }: Project, entry: Entry | undefined, most: number, form?: string): Example[] {
  if (!entry || !most) return [];
  const words = entry.forms.map(({ word }) => word);
  const ofForm = form && words.length > 1 ? results.linesOf([form]) : [];
  const first = entry.examples.find((line) => ofForm.includes(line)) ?? ofForm.at(0);
  const further = most > entry.examples.length ? results.linesOf(words) : [];
  const lines = [...new Set([...(first === undefined ? [] : [first]), ...entry.examples, ...further])].slice(0, most);
  return lines.flatMap((line) => results.verse(line) ?? []).map((verse) => exampleOf(verse, new Set(words)));
}

function bestOfEachLanguage(glosses: readonly Gloss[], top: number): Gloss[] {
  return glosses.filter(({ language }, index) => index - glosses.findIndex((one) => one.language === language) < top);
}

/** The form under which `typed` is filed: as it stands if that has an entry, else without punctuation around it. */
function formOf(project: Project, typed: string): { word: string; entry: Entry | undefined } {
  const word = project.tokenizer.normalize(typed);
  const entry = project.entry(word);
  const isWhole = entry || isAffix(word) || (project.tokenizer.rules.clicks && opensWithClick(word));
  const bare = isWhole ? [] : project.tokenizer.words(typed.normalize("NFC"));
  return bare.length === 1 && bare[0] !== word ? { word: bare[0], entry: project.entry(bare[0]) } : { word, entry };
}

function forward(project: Project, typed: string, { top, examples }: typeof DEFAULTS): Answer {
  const { word, entry: own } = formOf(project, typed);
  const form: Guess = own?.forms.find((candidate) => candidate.word === word) ?? project.guess(word);
  const { count, prefixes, stem, suffixes, glosses, relative } = form;
  const entry = relative === undefined ? own : project.entry(relative);
  return {
    word: typed,
    glosses: bestOfEachLanguage(glosses, top),
    known: isKnown(glosses),
    count,
    parts: { prefixes, stem, suffixes },
    entry: entry && {
      headword: citationOf(entry),
      isName: entry.isName,
      forms: entry.forms.map((one) => ({ word: one.word, count: one.count })),
    },
    related: entry && project.results.related(entry.headword),
    examples: examplesOf(project, entry, examples, word),
  };
}

/** A phrase that glosses no entry may still have a usual rendering of several words. */
function reversePhrase(project: Project, typed: string, { top, examples }: typeof DEFAULTS): Answer {
  const { results, settings } = project;
  const phrase = typed.length <= LONGEST_PHRASE ? results.glossWords(typed) : [];
  const isRejected = ({ text }: Gloss): boolean =>
    project.entry(text)?.rejected.some((gloss) => glossKey(gloss.text) === glossKey(typed)) === true;
  const lines = phrase.length > 1 ? results.linesTranslatedWith(tidy(typed), PHRASE_VERSES) : [];
  const verses = lines.flatMap((line) => results.verse(line) ?? []);
  const renderings = renderingsOf(phrase, verses, settings.text.language)
    .filter((one) => !isRejected(one))
    .slice(0, top);
  const glosses = renderings.map(({ words: _, verse: __, ...gloss }) => gloss);
  const shown = renderings.slice(0, examples).map(({ verse, words }) => exampleOf(verse, new Set(words)));
  return { word: typed, glosses, known: isKnown(glosses), examples: shown };
}

function reverse(project: Project, typed: string, limits: typeof DEFAULTS): Answer {
  const { top, examples } = limits;
  const wanted = typed.trim().toLowerCase();
  const distance = ({ text }: Gloss): number =>
    Math.min(...[text, ...text.split(" ")].map((part) => editDistance(part.toLowerCase(), wanted)));
  const entries = project.withGloss(typed).slice(0, top);
  if (!entries.length) return reversePhrase(project, typed, limits);
  const glosses = entries.flatMap((entry) =>
    entry.glosses
      .toSorted((a, b) => distance(a) - distance(b))
      .slice(0, 1)
      .map((gloss) => ({ ...gloss, text: citationOf(entry), language: project.settings.text.language })),
  );
  return { word: typed, glosses, known: isKnown(glosses), examples: examplesOf(project, entries.at(0), examples) };
}

/** An answer for each word, from the project in `folder`. The user's decisions outrank the machine's glosses. */
export function lookup(folder: string, words: readonly string[], options: LookupOptions = {}): Answer[] {
  checkStrings("words", words);
  checkValues(options, { top: whole(1), examples: whole(0) });
  const limits = { top: options.top ?? DEFAULTS.top, examples: options.examples ?? DEFAULTS.examples };
  return withProject(folder, (project) =>
    words.map((word) => (options.reverse ? reverse : forward)(project, word, limits)),
  );
}
