/** Fits the network that chooses among a lexeme's possible citation forms, by playing a person who gives examples. */
import type { PerceptronWeights } from "../src/compute/perceptron.js";
import { Random } from "../src/core/random.js";
import { citable, type UncitedLexeme } from "../src/grammar/citation/citation-forms.js";
import { CITATION_FEATURES, Convention } from "../src/grammar/citation/convention.js";
import { WordShapes } from "../src/grammar/citation/word-shapes.js";
import type { Kinship } from "../src/grammar/kinship/kinship.js";
import { withoutMobileMarks } from "../src/grammar/kinship/mobile-marks.js";
import { drawEvenly, fitPerceptron, type Sample } from "./fit-perceptron.js";

const [UNITS, STEPS] = [24, 3000];
/** How many examples the person gives, in turn. */
const EXAMPLES = [5, 15, 15, 15, 60];
const MOST_CASES = 500;

/** A network that scores every candidate alike, from which fitting starts. */
export const BLANK_WEIGHTS: PerceptronWeights = { features: {}, bias: [], outputs: { score: [0] } };

function sampleOf(candidates: readonly { key: string; features: Float64Array }[], lemma: string): Sample[] {
  const right = candidates.findIndex(({ key }) => key === lemma);
  const slopes = (outputs: number[][]): number[][] => {
    const total = outputs.reduce((sum, [score]) => sum + Math.exp(score), 0);
    return outputs.map(([score], index) => [Number(index === right) - Math.exp(score) / total]);
  };
  return right < 0 ? [] : [{ cases: candidates.map(({ features }) => features), slopes }];
}

/** A set of samples for the nouns and one for the verbs. `lemmaOf` gives the right citation form of some words. */
export function citationSamples(
  lexemes: readonly UncitedLexeme[],
  { inventory, mobileMarks }: Kinship,
  lemmaOf: ReadonlyMap<string, string>,
  weights: PerceptronWeights,
): Sample[][] {
  const [shapes, random] = [new WordShapes(inventory.words), new Random(1)];
  return ["NOUN", "VERB"].map((wanted) => {
    const ofClass = lexemes.filter(({ wordClass }) => wordClass === wanted);
    const known = ofClass.flatMap((lexeme) => {
      const lemma = lexeme.forms.map(({ word }) => lemmaOf.get(word)).find(Boolean);
      return lemma ? [{ ...citable(lexeme, mobileMarks), citation: withoutMobileMarks(lemma, mobileMarks) }] : [];
    });
    return EXAMPLES.flatMap((count) => {
      const examples = random
        .shuffle(known)
        .filter(({ forms, citation }) => forms[0].key !== citation)
        .slice(0, count);
      const convention = new Convention(examples, shapes, weights);
      const others = known.filter((lexeme) => !examples.includes(lexeme)).slice(0, MOST_CASES);
      const samples = (some: typeof known): Sample[] =>
        some.flatMap((lexeme) => sampleOf(convention.candidates(lexeme), lexeme.citation));
      const before = samples(others.filter(({ forms }) => forms.length > 1).slice(0, MOST_CASES / 3));
      if (weights !== BLANK_WEIGHTS) convention.learnFromText(ofClass.map((lexeme) => citable(lexeme, mobileMarks)));
      return [...before, ...samples(others)];
    });
  });
}

export function fitCitations(sets: readonly Sample[][]): PerceptronWeights {
  return fitPerceptron(
    { features: CITATION_FEATURES, outputs: ["score"], units: UNITS, steps: STEPS, draw: drawEvenly(sets) },
    1,
  );
}
