/** The signs in each word's spelling that may show a negation, as hashed numbers. */
import { RowBuilder, type SparseRows } from "../../compute/sparse.js";

/** Cues are hashed into this many numbers, which is several times as many as a Bible has. */
export const CUES = 1 << 19;
const LONGEST_PIECE = 4;

const mixed = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) + (hash >>> 15);

/** Each sort of cue starts its hash from another number. */
const [WHOLE, START, END, INNER, BOTH_ENDS, GIVEN] = [1, 2, 3, 4, 5, 6].map((sort) => Math.imul(sort, 0x9e3779b1));

/**
 * [words, CUES] The word itself; its first and its last letters, up to four; its inner runs of three and four;
 * its first two with its last, for a negation in two parts; and the numbers that `givenFor` adds.
 */
export function cuesOf(words: readonly string[], givenFor: (word: number) => readonly number[]): SparseRows {
  const rows = new RowBuilder();
  const add = (hash: number): void => rows.add(mixed(hash, 0) & (CUES - 1), 1);
  for (const [id, word] of words.entries()) {
    const last = word.length - 1;
    let [whole, end] = [WHOLE, END];
    for (let at = 0; at <= last; at++) whole = mixed(whole, word.charCodeAt(at));
    add(whole);
    for (let length = 1; length <= Math.min(LONGEST_PIECE, last); length++) {
      end = mixed(end, word.charCodeAt(word.length - length));
      add(end);
    }
    for (let first = 0; first < last; first++) {
      let hash = first ? INNER : START;
      for (let at = first; at < Math.min(first + LONGEST_PIECE, last); at++) {
        hash = mixed(hash, word.charCodeAt(at));
        if (!first || at - first >= 2) add(hash);
      }
    }
    if (last > 2) add(mixed(mixed(mixed(BOTH_ENDS, word.charCodeAt(0)), word.charCodeAt(1)), word.charCodeAt(last)));
    for (const number of givenFor(id)) add(mixed(GIVEN, number));
    rows.endRow();
  }
  return rows.finish();
}
