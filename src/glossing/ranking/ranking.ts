/** Ranks a word's candidate glosses by a small network, which also says how far the best can be trusted. */
import { Tally } from "../../compute/sparse.js";
import type { Associations } from "../evidence/associations.js";
import type { Evidence } from "../evidence/evidence.js";
import type { LemmaFacts } from "../evidence/lemmas.js";
import { Describer, FEATURES } from "./features.js";
import { RANKING_WEIGHTS } from "./ranking-weights.js";

export interface RankedLemma {
  lemma: number;
  /** Its share of the word's meaning. All of a word's sum to 1. */
  share: number;
  /** From 0 to 1. It orders all glosses of all words by how likely they are to be right. */
  merit: number;
}

export const GLOSSES_KEPT = 10;

const { bias, score, trust } = RANKING_WEIGHTS;
/** [units, features] */
const INPUTS = Float64Array.from(bias.flatMap((_, unit) => FEATURES.map((feature) => RANKING_WEIGHTS[feature][unit])));

/** `outputs` · max(0, `INPUTS` · `features` + `bias`). It sums three units at once, which is twice as fast. */
function judge(features: Float64Array, outputs: readonly number[]): number {
  const width = FEATURES.length;
  let result = 0;
  for (let unit = 0; unit < outputs.length; unit += 3) {
    let first = bias[unit];
    let second = bias[unit + 1];
    let third = bias[unit + 2];
    for (let feature = 0, cell = unit * width; feature < width; feature++, cell++) {
      first += INPUTS[cell] * features[feature];
      second += INPUTS[cell + width] * features[feature];
      third += INPUTS[cell + 2 * width] * features[feature];
    }
    result +=
      outputs[unit] * rectified(first) + outputs[unit + 1] * rectified(second) + outputs[unit + 2] * rectified(third);
  }
  return result;
}

function rectified(sum: number): number {
  return (sum + Math.abs(sum)) / 2;
}

export class Ranker {
  readonly describer: Describer;
  private readonly shares: Tally;

  constructor(
    lemmas: LemmaFacts,
    private readonly associations: Associations,
  ) {
    this.describer = new Describer(lemmas, associations);
    this.shares = new Tally(lemmas.texts.length);
  }

  /** The best `most` glosses, by a softmax. Several may be right at once, so merit falls only with the root of the share. */
  best(evidence: Evidence, most: number): RankedLemma[] {
    const { shares, describer } = this;
    describer.take(evidence);
    shares.clear();
    for (let place = 0; place < describer.candidates.size; place++) {
      const lemma = describer.candidates.keys[place];
      const favour = this.associations.favours[lemma];
      shares.add(lemma, favour * Math.exp(judge(describer.describe(evidence, lemma), score)));
    }
    if (!shares.rank(1)) return [];
    this.substitute(shares.keys[0]);
    const count = shares.rank(most);
    const reliability = 1 / (1 + Math.exp(-judge(describer.describe(evidence, shares.keys[0]), trust)));
    const ranked: RankedLemma[] = [];
    for (let place = 0; place < count; place++) {
      const lemma = shares.keys[place];
      const share = shares.sums[lemma] / shares.total;
      ranked.push({ lemma, share, merit: reliability * Math.sqrt(share) });
    }
    return ranked;
  }

  /** Raises the candidates that people have put in the place of `best` for other words. */
  private substitute(best: number): void {
    const { starts, columns, values } = this.associations.substitutes;
    for (let cell = starts[best]; cell < starts[best + 1]; cell++) {
      this.shares.add(columns[cell], values[cell] * this.shares.sums[columns[cell]]);
    }
  }
}
