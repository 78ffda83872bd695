/** Writes out ranked glosses: which word stands for each lemma, how sure it is, and phrases and hints among them. */
import { Tally } from "../../compute/sparse.js";
import { type Gloss, LEAST_CONFIDENCE } from "../../lexicon/model.js";
import { writtenForm } from "../evidence/capitals.js";
import type { Glossary } from "../evidence/glossary.js";
import { LIST_CONFIDENCE } from "../evidence/hints.js";
import type { Study } from "../evidence/study.js";
import { type Calibration, calibrate, confidenceOf, shortTextDoubt } from "./calibration.js";
import { findPhrases, usualPhrase } from "./phrases.js";
import { GLOSSES_KEPT, type RankedLemma, Ranker } from "./ranking.js";

export interface RankedGloss extends Gloss {
  /** -1 for a phrase. */
  lemma: number;
}

/** Added to a word's count, so that a phrase seen only a few times is far from sure. */
const PHRASE_DOUBT = 1.5;
/** The plainest word of a lemma stands for it if it has this share of the links that another of its words has. */
const BASE_SHARE = 0.1;
/** A word with more letters beyond the plainest is likely derived, as "inheritance" is, so it yields only to a majority. */
const LONGEST_INFLECTION = 3;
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
  readonly ranker: Ranker;
  readonly calibration: Calibration;
  private readonly phrases: Map<number, string[][]>;
  /** The head links of the forms in hand, by label, and the label with most in each lemma. */
  private readonly heads: Tally;
  private readonly favourites: Int32Array;
  /** Their links in the text, by lemma. */
  private readonly observed: Tally;

  constructor(
    private readonly study: Study,
    readonly glossary: Glossary,
    seed: number,
  ) {
    this.ranker = new Ranker(glossary.lemmas, glossary.associations);
    this.calibration = calibrate(glossary, this.ranker, study.occurrences, seed);
    const reference = glossary.source.references.toSorted((a, b) => b.weight - a.weight).at(0);
    this.phrases = reference ? findPhrases(study.text, reference) : new Map();
    this.heads = new Tally(glossary.vocabulary.words.length);
    this.observed = new Tally(glossary.lemmas.texts.length);
    this.favourites = new Int32Array(glossary.lemmas.texts.length);
  }

  /** The best lemmas for one form, or for the forms of an entry with its headword first. */
  rank(forms: readonly number[]): RankedLemma[] {
    return this.ranker.best(this.glossary.evidenceFor(forms), GLOSSES_KEPT);
  }

  /** The glosses of `forms`, best first, from what `rank` made of them. */
  write(forms: readonly number[], ranked: readonly RankedLemma[]): RankedGloss[] {
    this.sumLinks(forms);
    const trust = this.trustIn(forms, ranked);
    const [doubt, bond] = [shortTextDoubt(this.study.occurrences), this.bondOf(forms)];
    const glosses: RankedGloss[] = [];
    for (const { lemma, merit } of ranked) {
      const links = this.observed.sums[lemma];
      const relief = doubt * (links / (links + CONVINCING_LINKS) - FORMULA_DOUBT * bond);
      const confidence = trust * confidenceOf(merit, this.calibration, relief);
      if (confidence >= LEAST_CONFIDENCE) glosses.push(this.gloss(this.textOf(lemma), confidence, links, lemma));
    }
    this.addPhrase(forms, glosses);
    if (this.glossary.hints.size) this.addHints(forms, glosses);
    return glosses.sort((a, b) => b.confidence - a.confidence);
  }

  private gloss(text: string, confidence: number, links: number, lemma: number): RankedGloss {
    return {
      text,
      language: this.glossary.source.language,
      confidence,
      status: "machine",
      links: Math.round(links),
      lemma,
    };
  }

  private countOf(forms: readonly number[]): number {
    return forms.reduce((sum, form) => sum + this.study.counts[form], 0);
  }

  private trustIn(forms: readonly number[], ranked: readonly RankedLemma[]): number {
    if (!this.glossary.source.references.length) return 1;
    const links = ranked.reduce((most, { lemma }) => Math.max(most, this.observed.sums[lemma]), 0);
    return Math.min(1, (links + FREE_LINKS) / (LEAST_LINKED_SHARE * this.countOf(forms)));
  }

  /** From 0 to 1: how far the occurrences of `forms` stand in a formula. */
  private bondOf(forms: readonly number[]): number {
    const { counts, bonds } = this.study;
    return forms.reduce((sum, form) => sum + counts[form] * bonds[form] ** 2, 0) / Math.max(1, this.countOf(forms));
  }

  private sumLinks(forms: readonly number[]): void {
    const { heads, favourites } = this;
    const { links, lemmas } = this.glossary;
    heads.clear();
    this.observed.clear();
    for (const form of forms) {
      for (let cell = links.starts[form]; cell < links.starts[form + 1]; cell++) {
        const label = links.columns[cell];
        const lemma = lemmas.lemmaOf[label];
        heads.add(label, links.heads[cell]);
        this.observed.add(lemma, links.observed[cell]);
        const rival = favourites[lemma];
        if (lemmas.lemmaOf[rival] !== lemma || heads.sums[label] > heads.sums[rival]) favourites[lemma] = label;
      }
    }
  }

  private textOf(lemma: number): string {
    const { lemmas, vocabulary } = this.glossary;
    const favourite = this.favourites[lemma];
    const links = lemmas.lemmaOf[favourite] === lemma ? this.heads.sums[favourite] : 0;
    const isDerived = links > 0 && vocabulary.words[favourite].length - lemmas.texts[lemma].length > LONGEST_INFLECTION;
    if (this.heads.sums[lemmas.bases[lemma]] >= (isDerived ? 1 : BASE_SHARE) * links) return lemmas.texts[lemma];
    return this.written(vocabulary.words[favourite]);
  }

  private written(word: string): string {
    return writtenForm(this.glossary.capitals, word);
  }

  private addPhrase(forms: readonly number[], glosses: RankedGloss[]): void {
    if (!forms.some((form) => this.phrases.has(form))) return;
    const { lemmas, vocabulary } = this.glossary;
    const count = this.countOf(forms);
    const uses = forms.flatMap((form) => this.phrases.get(form) ?? []);
    const phrase = usualPhrase(uses, count, (word) => lemmas.lemmaOf[vocabulary.add(word)]);
    if (!phrase) return;
    const text = phrase.words.map((word) => this.written(word)).join(" ");
    glosses.push(this.gloss(text, phrase.uses / (count + PHRASE_DOUBT), phrase.uses, -1));
  }

  /** A listed pair is a witness of its own, so it is wrong only if both the list and the text are. */
  private addHints(forms: readonly number[], glosses: RankedGloss[]): void {
    const { hints, lemmas, vocabulary } = this.glossary;
    for (const { gloss: text, origin } of forms.flatMap((form) => hints.get(form) ?? [])) {
      if (origin !== "word list") continue;
      const lemma = lemmas.lemmaOf[vocabulary.add(text)];
      let gloss = glosses.find((one) => one.lemma === lemma || one.text.toLowerCase() === text);
      if (!gloss) {
        gloss = this.gloss(text, 0, 0, lemma);
        glosses.push(gloss);
      }
      gloss.text = this.written(text);
      gloss.confidence = 1 - (1 - gloss.confidence) * (1 - LIST_CONFIDENCE);
    }
  }
}
