/** Glosses for words that are not in the text, from the forms that share a stem with them and from like spellings. */
import { withoutMobileMarks } from "../../grammar/kinship/mobile-marks.js";
import { type WordList, wordIn } from "../../grammar/kinship/spellings.js";
import type { ScoredGloss } from "../../lexicon/learned.js";
import { LEAST_CONFIDENCE } from "../../lexicon/model.js";
import type { Associations } from "../ranking/associations.js";
import { type Calibration, confidenceOf } from "../ranking/calibration.js";
import { GLOSSES_KEPT, type RankedLemma, Ranker } from "../ranking/ranker.js";
import { GUESS_FEATURES, GuessEvidence } from "./evidence.js";
import WEIGHTS from "./guessing-weights.json" with { type: "json" };
import type { KnownWords } from "./known-words.js";

/** All that guessing takes. Plain data. */
export interface GuessModel {
  mobileMarks: string;
  /** The known words with their marks, if any are mobile. */
  words?: WordList;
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

/** Fitted to how often a guess foretells the link of a hidden word that occurs once, in five New Testaments. */
const CALIBRATION: Calibration = { slope: 1.04, offset: 0.3 };

/** The best lemmas, each with the share of its twins too. A merit grows with the root of a share. */
function joinTwins(ranked: readonly RankedLemma[], { twins }: Associations): RankedLemma[] {
  const joined = new Map<number, RankedLemma>();
  for (const one of ranked) {
    const first = joined.get(twins[one.lemma]);
    if (first) first.merit = Math.hypot(first.merit, one.merit);
    else joined.set(twins[one.lemma], one);
  }
  return [...joined.values()].sort((a, b) => b.merit - a.merit).slice(0, GLOSSES_KEPT);
}

export class Guesser {
  private readonly tools: { evidence: GuessEvidence; ranker: Ranker }[];

  constructor(private readonly model: GuessModel) {
    this.tools = model.languages.map(({ known, associations }) => ({
      evidence: new GuessEvidence(known, associations),
      ranker: new Ranker(WEIGHTS, GUESS_FEATURES, associations),
    }));
  }

  /** `stems` are those that the grammar finds in the word, with their chances. */
  guess(word: string, stems: ReadonlyMap<string, number>): GuessedGlosses {
    const { mobileMarks, words, languages } = this.model;
    const key = withoutMobileMarks(word, mobileMarks);
    const ranked = this.tools.map(({ evidence, ranker }, index) =>
      joinTwins(ranker.best(evidence.take(key, stems), Infinity), languages[index].associations),
    );
    const glosses = languages.flatMap(({ language, associations: { texts, twins } }, index) =>
      ranked[index]
        .map(({ lemma, merit }) => {
          const confidence = Math.round(1000 * confidenceOf(merit, CALIBRATION)) / 1000;
          return { text: texts[twins[lemma]], language, confidence };
        })
        .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE),
    );
    const best = ranked[0].at(0);
    const relative = best && best.merit >= LEAST_NAMED ? this.tools[0].evidence.relativeFor(best.lemma) : undefined;
    return relative === undefined
      ? { glosses }
      : { glosses, relative: wordIn(words ?? languages[0].known.words, relative) };
  }
}
