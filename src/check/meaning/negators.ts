/**
 * How likely each word is to negate. English negators are listed; those of the other side are learned from which verses
 * have one, under a noisy-OR model, in which any one word or affix of a verse is enough to make it negative.
 */
import { RowBuilder, type SparseRows } from "../../compute/sparse.js";
import { LISTED_WORDS } from "../../grammar/reference/english/closed-classes.js";
import { type Form, formIn } from "../../lexicon/model.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";
import { WordNumbers } from "../../text/word-numbers.js";
import type { LinkStatistics } from "../evidence.js";
import { pairedLines, type Sides } from "./sides.js";

/** A word that is likelier than this to negate is a negator. */
export const NEGATOR = 0.5;

/** With fewer negative verses than this, nothing can be learned. */
const LEAST_VERSES = 10;
/** A piece of spelling counts if it has this many tokens. A rarer one would only learn its own verses by heart. */
const LEAST_TOKENS = 6;
const LONGEST_PIECE = 4;
const [FOLDS, ROUNDS, RATE, SHRINKAGE] = [3, 4, 0.5, 0.3];
/** Log odds under the first, and slopes under the second, are not worth their arithmetic. */
const [NEGLIGIBLE, LEAST_SLOPE] = [-9, 0.005];
/** The chance that the other side of a verse has no negation although this one has. */
const MISS = 0.06;
/** The log odds that a word negates before anything is known of it, and the chance that a verse is negative with no such word. */
const [PRIOR, LEAK] = [-6, 0.02];

export function isEnglishNegator(word: string): boolean {
  const features = LISTED_WORDS.get(word)?.features;
  return features?.Polarity === "Neg" || features?.PronType === "Neg" || /^cannot$|n['’]t$/.test(word);
}

/** The word itself, and its first and last letters up to four, and its inner runs of three and four. */
function piecesOf(word: string): string[] {
  const marked = `<${word}>`;
  const pieces = [marked];
  for (let length = 2; length <= LONGEST_PIECE + 1; length++) {
    for (let start = 0; start + length <= marked.length; start++) {
      const isAtEnd = !start || start + length === marked.length;
      if (isAtEnd ? length < marked.length : length > 2 && length <= LONGEST_PIECE) {
        pieces.push(marked.slice(start, start + length));
      }
    }
  }
  return pieces;
}

/** [words, size] The signs in each word's spelling that may show a negation. */
type Cues = SparseRows & { size: number };

function cuesOf({ words, counts }: IndexedText, cuesIn: (word: string) => string[]): Cues {
  const numbers = new WordNumbers();
  const all = words.map((word) => cuesIn(word).map((cue) => numbers.add(cue)));
  const tokens = new Int32Array(numbers.words.length);
  for (const [word, cues] of all.entries()) for (const cue of cues) tokens[cue] += counts[word];
  const rows = new RowBuilder();
  for (const cues of all) {
    for (const cue of cues) if (tokens[cue] >= LEAST_TOKENS) rows.add(cue, 1);
    rows.endRow();
  }
  return { ...rows.finish(), size: tokens.length };
}

/** Gives the chance that a word negates, fitted by AdaGrad so that those of `lines` come out negative that are. */
function fitNoisyOr(
  text: IndexedText,
  cues: Cues,
  lines: readonly number[],
  isNegative: Uint8Array,
): (word: number) => number {
  const { starts, columns, size } = cues;
  const [weights, squares] = [new Float32Array(size), new Float32Array(size).fill(SHRINKAGE)];
  const chances = new Float32Array(text.words.length);
  const chanceOf = (word: number): number => {
    let logOdds = PRIOR;
    for (let cell = starts[word]; cell < starts[word + 1]; cell++) logOdds += weights[columns[cell]];
    return logOdds < NEGLIGIBLE ? 0 : 1 / (1 + Math.exp(-logOdds));
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const line of lines) {
      const [first, end] = [text.starts[line], text.starts[line + 1]];
      let positive = 1 - LEAK;
      for (let at = first; at < end; at++) {
        chances[text.tokens[at]] = chanceOf(text.tokens[at]);
        positive *= 1 - chances[text.tokens[at]];
      }
      const negative = (1 - positive) * (1 - MISS);
      const scale = (1 - MISS) * positive * (isNegative[line] ? 1 / negative : -1 / (1 - negative));
      for (let at = first; at < end; at++) {
        const word = text.tokens[at];
        const slope = scale * chances[word];
        if (Math.abs(slope) < LEAST_SLOPE) continue;
        for (let cell = starts[word]; cell < starts[word + 1]; cell++) {
          squares[columns[cell]] += slope * slope;
          weights[columns[cell]] += (RATE * slope) / Math.sqrt(squares[columns[cell]]);
        }
      }
    }
  }
  return chanceOf;
}

/**
 * [tokens] The chance that each negates, given which verses of the other side are negative. A verse is judged by a model
 * that has not seen it, since a rare word would otherwise be blamed for the very negation that its verse has lost.
 */
function learnNegators(text: IndexedText, cues: Cues, lines: readonly number[], isNegative: Uint8Array): Float32Array {
  const chances = new Float32Array(text.tokens.length);
  for (let fold = 0; fold < FOLDS; fold++) {
    const chanceOf = fitNoisyOr(
      text,
      cues,
      lines.filter((line) => line % FOLDS !== fold),
      isNegative,
    );
    for (let line = fold; line < lineCount(text); line += FOLDS) {
      for (let at = text.starts[line]; at < text.starts[line + 1]; at++) chances[at] = chanceOf(text.tokens[at]);
    }
  }
  return chances;
}

/** [lines] */
function negativeLines({ starts }: IndexedText, chances: Float32Array): Uint8Array {
  return Uint8Array.from(starts.subarray(1), (end, line) => {
    for (let at = starts[line]; at < end; at++) if (chances[at] > NEGATOR) return 1;
    return 0;
  });
}

function tokensWhere({ words, tokens }: IndexedText, isNegator: (word: string) => boolean): Float32Array {
  const known = words.map(isNegator);
  return new Float32Array(tokens.map((word) => Number(known[word])));
}

/**
 * [tokens] of each side. Where the reference is not English, the forms that the lexicon knows as negative are the start.
 * Undefined if it knows none, as when a project has no English text at all.
 */
export function negatorsOf(evidence: LinkStatistics): Sides<Float32Array> | undefined {
  const { source, target, entries, isEnglish } = evidence;
  const lines = pairedLines(evidence);
  const formOf = (word: string): Form | undefined => formIn(entries.get(word) ?? { forms: [] }, word);
  const known = isEnglish
    ? tokensWhere(target, isEnglishNegator)
    : tokensWhere(source, (word) => formOf(word)?.features.Polarity === "Neg");
  const isNegative = negativeLines(isEnglish ? target : source, known);
  if (lines.filter((line) => isNegative[line]).length < LEAST_VERSES) return undefined;
  const ownCues = cuesOf(source, (word) => [
    ...piecesOf(word),
    ...(formOf(word)?.morphs ?? []).flatMap(({ affix }) => (affix === undefined ? [] : `+${affix}`)),
  ]);
  const theirCues = cuesOf(target, piecesOf);
  if (!isEnglish) {
    const theirs = learnNegators(target, theirCues, lines, isNegative);
    return [learnNegators(source, ownCues, lines, negativeLines(target, theirs)), theirs];
  }
  const own = learnNegators(source, ownCues, lines, isNegative);
  // Words such as "unable" and "refuse" are learned in turn from the text.
  const theirs = learnNegators(target, theirCues, lines, negativeLines(source, own));
  return [own, theirs.map((chance, place) => known[place] || chance)];
}
