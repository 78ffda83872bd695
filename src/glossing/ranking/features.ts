/** Describes each candidate gloss of a word in numbers, from which the ranking's network judges it. */
import { Tally } from "../../compute/sparse.js";
import { editDistance } from "../../text/edit-distance.js";
import { likeness, signatureOf, unaccented } from "../../text/likeness.js";
import { type Associations, affixRows, endingColumn } from "../evidence/associations.js";
import type { Evidence } from "../evidence/evidence.js";
import type { LemmaFacts } from "../evidence/lemmas.js";

export const FEATURES = [
  /** The word: see `Evidence`. */
  "rarity",
  "unseen",
  "wordLength",
  /** The gloss: the logs of how often it occurs, how many words it glosses, how many forms it has, and its length. */
  "frequency",
  "spread",
  "inflections",
  "length",
  "hyphenated",
  /** The share of the word's occurrences in which the gloss is the head of what it is linked to. */
  "logHeads",
  "rootHeads",
  /** What the word's relatives say. */
  "logBorrowed",
  "rootBorrowed",
  /** Both together, beside those of the candidate that has most. */
  "lead",
  /** How much of the gloss's own links go to this word, and to its family. */
  "exclusiveness",
  "familyExclusiveness",
  /** How much of its links go to the gloss's plainest form. */
  "plainness",
  /** What its synonyms among the candidates pass on, and those that begin as it does, such as "took" for "take". */
  "synonyms",
  "kindred",
  /** How well its ending suits the word's affixes. */
  "affinity",
  /** How alike the two are in letter pairs, by edit distance, and in length. */
  "likeness",
  "closeness",
  "lengthGap",
  /** A name as the gloss of a word without a capital. */
  "name",
] as const;
type Feature = (typeof FEATURES)[number];
/** The place of each feature. */
const AT = Object.fromEntries(FEATURES.map((name, place) => [name, place])) as Record<Feature, number>;

/** How many of its own glosses a word is asked about. Its relatives add theirs. */
const OWN_CANDIDATES = 14;
/** Floors under the logarithms, so that no one kind of evidence can veto a gloss. */
const LINK_FLOOR = 0.03;
const LOAN_FLOOR = 0.003;
/** A candidate with less support passes nothing on to its synonyms. */
const LEAST_PASSED = 0.03;
/** Unrelated words are this alike by chance. */
const CHANCE_LIKENESS = 0.25;
const CHANCE_CLOSENESS = 0.35;
/** How alike a gloss and a word must be spelled for that alone to suggest it. */
const SUGGESTIVE_LIKENESS = 0.55;

/** The features of a gloss that are the same for every word, and its column of the affinities. */
interface GlossTraits {
  traits: number[];
  ending: number;
  /** In lower case and without accents. */
  spelling: string;
}

export class Describer {
  /** The candidates of the word in hand, each with its support from links and relatives. */
  readonly candidates: Tally;
  private readonly passed: Tally;
  private readonly kindred: Tally;
  private readonly traits: GlossTraits[];
  private readonly features = new Float64Array(FEATURES.length);
  /** Of the word in hand. */
  private spelling = "";
  private readonly signature = new Int32Array(2);
  private affixes: number[] = [];
  private mostSupport = 0;

  constructor(
    private readonly lemmas: LemmaFacts,
    private readonly associations: Associations,
  ) {
    const count = lemmas.texts.length;
    [this.candidates, this.passed, this.kindred] = [new Tally(count), new Tally(count), new Tally(count)];
    this.traits = new Array(count);
  }

  /** The lemmas that are spelled much like `word`. */
  spelledLike(word: string): number[] {
    signatureOf(unaccented(word), this.signature, 0);
    const alike: number[] = [];
    for (let lemma = 0; lemma < this.lemmas.texts.length; lemma++) {
      if (likeness(this.signature, 0, this.associations.signatures, 2 * lemma) >= SUGGESTIVE_LIKENESS)
        alike.push(lemma);
    }
    return alike;
  }

  /** Takes a word in hand, and finds its candidates: its own best glosses and its relatives'. */
  take({ word, heads, borrowed, trials, rarity }: Evidence): void {
    const { candidates } = this;
    this.spelling = unaccented(word);
    signatureOf(this.spelling, this.signature, 0);
    this.affixes = affixRows(word);
    this.mostSupport = 0;
    this.features.set([rarity, trials ? 0 : 1, Math.log(word.length + 1)]);
    for (const tally of [candidates, this.passed, this.kindred]) tally.clear();
    const own = heads.size > OWN_CANDIDATES ? heads.rank(OWN_CANDIDATES) : heads.size;
    for (let place = 0; place < own + borrowed.size; place++) {
      const lemma = place < own ? heads.keys[place] : borrowed.keys[place - own];
      if (candidates.sums[lemma]) continue;
      const support = (heads.sums[lemma] + borrowed.sums[lemma]) / (trials + 1);
      candidates.add(lemma, support);
      this.mostSupport = Math.max(this.mostSupport, support);
      if (support > LEAST_PASSED) this.passOn(lemma, support);
    }
  }

  /** One candidate of the word in hand, in the order of `FEATURES`. The next call reuses the array. */
  describe(evidence: Evidence, lemma: number): Float64Array {
    const { features, lemmas } = this;
    const { traits, ending, spelling } = this.traitsOf(lemma);
    const heads = evidence.heads.sums[lemma];
    const links = evidence.links.sums[lemma];
    const borrowed = evidence.borrowed.sums[lemma];
    const alike = Math.max(0, likeness(this.signature, 0, this.associations.signatures, 2 * lemma) - CHANCE_LIKENESS);
    for (let trait = 0; trait < traits.length; trait++) features[AT.frequency + trait] = traits[trait];
    features[AT.logHeads] = Math.log((heads + LINK_FLOOR) / (evidence.trials + 0.5));
    features[AT.rootHeads] = Math.sqrt(heads / (evidence.trials + 0.5));
    features[AT.logBorrowed] = Math.log(borrowed + LOAN_FLOOR);
    features[AT.rootBorrowed] = Math.sqrt(borrowed);
    features[AT.lead] = Math.sqrt(this.candidates.sums[lemma] / this.mostSupport);
    features[AT.exclusiveness] = Math.sqrt(links / (lemmas.linked[lemma] + 1));
    features[AT.familyExclusiveness] = Math.sqrt(
      Math.max(links, evidence.family.sums[lemma]) / (lemmas.linked[lemma] + 1),
    );
    features[AT.plainness] = (evidence.plainHeads.sums[lemma] + LINK_FLOOR) / (heads + LINK_FLOOR);
    features[AT.synonyms] = Math.log(this.passed.sums[lemma] + LOAN_FLOOR);
    features[AT.kindred] = Math.sqrt(this.kindred.sums[lemma]);
    features[AT.affinity] = this.affinity(ending);
    features[AT.likeness] = alike;
    features[AT.closeness] = alike && this.closeness(spelling);
    features[AT.lengthGap] = Math.abs(features[AT.wordLength] - features[AT.length]);
    features[AT.name] = evidence.mayBeName ? 0 : lemmas.names[lemma];
    return features;
  }

  private traitsOf(lemma: number): GlossTraits {
    const { texts, counts, spreads, sizes } = this.lemmas;
    const text = texts[lemma];
    this.traits[lemma] ??= {
      traits: [counts[lemma], spreads[lemma], sizes[lemma], text.length]
        .map(Math.log1p)
        .concat(Number(text.includes("-"))),
      ending: endingColumn(text),
      spelling: unaccented(text.toLowerCase()),
    };
    return this.traits[lemma];
  }

  private passOn(lemma: number, support: number): void {
    const { starts, columns, values } = this.associations.synonyms;
    for (let cell = starts[lemma]; cell < starts[lemma + 1]; cell++) {
      const other = columns[cell];
      this.passed.add(other, support * values[cell]);
      if (this.traitsOf(other).spelling[0] === this.traitsOf(lemma).spelling[0]) {
        this.kindred.add(other, support * Math.sqrt(values[cell]));
      }
    }
  }

  private affinity(column: number): number {
    let sum = 0;
    for (const row of this.affixes) sum += this.associations.affinities[row + column];
    return sum;
  }

  private closeness(gloss: string): number {
    const longer = Math.max(gloss.length, this.spelling.length);
    return Math.max(0, 1 - editDistance(gloss, this.spelling) / longer - CHANCE_CLOSENESS);
  }
}
