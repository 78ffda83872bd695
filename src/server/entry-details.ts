/** What the page shows of one entry. */
import { linesLinkedTo } from "../lexicon/gloss-evidence.js";
import type { ReviewedEntry } from "../lexicon/overlay.js";
import { type Example, exampleOf } from "../lexicon/verse.js";
import { type Page, pageOf } from "./page.js";
import type { Row } from "./rows.js";
import type { Snapshot } from "./workspace.js";

export interface EntryDetails {
  entry: ReviewedEntry;
  related: Row[];
}

const PAGE_VERSES = 10;

/** A word that has no entry gets a draft of one, which a verdict makes real. */
function entryOf({ view }: Snapshot, typed: string): ReviewedEntry {
  const headword = view.tokenizer.normalize(typed);
  const entry = view.entry(headword);
  if (entry) return entry;
  const guess = view.guess(headword);
  const { glosses } = guess;
  return { headword, isName: false, count: 0, forms: [guess], glosses, examples: [], rejected: [], imported: [] };
}

export function entryDetails(project: Snapshot, word: string): EntryDetails {
  const entry = entryOf(project, word);
  return { entry, related: project.catalog.related(entry) };
}

export interface ConcordanceQuery {
  word: string;
  /** Only the verses with this form. */
  form?: string;
  /** Only the verses in which the word is linked to this gloss. */
  gloss?: string;
  offset: number;
}

/** The verses with the entry's forms. Its best examples lead, and the rest are in order. */
export function concordance(project: Snapshot, { word, form, gloss, offset }: ConcordanceQuery): Page<Example> {
  const { results } = project;
  const { forms, examples, glosses } = entryOf(project, word);
  const words = new Set(form ? [form] : forms.map((each) => each.word));
  const language = glosses.find(({ text }) => text === gloss)?.language;
  const reference = Math.max(
    0,
    results.settings.references.findIndex((each) => each.language === language),
  );
  const all = results.linesOf(words);
  const lines =
    gloss && results.settings.references.length ? linesLinkedTo(results.parallel(reference), all, words, gloss) : all;
  const page = pageOf(
    [...new Set([...examples.filter((line) => lines.includes(line)), ...lines])],
    offset,
    PAGE_VERSES,
  );
  const items = page.items
    .flatMap((line) => results.verse(line) ?? [])
    .map((verse) => ({ ...verse, translations: verse.translations.filter((each) => each.reference >= reference) }))
    .map((verse) => exampleOf(verse, words));
  return { ...page, items };
}
