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

/** Holds the machine's rows for as long as a build lasts, so that a decision costs a merge and not a sort. */
export class RowTable {
  private readonly machine: ListedEntry[];
  private readonly sorted = new Map<ListOrder, ListedEntry[]>();
  private readonly spellings = { headword: new Map<string, Spelling>(), gloss: new Map<string, Spelling>() };

  constructor(
    summaries: EntrySummary[],
    private readonly alphabets: Record<ListedSide, Alphabet>,
  ) {
    this.machine = summaries.map((summary) => this.rowOf(summary, false, true));
  }

  reviewedRow(entry: Entry): ListedEntry {
    const isAccepted = entry.glosses.at(0)?.status === "accepted";
    const isExhausted = entry.glosses.length === 0 && entry.rejected.length > 0;
    return this.rowOf(summaryOf(entry), isAccepted, !isAccepted && !isExhausted);
  }

  /** The machine's rows without those that were `replaced`, and with the `changed` ones. */
  merged(order: ListOrder, replaced: ReadonlySet<string>, changed: ListedEntry[]): ListedEntry[] {
    const compare = this.comparison(order);
    const sorted = this.sorted.get(order) ?? this.machine.toSorted(compare);
    this.sorted.set(order, sorted);
    // Sorting is quick when the list is nearly in order already.
    return sorted
      .filter(({ id }) => !replaced.has(id))
      .concat(changed)
      .sort(compare);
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
