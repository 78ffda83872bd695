/** Every entry as a row in memory, in each order that the page lists them in. */

import { type EntrySummary, summaryOf } from "../lexicon/entry.js";
import { reviewGain } from "../lexicon/review/corrections.js";
import type { ReviewedEntry } from "../lexicon/review/overlay.js";
import type { Alphabet } from "../text/alphabet.js";

export type Side = "headword" | "gloss";
export type Order = Side | "count" | "gain";

interface Spelling {
  folded: string;
  /** Empty for a number or a symbol. */
  initial: string;
}

export interface Row extends EntrySummary {
  /** Whether the gloss that it shows is accepted. One that is accepted in a later language does not count. */
  isAccepted: boolean;
  /** Whether it still has a gloss to check, or has had no verdict at all. */
  isOpen: boolean;
  spellings: Record<Side, Spelling>;
}

/** Accents, tone marks and the vowel points of Hebrew and Arabic, which are hard to type into a search box. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05bd\u05bf\u05c1\u05c2]|[\u064b-\u065f\u0670]/g;

export function fold(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(OPTIONAL_MARKS, "");
}

/** Holds the machine's rows for as long as a build lasts, so that a decision costs a merge and not a sort. */
export class RowTable {
  private readonly machine: Row[];
  private readonly sorted = new Map<Order, Row[]>();
  private readonly spellings = { headword: new Map<string, Spelling>(), gloss: new Map<string, Spelling>() };

  constructor(
    summaries: EntrySummary[],
    private readonly alphabets: Record<Side, Alphabet>,
  ) {
    this.machine = summaries.map((summary) => this.rowOf(summary, false, true));
  }

  reviewedRow(entry: ReviewedEntry): Row {
    const isAccepted = entry.glosses.at(0)?.status === "accepted";
    const isExhausted = entry.glosses.length === 0 && entry.rejected.length > 0;
    return this.rowOf(summaryOf(entry), isAccepted, !isAccepted && !isExhausted);
  }

  /** The machine's rows without those that were `replaced`, and with the `changed` ones. */
  merged(order: Order, replaced: ReadonlySet<string>, changed: Row[]): Row[] {
    const compare = this.comparison(order);
    const sorted = this.sorted.get(order) ?? this.machine.toSorted(compare);
    this.sorted.set(order, sorted);
    // Sorting is quick when the list is nearly in order already.
    return sorted
      .filter(({ headword }) => !replaced.has(headword))
      .concat(changed)
      .sort(compare);
  }

  /** In the alphabet, numbers come last. */
  private comparison(order: Order): (a: Row, b: Row) => number {
    if (order === "count") return (a, b) => b.count - a.count;
    if (order === "gain") return (a, b) => reviewGain(b) - reviewGain(a);
    const { compare } = this.alphabets[order];
    const rank = (row: Row): number => (row.spellings[order].initial ? 0 : 1);
    return (a, b) => rank(a) - rank(b) || compare(a[order], b[order]) || b.count - a.count;
  }

  private spelling(side: Side, text: string): Spelling {
    const known = this.spellings[side].get(text);
    if (known) return known;
    const initial = this.alphabets[side].initial(text);
    const spelling = { folded: fold(text), initial: /\p{N}|^$/u.test(initial) ? "" : initial };
    this.spellings[side].set(text, spelling);
    return spelling;
  }

  private rowOf(summary: EntrySummary, isAccepted: boolean, isOpen: boolean): Row {
    const { headword, isName, written, count, gloss, confidence } = summary;
    const spellings = { headword: this.spelling("headword", headword), gloss: this.spelling("gloss", gloss) };
    return { headword, isName, written, count, gloss, confidence, isAccepted, isOpen, spellings };
  }
}
