/**
 * Lets a few words that people have cut correct the cuts of all others. A logistic regression judges each place in a
 * word from the letters around it and from what the machine made of it (after Ruokolainen et al. 2014).
 * It starts by agreeing with the machine, so one example changes only the words that resemble it.
 */
import { logistic } from "../../compute/perceptron.js";
import { canCut } from "../../text/letters.js";
import type { Cutter } from "./cutter.js";
import { type Cut, EMPTY_HASH, extended, morphsOf, PREFIXES } from "./runs.js";

/** Plain data. */
export interface CutCorrections {
  /** The features' hashes, and the weight of each. */
  features: Int32Array;
  weights: Float32Array;
  /** The morphs of each word that a person has cut. */
  examples: string[][];
}

/** The log odds of a cut before any example: where the machine made one, and where it made none. */
const MACHINE_ODDS = { cut: 2, none: -2.5 };
/** How many letters on each side make features. */
const LONGEST_CONTEXT = 4;
/** The variance of a weight's Gaussian prior. */
const PRIOR_VARIANCE = 1;
/** The same place in the same stem counts as this many features, so that a lexeme's other forms follow an example. */
const SAME_STEM_VOTES = 6;
const EPOCHS = 30;
const RATE = 0.3;
/** A cut is made where it is this likely, which gives the best balance of the cuts missed and those that are wrong. */
const LEAST_CHANCE = 0.4;

function hashOf(kind: number, text: string, from = 0, to = text.length): number {
  let hash = extended(EMPTY_HASH, kind << 16);
  for (let index = from; index < to; index++) hash = extended(hash, text.charCodeAt(index) || 0);
  return hash;
}

/** The places between `morphs`. */
function placesIn(morphs: readonly string[]): number[] {
  let place = 0;
  return morphs.slice(0, -1).map(({ length }) => (place += length));
}

/** A place in a word. */
interface Place {
  at: number;
  odds: number;
  features: number[];
}

export class CutCorrector {
  private readonly weights: Map<number, number>;
  private readonly examples: Map<string, string[]>;
  /** The morphs of the examples. */
  private readonly morphs: Map<string, number>;

  constructor(
    { features, weights, examples }: CutCorrections,
    private readonly cutter: Cutter,
  ) {
    this.weights = new Map(Array.from(features, (feature, index) => [feature, weights[index]]));
    this.examples = new Map(examples.map((morphs) => [morphs.join(""), morphs]));
    this.morphs = new Map();
    for (const morph of examples.flatMap((morphs) => [...new Set(morphs)]))
      this.morphs.set(morph, (this.morphs.get(morph) ?? 0) + 1);
  }

  /** `cutOf` gives the machine's cut of any word. */
  static learn(examples: string[][], cutter: Cutter, cutOf: (word: string) => Cut): CutCorrections {
    const corrector = new CutCorrector({ features: new Int32Array(), weights: new Float32Array(), examples }, cutter);
    const cases = [...corrector.examples].flatMap(([word, morphs]) => {
      const places = placesIn(morphs);
      return corrector.describe(cutOf(word), morphs).map((place) => ({ ...place, isCut: places.includes(place.at) }));
    });
    const { weights } = corrector;
    const uses = new Map<number, number>();
    for (const { features } of cases) for (const feature of features) uses.set(feature, (uses.get(feature) ?? 0) + 1);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const place of cases) {
        const error = Number(place.isCut) - corrector.chanceOf(place);
        for (const feature of place.features) {
          const weight = weights.get(feature) ?? 0;
          const slope = error - weight / PRIOR_VARIANCE / (uses.get(feature) ?? 1);
          weights.set(feature, weight + RATE * (1 - epoch / EPOCHS) ** 2 * slope);
        }
      }
    }
    return { features: Int32Array.from(weights.keys()), weights: Float32Array.from(weights.values()), examples };
  }

  correct(cut: Cut): Cut {
    if (!this.examples.size) return cut;
    const word = morphsOf(cut).join("");
    const taught = this.examples.get(word);
    const places = taught
      ? placesIn(taught)
      : this.describe(cut).flatMap((place) => (this.chanceOf(place) > LEAST_CHANCE ? place.at : []));
    const edges = [0, ...places, word.length];
    const morphs = edges.slice(1).map((end, index) => word.slice(edges[index], end));
    const start = cut.runs[PREFIXES].length;
    // The stem is the morph with most of the old stem's letters. Of two such, the later is, as derivation by a prefix leaves it.
    const shares = morphs.map(
      (morph, index) =>
        Math.min(edges[index + 1], start + cut.stem.length) -
        Math.max(edges[index], start) -
        ((this.morphs.get(morph) ?? 0) > 2 ? 1.5 : 0),
    );
    const stem = shares.lastIndexOf(Math.max(...shares));
    const [before, after] = [morphs.slice(0, stem), morphs.slice(stem + 1)];
    return { affixes: [before, after.toReversed()], runs: [before.join(""), after.join("")], stem: morphs[stem] };
  }

  private chanceOf({ odds, features }: Place): number {
    return logistic(features.reduce((sum, feature) => sum + (this.weights.get(feature) ?? 0), odds));
  }

  /** `own` are the word's morphs if it is an example, which must not vouch for themselves. */
  private describe(cut: Cut, own: readonly string[] = []): Place[] {
    const morphs = morphsOf(cut);
    const [word, cuts] = [morphs.join(""), placesIn(morphs)];
    const start = cut.runs[PREFIXES].length;
    const end = start + cut.stem.length;
    const isMorph = (morph: string): boolean => (this.morphs.get(morph) ?? 0) > Number(own.includes(morph));
    const places: Place[] = [];
    for (let at = 1; at < word.length; at++) {
      if (!canCut(word, at)) continue;
      const isCut = cuts.includes(at);
      const zone = 2 * (Math.sign(at - start) + Math.sign(at - end) + 2) + Number(isCut);
      const [before, after] = [
        cuts.findLast((place) => place < at) ?? 0,
        cuts.find((place) => place > at) ?? word.length,
      ];
      const [left, right] = [word.slice(before, at), word.slice(at, after)];
      const features = [
        hashOf(1, `${zone}`),
        hashOf(2, `${zone} ${left}`),
        hashOf(3, `${zone} ${right}`),
        hashOf(4, `${zone} ${word[at - 1]}`),
        hashOf(5, `${zone} ${word[at]}`),
      ];
      features.push(
        hashOf(6, `${zone} ${Math.min(4, left.length)}`),
        hashOf(7, `${zone} ${Math.min(4, right.length)}`),
      );
      for (let letters = 1; letters <= LONGEST_CONTEXT; letters++) {
        if (at - letters >= -1) features.push(hashOf(8, word, at - letters, at));
        if (at + letters <= word.length + 1) features.push(hashOf(9, word, at, at + letters));
      }
      features.push(
        hashOf(10, word, at - 1, at + 1),
        hashOf(11, word, at - 2, at + 1),
        hashOf(12, word, at - 1, at + 2),
      );
      features.push(
        hashOf(13, `${zone} ${isMorph(left)} ${Math.min(3, left.length)}`),
        hashOf(14, `${zone} ${isMorph(right)} ${Math.min(3, right.length)}`),
      );
      if (at > start && at < end) {
        features.push(hashOf(15, `${this.cutter.knows(left)} ${isMorph(right)} ${Math.min(4, left.length)}`));
        features.push(hashOf(16, `${this.cutter.knows(right)} ${isMorph(left)} ${Math.min(4, right.length)}`));
      }
      if (at >= start && at <= end)
        for (let vote = 0; vote < SAME_STEM_VOTES; vote++)
          features.push(hashOf(20 + vote, `${at - start} ${cut.stem}`));
      places.push({ at, odds: isCut ? MACHINE_ODDS.cut : MACHINE_ODDS.none, features });
    }
    return places;
  }
}
