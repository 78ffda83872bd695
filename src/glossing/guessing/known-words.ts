/** What a build keeps of its words, so that it can gloss others by them. */
import { RowBuilder, type SparseRows, sumCells, Tally } from "../../compute/sparse.js";
import type { RelativesModel, Sharing } from "../../grammar/kinship/relatives.js";
import { listWords, type WordList } from "../../grammar/kinship/spellings.js";
import { signaturesOf } from "../../text/likeness.js";
import { rowsOf } from "../profiles.js";
import type { RankedGloss } from "../ranking/writer.js";

/** Plain data. */
export interface KnownWords extends Omit<RelativesModel, "words"> {
  words: WordList;
  /** [words, 2] Their letter pairs. */
  signatures: Int32Array;
  /** [spellings] The chance that the letter at each position belongs to its word's stem. */
  stemWeights: Float32Array;
  stems: WordList;
  /** [stems, lemmas] The summed profiles of the words that are cut with each stem. */
  stemProfiles: SparseRows;
}

const LEMMAS_KEPT = 6;
/** A smaller share of a profile sways no guess, and every look-up of a new word would have to read it. */
const LEAST_SHARE = 0.02;
/** The part of a word's profile that comes from its ranked glosses, which also know its unlinked ones, and not from its links. */
const RANKED_SHARE = 0.5;

function blendedProfiles(
  { profiles, labelCount, words }: RelativesModel,
  glossesOf: (word: number) => readonly RankedGloss[],
): SparseRows {
  const [blended, shares] = [new RowBuilder(), new Tally(labelCount)];
  for (let word = 0; word < words.length; word++) {
    const glosses = glossesOf(word).filter(({ lemma }) => lemma >= 0);
    const total = Math.max(
      1,
      glosses.reduce((sum, { confidence }) => sum + confidence, 0),
    );
    shares.addRow(profiles, word, 1 - RANKED_SHARE);
    for (const { lemma, confidence } of glosses) shares.add(lemma, (RANKED_SHARE * confidence) / total);
    for (const lemma of shares.keys.subarray(0, shares.rank(LEMMAS_KEPT))) {
      if (shares.sums[lemma] >= LEAST_SHARE) blended.add(lemma, shares.sums[lemma]);
    }
    blended.endRow();
    shares.clear();
  }
  return blended.finish();
}

/** `stemOf` is [words]. */
export function knownWords(
  { model, stemWeights }: Sharing,
  stemOf: readonly string[],
  glossesOf: (word: number) => readonly RankedGloss[],
): KnownWords {
  const profiles = blendedProfiles(model, glossesOf);
  const stems = [...new Set(stemOf)];
  const numbers = new Map(stems.map((stem, number) => [stem, number]));
  const rows = rowsOf(profiles).map((word) => numbers.get(stemOf[word]) ?? 0);
  const stemProfiles = sumCells(rows, profiles.columns, profiles.values, stems.length, model.labelCount, LEMMAS_KEPT);
  const [words, signatures] = [listWords(model.words), signaturesOf(model.words)];
  return { ...model, words, signatures, profiles, stemWeights, stems: listWords(stems), stemProfiles };
}
