/** What the page shows of one entry. */
import type { ReviewedEntry } from "../lexicon/review/overlay.js";
import type { Row } from "./rows.js";
import type { Snapshot } from "./workspace.js";

export interface EntryDetails {
  entry: ReviewedEntry;
  related: Row[];
}

/** A word that has no entry gets a draft of one, which a verdict makes real. */
export function entryOf({ view }: Snapshot, typed: string): ReviewedEntry {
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
