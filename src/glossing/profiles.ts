/** A word's *profile* is its weights over the lemmas that it is linked to, largest first. They sum to less than 1. */
import { type SparseRows, sumCells } from "../compute/sparse.js";

/** A lemma's claim to be the head of what a token is linked to falls with its frequency to this power. */
export const HEAD_POWER = 0.6;
/** A lemma that is linked to this many different words counts half, since it is mostly grammar. */
export const GRAMMAR_SPREAD = 80;
/** A cell under this is not counted toward a lemma's spread. */
const REAL_LINK = 0.3;
const PROFILE_LEMMAS = 6;
/** Added to a profile's total, so that a word with few links has a faint one. */
const PROFILE_DOUBT = 0.5;

/** [cells] The row of each. */
export function rowsOf({ starts, columns }: SparseRows): Int32Array {
  const rows = new Int32Array(columns.length);
  for (let row = 0; row + 1 < starts.length; row++) rows.fill(row, starts[row], starts[row + 1]);
  return rows;
}

/** [lemmas] How many words each is really linked to. `links` is [words, lemmas]. */
export function spreadsOf({ columns, values }: SparseRows, lemmaCount: number): Float32Array {
  const spreads = new Float32Array(lemmaCount);
  for (let cell = 0; cell < columns.length; cell++) if (values[cell] > REAL_LINK) spreads[columns[cell]]++;
  return spreads;
}

/** Both `links` and the result are [words, lemmas]. */
export function profilesOf(links: SparseRows, lemmaCount: number): SparseRows {
  const { starts, columns, values } = links;
  const spreads = spreadsOf(links, lemmaCount);
  const damped = values.map((weight, cell) => weight / (1 + spreads[columns[cell]] / GRAMMAR_SPREAD));
  const scaleFor = (total: number): number => 1 / (total + PROFILE_DOUBT);
  return sumCells(rowsOf(links), columns, damped, starts.length - 1, lemmaCount, PROFILE_LEMMAS, scaleFor);
}
