/** Every entry as a row in memory, in each order that the page lists them in. */

import { type EntrySummary, summaryOf } from "../lexicon/model.js";
import { reviewGain } from "../review/corrections.js";
import type { Entry } from "../review/entry.js";
import type { Alphabet } from "../text/alphabet.js";
import { lowerCase } from "../text/letter-case.js";
import { withoutMarks } from "../text/marks.js";

export type ListedSide = "headword" | "gloss";
export type ListOrder = ListedSide | "count" | "gain";

interface Spelling {
  folded: string;
  /** Empty for a number or a symbol. */
  initial: string;
}

export interface ListedEntry extends EntrySummary {
  /** Whether the gloss that it shows is accepted. One that is accepted in a later language does not count. */
  isAccepted: boolean;
  /** Whether it still has a gloss to check, or has had no verdict at all. */
  isOpen: boolean;
  spellings: Record<ListedSide, Spelling>;
}

/** Text as it is searched: in lower case, and without the marks that are hard to type. */
export function fold(text: string): string {
  return withoutMarks(lowerCase(text));
}

/** With more new rows than this, sorting them all is quicker than inserting each. */
const MOST_INSERTED = 200;

/** Holds the rows for as long as a build lasts, so that a decision costs an insertion and not a sort. */
export class RowTable {
  private readonly machine: ListedEntry[];
  private readonly sorted = new Map<ListOrder, { rows: ReadonlySet<ListedEntry>; list: ListedEntry[] }>();
  private readonly reviewed = new WeakMap<Entry, ListedEntry>();
  /** The place of each id in the build, which settles ties. */
  private readonly places: Map<string, number>;
  private readonly spellings = { headword: new Map<string, Spelling>(), gloss: new Map<string, Spelling>() };

  constructor(
    summaries: EntrySummary[],
    private readonly alphabets: Record<ListedSide, Alphabet>,
  ) {
    this.machine = summaries.map((summary) => this.rowOf(summary, false, true));
    this.places = new Map(summaries.map(({ id }, place) => [id, place]));
  }

  reviewedRow(entry: Entry): ListedEntry {
    const known = this.reviewed.get(entry);
    if (known) return known;
    const isAccepted = entry.glosses.at(0)?.status === "accepted";
    const isExhausted = entry.glosses.length === 0 && entry.rejected.length > 0;
    const row = this.rowOf(summaryOf(entry), isAccepted, !isAccepted && !isExhausted);
    this.reviewed.set(entry, row);
    return row;
  }

  /** The machine's rows without those that were `replaced`, and with the `changed` ones. */
  present(replaced: ReadonlySet<string>, changed: readonly ListedEntry[]): Set<ListedEntry> {
    return new Set([...this.machine.filter(({ id }) => !replaced.has(id)), ...changed]);
  }

  /** Only the rows that were not in this order the last time are compared. */
  inOrder(order: ListOrder, rows: ReadonlySet<ListedEntry>): ListedEntry[] {
    const [primary, last] = [this.comparison(order), this.sorted.get(order)];
    const place = ({ id }: ListedEntry): number => this.places.get(id) ?? this.places.size;
    const compare = (a: ListedEntry, b: ListedEntry): number =>
      primary(a, b) || place(a) - place(b) || (a.id < b.id ? -1 : 1);
    const fresh = [...rows].filter((row) => !last?.rows.has(row));
    const list = last?.list.filter((row) => rows.has(row)) ?? [];
    if (fresh.length > MOST_INSERTED) return this.keep(order, rows, list.concat(fresh).sort(compare));
    for (const row of fresh) {
      let [low, high] = [0, list.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (compare(list[middle], row) < 0) low = middle + 1;
        else high = middle;
      }
      list.splice(low, 0, row);
    }
    return this.keep(order, rows, list);
  }

  private keep(order: ListOrder, rows: ReadonlySet<ListedEntry>, list: ListedEntry[]): ListedEntry[] {
    this.sorted.set(order, { rows, list });
    return list;
  }

  /** In the alphabet, numbers come last. */
  private comparison(order: ListOrder): (a: ListedEntry, b: ListedEntry) => number {
    if (order === "count") return (a, b) => b.count - a.count;
    if (order === "gain") return (a, b) => reviewGain(b) - reviewGain(a);
    const { compare } = this.alphabets[order];
    const rank = (row: ListedEntry): number => (row.spellings[order].initial ? 0 : 1);
    return (a, b) =>
      rank(a) - rank(b) || compare(a[order], b[order]) || (a.homograph ?? 0) - (b.homograph ?? 0) || b.count - a.count;
  }

  private spelling(side: ListedSide, text: string): Spelling {
    const known = this.spellings[side].get(text);
    if (known) return known;
    const initial = this.alphabets[side].initial(text);
    const spelling = { folded: fold(text), initial: /\p{N}|^$/u.test(initial) ? "" : initial };
    this.spellings[side].set(text, spelling);
    return spelling;
  }

  private rowOf(summary: EntrySummary, isAccepted: boolean, isOpen: boolean): ListedEntry {
    const { id, headword, homograph, wordClass, isName, written, count, gloss, confidence } = summary;
    const spellings = { headword: this.spelling("headword", headword), gloss: this.spelling("gloss", gloss) };
    return {
      id,
      headword,
      homograph,
      wordClass,
      isName,
      written,
      count,
      gloss,
      confidence,
      isAccepted,
      isOpen,
      spellings,
    };
  }
}
