/** Chooses the candidate glosses of a word, and describes what any ranking needs to know of each. */
import { type SparseRows, Tally } from "../../compute/sparse.js";
import { editDistance } from "../../text/edit-distance.js";
import { likeness, signatureOf, unaccented } from "../../text/likeness.js";
import { bareSpelling, KIND_TRAITS, TRAITS } from "../lemmas/facts.js";
import { KINDS } from "../lemmas/lemmas.js";
import { affixRows, endingColumn, kindsOf } from "./affinities.js";
import type { Associations } from "./associations.js";

export const CANDIDATE_FEATURES = [
  ...TRAITS,
  "wordLength",
  /** Its support, beside that of the candidate which has most. */
  "lead",
  /** What its synonyms among the candidates pass on, and what those with its root do. */
  "synonyms",
  "derivatives",
  /** The same by a thesaurus. */
  "listedSynonyms",
  "listedDerivatives",
  /** How well its ending suits the word's affixes, and the chance that they give to its kind. */
  "affinity",
  "kindAgreement",
  /** How alike the gloss and the word are in letter pairs, by edit distance, and in length. */
  "likeness",
  "closeness",
  "lengthGap",
] as const;
const AT = placesOf(CANDIDATE_FEATURES);
const LENGTH = TRAITS.indexOf("length");

/** The place of each feature in a list of their names. */
export function placesOf<Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, place) => [name, place])) as Record<Name, number>;
}

/** A floor under logarithms, so that no one kind of evidence can veto a gloss. */
export const FLOOR = 0.003;
/** A candidate with less of the best one's support passes nothing on. */
const LEAST_PASSED = 0.06;
/** What the passed support counts for in choosing the candidates. */
const PASSED_SUPPORT = 0.3;
/** Unrelated words are this alike by chance. */
const CHANCE_LIKENESS = 0.25;
const CHANCE_CLOSENESS = 0.35;
/** How alike a gloss and a word must be spelled for that alone to suggest it. */
const SUGGESTIVE_LIKENESS = 0.5;

export class Candidates {
  /** A rough measure of the evidence for each lemma, which the caller fills after `reset`. */
  readonly support: Tally;
  /** The first `count` of its keys are the candidates. */
  readonly chosen: Tally;
  count = 0;
  /** Each relation between lemmas, and the support that it has passed to each lemma. */
  private readonly relations: { table: SparseRows; passed: Tally }[];
  private readonly spellings: string[];
  private mostSupport = 0;
  /** Of the word in hand. */
  private spelling = "";
  private affixes: number[] = [];
  private readonly signature = new Int32Array(2);
  private readonly kinds = new Float64Array(KINDS.length);

  constructor(private readonly associations: Associations) {
    const { length } = associations.texts;
    const { synonyms, derivatives, thesaurus } = associations;
    [this.support, this.chosen] = [new Tally(length), new Tally(length)];
    const tables = [synonyms, derivatives, thesaurus.synonyms, thesaurus.derivatives];
    this.relations = tables.map((table) => ({ table, passed: new Tally(length) }));
    this.spellings = new Array(length);
  }

  reset(word: string): void {
    this.spelling = unaccented(word);
    signatureOf(this.spelling, this.signature, 0);
    this.affixes = affixRows(word);
    kindsOf(this.associations.affinities, word, this.kinds);
    this.support.clear();
  }

  /** The lemmas that are spelled much like the word. */
  spelledAlike(): number[] {
    const { texts, signatures } = this.associations;
    const alike: number[] = [];
    for (let lemma = 0; lemma < texts.length; lemma++) {
      if (likeness(this.signature, 0, signatures, 2 * lemma) >= SUGGESTIVE_LIKENESS) alike.push(lemma);
    }
    return alike;
  }

  /** Takes the `most` lemmas with most support, counting what they get from their synonyms and derivatives. */
  choose(most: number): void {
    const { support, chosen, relations } = this;
    chosen.clear();
    for (const { passed } of relations) passed.clear();
    this.mostSupport = support.rank(1) && support.sums[support.keys[0]];
    for (let place = 0; place < support.size; place++) {
      const lemma = support.keys[place];
      const amount = support.sums[lemma];
      chosen.add(lemma, amount);
      if (amount < LEAST_PASSED * this.mostSupport) continue;
      for (const { table, passed } of relations) {
        passed.addRow(table, lemma, amount / this.mostSupport);
        chosen.addRow(table, lemma, PASSED_SUPPORT * amount);
      }
    }
    this.count = chosen.rank(most);
  }

  /** Writes `CANDIDATE_FEATURES` at the start of `features`. */
  describe(lemma: number, features: Float64Array): void {
    const { traits, texts, signatures, affinities } = this.associations;
    const row = lemma * TRAITS.length;
    for (let trait = 0; trait < TRAITS.length; trait++) features[trait] = traits[row + trait];
    this.spellings[lemma] ??= bareSpelling(texts[lemma]);
    const gloss = this.spellings[lemma];
    let agreement = 0;
    for (let kind = 0; kind < KINDS.length; kind++) agreement += this.kinds[kind] * traits[row + KIND_TRAITS + kind];
    let affinity = 0;
    const ending = endingColumn(gloss);
    for (const affix of this.affixes) affinity += affinities.endings[affix + ending];
    const alike = Math.max(0, likeness(this.signature, 0, signatures, 2 * lemma) - CHANCE_LIKENESS);
    features[AT.wordLength] = Math.log(this.spelling.length + 1);
    features[AT.lead] = Math.sqrt(this.support.sums[lemma] / this.mostSupport);
    for (let relation = 0; relation < this.relations.length; relation++) {
      features[AT.synonyms + relation] = Math.sqrt(this.relations[relation].passed.sums[lemma]);
    }
    features[AT.affinity] = affinity;
    features[AT.kindAgreement] = Math.sqrt(agreement);
    features[AT.likeness] = alike;
    features[AT.closeness] = alike && this.closeness(gloss);
    features[AT.lengthGap] = Math.abs(features[AT.wordLength] - features[LENGTH]);
  }

  private closeness(gloss: string): number {
    const longer = Math.max(gloss.length, this.spelling.length);
    return Math.max(0, 1 - editDistance(gloss, this.spelling) / longer - CHANCE_CLOSENESS);
  }
}
