/** Fits the network that judges whether two words are forms of one lexeme, to words whose lemmas are known. */
import { logistic, type PerceptronWeights } from "../src/compute/perceptron.js";
import { PAIR_FEATURES, PairDescriber } from "../src/grammar/grouping/pair-features.js";
import type { WordFacts } from "../src/grammar/grouping/word-facts.js";
import { fitPerceptron, type Sample } from "./fit-perceptron.js";

const [UNITS, STEPS] = [16, 2500];

/** The candidate pairs in which both words have a lemma. `lemmas` is [words]. */
export function pairSamples(facts: WordFacts, lemmas: readonly (string | undefined)[]): Sample[] {
  const describer = new PairDescriber(facts);
  const { firsts, seconds } = describer.candidates;
  return firsts.flatMap((first, pair): Sample[] => {
    const [one, other] = [lemmas[first], lemmas[seconds[pair]]];
    if (one === undefined || other === undefined) return [];
    const cases = [Float32Array.from(describer.describe(first, seconds[pair]))];
    return [{ cases, slopes: ([[logOdds]]) => [[Number(one === other) - logistic(logOdds)]] }];
  });
}

/** Every set of samples counts equally, however many pairs it has. */
export function fitGrouping(sets: readonly Sample[][]): PerceptronWeights {
  const pick = <Item>(items: readonly Item[], random: { below(bound: number): number }): Item =>
    items[random.below(items.length)];
  return fitPerceptron(
    {
      features: PAIR_FEATURES,
      outputs: ["same lexeme"],
      units: UNITS,
      steps: STEPS,
      draw: (random) => pick(pick(sets, random), random),
    },
    1,
  );
}
