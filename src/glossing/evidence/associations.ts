/** What the whole text says of the glosses, beyond one word's links: which mean alike, and which suit which affixes. */
import { RowBuilder, type SparseRows, sumCells, Tally } from "../../compute/sparse.js";
import type { Preferences } from "./preferences.js";

/** Plain data. */
export interface Associations extends Preferences {
  /** [lemmas, lemmas] The chance that a word which has one gloss takes the other in its place. */
  synonyms: SparseRows;
  /** [AFFIX_SLOTS, ENDING_SLOTS] The log of how much likelier an affix makes a gloss's ending. */
  affinities: Float32Array;
  /** [lemmas, 2] Their letter pairs, kept so that a look-up need not read every gloss. */
  signatures: Int32Array;
}

/** How many of a lemma's families, and of a family's lemmas, are followed, and how many synonyms are kept. */
const PATHS = 8;
const SYNONYMS = 6;

/** Walks from each lemma to the families that are linked to it, and on to their other lemmas. Arrays are [cells]. */
export function findSynonyms(
  lemmaAt: Int32Array,
  familyAt: Int32Array,
  weights: Float32Array,
  lemmaCount: number,
  familyCount: number,
): SparseRows {
  const scaleFor = (total: number): number => 1 / (total + 0.5);
  const out = sumCells(lemmaAt, familyAt, weights, lemmaCount, familyCount, PATHS, scaleFor);
  const back = sumCells(familyAt, lemmaAt, weights, familyCount, lemmaCount, PATHS, scaleFor);
  const [synonyms, reached] = [new RowBuilder(), new Tally(lemmaCount)];
  for (let lemma = 0; lemma < lemmaCount; lemma++) {
    for (let step = out.starts[lemma]; step < out.starts[lemma + 1]; step++) {
      const family = out.columns[step];
      for (let cell = back.starts[family]; cell < back.starts[family + 1]; cell++) {
        if (back.columns[cell] !== lemma) reached.add(back.columns[cell], out.values[step] * back.values[cell]);
      }
    }
    synonyms.addLargest(reached, SYNONYMS);
  }
  return synonyms.finish();
}

/** Affixes and endings are hashed. The table is stored in projects, so a change needs a new version of their format. */
const [AFFIX_BITS, ENDING_BITS] = [9, 7];
/** An affix's own counts weigh as much as the whole text's once this many words have it. */
const AFFIX_DOUBT = 40;
/** A floor under the ratio, since any word may have any gloss. */
const LEAST_RATIO = 0.2;

function slotOf(letters: string, kind: number, bits: number): number {
  let hash = kind;
  for (let index = 0; index < letters.length; index++) hash = Math.imul(hash ^ letters.charCodeAt(index), 0x9e3779b1);
  return hash >>> (32 - bits);
}

/** Where the rows of a word's first and last letters begin in `affinities`. */
export function affixRows(word: string): number[] {
  return [word.slice(0, 2), word.slice(-2), word.slice(-3)].map(
    (letters, kind) => slotOf(letters, kind << 16, AFFIX_BITS) << ENDING_BITS,
  );
}

export function endingColumn(gloss: string): number {
  return slotOf(gloss.slice(-2), 0, ENDING_BITS);
}

/** Learns that Hungarian `-ság` goes with "-ness" and "-ity", and not with "-ly". `profiles` is [words, glosses]. */
export function findAffinities(
  words: readonly string[],
  glosses: readonly string[],
  profiles: SparseRows,
): Float32Array {
  const width = 1 << ENDING_BITS;
  const columns = glosses.map(endingColumn);
  const [table, overall] = [new Float32Array(width << AFFIX_BITS), new Float32Array(width).fill(1)];
  words.forEach((word, id) => {
    const rows = affixRows(word);
    for (let cell = profiles.starts[id]; cell < profiles.starts[id + 1]; cell++) {
      const column = columns[profiles.columns[cell]];
      overall[column] += profiles.values[cell];
      for (const row of rows) table[row + column] += profiles.values[cell];
    }
  });
  const total = overall.reduce((sum, count) => sum + count);
  for (let row = 0; row < table.length; row += width) {
    const uses = table.subarray(row, row + width).reduce((sum, count) => sum + count);
    for (let column = 0; column < width; column++) {
      const ratio = ((table[row + column] * total) / overall[column] + AFFIX_DOUBT) / (uses + AFFIX_DOUBT);
      table[row + column] = Math.log(ratio + LEAST_RATIO);
    }
  }
  return table;
}
