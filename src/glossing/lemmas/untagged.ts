/** Finds the lemmas of references that no tagger covers, by grouping their words as the text's own are grouped. */

import { placesByKey, type SparseRows, sumCells } from "../../compute/sparse.js";
import { groupWords } from "../../grammar/grouping/group-words.js";
import { findKinship } from "../../grammar/kinship/kinship.js";
import { unaccented } from "../../text/likeness.js";
import { WordNumbers } from "../../text/word-numbers.js";
import { type Capitals, writtenForm } from "../capitals.js";
import { profilesOf } from "../profiles.js";
import type { GlossSource } from "../source.js";
import type { Study } from "../study.js";
import { citationScores } from "./plainest.js";
import { linksTo } from "./reference-links.js";

/** More than a profile keeps, since the commonest are damped. */
const LINKS_KEPT = 24;

/** A form shares this many letters in a row with its lemma, or half of the shorter. A wrong lemma is a wrong gloss. */
const SHARED_LETTERS = 4;
/** So many letters at one end or the other are the same in most forms of a lemma. */
const END_LETTERS = 4;

function shareStem(first: string, second: string): boolean {
  const [one, other] = [first, second].map(unaccented);
  const size = Math.min(SHARED_LETTERS, Math.max(2, Math.floor(Math.min(one.length, other.length) / 2)));
  for (let start = 0; start + size <= one.length; start++)
    if (other.includes(one.slice(start, start + size))) return true;
  return false;
}

/** For each word of the references, its lemma. */
export function untaggedLemmas(
  study: Study,
  { references, guide }: GlossSource,
  capitals: Capitals,
  seed: number,
): Map<string, string> {
  if (!references.length) return new Map();
  const links = linksTo(study, references);
  const { words, counts, linked, heads } = links;
  const profilesFor = (rows: Int32Array, columns: Int32Array, rowCount: number, columnCount: number): SparseRows =>
    profilesOf(sumCells(rows, columns, heads, rowCount, columnCount, LINKS_KEPT), columnCount);

  // The text's stems tell what a word of the references means. They are found first, by the two ends of those words.
  const [own, ownCount] = [links.tokens.map((token) => study.text.tokens[token]), study.text.words.length];
  const ends = new WordNumbers();
  const endsOf = words.map((word) =>
    [`${word.slice(0, END_LETTERS)}-`, `-${word.slice(-END_LETTERS)}`].map((end) => ends.add(end)),
  );
  const twice = (cells: ArrayLike<number>): number[] => [...Array.from(cells), ...Array.from(cells)];
  const endAt = Int32Array.from(twice(linked), (word, link) => endsOf[word][Number(link >= linked.length)]);
  const byEnds = sumCells(
    new Int32Array(twice(own)),
    endAt,
    new Float32Array(twice(heads)),
    ownCount,
    ends.words.length,
    LINKS_KEPT,
  );
  const rough = profilesOf(byEnds, ends.words.length);
  const { stems, inventory } = findKinship(study.text.words, rough, ends.words.length, seed);
  const stemCount = ownCount + inventory.pieces.lengths.length;
  const stemAt = own.map((word) =>
    stems.starts[word] < stems.starts[word + 1] ? ownCount + stems.columns[stems.starts[word]] : word,
  );
  const kinship = findKinship(words, profilesFor(linked, stemAt, words.length, stemCount), stemCount, seed);
  const names = Uint8Array.from(words, (word) => Number(writtenForm(capitals, word) !== word));
  const lemmaOf = groupWords({ kinship, counts, names });

  const scores = citationScores(links, study.text, guide);
  const { starts, places } = placesByKey(lemmaOf, words.length);
  const table = new Map<string, string>();
  for (let lemma = 0; lemma < words.length && starts[lemma] < places.length; lemma++) {
    const forms = places.subarray(starts[lemma], starts[lemma + 1]);
    const cited = forms.reduce((best, form) => (scores[form] > scores[best] ? form : best), forms[0]);
    for (const form of forms)
      if (form !== cited && shareStem(words[form], words[cited])) table.set(words[form], words[cited]);
  }
  return table;
}
