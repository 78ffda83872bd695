/** Fits the three networks that judge the doubts of `check`, to texts in which changes were planted. */
import { gatherEvidence } from "../src/check/evidence.js";
import { meaningDoubts } from "../src/check/meaning/meaning.js";
import { NEGATION_FEATURES } from "../src/check/meaning/negation-doubts.js";
import { compareVerses } from "../src/check/meaning/support.js";
import { WORD_FEATURES } from "../src/check/meaning/word-doubts.js";
import { SPELLING_FEATURES, spellingDoubts } from "../src/check/spelling.js";
import { logistic, type PerceptronWeights, perceptron } from "../src/compute/perceptron.js";
import { groupedBy } from "../src/core/counting.js";
import type { Random } from "../src/core/random.js";
import { withProject } from "../src/store/view.js";
import { checkedTexts } from "../src/tasks/dictionary/checked-text.js";
import { fitPerceptron, type Sample, writeWeights } from "./fit-perceptron.js";
import type { Change } from "./meaning-faults.js";

/** A doubt's features, and the planted change that it points at. Other doubts in a changed verse are left out. */
export interface Example {
  line: number;
  features: Float64Array;
  change?: Change;
}

export type Examples = Record<"words" | "negations" | "spellings", Example[]>;

/** `changes` are by the labels of their verses. */
export function examplesOf(folder: string, changes: ReadonlyMap<string, Change>): Examples {
  return withProject(folder, (project) => {
    const [text] = checkedTexts(project, [0]);
    const comparison = compareVerses(gatherEvidence(text));
    const verses = project.results.verses();
    const example = (line: number, features: Float64Array, pointsAt: (change: Change) => boolean): Example[] => {
      const change = changes.get(verses[line].label);
      return !change || pointsAt(change) ? [{ line, features, change }] : [];
    };
    const isAt = (line: number, place: number, { at }: Change): boolean =>
      place >= 0 && verses[line].tokens.findIndex(({ end }) => end > at) === place - text.source.starts[line];
    const { lemmas } = comparison.sides[1];
    const { words, negations } = meaningDoubts(comparison, new Set());
    return {
      words: words.flatMap(({ line, places: [own, theirs], features }) =>
        example(line, features, (change) => {
          if (!change.lost) return false;
          const isPutIn = !change.kind.startsWith("dropped") && isAt(line, own, change);
          return isPutIn || lemmas.words[lemmas.tokens[theirs]] === text.lemmaOf(change.lost);
        }),
      ),
      negations: negations.flatMap(({ line, side, features }) =>
        example(line, features, ({ kind }) => kind === (side ? "negation" : "added negation")),
      ),
      spellings: spellingDoubts(comparison).flatMap(({ places: [place], features }) => {
        const line = comparison.sides[0].occurrences.lineAt[place];
        return example(line, features, (change) => change.kind === "spelling" && isAt(line, place, change));
      }),
    };
  });
}

/** A verse has a fault if any of its doubts is one, so the odds of its doubts add up. */
function sampleOf(examples: readonly Example[], weight: number): Sample {
  const truth = Number(examples[0].change !== undefined);
  return {
    cases: examples.map(({ features }) => features),
    slopes: (outputs) => {
      const odds = outputs.map(([logOdds]) => Math.exp(logOdds));
      const total = odds.reduce((sum, one) => sum + one, 0);
      return odds.map((one) => [(weight * (truth - logistic(Math.log(total))) * one) / total]);
    },
  };
}

/** A fault counts as this many doubts without one. Otherwise the few faults would hardly move the weights. */
const FAULT_WEIGHT = 4;
/** The least chance that a doubt without a fault is drawn, however plainly the first network dismisses it. */
const LEAST_DRAWN = 0.05;

/** Fits twice: the second time, doubts that the first network found easy are drawn less often and weigh more. */
export function fitJudge(
  examples: readonly Example[],
  features: readonly string[],
  output: string,
  units: number,
): PerceptronWeights {
  const changed = examples.filter(({ change }) => change);
  const faults = Array.from(groupedBy(changed, ({ change }) => change).values(), (own) =>
    sampleOf(own, FAULT_WEIGHT / 2),
  );
  const clean = examples.filter(({ change }) => !change);
  const fit = (chanceOf: (example: Example) => number, steps: number): PerceptronWeights => {
    const chances = clean.map(chanceOf);
    const faultShare = (2 * faults.length) / chances.reduce((sum, chance) => sum + chance, 2 * faults.length);
    const draw = (random: Random): Sample => {
      if (random.uniform() < faultShare) return faults[random.below(faults.length)];
      for (;;) {
        const index = random.below(clean.length);
        if (random.uniform() < chances[index]) return sampleOf([clean[index]], 1 / chances[index]);
      }
    };
    return fitPerceptron({ features, outputs: [output], units, steps, draw }, 1);
  };
  const first = perceptron(
    fit(() => 1, 300),
    features,
    output,
  );
  return fit((example) => Math.min(1, LEAST_DRAWN + 10 * logistic(first(example.features))), 1200);
}

export function refitChecks(texts: readonly Examples[]): void {
  const all = (kind: keyof Examples): Example[] => texts.flatMap((text) => text[kind]);
  writeWeights("src/check/meaning/word-weights.json", fitJudge(all("words"), WORD_FEATURES, "changed", 12));
  writeWeights("src/check/meaning/negation-weights.json", fitJudge(all("negations"), NEGATION_FEATURES, "changed", 8));
  writeWeights("src/check/spelling-weights.json", fitJudge(all("spellings"), SPELLING_FEATURES, "slip", 8));
}
