/** Writes out the ranked glosses of some tokens: how sure each is, and phrases and listed glosses among them. */
import type { ScoredGloss } from "../../lexicon/learned.js";
import { LEAST_CONFIDENCE } from "../../lexicon/model.js";
import { writtenForm } from "../capitals.js";
import { LIST_CONFIDENCE } from "../hints.js";
import { kindOf } from "../lemmas/facts.js";
import { isRejected } from "../links.js";
import { type Calibration, calibrate, confidenceOf, shortTextDoubt } from "./calibration.js";
import { Evidence, FEATURES, type Subject } from "./evidence.js";
import { citedPhrase, findPhrases, usualPhrase } from "./phrases.js";
import type { Pooled } from "./pooled.js";
import { GLOSSES_KEPT, type RankedLemma, Ranker } from "./ranker.js";
import WEIGHTS from "./ranking-weights.json" with { type: "json" };

export interface RankedGloss extends ScoredGloss {
  /** -1 for a phrase that the references suggest. */
  lemma: number;
  /** The posteriors of the tokens' links to it, and the part that no other word of the verse has a better claim to. */
  links: number;
  ownLinks: number;
  /** Whether it is a function word, and whether a word list or a person vouches for it. */
  isGrammar: boolean;
  isVouched: boolean;
}

/** The share of a very common word's merits that its links decide alone, and the count at which it is half that. */
const [MOST_BY_LINKS, COMMON_WORD] = [0.7, 100];
/** Added to a word's count, so that a phrase seen only a few times is far from sure. */
const PHRASE_DOUBT = 1.5;
/**
 * Calibration sees only occurrences that are linked. A particle that the reference leaves untranslated has a few chance
 * links, so a word is doubted if its best gloss has under this share of its occurrences, given these links for free.
 */
const LEAST_LINKED_SHARE = 0.03;
const FREE_LINKS = 2;
/** How many times over a short text is doubted for a word in a formula, whose gloss may be its neighbour's. */
const FORMULA_DOUBT = 4;
/** A gloss with this many links is spared half the doubt that a short text brings: one hidden link hardly swayed it. */
const CONVINCING_LINKS = 5;

export class GlossWriter {
  readonly calibration: Calibration;
  private readonly evidence: Evidence;
  private readonly ranker: Ranker;
  /** The reference that counts most, and under each token of the text, the phrase that it has there. */
  private readonly chief: number;
  private readonly phrases: Map<number, number[]>;
  /** [lemmas] See `GlossLemmas.keyOf`. */
  private readonly keys: string[];

  constructor(
    readonly pooled: Pooled,
    seed: number,
  ) {
    const { study, references, associations, lemmas } = pooled;
    this.evidence = new Evidence(pooled);
    this.ranker = new Ranker(WEIGHTS, FEATURES, associations);
    this.calibration = calibrate(pooled, (subject) => this.rank(subject), seed);
    this.chief = references.reduce((best, { weight }, index) => (weight > references[best].weight ? index : best), 0);
    this.phrases = references.length ? findPhrases(study.text, references[this.chief]) : new Map();
    this.keys = associations.texts.map((text) => lemmas.keyOf(text));
  }

  /** Best first. */
  glossesOf(subject: Subject): RankedGloss[] {
    const { study } = this.pooled;
    const ranked = this.rank(subject);
    const { links, hints } = this.evidence;
    const trust = this.trustIn(subject, ranked);
    const [doubt, bond] = [shortTextDoubt(study), this.bondOf(subject)];
    const glosses: RankedGloss[] = [];
    for (const { lemma, merit } of ranked) {
      if (isRejected(hints, lemma)) continue;
      const relief = doubt * (links.sums[lemma] / (links.sums[lemma] + CONVINCING_LINKS) - FORMULA_DOUBT * bond);
      const confidence = trust * confidenceOf(merit, this.calibration, relief);
      // "Come" and the noun "coming" are one gloss to the lexicon, which takes the better linked.
      const twin = glosses.findIndex((better) => this.keys[better.lemma] === this.keys[lemma]);
      if (twin < 0 && confidence >= LEAST_CONFIDENCE) glosses.push(this.gloss(lemma, confidence));
      else if (twin >= 0 && links.sums[lemma] > glosses[twin].links)
        glosses[twin] = this.gloss(lemma, glosses[twin].confidence);
    }
    this.addPhrase(subject, glosses);
    this.addListed(glosses);
    return glosses.sort((a, b) => b.confidence - a.confidence);
  }

  /** The network learned from word lists, which give a common word few and odd glosses. Its own links are a better guide. */
  private rank(subject: Subject): RankedLemma[] {
    const { evidence } = this;
    const ranked = this.ranker.best(evidence.take(subject), Infinity);
    const weight = (MOST_BY_LINKS * subject.tokens.length) / (subject.tokens.length + COMMON_WORD);
    for (const one of ranked) {
      const share = evidence.heads.sums[one.lemma] / (Math.max(evidence.trials, evidence.heads.total) + 1);
      one.merit += weight * (Math.sqrt(share) - one.merit);
    }
    return ranked.sort((a, b) => b.merit - a.merit).slice(0, GLOSSES_KEPT);
  }

  private gloss(lemma: number, confidence: number): RankedGloss {
    const { language, associations } = this.pooled;
    const [links, isGrammar] = [this.evidence.links.sums[lemma], kindOf(associations, lemma) === "grammar"];
    // Function words claim each other's counterparts in every verse.
    const ownLinks = isGrammar ? links : this.evidence.unclaimed.sums[lemma];
    return {
      text: associations.texts[lemma],
      language,
      confidence,
      lemma,
      links,
      ownLinks,
      isGrammar,
      isVouched: false,
    };
  }

  private trustIn({ tokens }: Subject, ranked: readonly RankedLemma[]): number {
    if (!this.pooled.references.length) return 1;
    const links = ranked.reduce((most, { lemma }) => Math.max(most, this.evidence.links.sums[lemma]), 0);
    return Math.min(1, (links + FREE_LINKS) / (LEAST_LINKED_SHARE * tokens.length));
  }

  /** From 0 to 1: how far single words stand in a formula. */
  private bondOf({ tokens, length = 1 }: Subject): number {
    const { text, bonds } = this.pooled.study;
    if (length > 1 || !tokens.length) return 0;
    let mean = 0;
    for (let index = 0; index < tokens.length; index++) mean += bonds[text.tokens[tokens[index]]] ** 2 / tokens.length;
    return mean;
  }

  private addPhrase({ tokens, length = 1 }: Subject, glosses: RankedGloss[]): void {
    const { references, lemmas, language } = this.pooled;
    const spans: number[][] = [];
    for (let index = 0; index < tokens.length; index++) {
      const span = length === 1 && this.phrases.get(tokens[index]);
      if (span) spans.push(span);
    }
    const uses = usualPhrase(spans, tokens.length, lemmas.lemmaAt[this.chief]);
    if (!uses.length) return;
    const text = citedPhrase(uses, references[this.chief], lemmas.capitals);
    if (glosses.some((gloss) => gloss.text === text)) return;
    const [links, confidence] = [uses.length, uses.length / (tokens.length + PHRASE_DOUBT)];
    glosses.push({ text, language, confidence, lemma: -1, links, ownLinks: links, isGrammar: false, isVouched: false });
  }

  /** A listed pair is a witness of its own, so it is wrong only if both the list and the text are. */
  private addListed(glosses: RankedGloss[]): void {
    for (const { gloss: text, lemma, origin } of this.evidence.hints) {
      if (origin === "decision") for (const gloss of glosses) gloss.isVouched ||= gloss.lemma === lemma;
      if (origin !== "word list") continue;
      let gloss = glosses.find((one) => this.keys[one.lemma] === this.keys[lemma] || one.text.toLowerCase() === text);
      if (!gloss) {
        gloss = this.gloss(lemma, 0);
        glosses.push(gloss);
      }
      gloss.isVouched = true;
      gloss.text = writtenForm(this.pooled.lemmas.capitals, text);
      gloss.confidence = 1 - (1 - gloss.confidence) * (1 - LIST_CONFIDENCE);
    }
  }
}
