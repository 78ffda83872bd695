/** Ranks a word's candidate glosses by a small network, which also says how far the best can be trusted. */
import { logistic, type PerceptronWeights, perceptron } from "../../compute/perceptron.js";
import { Tally } from "../../compute/sparse.js";
import type { Candidates } from "./candidates.js";
import type { Preferences } from "./preferences.js";

/** The candidate glosses of one word, in numbers. */
export interface Describer {
  readonly candidates: Candidates;
  /** The next call reuses the array. */
  describe(lemma: number): Float64Array;
}

export interface RankedLemma {
  lemma: number;
  /** From 0 to 1. It orders all glosses of all words by how likely they are to be right. */
  merit: number;
}

export const GLOSSES_KEPT = 10;
export const OUTPUTS = ["score", "trust"];

export class Ranker {
  private readonly shares: Tally;
  private readonly score: (features: Float64Array) => number;
  private readonly trust: (features: Float64Array) => number;

  constructor(
    weights: PerceptronWeights,
    features: readonly string[],
    private readonly preferences: Preferences,
  ) {
    [this.score, this.trust] = OUTPUTS.map((output) => perceptron(weights, features, output));
    this.shares = new Tally(preferences.favours.length);
  }

  /** The best `most` glosses, by a softmax. Several may be right at once, so merit falls only with the root of the share. */
  best(describer: Describer, most: number): RankedLemma[] {
    const { shares } = this;
    const { chosen, count } = describer.candidates;
    shares.clear();
    for (let place = 0; place < count; place++) {
      const lemma = chosen.keys[place];
      shares.add(lemma, this.preferences.favours[lemma] * Math.exp(this.score(describer.describe(lemma))));
    }
    if (!shares.rank(1)) return [];
    this.substitute(shares.keys[0]);
    const ranked: RankedLemma[] = [];
    const kept = shares.rank(most);
    const reliability = logistic(this.trust(describer.describe(shares.keys[0])));
    for (let place = 0; place < kept; place++) {
      const lemma = shares.keys[place];
      ranked.push({ lemma, merit: reliability * Math.sqrt(shares.sums[lemma] / shares.total) });
    }
    return ranked;
  }

  /** Raises the candidates that people have put in the place of `best` for other words. */
  private substitute(best: number): void {
    const { starts, columns, values } = this.preferences.substitutes;
    for (let cell = starts[best]; cell < starts[best + 1]; cell++) {
      this.shares.add(columns[cell], values[cell] * this.shares.sums[columns[cell]]);
    }
  }
}
