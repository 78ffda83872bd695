/** Glosses for words that are not in the text, from the forms that share a stem with them and from like spellings. */
import { withoutMobileMarks } from "../../grammar/kinship/mobile-marks.js";
import type { ScoredGloss } from "../../lexicon/learned.js";
import { LEAST_CONFIDENCE } from "../../lexicon/model.js";
import type { Associations } from "../ranking/associations.js";
import { GLOSSES_KEPT, Ranker } from "../ranking/ranker.js";
import { GUESS_FEATURES, GuessEvidence, type KnownWords } from "./evidence.js";
import WEIGHTS from "./guessing-weights.json" with { type: "json" };

/** All that guessing takes. Plain data. */
export interface GuessModel {
  mobileMarks: string;
  /** The known words with their marks, if any are mobile. */
  words?: string[];
  /** The working language first. */
  languages: { language: string; known: KnownWords; associations: Associations }[];
}

export interface GuessedGlosses {
  glosses: ScoredGloss[];
  /** The known form that best vouches for the first gloss. */
  relative?: string;
}

/** A relative is not worth naming for a less likely gloss. */
const LEAST_NAMED = 0.1;

export class Guesser {
  private readonly tools: { evidence: GuessEvidence; ranker: Ranker }[];

  constructor(private readonly model: GuessModel) {
    this.tools = model.languages.map(({ known, associations }) => ({
      evidence: new GuessEvidence(known, associations),
      ranker: new Ranker(WEIGHTS, GUESS_FEATURES, associations),
    }));
  }

  /** No link can be hidden to calibrate a guess, so its confidence is the network's own. */
  guess(word: string): GuessedGlosses {
    const { mobileMarks, words, languages } = this.model;
    const key = withoutMobileMarks(word, mobileMarks);
    const ranked = this.tools.map(({ evidence, ranker }) => ranker.best(evidence.take(key), GLOSSES_KEPT));
    const glosses = languages.flatMap(({ language, associations: { texts } }, index) =>
      ranked[index]
        .map(({ lemma, merit }) => ({ text: texts[lemma], language, confidence: Math.round(1000 * merit) / 1000 }))
        .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE),
    );
    const best = ranked[0].at(0);
    const relative = best && best.merit >= LEAST_NAMED ? this.tools[0].evidence.relativeFor(best.lemma) : undefined;
    return relative === undefined ? { glosses } : { glosses, relative: (words ?? languages[0].known.words)[relative] };
  }
}
