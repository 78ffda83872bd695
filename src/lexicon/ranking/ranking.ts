/** Weighs a word's own links against its relatives' and against what is known of each gloss. */
import { Tally } from "../../compute/sparse.js";
import type { Evidence } from "../evidence/evidence.js";
import type { LemmaFacts } from "../evidence/lemmas.js";
import { likeness, signatureOf } from "./likeness.js";
import { RANKING_WEIGHTS, RELIABILITY_WEIGHTS } from "./ranking-weights.js";

export interface RankedLemma {
  lemma: number;
  /** Its share of the word's meaning. All of a word's sum to 1. */
  share: number;
  /** From 0 to 1. It orders all glosses of all words by how likely they are to be right. */
  merit: number;
}

export const GLOSSES_KEPT = 10;

const FEATURES = Object.keys(RANKING_WEIGHTS).length;
const [COMMON, RARE, UNSEEN] = [0, 1, 2].map((column) => Object.values(RANKING_WEIGHTS).map((row) => row[column]));
const RELIABILITY = Object.values(RELIABILITY_WEIGHTS);

/** How many of its own glosses a word is asked about. Its relatives add theirs. */
const OWN_CANDIDATES = 14;
/** Floors under the logarithms, so that no one kind of evidence can veto a gloss. */
const LINK_FLOOR = 0.03;
const LOAN_FLOOR = 0.003;
/** Unrelated words are this alike by chance. */
const CHANCE_LIKENESS = 0.25;
/** How alike a gloss and a word must be spelled for that alone to suggest it. */
const SUGGESTIVE_LIKENESS = 0.55;
/** A gloss that makes up more of a text than this is more likely grammar than meaning. */
const GRAMMAR_SHARE = 0.002;

/** How much of each column of the weights applies to a word. */
export function weightMix({ trials, rarity }: Evidence): [common: number, rare: number, unseen: number] {
  return trials ? [1 - rarity, rarity, 0] : [0, 0, 1];
}

export class Ranker {
  private readonly shares: Tally;
  private readonly signatures: Int32Array;
  /** [lemmas] The logarithms of what is known of each. */
  private readonly logs: Record<"counts" | "spreads" | "sizes" | "lengths", Float32Array>;
  private readonly grammarCount: number;
  private readonly features = new Float64Array(FEATURES);
  private readonly weights = new Float64Array(FEATURES);
  /** The signature of the word in hand. */
  private readonly own = new Int32Array(2);

  constructor(private readonly lemmas: LemmaFacts) {
    const { texts } = lemmas;
    this.grammarCount = GRAMMAR_SHARE * lemmas.counts.reduce((sum, count) => sum + count, 1);
    this.shares = new Tally(texts.length);
    this.signatures = new Int32Array(2 * texts.length);
    for (let lemma = 0; lemma < texts.length; lemma++)
      signatureOf(texts[lemma].toLowerCase(), this.signatures, 2 * lemma);
    const lengths = new Float32Array(texts.map(({ length }) => length));
    const [counts, spreads, sizes] = [lemmas.counts, lemmas.spreads, lemmas.sizes].map((values) =>
      values.map(Math.log1p),
    );
    this.logs = { counts, spreads, sizes, lengths: lengths.map(Math.log1p) };
  }

  /** The best `most` glosses. Several may be right at once, so merit falls only with the root of the share. */
  best(evidence: Evidence, most: number): RankedLemma[] {
    const { shares } = this;
    this.shareOut(evidence);
    const count = shares.rank(most);
    if (!count) return [];
    const odds = this.describeBest(evidence, shares.keys[0]).reduce(
      (sum, value, index) => sum + value * RELIABILITY[index][evidence.trials ? 0 : 1],
      0,
    );
    const reliability = 1 / (1 + Math.exp(-odds));
    const ranked: RankedLemma[] = [];
    for (let place = 0; place < count; place++) {
      const lemma = shares.keys[place];
      const share = shares.sums[lemma] / shares.total;
      ranked.push({ lemma, share, merit: reliability * Math.sqrt(share) });
    }
    return ranked;
  }

  /** The features of one gloss of the word that was last ranked, in the order of `RANKING_WEIGHTS`. */
  describe(evidence: Evidence, lemma: number): Float64Array {
    const { features, lemmas, logs } = this;
    const heads = evidence.heads.sums[lemma];
    const linked = lemmas.linked[lemma] + 1;
    features[0] = Math.log((heads + LINK_FLOOR) / (evidence.trials + 0.5));
    features[1] = Math.log(evidence.borrowed.sums[lemma] + LOAN_FLOOR);
    features[2] = Math.sqrt(evidence.links.sums[lemma] / linked);
    features[3] = Math.sqrt(Math.max(evidence.links.sums[lemma], evidence.family.sums[lemma]) / linked);
    features[4] = Math.max(0, likeness(this.own, 0, this.signatures, 2 * lemma) - CHANCE_LIKENESS);
    features[5] = evidence.mayBeName ? 0 : lemmas.names[lemma];
    features[6] = (evidence.plainHeads.sums[lemma] + LINK_FLOOR) / (heads + LINK_FLOOR);
    features[7] = logs.counts[lemma];
    features[8] = logs.spreads[lemma];
    features[9] = logs.sizes[lemma];
    features[10] = logs.lengths[lemma];
    return features;
  }

  /** What says whether that word's best gloss can be trusted, in the order of `RELIABILITY_WEIGHTS`. */
  describeBest(evidence: Evidence, lemma: number): number[] {
    const [, , exclusiveness, , alike, , , frequency, , , length] = this.describe(evidence, lemma);
    const share = this.shares.sums[lemma] / this.shares.total;
    const plainLinks = evidence.plainHeads.sums[lemma] / (evidence.trials + 0.5);
    const borrowed = Math.sqrt(evidence.borrowed.sums[lemma]);
    const grammar = Math.log1p(this.lemmas.counts[lemma] / this.grammarCount);
    return [1, evidence.rarity, share, plainLinks, borrowed, exclusiveness, alike, frequency, grammar, length];
  }

  /** The lemmas that are spelled much like `word`. */
  spelledLike(word: string): number[] {
    signatureOf(word, this.own, 0);
    const alike: number[] = [];
    for (let lemma = 0; lemma < this.lemmas.texts.length; lemma++) {
      if (likeness(this.own, 0, this.signatures, 2 * lemma) >= SUGGESTIVE_LIKENESS) alike.push(lemma);
    }
    return alike;
  }

  /** A softmax over the word's own best glosses and its relatives', not yet divided by its total. */
  private shareOut(evidence: Evidence): void {
    const { shares, weights } = this;
    const { heads, borrowed } = evidence;
    const [common, rare, unseen] = weightMix(evidence);
    for (let index = 0; index < FEATURES; index++) {
      weights[index] = common * COMMON[index] + rare * RARE[index] + unseen * UNSEEN[index];
    }
    signatureOf(evidence.word, this.own, 0);
    shares.clear();
    const own = heads.size > OWN_CANDIDATES ? heads.rank(OWN_CANDIDATES) : heads.size;
    for (let place = 0; place < own + borrowed.size; place++) {
      const lemma = place < own ? heads.keys[place] : borrowed.keys[place - own];
      if (shares.sums[lemma]) continue;
      const features = this.describe(evidence, lemma);
      let score = 0;
      for (let index = 0; index < FEATURES; index++) score += features[index] * weights[index];
      shares.add(lemma, Math.exp(score));
    }
  }
}
