/** Browsing, searching and the review queue, over the entries as they stand after one decision and before the next. */
import { type Entry, KNOWN_CONFIDENCE } from "../lexicon/entry.js";
import type { Overlay } from "../lexicon/review/overlay.js";
import type { Results } from "../store/results.js";
import { type Page, pageOf } from "./paging.js";
import { fold, type Order, type Row, type RowTable, type Side } from "./rows.js";

export interface ListingQuery {
  query: string;
  side: Side;
  filter: keyof typeof FILTERS;
  order: "alphabet" | "count";
  letter?: string;
  offset: number;
}

export interface Listing extends Page<Row> {
  /** The first letters of the whole list, in the alphabet's order. */
  letters: string[];
  /** Whether the query is a form of some entry. */
  hasWord: boolean;
}

export interface Queue {
  rows: Row[];
  accepted: number;
  /** The share of the running text whose entries are accepted. */
  coverage: number;
}

const FILTERS = {
  all: (): boolean => true,
  accepted: (row: Row): boolean => row.isAccepted,
  open: (row: Row): boolean => !row.isAccepted,
  unknown: (row: Row): boolean => row.confidence < KNOWN_CONFIDENCE,
  names: (row: Row): boolean => row.isName,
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
  return entry?.forms.find(({ word }) => word === entry.headword)?.stem ?? "";
}

export class Catalog {
  private readonly changed: Row[];
  private readonly orders = new Map<Order, Row[]>();

  constructor(
    private readonly table: RowTable,
    private readonly view: Overlay,
    private readonly results: Results,
  ) {
    this.changed = view.changes().entries.map((entry) => table.reviewedRow(entry));
  }

  rows(order: Order = "count"): Row[] {
    const rows = this.orders.get(order) ?? this.table.merged(order, this.view.changes().replaced, this.changed);
    this.orders.set(order, rows);
    return rows;
  }

  list({ query, side, filter, order, letter, offset }: ListingQuery): Listing {
    const wanted = (row: Row): boolean => FILTERS[filter](row) && (side === "headword" || row.gloss !== "");
    if (query) {
      const hasWord = this.view.entry(this.view.tokenizer.normalize(query)) !== undefined;
      return { ...pageOf(this.search(query, side).filter(wanted), offset, PAGE_ROWS), letters: [], hasWord };
    }
    const letters = [...new Set(this.rows(side).map(({ spellings }) => spellings[side].initial))].filter(Boolean);
    const rows = this.rows(order === "count" ? order : side).filter(
      (row) => wanted(row) && (!letter || row.spellings[side].initial === letter),
    );
    return {
      ...pageOf(rows, offset, PAGE_ROWS),
      letters: letters.length > MOST_LETTERS ? [] : letters,
      hasWord: false,
    };
  }

  /** The `count` entries whose checking helps most. */
  queue(count: number): Queue {
    const accepted = this.changed.filter(({ isAccepted }) => isAccepted);
    const open = this.rows("gain").filter((row) => row.isOpen && row.count > 0);
    return {
      rows: open.slice(0, count),
      accepted: accepted.length,
      coverage: runningWords(accepted) / Math.max(1, runningWords(this.rows())),
    };
  }

  /** The commonest entries with the same stem, with the same gloss, and with near vectors if the project has any. */
  related(entry: Entry): Row[] {
    const stem = stemOf(entry);
    const gloss = entry.glosses.find(({ confidence }) => confidence >= KNOWN_CONFIDENCE)?.text;
    const others = (test: (row: Row) => boolean): Row[] =>
      this.rows().filter((row) => row.confidence >= KNOWN_CONFIDENCE && test(row) && row.headword !== entry.headword);
    const cognates = others(({ headword }) => stem.length >= SHORTEST_INFIX && headword.includes(stem))
      .slice(0, STEMS_TRIED)
      .filter(({ headword }) => stemOf(this.view.entry(headword)) === stem);
    const synonyms = others((row) => row.gloss === gloss);
    const near = new Set(this.results.related(entry.headword).map((word) => this.view.entry(word)?.headword));
    const neighbours = others(({ headword }) => near.has(headword));
    return [...new Set([cognates, synonyms, neighbours].flatMap((rows) => rows.slice(0, RELATED)))];
  }

  /** Both sides are searched. The best matches come first, those on `side` ahead, and the commonest among equals. */
  private search(query: string, side: Side): Row[] {
    const folded = fold(query);
    const other = side === "headword" ? "gloss" : "headword";
    const exact = {
      headword: new Set([this.view.entry(this.view.tokenizer.normalize(query))?.headword]),
      gloss: new Set(this.view.withGloss(query).map(({ headword }) => headword)),
    };
    const inside = new Set(folded.length >= SHORTEST_INFIX ? this.results.search(query) : []);
    const tests: ((row: Row) => boolean)[] = [
      (row) => side === "headword" && exact.headword.has(row.headword),
      (row) => row.spellings[side].folded === folded,
      (row) => row.spellings[other].folded === folded && row.confidence >= KNOWN_CONFIDENCE,
      (row) => row.spellings[side].folded.startsWith(folded),
      (row) => exact[side].has(row.headword) || exact[other].has(row.headword),
      (row) => row.spellings[side].folded.includes(folded),
      (row) => row.spellings[other].folded.includes(folded) || (inside.has(row.headword) && row.isOpen),
    ];
    const ranked = tests.map((): Row[] => []);
    for (const row of this.rows()) ranked[tests.findIndex((test) => test(row))]?.push(row);
    return ranked.flat();
  }
}

export function runningWords(rows: readonly Row[]): number {
  return rows.reduce((sum, { count }) => sum + count, 0);
}
