/** Browsing, searching and the review queue, over the entries as they stand after one decision and before the next. */
import { formIn, KNOWN_CONFIDENCE } from "../lexicon/model.js";
import { LEAST_IN_ENTRY } from "../lexicon/regroup.js";
import { Analyser } from "../review/analyser.js";
import type { Dictionary } from "../review/dictionary.js";
import type { Entry } from "../review/entry.js";
import type { Results } from "../store/results.js";
import { type Page, pageOf } from "./paging.js";
import { fold, type ListedEntry, type ListedSide, type ListOrder, type RowTable } from "./rows.js";

export interface ListingQuery {
  query: string;
  side: ListedSide;
  filter: keyof typeof FILTERS;
  order: "alphabet" | "count";
  letter?: string;
  offset: number;
}

export interface Listing extends Page<ListedEntry> {
  /** The first letters of the whole list, in the alphabet's order. */
  letters: string[];
  /** The ids of the entries that have the query as a form or headword, with or without its marks. */
  spelled: string[];
}

export interface Queue {
  rows: ListedEntry[];
  accepted: number;
  /** The share of the running text whose entries are accepted. */
  coverage: number;
}

const FILTERS = {
  all: (): boolean => true,
  accepted: (row: ListedEntry): boolean => row.isAccepted,
  open: (row: ListedEntry): boolean => !row.isAccepted,
  unknown: (row: ListedEntry): boolean => row.confidence < KNOWN_CONFIDENCE,
  names: (row: ListedEntry): boolean => row.isName,
  deleted: (): boolean => true,
};

const PAGE_ROWS = 100;
/** Scripts with a sign for each syllable or word have too many initials for a row of buttons. */
const MOST_LETTERS = 60;
/** Fewer letters than this are inside too many words to tell anything. */
const SHORTEST_INFIX = 3;
const RELATED = 5;
/** Each costs a read of its entry. */
const STEMS_TRIED = 20;

function stemOf(entry: Entry | undefined): string {
  return (entry && (formIn(entry, entry.headword) ?? entry.forms.at(0)))?.stem ?? "";
}

const searchedTexts = new WeakMap<Entry, string>();

function searchedText(entry: Entry): string {
  const known = searchedTexts.get(entry);
  if (known !== undefined) return known;
  const glosses = entry.glosses.filter(({ confidence }, place) => !place || confidence >= LEAST_IN_ENTRY);
  const definitions = entry.senses.flatMap((sense) => sense.definitions ?? []);
  const text = fold(
    [...entry.forms.map(({ word }) => word), ...[...glosses, ...definitions].map((one) => one.text)].join("\n"),
  );
  searchedTexts.set(entry, text);
  return text;
}

export class Catalog {
  private readonly analyser: Analyser;
  private readonly orders = new Map<ListOrder, ListedEntry[]>();
  private present: Set<ListedEntry> | undefined;
  private changedHeadwords: Set<string> | undefined;

  constructor(
    private readonly table: RowTable,
    private readonly dictionary: Dictionary,
    private readonly results: Results,
  ) {
    this.analyser = new Analyser(dictionary);
  }

  private get changed(): ListedEntry[] {
    return this.dictionary.changes().entries.map((entry) => this.table.reviewedRow(entry));
  }

  rows(order: ListOrder = "count"): ListedEntry[] {
    this.present ??= this.table.present(this.dictionary.changes().replaced, this.changed);
    const rows = this.orders.get(order) ?? this.table.inOrder(order, this.present);
    this.orders.set(order, rows);
    return rows;
  }

  list({ query, side, filter, order, letter, offset }: ListingQuery): Listing {
    const wanted = (row: ListedEntry): boolean => FILTERS[filter](row) && (side === "headword" || row.gloss !== "");
    if (filter === "deleted") {
      const rows = this.dictionary.changes().deleted.map((entry) => this.table.reviewedRow(entry));
      const found = rows.filter(({ spellings }) =>
        Object.values(spellings).some(({ folded }) => folded.includes(fold(query))),
      );
      return { ...pageOf(found, offset, PAGE_ROWS), letters: [], spelled: [] };
    }
    if (query) {
      const spelled = new Set(this.entriesSpelled(this.dictionary.tokenizer.normalize(query)).map(({ id }) => id));
      return {
        ...this.page(this.search(query, side, spelled).filter(wanted), offset),
        letters: [],
        spelled: [...spelled],
      };
    }
    const letters = [...new Set(this.rows(side).map(({ spellings }) => spellings[side].initial))].filter(Boolean);
    const rows = this.rows(order === "count" ? order : side).filter(
      (row) => wanted(row) && (!letter || row.spellings[side].initial === letter),
    );
    return {
      ...this.page(rows, offset),
      letters: letters.length > MOST_LETTERS ? [] : letters,
      spelled: [],
    };
  }

  /** The `count` entries whose checking helps most. */
  queue(count: number): Queue {
    const accepted = this.changed.filter(({ isAccepted }) => isAccepted);
    const open = this.rows("gain").filter((row) => row.isOpen && row.count > 0);
    return {
      rows: open.slice(0, count).map((row) => this.numbered(row)),
      accepted: accepted.length,
      coverage: runningWords(accepted) / Math.max(1, runningWords(this.rows())),
    };
  }

  /** The commonest entries with the same stem, with the same gloss, and with near vectors if the project has any. */
  related(entry: Entry): ListedEntry[] {
    const stem = stemOf(entry);
    const gloss = entry.glosses.find(({ confidence }) => confidence >= KNOWN_CONFIDENCE)?.text;
    const others = (test: (row: ListedEntry) => boolean): ListedEntry[] =>
      this.rows().filter((row) => row.confidence >= KNOWN_CONFIDENCE && test(row) && row.id !== entry.id);
    const cognates = others(({ headword }) => stem.length >= SHORTEST_INFIX && headword.includes(stem))
      .slice(0, STEMS_TRIED)
      .filter(({ id }) => stemOf(this.dictionary.entryById(id)) === stem);
    const synonyms = others((row) => row.gloss === gloss);
    const near = new Set(this.results.related(entry.id).map((word) => this.dictionary.entry(word)?.id));
    const neighbours = others(({ id }) => near.has(id));
    return [...new Set([cognates, synonyms, neighbours].flatMap((rows) => rows.slice(0, RELATED)))].map((row) =>
      this.numbered(row),
    );
  }

  private page(rows: ListedEntry[], offset: number): Page<ListedEntry> {
    const page = pageOf(rows, offset, PAGE_ROWS);
    return { ...page, items: page.items.map((row) => this.numbered(row)) };
  }

  /** A decision may have given a headword to a second entry, or taken it from one. */
  private numbered(row: ListedEntry): ListedEntry {
    this.changedHeadwords ??= new Set(this.dictionary.changes().entries.map(({ headword }) => headword));
    return row.homograph || this.changedHeadwords.has(row.headword)
      ? { ...row, homograph: this.dictionary.homographOf(row) }
      : row;
  }

  /** The entries that have `word` as a form or headword, with or without its marks. */
  entriesSpelled(word: string): Entry[] {
    const exact = this.dictionary.entriesOf(word);
    return exact.length ? exact : this.analyser.knownAnalysesOf(word).flatMap(({ entry }) => entry ?? []);
  }

  /** Of the entries with `query` somewhere in a form or a likely gloss. Those that people have changed are read as they are now. */
  private idsHolding(query: string): Set<string> {
    const { entries, replaced } = this.dictionary.changes();
    const stored = [...this.results.withFormHolding(query), ...this.results.withGlossHolding(query)];
    const folded = fold(query);
    const changed = entries.filter((entry) => searchedText(entry).includes(folded));
    return new Set([...stored.filter((id) => !replaced.has(id)), ...changed.map(({ id }) => id)]);
  }

  /** Both sides are searched. The best matches come first, those on `side` ahead, and the commonest among equals. */
  private search(query: string, side: ListedSide, spelled: ReadonlySet<string>): ListedEntry[] {
    const folded = fold(query);
    const other = side === "headword" ? "gloss" : "headword";
    const exact = {
      headword: spelled,
      gloss: new Set(this.dictionary.idsWithGloss(query)),
    };
    const isLong = folded.length >= SHORTEST_INFIX;
    const holding = isLong ? this.idsHolding(query) : new Set();
    const tests: ((row: ListedEntry) => boolean)[] = [
      (row) => side === "headword" && exact.headword.has(row.id),
      (row) => row.spellings[side].folded === folded,
      (row) => row.spellings[other].folded === folded && row.confidence >= KNOWN_CONFIDENCE,
      (row) => row.spellings[side].folded.startsWith(folded),
      (row) => exact[side].has(row.id) || exact[other].has(row.id),
      (row) => row.spellings[side].folded.includes(folded),
      (row) => row.spellings[other].folded.includes(folded) || holding.has(row.id),
    ];
    const ranked = tests.map((): ListedEntry[] => []);
    for (const row of this.rows()) ranked[tests.findIndex((test) => test(row))]?.push(row);
    return ranked.flat();
  }
}

export function runningWords(rows: readonly ListedEntry[]): number {
  return rows.reduce((sum, { count }) => sum + count, 0);
}
