/** How well ranked glosses agree with a word test, beside what chance would get (Nakashole 2018, table 4). */
import { bootstrapShare, type Estimate } from "./bootstrap.js";

export interface TestWord {
  word: string;
  /** The accepted glosses. */
  glosses: string[];
  /** How often the word occurs in the text, if the test says. */
  count?: number;
}

export interface AnsweredGloss {
  text: string;
  confidence?: number;
}

/** Shares are in per cent. A word with no answer counts as wrong. */
export interface Precision {
  words: number;
  /** The words that got any gloss. */
  coverage: Estimate;
  at1: Estimate;
  at5: Estimate;
  at10: Estimate;
  /** Precision at the k at which chance reaches 10%: the paper's "RD = 0.10". */
  atChanceTenth: Estimate;
}

export interface DictionaryScores {
  all: Precision;
  /** When the test gives counts, and has words of both kinds. */
  inText?: Precision;
  notInText?: Precision;
  /** The third of the words in the text whose first gloss has the highest confidence. */
  surestThird: Precision;
  /** What `candidates` glosses in a random order would get. */
  chance: { candidates: number; at1: number; at5: number; at10: number; kForTenth: number };
  /** The most glosses that any word got. */
  depth: number;
  /** Precision and chance at each k up to `depth`, or a thousand. */
  curve: { k: number; precision: number; chance: number }[];
}

export interface Scoring {
  /** Count only the very gloss. Default: regular English inflection is ignored, so "walked" counts for "walk". */
  exact?: boolean;
  /** How many glosses the system chose among. Default: all that are in the answers or the test. */
  candidates?: number;
  seed?: number;
}

const LONGEST_CURVE = 1000;

/** What the regular inflections of an English word have in common. */
export function foldInflection(word: string): string {
  return word
    .replace(/(?<=...)ie[sd]$/, "y")
    .replace(/(?<=...)(?:ing|ed|es|(?<!s)s)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)(.)\1$/, "$1");
}

/** For k from 1: the mean chance, in per cent, that k of `candidates` drawn at random hold one of a word's glosses. */
function chanceCurve(rightCounts: readonly number[], candidates: number): number[] {
  const misses = rightCounts.map(() => 1);
  const curve: number[] = [];
  while (curve.length < candidates && (curve.at(-1) ?? 0) < 100) {
    const left = candidates - curve.length;
    for (const [word, right] of rightCounts.entries()) misses[word] *= Math.max(0, 1 - right / left);
    curve.push(100 - (100 * misses.reduce((sum, miss) => sum + miss, 0)) / misses.length);
    if (curve.length >= LONGEST_CURVE && curve[curve.length - 1] >= 10) break;
  }
  return curve;
}

export function scoreGlosses(
  test: readonly TestWord[],
  answers: ReadonlyMap<string, readonly AnsweredGloss[]>,
  { exact = false, candidates, seed = 1 }: Scoring = {},
): DictionaryScores {
  const keyOf = (text: string): string => (exact ? text.toLowerCase() : foldInflection(text.toLowerCase()));
  const seen = new Set<string>();
  const results = test.map(({ word, glosses, count }) => {
    const [right, given] = [new Set(glosses.map(keyOf)), answers.get(word) ?? []];
    const keys = given.map(({ text }) => keyOf(text));
    for (const key of [...right, ...keys]) seen.add(key);
    const rank = keys.findIndex((key) => right.has(key)) + 1 || Infinity;
    return { count, rank, right: right.size, given: given.length, confidence: given.at(0)?.confidence ?? 0 };
  });

  const chance = chanceCurve(
    results.map(({ right }) => right),
    candidates ?? seen.size,
  );
  const chanceAt = (k: number): number => chance[k - 1] ?? 100;
  const kForTenth = chance.findIndex((share) => share >= 10 - 1e-9) + 1;
  const precisionOf = (some: typeof results): Precision => {
    const share = (counts: (result: (typeof results)[number]) => boolean): Estimate =>
      bootstrapShare(
        some.map((result) => Number(counts(result))),
        undefined,
        seed,
      );
    const [at1, at5, at10, atChanceTenth] = [1, 5, 10, kForTenth].map((k) => share(({ rank }) => rank <= k));
    return { words: some.length, coverage: share(({ given }) => given > 0), at1, at5, at10, atChanceTenth };
  };
  const [inText, notInText] = [results.filter(({ count }) => count !== 0), results.filter(({ count }) => count === 0)];
  const surest = inText.toSorted((a, b) => b.confidence - a.confidence).slice(0, Math.floor(inText.length / 3));
  const depth = results.reduce((most, { given }) => Math.max(most, given), 0);
  return {
    all: precisionOf(results),
    ...(inText.length && notInText.length ? { inText: precisionOf(inText), notInText: precisionOf(notInText) } : {}),
    surestThird: precisionOf(surest),
    chance: { candidates: candidates ?? seen.size, at1: chanceAt(1), at5: chanceAt(5), at10: chanceAt(10), kForTenth },
    depth,
    curve: Array.from({ length: Math.min(depth, LONGEST_CURVE) }, (_, index) => ({
      k: index + 1,
      precision: (100 * results.filter(({ rank }) => rank <= index + 1).length) / results.length,
      chance: chanceAt(index + 1),
    })),
  };
}
