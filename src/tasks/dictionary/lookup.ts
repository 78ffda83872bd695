/** Looks words up in a project, in either direction. */

import { checkStrings, checkValues, whole } from "../../core/bounds.js";
import type { Features, WordClass } from "../../lexicon/categories.js";
import {
  citationOf,
  type Form,
  type Gloss,
  isKnown,
  type Morph,
  partsOf,
  type Segmentation,
  type Sense,
  totalCount,
} from "../../lexicon/model.js";
import { renderingsOf } from "../../lexicon/renderings.js";
import { type Example, exampleOf, placeFinder, placesSpelled } from "../../lexicon/verse.js";
import type { Analysis } from "../../review/analyser.js";
import { glossKey, tidy } from "../../review/decision-kind.js";
import type { Entry } from "../../review/entry.js";
import { type Project, withProject } from "../../store/view.js";
import { isAffix } from "../../text/as-typed.js";
import { opensWithClick } from "../../text/clicks.js";

export interface LookupOptions {
  /** Take the words as glosses, and find the headwords that have them. */
  reverse?: boolean;
  /** The most glosses for a word in each language. Default: 5. */
  top?: number;
  /** The most example verses for a word. Default: 2. */
  examples?: number;
}

/** An entry as an answer shows it. */
export interface AnsweredEntry {
  id: string;
  /** The citation form, as it is written. */
  headword: string;
  homograph?: number;
  /** A Universal Dependencies tag. */
  partOfSpeech?: WordClass;
  isName: boolean;
  senses: Pick<Sense, "id" | "glosses" | "count" | "definitions">[];
  /** Its paradigm, commonest first. */
  forms: Pick<Form, "word" | "count" | "features">[];
}

/** One reading of the word that was asked for. */
export interface AnsweredAnalysis
  extends Partial<Pick<AnsweredEntry, "id" | "headword" | "homograph" | "partOfSpeech">> {
  /** As the text spells it. */
  form: string;
  /** The id of its sense, and its gloss there. */
  sense?: string;
  gloss?: string;
  count: number;
  morphs: Morph[];
  features: Features;
}

export interface Answer {
  /** As it was asked for. */
  word: string;
  /** Best first, over all its analyses. In a reverse lookup they are headwords, or the text's renderings of a phrase. */
  glosses: Gloss[];
  /** False when the answer is "don't know": any glosses are then only guesses. */
  known: boolean;
  /** How the word was found. */
  match?: Analysis["match"];
  /** How often the word occurs in the text, with or without marks as `match` says. */
  count?: number;
  /** The cuts, morphs and features of the likeliest analysis. */
  parts?: Segmentation;
  morphs?: Morph[];
  features?: Features;
  /** The entry of that analysis; for a word that has none, that of the form which its glosses come from. */
  entry?: AnsweredEntry;
  /** All its analyses, the likeliest first. */
  analyses?: AnsweredAnalysis[];
  /** Headwords of like meaning, if the project has vectors. */
  related?: string[];
  examples: Example[];
}

const DEFAULTS = { top: 5, examples: 2 };
/** How many verses a phrase's renderings are counted in, and how many characters it may have. */
const PHRASE_VERSES = 200;
const LONGEST_PHRASE = 200;

/** The examples that a person chose, and then the machine's, beginning with one that has the very `form`. */
function examplesOf(project: Project, entry: Entry | undefined, most: number, form?: Form): Example[] {
  if (!entry || !most) return [];
  const ofForm = form && entry.forms.length > 1 ? project.linesOf([form]) : [];
  const first = entry.examples.find((line) => ofForm.includes(line)) ?? ofForm.at(0);
  const further = most > entry.examples.length ? project.linesOf(entry.forms) : [];
  const chosen = [entry, ...entry.senses].flatMap((one) => (one.hasChosenExamples ? one.examples : []));
  const lines = [...new Set([...chosen, ...(first === undefined ? [] : [first]), ...entry.examples, ...further])].slice(
    0,
    most,
  );
  const placesIn = placeFinder(entry.forms);
  return lines.flatMap((line) => project.results.verse(line) ?? []).map((verse) => exampleOf(verse, placesIn(verse)));
}

function bestOfEachLanguage(glosses: readonly Gloss[], top: number): Gloss[] {
  return glosses.filter(({ language }, index) => index - glosses.findIndex((one) => one.language === language) < top);
}

/** The spelling under which `typed` is looked up: as it stands if that has an entry, else without punctuation. */
function spellingOf(project: Project, typed: string): string {
  const { tokenizer } = project;
  const word = tokenizer.normalize(typed).replace(/ +/g, " ");
  if (project.entry(word) || isAffix(word) || (tokenizer.rules.clicks && opensWithClick(word))) return word;
  const words = tokenizer.words(typed.normalize("NFC"));
  return words.length === 1 || (words.length > 1 && project.entry(words.join(" "))) ? words.join(" ") : word;
}

function answeredEntry(entry: Entry): AnsweredEntry {
  const { id, homograph, wordClass, isName } = entry;
  const senses = entry.senses.map(({ id, glosses, count, definitions }) => {
    return { id, glosses, count, definitions: definitions?.filter(({ text }) => text) };
  });
  const forms = entry.forms.map(({ word, count, features }) => ({ word, count, features }));
  return { id, headword: citationOf(entry), homograph, partOfSpeech: wordClass, isName, senses, forms };
}

function answeredAnalysis({ form, entry, sense, gloss, use, wordClass }: Analysis): AnsweredAnalysis {
  const { word, morphs, features } = form;
  const lexeme = entry && { id: entry.id, headword: citationOf(entry), homograph: entry.homograph };
  const count = (use ?? form).count;
  return {
    form: word,
    ...lexeme,
    partOfSpeech: wordClass,
    sense: sense?.id,
    gloss: gloss?.text,
    count,
    morphs,
    features,
  };
}

function forward(project: Project, typed: string, { top, examples }: typeof DEFAULTS): Answer {
  const word = spellingOf(project, typed);
  const analyses = project.analyser.analysesOf(word);
  const [{ form, entry, match }] = analyses;
  const glosses = project.analyser.glossesOf(word);
  return {
    word: typed,
    glosses: bestOfEachLanguage(glosses, top),
    known: isKnown(glosses),
    match,
    count: totalCount([...new Set(analyses.map((analysis) => analysis.form))]),
    parts: partsOf(form.morphs),
    morphs: form.morphs,
    features: form.features,
    entry: entry && answeredEntry(entry),
    analyses: analyses.map(answeredAnalysis),
    related: entry && project.results.related(entry.id),
    examples: examplesOf(project, entry, examples, form),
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
  const shown = renderings.slice(0, examples).map(({ verse, words }) => exampleOf(verse, placesSpelled(verse, words)));
  return { word: typed, glosses, known: isKnown(glosses), examples: shown };
}

function reverse(project: Project, typed: string, limits: typeof DEFAULTS): Answer {
  const { top, examples } = limits;
  const entries = project.withGloss(typed).slice(0, top);
  if (!entries.length) return reversePhrase(project, typed, limits);
  const { lemmas, settings } = project;
  const glosses = entries.flatMap((entry) => {
    const holders = entry.glosses.filter(({ text, language }) => lemmas.mentions(text, typed, language));
    const same = holders.find((gloss) => lemmas.keyOf(gloss) === lemmas.keyOf({ ...gloss, text: typed }));
    return { ...(same ?? holders[0]), text: citationOf(entry), language: settings.text.language };
  });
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
