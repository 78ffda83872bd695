/** Weighs a word's own links against its relatives' and against what is known of each gloss. */
import { Tally } from "../compute/sparse.js";
import type { LemmaFacts } from "./lemmas.js";
import { likeness, signatureOf } from "./likeness.js";
import { RANKING_WEIGHTS, RELIABILITY_WEIGHTS } from "./ranking-weights.js";

/** All that speaks for the glosses of one word or entry, by lemma. */
export class Evidence {
  word = "";
  /** Whether the word may be a name: it has a capital, or its script has none. */
  mayBeName = false;
  /** How often it occurs. */
  trials = 0;
  readonly links: Tally;
  readonly heads: Tally;
  readonly borrowed: Tally;

  constructor(lemmaCount: number) {
    [this.links, this.heads, this.borrowed] = [new Tally(lemmaCount), new Tally(lemmaCount), new Tally(lemmaCount)];
  }

  reset(word: string, mayBeName: boolean, trials: number): void {
    [this.word, this.mayBeName, this.trials] = [word, mayBeName, trials];
    this.links.clear();
    this.heads.clear();
    this.borrowed.clear();
  }

  /** 1 for a word that is not in the text, and towards 0 for a common one. */
  get rarity(): number {
    return 1 / Math.sqrt(this.trials + 1);
  }
}

export interface RankedLemma {
  lemma: number;
  /** Its share of the word's meaning. All of a word's sum to 1. */
  share: number;
  /** From 0 to 1. It orders all glosses of all words by how likely they are to be right. */
  merit: number;
  links: number;
}

export const GLOSSES_KEPT = 10;
export const RANKING_FEATURES = Object.keys(RANKING_WEIGHTS).length;
const [WHEN_COMMON, WHEN_UNSEEN] = [0, 1].map((end) => Object.values(RANKING_WEIGHTS).map((pair) => pair[end]));
const RELIABILITY = Object.values(RELIABILITY_WEIGHTS);

/** How many of its own glosses a word is asked about. Its relatives add theirs. */
const OWN_CANDIDATES = 14;
/** Floors under the logarithms, so that no one kind of evidence can veto a gloss. */
const LINK_FLOOR = 0.03;
const LOAN_FLOOR = 0.003;
/** Unrelated words are this alike by chance. */
const CHANCE_LIKENESS = 0.25;
/** A gloss this common is more likely grammar than meaning. */
const GRAMMAR_SHARE = 0.002;

/** How alike a gloss and a word must be spelled for that alone to suggest it. */
const SUGGESTIVE_LIKENESS = 0.55;

export class Ranker {
  /** After `rank`: each gloss's share of the word's meaning. They sum to 1. */
  readonly shares: Tally;
  private readonly signatures: Int32Array;
  private readonly logCounts: Float32Array;
  private readonly tokens: number;
  private readonly features = new Float64Array(RANKING_FEATURES);
  private readonly own = new Int32Array(2);

  constructor(private readonly lemmas: LemmaFacts) {
    const { texts, counts } = lemmas;
    this.shares = new Tally(texts.length);
    this.signatures = new Int32Array(2 * texts.length);
    for (const [lemma, text] of texts.entries()) signatureOf(text.toLowerCase(), this.signatures, 2 * lemma);
    this.logCounts = counts.map((count) => Math.log(count + 1));
    this.tokens = counts.reduce((sum, count) => sum + count, 1);
  }

  /** The features of one gloss of the word that was last ranked, in the order of `RANKING_WEIGHTS`. */
  describe({ trials, links, heads, borrowed, mayBeName }: Evidence, lemma: number): Float64Array {
    const { features, lemmas } = this;
    features[0] = Math.log((heads.sums[lemma] + LINK_FLOOR) / (trials + 0.5));
    features[1] = links.sums[lemma] / (trials + 0.5);
    features[2] = Math.log(borrowed.sums[lemma] + LOAN_FLOOR);
    features[3] = Math.sqrt(links.sums[lemma] / (lemmas.linked[lemma] + 1));
    features[4] = this.logCounts[lemma];
    features[5] = Math.min(1, lemmas.counts[lemma] / this.tokens / GRAMMAR_SHARE);
    features[6] = mayBeName ? 0 : lemmas.names[lemma];
    features[7] = Math.max(0, likeness(this.own, 0, this.signatures, 2 * lemma) - CHANCE_LIKENESS);
    return features;
  }

  /** Fills `shares`, brings the best `most` to the front of its keys, and returns how many that is. */
  rank(evidence: Evidence, most: number): number {
    const { shares } = this;
    const { heads, borrowed, rarity } = evidence;
    signatureOf(evidence.word, this.own, 0);
    shares.clear();
    const own = heads.size > OWN_CANDIDATES ? heads.rank(OWN_CANDIDATES) : heads.size;
    for (let place = 0; place < own + borrowed.size; place++) {
      const lemma = place < own ? heads.keys[place] : borrowed.keys[place - own];
      if (shares.sums[lemma]) continue;
      const features = this.describe(evidence, lemma);
      let score = 0;
      for (let index = 0; index < RANKING_FEATURES; index++) {
        score += features[index] * (WHEN_COMMON[index] + rarity * (WHEN_UNSEEN[index] - WHEN_COMMON[index]));
      }
      shares.add(lemma, Math.exp(score));
    }
    for (let place = 0; place < shares.size; place++) shares.sums[shares.keys[place]] /= shares.total;
    return shares.rank(most);
  }

  /** What says whether the ranking just made can be trusted, in the order of `RELIABILITY_WEIGHTS`. */
  describeBest(evidence: Evidence): number[] {
    const best = this.shares.keys[0];
    const [, linkShare, , exclusiveness, , grammar, , alike] = this.describe(evidence, best);
    return [1, evidence.rarity, linkShare, Math.sqrt(evidence.borrowed.sums[best]), exclusiveness, grammar, alike];
  }

  /** The best `most` glosses. Several may be right at once, so merit falls only with the root of the share. */
  best(evidence: Evidence, most: number): RankedLemma[] {
    const { shares } = this;
    const count = this.rank(evidence, most);
    if (!count) return [];
    const odds = this.describeBest(evidence).reduce((sum, feature, index) => sum + feature * RELIABILITY[index], 0);
    const reliability = 1 / (1 + Math.exp(-odds));
    const ranked: RankedLemma[] = [];
    for (let place = 0; place < count; place++) {
      const lemma = shares.keys[place];
      const share = shares.sums[lemma];
      ranked.push({ lemma, share, merit: reliability * Math.sqrt(share), links: evidence.links.sums[lemma] });
    }
    return ranked;
  }

  /** The lemmas that are spelled much like `word`. */
  spelledLike(word: string): number[] {
    signatureOf(word, this.own, 0);
    const alike: number[] = [];
    for (let lemma = 0; lemma < this.logCounts.length; lemma++) {
      if (likeness(this.own, 0, this.signatures, 2 * lemma) >= SUGGESTIVE_LIKENESS) alike.push(lemma);
    }
    return alike;
  }
}
