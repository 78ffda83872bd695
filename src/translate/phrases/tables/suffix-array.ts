/** Finds every place of a phrase in a text (Callison-Burch et al. 2005). */
import { placesByKey } from "../../../compute/sparse.js";
import { END } from "./language-model.js";

/** In units. */
export const LONGEST_PHRASE = 10;

/** Plain data. */
export interface SuffixArray {
  /** Lines of symbols, each followed by `END`. */
  text: Int32Array;
  /** The places of the text, ordered by the `LONGEST_PHRASE` symbols from there. */
  places: Int32Array;
  /** [symbols + 1] Where those that begin with each symbol start. */
  starts: Int32Array;
}

/** The places from `low` up to `high` of a suffix array. */
export interface Matches {
  low: number;
  high: number;
}

/** A radix sort from the last symbol to the first. `size` is the number of symbols. */
export function sortSuffixes(text: Int32Array, size: number): SuffixArray {
  let places = text.map((_, place) => place);
  let starts: Int32Array = new Int32Array(0);
  const keys = new Int32Array(text.length);
  for (let depth = LONGEST_PHRASE - 1; depth >= 0; depth--) {
    for (let at = 0; at < keys.length; at++) keys[at] = text[Math.min(places[at] + depth, text.length - 1)];
    const sorted = placesByKey(keys, size);
    for (let at = 0; at < keys.length; at++) sorted.places[at] = places[sorted.places[at]];
    [places, starts] = [sorted.places as typeof places, sorted.starts];
  }
  return { text, places, starts };
}

export function countOfSymbol({ starts }: SuffixArray, symbol: number): number {
  return starts[symbol + 1] - starts[symbol];
}

/** Of the `matches` of a phrase of `length` symbols, those that `symbol` follows. It is never `END`. */
export function narrowed(array: SuffixArray, matches: Matches, length: number, symbol: number): Matches {
  const { text, places, starts } = array;
  if (!length) return { low: starts[symbol], high: symbol === END ? 0 : starts[symbol + 1] };
  let { low, high } = matches;
  for (let top = high; low < top; ) {
    const middle = (low + top) >> 1;
    if (text[places[middle] + length] < symbol) low = middle + 1;
    else top = middle;
  }
  for (let bottom = low; bottom < high; ) {
    const middle = (bottom + high) >> 1;
    if (text[places[middle] + length] <= symbol) bottom = middle + 1;
    else high = middle;
  }
  return { low, high };
}

export const NO_MATCHES: Matches = { low: 0, high: 0 };

export function countOfPhrase(array: SuffixArray, phrase: readonly number[]): number {
  let matches = NO_MATCHES;
  for (let at = 0; at < phrase.length; at++) matches = narrowed(array, matches, at, phrase[at]);
  return matches.high - matches.low;
}
