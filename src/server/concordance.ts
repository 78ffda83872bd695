/** The verses that hold an entry's forms. */
import { linkTest } from "../lexicon/gloss-evidence.js";
import { type Example, exampleOf } from "../lexicon/verse.js";
import type { Results } from "../store/results.js";
import { entryOf } from "./entry-details.js";
import { lazyPageOf, type Page, pageOf } from "./paging.js";
import type { Snapshot } from "./workspace.js";

export interface ConcordanceQuery {
  word: string;
  /** Only the verses with this form. */
  form?: string;
  /** Only the verses in which the word is linked to this gloss. */
  gloss?: string;
  /** The gloss's language. Default: the working language. */
  language?: string;
  offset: number;
}

interface Place {
  line: number;
  /** The translation to show, or else a later one. */
  reference: number;
}

const PAGE_VERSES = 10;
/** A common word is in most verses of a Bible, so they are read a few at a time, and only until a page is full. */
const BATCH_VERSES = 200;

function* placesLinkedTo(
  results: Results,
  lines: readonly number[],
  words: ReadonlySet<string>,
  { gloss = "", language = results.settings.glossLanguages[0] }: ConcordanceQuery,
): Generator<Place> {
  const references = results.settings.references.flatMap((record, index) =>
    record.language === language ? index : [],
  );
  for (let start = 0; start < lines.length; start += BATCH_VERSES) {
    const batch = lines.slice(start, start + BATCH_VERSES);
    const inOrder = batch.toSorted((a, b) => a - b);
    const tests = references.map((reference) =>
      linkTest(results.parallel(reference, inOrder), words, results.glossWords(gloss, reference)),
    );
    for (const line of batch) {
      const found = tests.findIndex((isLinked) => isLinked(inOrder.indexOf(line)));
      if (found >= 0) yield { line, reference: references[found] };
    }
  }
}

/** The entry's best examples lead, and the rest are in order. */
export function concordance(project: Snapshot, query: ConcordanceQuery): Page<Example> {
  const { results } = project;
  const { forms, examples } = entryOf(project, query.word);
  const words = new Set(query.form ? [query.form] : forms.map(({ word }) => word));
  const all = results.linesOf(words);
  const lines = [...new Set([...examples.filter((line) => all.includes(line)), ...all])];
  const page = query.gloss
    ? lazyPageOf(placesLinkedTo(results, lines, words, query), query.offset, PAGE_VERSES)
    : pageOf(
        lines.map((line) => ({ line, reference: 0 })),
        query.offset,
        PAGE_VERSES,
      );
  const items = page.items.flatMap(({ line, reference }) =>
    results.verses(line, 1).map((verse) => {
      const translations = verse.translations.filter((each) => each.reference >= reference);
      return exampleOf({ ...verse, translations }, words);
    }),
  );
  return { ...page, items };
}
