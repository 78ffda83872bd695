/**
 * Finds the marks that move or vanish within a paradigm, as Greek accents do, so that stems can be compared without
 * them. A mark that tells words apart, as tone does, stays.
 */
import type { SparseRows } from "../../compute/sparse.js";

const MARKS = /\p{M}/gu;

/** A mark is mobile if this share of the pairs of words that differ in it alone have the same best gloss. */
const MOBILE_SHARE = 0.35;
/** Added to the number of pairs, so that a few prove nothing. */
const PAIR_DOUBT = 3;

/** `profiles` is [words, labels], with the largest first in each row. The marks are returned as one string. */
export function findMobileMarks(words: readonly string[], { starts, columns }: SparseRows): string {
  const decomposed = words.map((word) => word.normalize("NFD"));
  const alike = new Map<string, number[]>();
  for (const [id, word] of decomposed.entries()) {
    if (starts[id] === starts[id + 1]) continue;
    const bare = word.replace(MARKS, "");
    alike.set(bare, [...(alike.get(bare) ?? []), id]);
  }
  const votes = new Map<string, { pairs: number; agreeing: number }>();
  const withOnly = (mark: string, id: number): string =>
    decomposed[id].replace(MARKS, (one) => (one === mark ? one : ""));
  for (const ids of alike.values()) {
    for (let place = 1; place < ids.length; place++) {
      const [first, second] = [ids[place - 1], ids[place]];
      for (const mark of new Set((decomposed[first] + decomposed[second]).match(MARKS))) {
        if (withOnly(mark, first) === withOnly(mark, second)) continue;
        const vote = votes.get(mark) ?? { pairs: 0, agreeing: 0 };
        vote.pairs++;
        vote.agreeing += Number(columns[starts[first]] === columns[starts[second]]);
        votes.set(mark, vote);
      }
    }
  }
  const mobile = [...votes].filter(([, { pairs, agreeing }]) => agreeing >= MOBILE_SHARE * (pairs + PAIR_DOUBT));
  return mobile.map(([mark]) => mark).join("");
}

/** The spelling under which a word's stem is compared with others. */
export function withoutMobileMarks(word: string, marks: string): string {
  if (!marks) return word;
  let kept = "";
  for (const character of word.normalize("NFD")) if (!marks.includes(character)) kept += character;
  return kept.normalize("NFC");
}

/** The same, if that leaves every letter in its place. Otherwise the word itself. */
export function stemKeyOf(word: string, marks: string): string {
  const key = withoutMobileMarks(word, marks);
  return key.length === word.length ? key : word;
}
