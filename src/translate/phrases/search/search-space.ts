/** A sentence's options, scored where they stand. */
import { FEATURE, type Option, weighted } from "../features.js";
import type { Sentence, SourceWord } from "../source/sentence.js";
import type { PhraseTable, TableSide } from "../tables/phrase-table.js";
import { LONGEST_PHRASE } from "../tables/suffix-array.js";
import type { Choice } from "./lattice.js";

export interface SearchSpace {
  length: number;
  /** [length, LONGEST_PHRASE] By start and length, the best estimate first. Every single unit has some. */
  choices: (Choice[] | undefined)[];
  /** [length] The next place that no phrase may move across. */
  walls: Int32Array;
}

const MOST_GLOSSES = 4;
/** Under one half, since a lost negation is the worse fault, and the phrases have their say too. */
const LIKELY_NEGATION = 0.3;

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
    const { negation } = wordAt[at];
    const own = (negation - LIKELY_NEGATION) / (negation > LIKELY_NEGATION ? 1 - LIKELY_NEGATION : LIKELY_NEGATION);
    wanted = Math.max(wanted, negators.includes(at) ? own : Math.min(0, own));
  }
  return wanted;
}

/** A lexeme of the target that the dictionary gives for the word whose stem is at `place`. */
interface Glossed {
  place: number;
  lexeme: number;
  confidence: number;
}

function glossesIn({ words }: Sentence, { vocabulary }: TableSide): Glossed[] {
  return words.flatMap(({ stem: place, suggestions = [] }) =>
    suggestions.slice(0, MOST_GLOSSES).flatMap(({ text, confidence }) => {
      const stem = vocabulary.stemOf(text.toLowerCase());
      return stem === undefined ? [] : { place, lexeme: vocabulary.stored.lexemes[stem], confidence };
    }),
  );
}

/** The sum over the source's words of the best gloss that `target` has. `glosses` are by place, the best first. */
function agreement(glosses: readonly Glossed[], target: readonly number[], lexemes: Int32Array): number {
  let [sum, done] = [0, -1];
  for (const { place, lexeme, confidence } of glosses) {
    for (let at = 0; at < target.length && place > done; at++) {
      if (lexemes[target[at]] !== lexeme) continue;
      sum += confidence;
      done = place;
    }
  }
  return sum;
}

export function searchSpace(
  sentence: Sentence,
  options: readonly (Option[] | undefined)[],
  { source, target }: PhraseTable,
  weights: readonly number[],
): SearchSpace {
  const { words, wordAt } = sentence;
  const negators = words
    .filter(({ negation }) => negation > LIKELY_NEGATION)
    .map((word) => negatorIn(word, sentence, source));
  const glosses = glossesIn(sentence, target);
  const choices = options.map((own, cell) => {
    if (!own?.length) return undefined;
    const start = Math.floor(cell / LONGEST_PHRASE);
    const end = start + 1 + (cell % LONGEST_PHRASE);
    const splits = Number(wordAt[end] === wordAt[end - 1]);
    const wanted = negationWanted(sentence, negators, start, end);
    const glossed = glosses.filter(({ place }) => place >= start && place < end);
    const scored = own.map((option): Choice => {
      const negation = wanted * option.negativity;
      const dictionary = agreement(glossed, option.target, target.vocabulary.stored.lexemes);
      const score =
        weights[FEATURE.dictionary] * dictionary +
        weighted(weights, option.features) +
        weights[FEATURE.splits] * splits +
        weights[FEATURE.negation] * negation;
      return {
        option,
        start,
        end,
        negation,
        dictionary,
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
