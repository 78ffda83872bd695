/** Groups words into lexemes by average-link clustering, on a network's verdicts about pairs of words. */
import { logistic, type PerceptronWeights, perceptron } from "../../compute/perceptron.js";
import { PAIR_FEATURES, PairDescriber } from "./pair-features.js";
import FITTED from "./pair-weights.json" with { type: "json" };
import type { WordFacts } from "./word-facts.js";

/** Two groups are joined if their pairs are on average this likely to be forms of one lexeme. */
const LEAST_CHANCE = 0.45;
/** How many of its commonest words stand for a group when it is compared with another. */
const REPRESENTATIVES = 4;

/** What people have settled. Words with the same number are one lexeme, and words with different numbers are not. */
export type Pins = ReadonlyMap<number, number>;

/** Sets of words that only grow, by union and find. */
class Groups {
  private readonly parents: Int32Array;
  /** Under each group's root. */
  readonly representatives: number[][];
  readonly pins: Map<number, number>;

  constructor(
    private readonly counts: ArrayLike<number>,
    pins: Pins,
  ) {
    this.parents = Int32Array.from({ length: counts.length }, (_, word) => word);
    this.representatives = Array.from(this.parents, (word) => [word]);
    this.pins = new Map(pins);
    const roots = new Map<number, number>();
    for (const [word, pin] of pins) {
      const root = roots.get(pin) ?? word;
      roots.set(pin, root);
      if (root !== word) this.join(root, word);
    }
  }

  rootOf(word: number): number {
    const { parents } = this;
    let root = word;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  join(root: number, other: number): void {
    const { representatives, counts, pins } = this;
    this.parents[other] = root;
    representatives[root] = [...representatives[root], ...representatives[other]]
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, REPRESENTATIVES);
    const pin = pins.get(other);
    if (pin !== undefined) pins.set(root, pin);
  }
}

/** [words] Each word's lexeme, numbered from 0 in the order of their first words. */
export function groupWords(facts: WordFacts, pins: Pins = new Map(), weights: PerceptronWeights = FITTED): Int32Array {
  const describer = new PairDescriber(facts);
  const judge = perceptron(weights, PAIR_FEATURES, "same lexeme");
  const chanceOf = (first: number, second: number): number => logistic(judge(describer.describe(first, second)));
  const { firsts, seconds } = describer.candidates;
  const chances = Float32Array.from(firsts, (first, pair) => chanceOf(first, seconds[pair]));
  const likely = Int32Array.from(chances.keys())
    .filter((pair) => chances[pair] > LEAST_CHANCE)
    .sort((a, b) => chances[b] - chances[a]);

  const wordCount = facts.counts.length;
  const groups = new Groups(facts.counts, pins);
  /** For two groups that were found to differ, how many pairs showed it. They are tried again when there are more. */
  const refused = new Map<number, number>();
  for (const pair of likely) {
    const [one, other] = [groups.rootOf(firsts[pair]), groups.rootOf(seconds[pair])];
    if (one === other || (groups.pins.has(one) && groups.pins.has(other))) continue;
    const [ours, theirs] = [groups.representatives[one], groups.representatives[other]];
    const [key, size] = [Math.min(one, other) * wordCount + Math.max(one, other), ours.length * theirs.length];
    if (refused.get(key) === size) continue;
    let surplus = chances[pair] - LEAST_CHANCE;
    if (size > 1)
      for (const first of ours) for (const second of theirs) surplus += chanceOf(first, second) - LEAST_CHANCE;
    if (surplus >= 0) groups.join(one, other);
    else refused.set(key, size);
  }

  const numbers = new Map<number, number>();
  return Int32Array.from({ length: wordCount }, (_, word) => {
    const root = groups.rootOf(word);
    return numbers.get(root) ?? numbers.set(root, numbers.size).size - 1;
  });
}
