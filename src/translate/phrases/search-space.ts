/** A sentence's options, scored where they stand. */
import { FEATURE, type Option, weighted } from "./features.js";
import type { Choice } from "./lattice.js";
import type { TableSide } from "./phrase-table.js";
import type { Sentence, SourceWord } from "./sentence.js";
import { LONGEST_PHRASE } from "./suffix-array.js";

export interface SearchSpace {
  length: number;
  /** [length, LONGEST_PHRASE] By start and length, the best estimate first. Every single unit has some. */
  choices: (Choice[] | undefined)[];
  /** [length] The next place that no phrase may move across. */
  walls: Int32Array;
}

export const cellOf = (start: number, length: number): number => start * LONGEST_PHRASE + length - 1;

/** The place of the unit of `word` that is likeliest to carry a negation. */
export function negatorIn(word: SourceWord, { wordAt }: Sentence, { negativity }: TableSide): number {
  const shares = word.units.map((unit) => negativity[unit]);
  return wordAt.indexOf(word) + shares.indexOf(Math.max(...shares));
}

/** Nothing moves across the end of a sentence, or across a symbol such as a quotation mark. */
function wallsIn({ wordAt }: Sentence): Int32Array {
  const walls = new Int32Array(wordAt.length);
  for (let at = wordAt.length - 1, wall = wordAt.length; at >= 0; at--) {
    const isStop = /^\p{Sentence_Terminal}$/u.test(wordAt[at].word);
    if (isStop) wall = at + 1;
    walls[at] = wall;
    if (isStop || (wordAt[at].followsSymbols && wordAt[at] !== wordAt[at - 1])) wall = at;
  }
  return walls;
}

/**
 * What a negation in the translation of the units from `start` up to `end` is worth: from -1 where no word is
 * negative to 1 where one surely is. A word rewards only the phrase that has its negator, so that it is negated once.
 */
function negationWanted({ wordAt }: Sentence, negators: readonly number[], start: number, end: number): number {
  let wanted = -1;
  for (let at = start; at < end; at++) {
    const own = 2 * wordAt[at].negation - 1;
    wanted = Math.max(wanted, negators.includes(at) ? own : Math.min(0, own));
  }
  return wanted;
}

export function searchSpace(
  sentence: Sentence,
  options: readonly (Option[] | undefined)[],
  source: TableSide,
  weights: readonly number[],
): SearchSpace {
  const { words, wordAt } = sentence;
  const negators = words.filter(({ negation }) => negation > 0.5).map((word) => negatorIn(word, sentence, source));
  const choices = options.map((own, cell) => {
    if (!own?.length) return undefined;
    const start = Math.floor(cell / LONGEST_PHRASE);
    const end = start + 1 + (cell % LONGEST_PHRASE);
    const splits = Number(wordAt[end] === wordAt[end - 1]);
    const wanted = negationWanted(sentence, negators, start, end);
    const scored = own.map((option): Choice => {
      const negation = wanted * option.negativity;
      const score =
        weighted(weights, option.features) + weights[FEATURE.splits] * splits + weights[FEATURE.negation] * negation;
      return {
        option,
        start,
        end,
        negation,
        splits,
        score,
        estimate: score + weights[FEATURE.fluency] * option.fluency,
        letters: undefined,
      };
    });
    return scored.sort((a, b) => b.estimate - a.estimate);
  });
  return { length: wordAt.length, choices, walls: wallsIn(sentence) };
}
