/** The evidence behind the dictionary: verses, their translations and the links between them. */
import type { WeightedLink } from "../align/alignment.js";
import type { Token } from "../text/tokenizer.js";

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

export interface Verse {
  /** Its place among the project's verses, from 0. */
  line: number;
  /** In the text's own numbers, such as `MAT 1:2-3`; the line's number for a text without verses. */
  label: string;
  text: string;
  /** Its words, without punctuation. */
  tokens: Token[];
  /** One for each reference that has this verse. */
  translations: Translation[];
}

/** A verse with some words marked, and the words that they are linked to. */
export interface Example {
  line: number;
  label: string;
  text: string;
  marks: Span[];
  translation?: { language: string; text: string; marks: Span[] };
}

/** `verse` with `words` marked, beside its first translation. */
export function exampleOf(verse: Verse, words: ReadonlySet<string>): Example {
  const { line, label, text, tokens } = verse;
  const spanOf = ({ start, end }: Token): Span => [start, end];
  const example = { line, label, text, marks: tokens.filter(({ word }) => words.has(word)).map(spanOf) };
  const translation = verse.translations.at(0);
  if (!translation) return example;
  const links = translation.links.filter(({ source }) => words.has(tokens[source].word));
  const marks = translation.tokens.filter((_, place) => links.some(({ target }) => target === place)).map(spanOf);
  return { ...example, translation: { language: translation.language, text: translation.text, marks } };
}

/** `text` cut at the edges of `marks`. The pieces at odd places are the marked ones. */
export function cutAt(text: string, marks: readonly Span[]): string[] {
  const edges = [0, ...marks.flat()];
  return edges.map((edge, place) => text.slice(edge, edges[place + 1]));
}

/** A run of verses that is read as one page. */
export interface Chapter {
  /** Such as `MAT 1`. Lines without verse numbers come in runs, such as `51-100`. */
  label: string;
  /** The line of its first verse. */
  first: number;
  count: number;
}

const LINES_IN_A_RUN = 50;

/** The chapters of a project whose verses have these labels. */
export function chaptersOf(labels: readonly string[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const [line, verse] of labels.entries()) {
    const runStart = line - (line % LINES_IN_A_RUN);
    const run = (): string => `${labels[runStart]}-${labels[Math.min(runStart + LINES_IN_A_RUN, labels.length) - 1]}`;
    const label = verse.includes(":") ? verse.slice(0, verse.indexOf(":")) : run();
    const last = chapters.at(-1);
    if (last?.label === label) last.count++;
    else chapters.push({ label, first: line, count: 1 });
  }
  return chapters;
}
