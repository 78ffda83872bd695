/** What `check` found, as the page asks for it. */
import type { Finding, FindingKind, FindingState, MarkedVerse } from "../check/finding.js";
import type { KeyTerm } from "../check/key-terms.js";
import { type FindingSelection, selectFindings } from "../check/selection.js";
import { countsOf } from "../core/counting.js";
import type { Span } from "../lexicon/verse.js";
import type { Results } from "../store/results.js";
import { unaccented } from "../text/likeness.js";
import { type Page, pageOf } from "./paging.js";

/** Each count is of the findings that the other filters leave. */
export interface Findings extends Page<Finding> {
  kinds: [FindingKind, number][];
  states: [FindingState, number][];
  /** Every book that has findings at all, in the order of the text. */
  books: [string, number][];
}

export function findingsPage(all: readonly Finding[], selection: FindingSelection, shown: number): Findings {
  const without = (filter: FindingSelection): Finding[] => selectFindings(all, { ...selection, ...filter });
  const inBooks = countsOf(without({ book: [] }).flatMap(({ books }) => books));
  const firstBooks = selectFindings(all, { all: true, state: "any", order: "verse" }).map(({ books }) => books[0]);
  return {
    ...pageOf(without({}), 0, shown),
    kinds: [...countsOf(without({ kind: [], order: "kind" }).map(({ kind }) => kind))],
    states: [...countsOf(without({ state: "any" }).map(({ state }) => state))],
    books: Array.from(new Set([...firstBooks, ...inBooks.keys()]), (book) => [book, inBooks.get(book) ?? 0]),
  };
}

/** A row of the table of key terms. */
export type TermRow = Omit<KeyTerm, "lacking"> & { lacking: number };

export const TERM_ORDERS = ["verses", "lacking", "term"] as const;

const ORDERS: Record<(typeof TERM_ORDERS)[number], (a: TermRow, b: TermRow) => number> = {
  verses: (a, b) => b.verses - a.verses,
  lacking: (a, b) => b.lacking - a.lacking,
  term: (a, b) => a.term.localeCompare(b.term),
};

/** The terms that have `search` in them or in a rendering. */
export function termsPage(
  terms: readonly KeyTerm[],
  search: string,
  order: keyof typeof ORDERS,
  shown: number,
): Page<TermRow> {
  const plain = (word: string): string => unaccented(word.toLowerCase());
  const rows = terms
    .filter(({ term, renderings }) =>
      [term, ...renderings.map(({ headword }) => headword)].some((word) => plain(word).includes(plain(search))),
    )
    .map((term) => ({ ...term, lacking: term.lacking.length }));
  return pageOf(rows.sort(ORDERS[order]), 0, shown);
}

/** The verses that lack a term's renderings, with the term marked, and whatever it is linked to there. */
export function lackingVerses(results: Results, { term, lacking }: KeyTerm, reference: number): MarkedVerse[] {
  const { name, language } = results.settings.references[reference];
  const [lemma] = results.glossWords(term, reference);
  const spanOf = ({ start, end }: { start: number; end: number }): Span => [start, end];
  return results.versesAt(lacking.map(({ line }) => line)).flatMap(({ label, text, tokens, translations }) => {
    const translation = translations.find((one) => one.reference === reference);
    if (!translation) return [];
    const isTerm = translation.tokens.map(({ word }) => results.lemmas.lemmaOf(word, language) === lemma);
    const linked = new Set(translation.links.filter(({ target }) => isTerm[target]).map(({ source }) => source));
    const marks = translation.tokens.filter((_, place) => isTerm[place]).map(spanOf);
    return {
      label,
      text,
      marks: tokens.filter((_, place) => linked.has(place)).map(spanOf),
      translations: [{ reference: name, language, text: translation.text, marks }],
    };
  });
}
