/** Cuts what stands before or after a stem into single affixes, as in `wa-li-o` and `ar-na`. */
import { kindAt, MARK } from "../text/characters.js";

/** The cost of each affix in nats: the less, the commoner. Plain data. */
export type AffixCosts = [affix: string, cost: number][];

const LONGEST_AFFIX = 6;
/** No word has more affixes than this on one side, in UTF-16 units. */
export const LONGEST_RUN = 16;
/** For each letter of an affix that was never seen. */
const UNSEEN_LETTER_COST = 8;
/** A run counts as its words to this power, so that a common one is still cut into its parts. */
const DAMPING = 0.25;
/** What the two parts of a run count at first, where one of them is a run by itself. */
const PART_COUNT = 0.5;
/** Taken off each count, so that a rare run cannot explain itself. */
const DISCOUNT = 1;
const ROUNDS = 4;

/** Most letters come before it, and so need no table of Unicode, which takes a while to load. */
const FIRST_MARK = 0x300;

/** Whether a cut before `position` keeps every letter with its marks. */
export function canCut(word: string, position: number): boolean {
  if (position === word.length || word.charCodeAt(position) < FIRST_MARK) return true;
  const isSecondHalf = (word.charCodeAt(position) & 0xfc00) === 0xdc00;
  return !isSecondHalf && kindAt(word, position) !== MARK;
}

/** The cheapest way to spell `run` with affixes, by Viterbi's algorithm. */
export function splitAffixes(run: string, costs: ReadonlyMap<string, number>): string[] {
  const best = [0];
  const previous = [0];
  for (let end = 1; end <= run.length; end++) {
    best[end] = canCut(run, end) ? end * UNSEEN_LETTER_COST : Infinity;
    previous[end] = 0;
    for (let start = Math.max(0, end - LONGEST_AFFIX); start < end && best[end] < Infinity; start++) {
      const cost = best[start] + (costs.get(run.slice(start, end)) ?? (end - start) * UNSEEN_LETTER_COST);
      if (cost < best[end]) [best[end], previous[end]] = [cost, start];
    }
  }
  const affixes: string[] = [];
  for (let end = run.length; end > 0; end = previous[end]) affixes.unshift(run.slice(previous[end], end));
  return affixes;
}

function costsOf(counts: ReadonlyMap<string, number>): Map<string, number> {
  let total = 0;
  for (const count of counts.values()) total += count;
  const shared = [...counts].filter(([, count]) => count > DISCOUNT);
  return new Map(shared.map(([affix, count]) => [affix, Math.log(total / (count - DISCOUNT))]));
}

/**
 * A small set of affixes that spells the runs, by hard EM on a unigram model. `runs` says how many words have each.
 * It starts from the runs themselves and from what is left of one when another is taken off it.
 */
export function learnAffixes(runs: ReadonlyMap<string, number>): Map<string, number> {
  let counts = new Map<string, number>();
  const count = (affix: string, amount: number): void => void counts.set(affix, (counts.get(affix) ?? 0) + amount);
  for (const [run, words] of runs) {
    count(run, words ** DAMPING);
    for (let cut = 1; cut < run.length; cut++) {
      const [head, tail] = [run.slice(0, cut), run.slice(cut)];
      if (!runs.has(head) && !runs.has(tail)) continue;
      count(head, PART_COUNT);
      count(tail, PART_COUNT);
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    const costs = costsOf(counts);
    counts = new Map();
    for (const [run, words] of runs) for (const affix of splitAffixes(run, costs)) count(affix, words ** DAMPING);
  }
  return costsOf(counts);
}
