/** The verses that hold an entry's tokens. */
import { type Example, exampleOf, isLinkedTo, placeFinder, type Verse } from "../lexicon/verse.js";
import { entryAt } from "./entry-details.js";
import { lazyPageOf, type Page, pageOf } from "./paging.js";
import type { ServedProject } from "./workspace.js";

export interface ConcordanceQuery {
  word: string;
  /** Only the verses with this form. */
  form?: string;
  /** Only the verses in which the word has the sense with this id. */
  sense?: string;
  /** Only the verses in which the word is linked to this gloss. */
  gloss?: string;
  /** The gloss's language. Default: the working language. */
  language?: string;
  offset: number;
}

const PAGE_VERSES = 10;
/** A common word is in most verses of a Bible, so they are read a few at a time, and only until a page is full. */
const BATCH_VERSES = 40;

function* versesAt({ results }: ServedProject, lines: readonly number[]): Generator<Verse> {
  for (let start = 0; start < lines.length; start += BATCH_VERSES) {
    const batch = lines.slice(start, start + BATCH_VERSES);
    yield* results.versesAt(batch).sort((a, b) => batch.indexOf(a.line) - batch.indexOf(b.line));
  }
}

/** The entry's best examples lead, and the rest are in order. */
export function concordance(project: ServedProject, query: ConcordanceQuery): Page<Example> {
  const { dictionary } = project;
  const { gloss, language = dictionary.settings.glossLanguages[0], sense, offset } = query;
  const entry = entryAt(project, query.word);
  const forms = entry.forms
    .filter(({ word, uses }) => (query.form ?? word) === word && (!sense || uses.some((use) => use.sense === sense)))
    .map((form) => ({ ...form, uses: form.uses.filter((use) => !sense || use.sense === sense) }));
  const all = dictionary.linesOf(forms);
  const best = (entry.senses.find(({ id }) => id === sense) ?? entry).examples;
  const lines = [...new Set([...best.filter((line) => all.includes(line)), ...all])];
  const placesIn = placeFinder(forms);
  if (!gloss) {
    const page = pageOf(lines, offset, PAGE_VERSES);
    return { ...page, items: Array.from(versesAt(project, page.items), (verse) => exampleOf(verse, placesIn(verse))) };
  }
  function* linkedTo(text: string): Generator<Example> {
    for (const verse of versesAt(project, lines)) {
      const places = placesIn(verse);
      const translations = verse.translations.filter(
        (one) => one.language === language && isLinkedTo(one, places, text, dictionary.lemmas),
      );
      if (translations.length) yield exampleOf({ ...verse, translations }, places);
    }
  }
  return lazyPageOf(linkedTo(gloss), offset, PAGE_VERSES);
}
