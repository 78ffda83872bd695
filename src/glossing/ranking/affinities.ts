/** Learns which glosses suit which affixes: Hungarian `-ság` goes with nouns, and with "-ness" more than with "-ly". */
import type { SparseRows } from "../../compute/sparse.js";
import { bareSpelling, KIND_TRAITS, type LemmaFacts, TRAITS } from "../lemmas/facts.js";
import { KINDS } from "../lemmas/lemmas.js";

/** Plain data. Affixes and endings are hashed, and the tables are stored, so a change needs a new version of projects. */
export interface Affinities {
  /** [affixes, endings] The log of how much likelier an affix makes a gloss's ending. */
  endings: Float32Array;
  /** [cues, KINDS] The weights of a logistic regression from a word's edges to the kind of its gloss. */
  kinds: Float32Array;
}

const [AFFIX_BITS, ENDING_BITS, CUE_BITS] = [9, 7, 13];
/** An affix's own counts weigh as much as the whole text's once this many words have it. */
const AFFIX_DOUBT = 40;
/** A floor under the ratio, since any word may have any gloss. */
const LEAST_RATIO = 0.2;
const LONGEST_EDGE = 4;
/** AdaGrad starts from this much squared gradient, so that a word does not learn its own links by heart. */
const [LEARNING_RATE, CAUTION] = [0.4, 3];

function slotOf(word: string, start: number, end: number, seed: number, bits: number): number {
  let hash = seed << 16;
  for (let at = Math.max(0, start); at < Math.min(end, word.length); at++) {
    hash = Math.imul(hash ^ word.charCodeAt(at), 0x9e3779b1);
  }
  return hash >>> (32 - bits);
}

/** Where the rows of a word's first and last letters begin in `endings`. */
export function affixRows(word: string): number[] {
  const { length } = word;
  return [
    slotOf(word, 0, 2, 0, AFFIX_BITS) << ENDING_BITS,
    slotOf(word, length - 2, length, 1, AFFIX_BITS) << ENDING_BITS,
    slotOf(word, length - 3, length, 2, AFFIX_BITS) << ENDING_BITS,
  ];
}

export function endingColumn(gloss: string): number {
  return slotOf(gloss, gloss.length - 2, gloss.length, 0, ENDING_BITS);
}

function cuesOf(word: string): number[] {
  const cues = [Math.min(word.length, 12)];
  for (let size = 1; size <= Math.min(LONGEST_EDGE, word.length - 1); size++) {
    cues.push(slotOf(word, 0, size, 1, CUE_BITS), slotOf(word, word.length - size, word.length, 2, CUE_BITS));
  }
  return cues;
}

function predict(weights: Float32Array, cues: readonly number[], chances: Float64Array): void {
  let total = 0;
  for (let kind = 0; kind < KINDS.length; kind++) {
    let score = 0;
    for (const cue of cues) score += weights[cue * KINDS.length + kind];
    chances[kind] = Math.exp(score);
    total += chances[kind];
  }
  for (let kind = 0; kind < KINDS.length; kind++) chances[kind] /= total;
}

/** Writes the chance that a word which is spelled so has a gloss of each kind. */
export function kindsOf({ kinds }: Affinities, word: string, chances: Float64Array): void {
  predict(kinds, cuesOf(word), chances);
}

function learnKinds(words: readonly string[], { traits }: LemmaFacts, profiles: SparseRows): Float32Array {
  const weights = new Float32Array(KINDS.length << CUE_BITS);
  const squares = new Float32Array(1 << CUE_BITS).fill(CAUTION);
  const [chances, errors] = [new Float64Array(KINDS.length), new Float64Array(KINDS.length)];
  // The last words are the rarest. The commoner ones come last here, since their links are surer.
  for (let word = words.length - 1; word >= 0; word--) {
    errors.fill(0);
    for (let cell = profiles.starts[word]; cell < profiles.starts[word + 1]; cell++) {
      const at = profiles.columns[cell] * TRAITS.length + KIND_TRAITS;
      for (let kind = 0; kind < KINDS.length; kind++) errors[kind] += profiles.values[cell] * traits[at + kind];
    }
    const total = errors.reduce((sum, share) => sum + share);
    if (!total) continue;
    const cues = cuesOf(words[word]);
    predict(weights, cues, chances);
    let square = 0;
    for (let kind = 0; kind < KINDS.length; kind++) {
      errors[kind] -= total * chances[kind];
      square += errors[kind] ** 2;
    }
    for (const cue of cues) {
      squares[cue] += square;
      const rate = LEARNING_RATE / Math.sqrt(squares[cue]);
      for (let kind = 0; kind < KINDS.length; kind++) weights[cue * KINDS.length + kind] += rate * errors[kind];
    }
  }
  return weights;
}

function learnEndings(words: readonly string[], { texts }: LemmaFacts, profiles: SparseRows): Float32Array {
  const width = 1 << ENDING_BITS;
  const columns = texts.map((text) => endingColumn(bareSpelling(text)));
  const [table, overall] = [new Float32Array(width << AFFIX_BITS), new Float32Array(width).fill(1)];
  for (const [id, word] of words.entries()) {
    const rows = affixRows(word);
    for (let cell = profiles.starts[id]; cell < profiles.starts[id + 1]; cell++) {
      const column = columns[profiles.columns[cell]];
      overall[column] += profiles.values[cell];
      for (const row of rows) table[row + column] += profiles.values[cell];
    }
  }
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

/** `profiles` is [words, lemmas]. */
export function findAffinities(words: readonly string[], facts: LemmaFacts, profiles: SparseRows): Affinities {
  return { endings: learnEndings(words, facts, profiles), kinds: learnKinds(words, facts, profiles) };
}
