/** What the page shows of one entry. */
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

/** The verses with the entry's forms, or with just `form`. Its best examples lead, and the rest are in order. */
export function concordance(project: Snapshot, word: string, form: string, offset: number): Page<Example> {
  const { forms, examples } = entryOf(project, word);
  const words = form ? [form] : forms.map((each) => each.word);
  const lines = project.results.linesOf(words);
  const page = pageOf(
    [...new Set([...examples.filter((line) => lines.includes(line)), ...lines])],
    offset,
    PAGE_VERSES,
  );
  const verses = page.items.flatMap((line) => project.results.verse(line) ?? []);
  return { ...page, items: verses.map((verse) => exampleOf(verse, new Set(words))) };
}
