/** Fits the two networks that group words into lexemes, to words whose lemmas are known. */
import { logistic, type PerceptronWeights } from "../src/compute/perceptron.js";
import { countsOf } from "../src/core/counting.js";
import { groupWords, JOIN_FEATURES, type Judges } from "../src/grammar/grouping/group-words.js";
import { PAIR_FEATURES, PairDescriber } from "../src/grammar/grouping/pair-features.js";
import type { WordFacts } from "../src/grammar/grouping/word-facts.js";
import { drawEvenly, fitPerceptron, type Sample } from "./fit-perceptron.js";

export interface LemmatisedWords {
  facts: WordFacts;
  /** [words] */
  lemmas: readonly (string | undefined)[];
}

function sampleOf(features: Float64Array, truth: number): Sample {
  return { cases: [Float32Array.from(features)], slopes: ([[logOdds]]) => [[truth - logistic(logOdds)]] };
}

/** The candidate pairs in which both words have a lemma. */
function pairSamples({ facts, lemmas }: LemmatisedWords): Sample[] {
  const describer = new PairDescriber(facts);
  const { firsts, seconds } = describer.candidates;
  return firsts.flatMap((first, pair) => {
    const [one, other] = [lemmas[first], lemmas[seconds[pair]]];
    return one && other ? sampleOf(describer.describe(first, seconds[pair]), Number(one === other)) : [];
  });
}

/**
 * The joins that are proposed while `judges` group the words. Each is as right as the share of its new pairs that have
 * one lemma, and is repeated as often as the smaller group has words with lemmas, since all of those depend on it.
 */
function joinSamples({ facts, lemmas }: LemmatisedWords, judges: Judges): Sample[] {
  const held = lemmas.map((lemma) => (lemma ? [lemma] : []));
  const samples: Sample[] = [];
  const shouldJoin: Judges["shouldJoin"] = (features, groups, one, other) => {
    const [ours, theirs] = [held[one], countsOf(held[other])];
    const right = ours.reduce((sum, lemma) => sum + (theirs.get(lemma) ?? 0), 0);
    const sample = sampleOf(features, right / (ours.length * held[other].length));
    for (let copy = 0; copy < Math.min(ours.length, held[other].length); copy++) samples.push(sample);
    const joins = judges.shouldJoin(features, groups, one, other);
    if (joins) held[one] = held[other] = [...ours, ...held[other]];
    return joins;
  };
  groupWords(facts, new Map(), { ...judges, shouldJoin });
  return samples;
}

/** Each vocabulary counts equally, and a third of its weight is with its word classes hidden. */
export function fitGrouping(vocabularies: readonly LemmatisedWords[]): Record<"pairs" | "joins", PerceptronWeights> {
  const setsOf = (samplesOf: (words: LemmatisedWords) => Sample[]): Sample[][] =>
    vocabularies.flatMap((words) => {
      const tagged = samplesOf(words);
      return [tagged, tagged, samplesOf({ ...words, facts: { ...words.facts, classes: undefined } })];
    });
  const outputs = ["same lexeme"];
  const pairs = fitPerceptron(
    { features: PAIR_FEATURES, outputs, units: 16, steps: 2500, draw: drawEvenly(setsOf(pairSamples)) },
    1,
  );
  const mean = JOIN_FEATURES.indexOf("mean pair");
  const sets = setsOf((words) => joinSamples(words, { pairs, shouldJoin: (features) => features[mean] > 0.55 }));
  const joins = fitPerceptron({ features: JOIN_FEATURES, outputs, units: 8, steps: 1500, draw: drawEvenly(sets) }, 1);
  return { pairs, joins };
}
