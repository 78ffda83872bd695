/** Fits a network of src/glossing/ranking/ranker.ts to words whose right glosses are known. */
import { logistic, type PerceptronWeights } from "../src/compute/perceptron.js";
import type { Random } from "../src/core/random.js";
import { everydayFrom } from "../src/glossing/lemmas/everyday.js";
import { KINDS } from "../src/glossing/lemmas/lemmas.js";
import { type Describer, OUTPUTS } from "../src/glossing/ranking/ranker.js";
import { fitPerceptron, type Sample } from "./fit-perceptron.js";

/** The lists lack many right glosses, so a word's failure may cost only so much. */
const LIST_GAPS = 0.05;
/** The lists are small beside the networks, which do best on held-out words with this much weight decay. */
const DECAY = 0.5;
/** This share of the samples are shown as they would be with a reference that is not English, and has no tags. */
const UNTAGGED_SHARE = 0.12;

/** The slopes of two log likelihoods: of the right glosses' summed share, and of the best one's merit. */
function slopesOf(right: readonly boolean[], outputs: number[][]): number[][] {
  const most = Math.max(...outputs.map(([score]) => score));
  const odds = outputs.map(([score]) => Math.exp(score - most));
  const total = odds.reduce((sum, value) => sum + value);
  const rightShare = odds.reduce((sum, value, index) => sum + (right[index] ? value / total : 0), 0);
  const best = odds.indexOf(1);
  const reliability = logistic(outputs[best][1]);
  const merit = reliability * Math.sqrt(1 / total);
  return odds.map((value, index) => [
    ((value / total) * (Number(right[index]) - rightShare)) / (rightShare + LIST_GAPS),
    index === best ? ((Number(right[index]) - merit) * (1 - reliability)) / (1 - merit + 1e-6) : 0,
  ]);
}

/** The candidates that `describer` has in hand, unless there are none. */
export function rankingSamples(describer: Describer, isRight: (lemma: number) => boolean): Sample[] {
  const lemmas = [...describer.candidates.chosen.keys.subarray(0, describer.candidates.count)];
  const right = lemmas.map(isRight);
  const cases = lemmas.map((lemma) => Float32Array.from(describer.describe(lemma)));
  return cases.length ? [{ cases, slopes: (outputs) => slopesOf(right, outputs) }] : [];
}

function untagged({ cases, slopes }: Sample, features: readonly string[]): Sample {
  const hidden = new Set<string>([...KINDS, "kindAgreement", "listedSynonyms", "listedDerivatives"]);
  const [frequency, everyday] = ["frequency", "everyday"].map((name) => features.indexOf(name));
  const plain = (one: ArrayLike<number>): number[] =>
    features.map((name, at) => (hidden.has(name) ? 0 : at === everyday ? everydayFrom(one[frequency]) : one[at]));
  return { cases: cases.map(plain), slopes };
}

export function fitRanking(
  draw: (random: Random) => Sample,
  features: readonly string[],
  size: { units: number; steps: number },
): PerceptronWeights {
  const drawEither = (random: Random): Sample =>
    random.uniform() < UNTAGGED_SHARE ? untagged(draw(random), features) : draw(random);
  return fitPerceptron({ features, outputs: OUTPUTS, decay: DECAY, ...size, draw: drawEither }, 1);
}
