/** The evidence behind the dictionary: verses, their translations and the links between them. */
import type { WeightedLink } from "../align/alignment.js";
import type { Token } from "../text/tokenizer.js";
import type { Lemmas } from "./lemmas.js";
import type { Form } from "./model.js";
import { isPhrase, runsIn } from "./phrases.js";
import type { ProjectText } from "./settings.js";

/** From a start up to an end, in UTF-16 units. */
export type Span = [start: number, end: number];

export interface Translation {
  /** An index into the project's `references`. */
  reference: number;
  language: string;
  text: string;
  /** Its words, without punctuation. */
  tokens: Token[];
  /** The final links, from places in the verse's `tokens` to places in these, by source and then target. */
  links: WeightedLink[];
}

/** A translation as it is stored: its tokens can be found again. */
export type StoredTranslation = Omit<Translation, "language" | "tokens"> & { line: number };

/** A word of the text under study. */
export interface StoredToken extends Token {
  /** The number of its analysis as a single word, or -1 if it has no entry, as a number has not. */
  analysis: number;
}

export interface Verse {
  /** Its place among the project's verses, from 0. */
  line: number;
  /** The text's own, such as `MAT 1:2-3` or a line's number. Among several texts, it names its text: `news 14`. */
  label: string;
  speaker?: string;
  /** Where it begins and ends in its recording, in milliseconds. */
  times?: [start: number, end: number];
  text: string;
  /** Its words, without punctuation. */
  tokens: StoredToken[];
  /** One for each reference that has this verse. */
  translations: Translation[];
}

/** A passage as a decision names it. Another build may have it at another line, or under another label. */
export type CitedPassage = Pick<Verse, "line" | "label" | "text">;

/** A verse with some words marked, and the words that they are linked to. */
export interface Example {
  line: number;
  label: string;
  text: string;
  marks: Span[];
  translation?: { language: string; text: string; marks: Span[] };
}

/** The places among a verse's tokens of any of these spellings. */
export function placesSpelled({ tokens }: Verse, words: readonly string[]): number[] {
  return [...tokens.keys()].filter((place) => words.includes(tokens[place].word));
}

/** Finds the places of `forms` among a verse's tokens. A homograph's tokens are not among them. */
export function placeFinder(forms: readonly Pick<Form, "word" | "uses">[]): (verse: Verse) => number[] {
  const analyses = new Set(forms.flatMap(({ uses }) => uses.map(({ analysis }) => analysis)));
  const phrases = forms.filter(({ word }) => isPhrase(word)).map(({ word }) => word.split(" "));
  return ({ text, tokens }) => {
    const inPhrases = phrases.flatMap((words) =>
      runsIn(text, tokens, words).flatMap((first) => words.map((_, offset) => first + offset)),
    );
    return [...tokens.keys()].filter((place) => analyses.has(tokens[place].analysis) || inPhrases.includes(place));
  };
}

/** `verse` with the tokens at `places` marked, beside its first translation. */
export function exampleOf(verse: Verse, places: readonly number[]): Example {
  const { line, label, text, tokens } = verse;
  const spanOf = ({ start, end }: Token): Span => [start, end];
  const example = { line, label, text, marks: places.map((place) => spanOf(tokens[place])) };
  const translation = verse.translations.at(0);
  if (!translation) return example;
  const links = translation.links.filter(({ source }) => places.includes(source));
  const marks = translation.tokens.filter((_, place) => links.some(({ target }) => target === place)).map(spanOf);
  return { ...example, translation: { language: translation.language, text: translation.text, marks } };
}

/** Whether a token at one of `places` is linked into words of `translation` that are `gloss`, in any inflection. */
export function isLinkedTo(
  { language, tokens, links }: Translation,
  places: readonly number[],
  gloss: string,
  lemmas: Lemmas,
): boolean {
  const sequences = lemmas.keysOf({ text: gloss, language }).map((key) => key.split(" ").slice(1));
  const spells = (start: number, sequence: readonly string[]): boolean =>
    sequence.every((lemma, offset) => lemmas.lemmaOf(tokens[start + offset]?.word ?? "", language) === lemma);
  return links.some(
    ({ source, target }) =>
      places.includes(source) &&
      sequences.some((sequence) => sequence.some((_, offset) => spells(target - offset, sequence))),
  );
}

/** `text` cut at the edges of `marks`. The pieces at odd places are the marked ones. */
export function cutAt(text: string, marks: readonly Span[]): string[] {
  const edges = [0, ...marks.flat()];
  return edges.map((edge, place) => text.slice(edge, edges[place + 1]));
}

/** A run of verses that is read as one page. */
export interface Chapter {
  /** Such as `MAT 1`. Passages without verse numbers come in runs, such as `51-100` or `news 51-100`. */
  label: string;
  /** What it is a part of: a book, or a text without verses. */
  book: string;
  /** The line of its first verse. */
  first: number;
  count: number;
}

const LINES_IN_A_RUN = 50;

/** The label of a passage as its text has it. */
export function ownLabel({ name, isCited }: ProjectText, label: string): string {
  return isCited && label.startsWith(`${name} `) ? label.slice(name.length + 1) : label;
}

/** The chapters of a text whose passages have these labels. */
export function chaptersOf(text: ProjectText, labels: readonly string[]): Chapter[] {
  const numbers = text.hasVerses ? [] : labels.map((label) => ownLabel(text, label));
  const areNumbered = numbers.every((number) => /^\d+$/.test(number));
  const runAt = (start: number): string => {
    const ends = [start, Math.min(start + LINES_IN_A_RUN, labels.length) - 1];
    const run = ends.map((place) => (areNumbered ? numbers[place] : place + 1)).join("-");
    return text.isCited ? `${text.name} ${run}` : run;
  };
  const chapters: Chapter[] = [];
  for (const [place, verse] of labels.entries()) {
    const label = text.hasVerses ? verse.replace(/:\d[^:]*(?::\d+)?$/, "") : runAt(place - (place % LINES_IN_A_RUN));
    const last = chapters.at(-1);
    if (last?.label === label) last.count++;
    else {
      const book = text.hasVerses ? label.slice(0, label.lastIndexOf(" ")) : text.name;
      chapters.push({ label, book, first: text.first + place, count: 1 });
    }
  }
  return chapters;
}
