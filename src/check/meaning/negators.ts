/**
 * How likely each token is to negate. English negators are listed. Those of the other side are learned from the tokens
 * that stand where a negator does, under a noisy-OR model, in which any one word or affix among them is enough.
 */
import { RowBuilder, type SparseRows } from "../../compute/sparse.js";
import { LISTED_WORDS } from "../../grammar/reference/english/closed-classes.js";
import { type Form, formIn } from "../../lexicon/model.js";
import { type IndexedText, lineCount, lineLength } from "../../text/indexed.js";
import { CUES, cuesOf } from "./cues.js";
import { type ComparedSide, pairedLines, type Sides } from "./sides.js";
import type { Comparison } from "./support.js";

/** A token that is likelier than this to negate is a negator. */
export const NEGATOR = 0.5;

/** With fewer negators than this, nothing can be learned. */
const LEAST_NEGATORS = 10;
/**
 * A cue counts if it has this many tokens, and this share of them stands at negations. Otherwise the pieces of a stem
 * would learn its verses by heart, and outvote the affix.
 */
const [LEAST_TOKENS, LEAST_CUE_SHARE] = [12, 0.15];
/** A word is worth fitting if one of its cues stands at a negation in this share of its tokens, and three times at least. */
const [LEAST_SHARE, LEAST_AT_NEGATIONS] = [0.3, 3];
const [FOLDS, ROUNDS] = [4, 4];
/** AdaGrad's sums of squares start high, so that a rare cue takes no larger steps than one that many words share. */
const [RATE, FIRST_SQUARES] = [2.2, 100];
/** A smaller slope is not worth its arithmetic. */
const LEAST_SLOPE = 0.005;
/** The log odds that a word negates before anything is known of it. */
const PRIOR = -5;
/** The chances that a negation has no negator on this side, and that a negator has no negation on the other. */
const [LEAK, MISS] = [0.04, 0.06];
/** How much less likely a negator is to stand elsewhere in the verse than opposite the negation. */
const FAR_SHARE = 0.5;
/** What a negator negates is among so many words before it and after it. */
const [SCOPE_BEFORE, SCOPE_AFTER] = [1, 3];

export function isEnglishNegator(word: string): boolean {
  const features = LISTED_WORDS.get(word)?.features;
  return features?.Polarity === "Neg" || features?.PronType === "Neg" || /^cannot$|n['’]t$/.test(word);
}

/** The places of the other side's tokens that render the negator at `place` or its scope, with their unlinked neighbours. */
export function placesOpposite({ sides, evidence }: Comparison, side: number, place: number): number[] {
  const [own, other] = [sides[side], sides[1 - side]];
  const line = own.occurrences.lineAt[place];
  const places = new Set<number>();
  for (let link = evidence.alignment.starts[line]; link < evidence.alignment.starts[line + 1]; link++) {
    if (own.linked[link] < place - SCOPE_BEFORE || own.linked[link] > place + SCOPE_AFTER) continue;
    const at = other.linked[link];
    places.add(at);
    for (const next of [at - 1, at + 1]) {
      if (other.partner[next] < 0 && other.occurrences.lineAt[next] === line) places.add(next);
    }
  }
  return [...places];
}

/** Words of one verse, of which one negates, or else none does. */
interface Bag {
  line: number;
  words: number[];
  /** How many of them, from the first, stand where the negation is. The others are less likely to be its negator. */
  near: number;
  isNegative: boolean;
}

/** A bag for each negator that the other side is `known` to have, and one for each verse in which it has none. */
function bagsOf(comparison: Comparison, side: number, known: Float32Array): Bag[] {
  const [{ text }, other] = [comparison.sides[side], comparison.sides[1 - side].text];
  const bags: Bag[] = [];
  for (const line of pairedLines(comparison.evidence)) {
    const before = bags.length;
    const wordsBut = (near: readonly number[]): number[] => {
      const words = near.map((at) => text.tokens[at]);
      for (let at = text.starts[line]; at < text.starts[line + 1]; at++)
        if (!near.includes(at)) words.push(text.tokens[at]);
      return words;
    };
    for (let place = other.starts[line]; place < other.starts[line + 1]; place++) {
      if (known[place] <= NEGATOR) continue;
      const near = placesOpposite(comparison, 1 - side, place);
      bags.push({ line, words: wordsBut(near), near: near.length, isNegative: true });
    }
    if (bags.length === before)
      bags.push({ line, words: wordsBut([]), near: lineLength(text, line), isNegative: false });
  }
  return bags;
}

/** A bag for each form whose polarity the lexicon knows, in the line where it first occurs. Rare forms show affixes best. */
function formBags({ text, occurrences }: ComparedSide, polarityOf: (word: string) => string | undefined): Bag[] {
  const bags: Bag[] = [];
  for (let place = 0, word = 0; place < text.tokens.length; place++) {
    if (text.tokens[place] !== word) continue;
    const polarity = polarityOf(text.words[word]);
    if (polarity)
      bags.push({ line: occurrences.lineAt[place], words: [word], near: 1, isNegative: polarity === "Neg" });
    word++;
  }
  return bags;
}

/** The common cues of the words that may negate, numbered from 0. The other words, which are most, have none. */
function promisingCues({ starts, columns }: SparseRows, bags: readonly Bag[]): SparseRows & { size: number } {
  const wordCount = starts.length - 1;
  const [uses, negative] = [new Int32Array(wordCount), new Int32Array(wordCount)];
  for (const { words, near, isNegative } of bags) {
    for (let at = 0; at < near; at++) {
      uses[words[at]]++;
      if (isNegative) negative[words[at]]++;
    }
  }
  const [cueUses, cueNegative, numbers] = [0, 0, 0].map(() => new Int32Array(CUES));
  for (let word = 0; word < wordCount; word++) {
    for (let cell = starts[word]; cell < starts[word + 1]; cell++) {
      cueUses[columns[cell]] += uses[word];
      cueNegative[columns[cell]] += negative[word];
    }
  }
  const isPromising = (cue: number): boolean =>
    cueNegative[cue] >= Math.max(LEAST_AT_NEGATIONS, LEAST_SHARE * cueUses[cue]);
  const rows = new RowBuilder();
  let size = 0;
  for (let word = 0; word < wordCount; word++) {
    const own = columns.subarray(starts[word], starts[word + 1]);
    for (const cue of own.some(isPromising) ? own : []) {
      if (cueUses[cue] < LEAST_TOKENS || (cue !== own[0] && cueNegative[cue] < LEAST_CUE_SHARE * cueUses[cue]))
        continue;
      numbers[cue] ||= ++size;
      rows.add(numbers[cue] - 1, 1);
    }
    rows.endRow();
  }
  return { ...rows.finish(), size };
}

/** Gives the chance that a word negates, fitted by AdaGrad. */
function fitNoisyOr(
  { starts, columns, size }: SparseRows & { size: number },
  bags: readonly Bag[],
): (word: number) => number {
  const [weights, squares] = [new Float32Array(size), new Float32Array(size).fill(FIRST_SQUARES)];
  const chances = new Float32Array(starts.length);
  const chanceOf = (word: number): number => {
    let logOdds = PRIOR;
    for (let cell = starts[word]; cell < starts[word + 1]; cell++) logOdds += weights[columns[cell]];
    return 1 / (1 + Math.exp(-logOdds));
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const { words, near, isNegative } of bags) {
      let positive = 1 - LEAK;
      for (let at = 0; at < words.length; at++) {
        chances[words[at]] = chanceOf(words[at]);
        positive *= 1 - chances[words[at]] * (at < near ? 1 : FAR_SHARE);
      }
      const negative = (1 - positive) * (1 - MISS);
      const scale = (1 - MISS) * positive * (isNegative ? 1 / negative : -1 / (1 - negative));
      for (let at = 0; at < words.length; at++) {
        const word = words[at];
        const chance = chances[word];
        const slope = scale * chance * (at < near ? 1 : (FAR_SHARE * (1 - chance)) / (1 - FAR_SHARE * chance));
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
 * [tokens] The chance that each negates. A verse is judged by a model that has not seen it, since a rare word would
 * otherwise be blamed for the very negation that its verse has lost.
 */
function learnNegators(text: IndexedText, allCues: SparseRows, allBags: readonly Bag[]): Float32Array {
  const cues = promisingCues(allCues, allBags);
  const mayNegate = (word: number): boolean => cues.starts[word] < cues.starts[word + 1];
  const bags = allBags
    .map(({ line, words, near, isNegative }) => {
      const kept = words.filter(mayNegate);
      return {
        line,
        words: kept,
        near: isNegative ? words.slice(0, near).filter(mayNegate).length : kept.length,
        isNegative,
      };
    })
    .filter(({ words }) => words.length);
  const chances = new Float32Array(text.tokens.length);
  for (let fold = 0; fold < FOLDS; fold++) {
    const chanceOf = fitNoisyOr(
      cues,
      bags.filter(({ line }) => line % FOLDS !== fold),
    );
    for (let line = fold; line < lineCount(text); line += FOLDS) {
      for (let at = text.starts[line]; at < text.starts[line + 1]; at++) {
        if (mayNegate(text.tokens[at])) chances[at] = chanceOf(text.tokens[at]);
      }
    }
  }
  return chances;
}

function tokensWhere({ words, tokens }: IndexedText, isNegator: (word: string) => boolean): Float32Array {
  const known = words.map(isNegator);
  return new Float32Array(tokens.map((word) => Number(known[word])));
}

/**
 * [tokens] of each side. Where the reference is not English, the forms that the lexicon knows as negative are the start.
 * Undefined if it knows none, as when a project has no English text at all.
 */
export function negatorsOf(comparison: Comparison): Sides<Float32Array> | undefined {
  const { source, target, entries, entryOf, isEnglish } = comparison.evidence;
  const formOf = (word: string): Form | undefined => formIn(entries.get(word) ?? { forms: [] }, word);
  const known = isEnglish
    ? tokensWhere(target, isEnglishNegator)
    : tokensWhere(source, (word) => formOf(word)?.features.Polarity === "Neg");
  if (known.reduce((sum, one) => sum + one, 0) < LEAST_NEGATORS) return undefined;
  const entryAndAffixes = (word: number): number[] => {
    const numbers = [-1 - entryOf[word]];
    for (const { affix } of formOf(source.words[word])?.morphs ?? []) if (affix !== undefined) numbers.push(affix);
    return numbers;
  };
  const cues = [cuesOf(source.words, entryAndAffixes), cuesOf(target.words, () => [])];
  const forms = formBags(comparison.sides[0], (word) => formOf(word)?.features.Polarity);
  const learn = (side: number, opposite: Float32Array): Float32Array =>
    learnNegators(
      comparison.sides[side].text,
      cues[side],
      [...bagsOf(comparison, side, opposite), ...(side ? [] : forms)].sort((a, b) => a.line - b.line),
    );
  if (!isEnglish) {
    const theirs = learn(1, known);
    return [learn(0, theirs), theirs];
  }
  const own = learn(0, known);
  // Words such as "unable" and "refuse" are learned in turn from the text.
  return [own, learn(1, own).map((chance, place) => known[place] || chance)];
}
