/** The n-grams of letters that chrF (Popović 2015) counts, as hashes. Case and spaces are left out. */
import { PairTable } from "./tables/pair-table.js";

export const ORDERS = 6;

export const lettersOnly = (text: string): string => text.toLowerCase().replace(/\s+/g, "");

export const extendedHash = (hash: number, letter: number): number => Math.imul(hash ^ letter, 0x01000193);

/** Calls `visit` for each n-gram that ends in `letters` at `from` or later. Orders count from 0. */
export function forEachGram(letters: string, from: number, visit: (order: number, hash: number) => void): void {
  for (let end = from; end < letters.length; end++) {
    let hash = 0;
    for (let order = 0; order < ORDERS && order <= end; order++) {
      hash = extendedHash(hash, letters.charCodeAt(end - order));
      visit(order, hash);
    }
  }
}

/** How often each n-gram is in a translation, or is expected in one. */
export class GramCounts {
  /** [ORDERS] */
  readonly totals = new Float64Array(ORDERS);
  private readonly ids = new PairTable(1 << 9);
  private readonly counts: number[] = [];

  add(letters: string, weight = 1): this {
    forEachGram(letters, 0, (order, hash) => {
      const id = this.ids.add(order, hash);
      this.counts[id] = (this.counts[id] ?? 0) + weight;
      this.totals[order] += weight;
    });
    return this;
  }

  /** [ORDERS] How many n-grams of `letters` these counts have, each at most as often as it is here. */
  matches(letters: string): Float64Array {
    const [matched, left] = [new Float64Array(ORDERS), this.counts.slice()];
    forEachGram(letters, 0, (order, hash) => {
      const id = this.ids.get(order, hash);
      if (id < 0) return;
      const share = Math.min(1, left[id]);
      matched[order] += share;
      left[id] -= share;
    });
    return matched;
  }
}

/** chrF's beta, squared. */
export const RECALL_WEIGHT = 4;

/** From 0 to 1, with all orders pooled. */
export function pooledChrF(matched: number, proposed: number, wanted: number): number {
  return ((1 + RECALL_WEIGHT) * matched) / (RECALL_WEIGHT * wanted + proposed || 1);
}
