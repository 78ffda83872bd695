/** What the page shows of one entry. */
import { freeGuid } from "../lexicon/ids.js";
import { blankLexeme, type EntrySummary, summaryOf } from "../lexicon/model.js";
import type { Entry } from "../review/entry.js";
import type { ListedEntry } from "./rows.js";
import type { ServedProject } from "./workspace.js";

export interface EntryDetails {
  entry: Entry;
  /** The other entries that have its headword, or the word that was asked for. */
  homographs: EntrySummary[];
  related: ListedEntry[];
}

const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/**
 * The entry at an address, which is a homograph's id, a headword or any form.
 * A word that has no entry gets a draft of one, which a verdict makes real.
 */
export function entryAt({ dictionary }: ServedProject, address: string): Entry {
  const word = dictionary.tokenizer.normalize(address);
  const holders = dictionary.entriesOf(word);
  const entry =
    holders.find(({ headword }) => headword === word) ??
    holders.at(0) ??
    (GUID.test(word) ? dictionary.entryById(address) : undefined);
  if (entry) return entry;
  const guess = dictionary.guess(word);
  const id = freeGuid(word, (guid) => dictionary.lexicon.lexeme(guid) !== undefined);
  const { glosses, wordClass } = guess;
  return {
    ...blankLexeme(id, word),
    written: address.trim(),
    wordClass,
    forms: [guess],
    glosses,
    rejected: [],
    imported: [],
  };
}

export function entryDetails(project: ServedProject, address: string): EntryDetails {
  const entry = entryAt(project, address);
  const { dictionary } = project;
  const alike = [entry.headword, dictionary.tokenizer.normalize(address)].flatMap((word) => dictionary.entriesOf(word));
  const homographs = [...new Set(alike)].filter(({ id }) => id !== entry.id).map(summaryOf);
  return { entry, homographs, related: project.catalog.related(entry) };
}
