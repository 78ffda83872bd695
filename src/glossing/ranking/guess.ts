/** Glosses for words that are not in the text, from the forms that share a stem with them and from like spellings. */

import type { ScoredGloss } from "../../lexicon/learned.js";
import { LEAST_CONFIDENCE, type Parse, uncut } from "../../lexicon/model.js";
import { Lender, type Loan } from "../../morphology/lender.js";
import type { Paradigms } from "../../morphology/paradigms.js";
import type { RelativesModel } from "../../morphology/relatives.js";
import { Segmenter } from "../../morphology/segmenter.js";
import type { Associations } from "../evidence/associations.js";
import { Evidence } from "../evidence/evidence.js";
import type { LemmaFacts } from "../evidence/lemmas.js";
import { parseOf } from "../parse.js";
import { type Calibration, confidenceOf } from "./calibration.js";
import { GLOSSES_KEPT, Ranker } from "./ranking.js";

/** All that guessing takes. Plain data. */
export interface GuessModel extends Omit<Paradigms, "root"> {
  languages: {
    language: string;
    relatives: RelativesModel;
    lemmas: LemmaFacts;
    associations: Associations;
    calibration: Calibration;
  }[];
}

/** A relative that lends less than this is not worth naming, nor cutting the word for. */
const LEAST_LOAN = 0.05;

/** What a gloss that is spelled like the word counts for, as if a relative had lent it. */
const SPELLING_LOAN = 0.01;

/** Fills `evidence` for a word that is not in the text. */
export function describeUnseen(word: string, { labels }: Loan, { describer }: Ranker, evidence: Evidence): void {
  evidence.reset(word, false, 0);
  for (const { label, weight } of labels) evidence.borrowed.add(label, weight);
  for (const lemma of describer.spelledLike(word)) evidence.borrowed.add(lemma, SPELLING_LOAN);
}

export class Guesser {
  private readonly segmenter: Segmenter;
  private readonly tools: { lender: Lender; ranker: Ranker; evidence: Evidence }[];

  constructor(private readonly model: GuessModel) {
    this.segmenter = new Segmenter(model);
    this.tools = model.languages.map(({ relatives, lemmas, associations }) => ({
      lender: new Lender(relatives),
      ranker: new Ranker(lemmas, associations),
      evidence: new Evidence(lemmas.texts.length),
    }));
  }

  guess(word: string): { parse: Parse; glosses: ScoredGloss[]; relative?: string } {
    const loans = this.tools.map(({ lender }) => lender.lend(word));
    const glosses = loans.flatMap((loan, language) => this.glossesFrom(word, loan, language));
    const { labels, relative } = loans[0];
    if (!relative || labels[0].weight < LEAST_LOAN) {
      return { parse: uncut(word), glosses };
    }
    // The relative's own stem may be shorter than the piece that the two share.
    const shift = relative.start - relative.startInRelative;
    const start = Math.max(0, relative.start, this.model.stemStart[relative.word] + shift);
    const end = Math.min(word.length, relative.end, this.model.stemEnd[relative.word] + shift);
    const parts = start < end ? this.segmenter.cut(word, start, end) : this.segmenter.cut(word, 0, word.length);
    return { parse: parseOf(parts), glosses, relative: this.model.languages[0].relatives.words[relative.word] };
  }

  private glossesFrom(word: string, loan: Loan, index: number): ScoredGloss[] {
    const { ranker, evidence } = this.tools[index];
    const { language, lemmas, calibration } = this.model.languages[index];
    describeUnseen(word, loan, ranker, evidence);
    return ranker
      .best(evidence, GLOSSES_KEPT)
      .map(({ lemma, merit }) => ({
        text: lemmas.texts[lemma],
        language,
        confidence: confidenceOf(merit, calibration),
      }))
      .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
  }
}
