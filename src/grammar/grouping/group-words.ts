/**
 * Groups words into lexemes by agglomerative clustering. One network judges pairs of words, and the likeliest pairs
 * propose joining their groups. Another judges each proposal, from more pairs and from what each group means as a whole.
 */
import { logistic, type PerceptronWeights, perceptron } from "../../compute/perceptron.js";
import { WordGroups } from "./groups.js";
import JOIN_WEIGHTS from "./join-weights.json" with { type: "json" };
import { ofBoth, PAIR_FEATURES, PairDescriber } from "./pair-features.js";
import PAIR_WEIGHTS from "./pair-weights.json" with { type: "json" };
import type { WordFacts } from "./word-facts.js";

/** A pair proposes a join if it is this likely to be of one lexeme. */
const LEAST_PAIR_CHANCE = 0.3;
/** Above one half, because a wrong join hides a word, while a missed one only gives it a second entry. */
const LEAST_JOIN_CHANCE = 0.7;

const STRANGERS = { evidence: 3, meaning: 0.05 };
const SUPPLETIVE_COUNT = 20;

/** In the order in which `describeJoin` writes them. */
export const JOIN_FEATURES = [
  ...["proposing pair", "mean pair", "least likely pair", "likeliest pair", "shared meaning", "unshared evidence"],
  ...[...ofBoth("evidence"), ...ofBoth("words"), "purity", "tagged", "same class", "names"],
];

/** The citation forms that people have given some words. Those with the same are one lexeme, and the others are not. */
export type Pins = ReadonlyMap<number, string>;

export interface Judges {
  pairs: PerceptronWeights;
  /** Whether to join the groups of two words, given their `JOIN_FEATURES`. */
  shouldJoin(features: Float64Array, groups: WordGroups, one: number, other: number): boolean;
}

export function judgesOf(pairs: PerceptronWeights, joins: PerceptronWeights): Judges {
  const judge = perceptron(joins, JOIN_FEATURES, "same lexeme");
  return { pairs, shouldJoin: (features) => logistic(judge(features)) >= LEAST_JOIN_CHANCE };
}

/** `chances` are those of the proposing pair, and then of the pairs of the two groups' representatives. */
function describeJoin(
  groups: WordGroups,
  one: number,
  other: number,
  chances: readonly number[],
  isTagged: boolean,
): Float64Array {
  const { evidence, sizes, names } = groups;
  const shared = groups.sharedMeaning(one, other);
  const leastEvidence = Math.log1p(Math.min(evidence[one], evidence[other]));
  return Float64Array.of(
    chances[0],
    chances.reduce((sum, chance) => sum + chance) / chances.length,
    Math.min(...chances),
    Math.max(...chances),
    shared,
    leastEvidence * (1 - shared) ** 3,
    leastEvidence,
    Math.log1p(Math.max(evidence[one], evidence[other])),
    Math.log(Math.min(sizes[one], sizes[other])),
    Math.log(Math.max(sizes[one], sizes[other])),
    Math.min(groups.purity(one), groups.purity(other)),
    Number(isTagged),
    groups.sharedClass(one, other),
    Math.abs(names[one] / sizes[one] - names[other] / sizes[other]),
  );
}

/** Whether two groups are both well linked, and never to the same gloss. The networks saw too few such pairs to refuse them. */
function areStrangers(groups: WordGroups, one: number, other: number): boolean {
  const evidence = Math.min(groups.evidence[one], groups.evidence[other]);
  return evidence >= STRANGERS.evidence && groups.sharedMeaning(one, other) < STRANGERS.meaning;
}

/** Whether two words are spelled wholly apart, and are too rare to be suppletive forms, as "go" and "went" are. */
function areSynonyms({ kinship, counts }: WordFacts, first: number, second: number): boolean {
  const [one, other] = [first, second].map((word) => ` ${kinship.inventory.words[word]} `);
  for (let at = 0; at + 1 < one.length; at++) if (other.includes(one.slice(at, at + 2))) return false;
  return Math.min(counts[first], counts[second]) < SUPPLETIVE_COUNT;
}

/** Joins the words that have one pin, and returns the roots of their groups. */
function joinPinned(groups: WordGroups, pins: Pins): Set<number> {
  const roots = new Map<string, number>();
  for (const [word, pin] of pins) {
    const root = roots.get(pin) ?? word;
    roots.set(pin, root);
    if (root !== word) groups.join(root, word);
  }
  return new Set(roots.values());
}

/** [words] Each word's lexeme, numbered from 0 in the order of their first words. */
export function groupWords(
  facts: WordFacts,
  pins: Pins = new Map(),
  judges = judgesOf(PAIR_WEIGHTS, JOIN_WEIGHTS),
): Int32Array {
  const describer = new PairDescriber(facts);
  const judge = perceptron(judges.pairs, PAIR_FEATURES, "same lexeme");
  const chanceOf = (first: number, second: number): number => logistic(judge(describer.describe(first, second)));
  const { firsts, seconds } = describer.candidates;
  const chances = Float32Array.from(firsts, (first, pair) => chanceOf(first, seconds[pair]));
  const proposals = Int32Array.from(chances.keys())
    .filter((pair) => chances[pair] > LEAST_PAIR_CHANCE)
    .sort((a, b) => chances[b] - chances[a]);

  const wordCount = facts.counts.length;
  const groups = new WordGroups(facts);
  const pinned = joinPinned(groups, pins);
  /** For two groups that were found to differ, the size of the smaller. They are tried again once that has doubled. */
  const refused = new Map<number, number>();
  for (const pair of proposals) {
    const [one, other] = [groups.rootOf(firsts[pair]), groups.rootOf(seconds[pair])];
    if (one === other || (pinned.has(one) && pinned.has(other))) continue;
    const key = Math.min(one, other) * wordCount + Math.max(one, other);
    const size = Math.min(groups.sizes[one], groups.sizes[other]);
    if (size < 2 * (refused.get(key) ?? 0)) continue;
    if (areStrangers(groups, one, other) || areSynonyms(facts, firsts[pair], seconds[pair])) continue;
    const ofPairs = [chances[pair]];
    if (groups.sizes[one] + groups.sizes[other] > 2) {
      for (const first of groups.representatives[one]) {
        for (const second of groups.representatives[other]) ofPairs.push(chanceOf(first, second));
      }
    }
    if (
      !judges.shouldJoin(describeJoin(groups, one, other, ofPairs, facts.classes !== undefined), groups, one, other)
    ) {
      refused.set(key, size);
    } else if (pinned.has(other) || (!pinned.has(one) && groups.sizes[other] > groups.sizes[one]))
      groups.join(other, one);
    else groups.join(one, other);
  }

  const numbers = new Map<number, number>();
  return Int32Array.from({ length: wordCount }, (_, word) => {
    const root = groups.rootOf(word);
    return numbers.get(root) ?? numbers.set(root, numbers.size).size - 1;
  });
}
