/** Turns merits into confidences, by seeing how often the ranking foretells a link that it was not shown. */
import { LINK_THRESHOLD } from "../../align/alignment.js";
import { Random } from "../../core/random.js";
import type { Glossary } from "../evidence/glossary.js";
import type { Occurrences } from "../evidence/occurrences.js";
import type { Ranker } from "./ranking.js";

/** A straight line between the log odds of a merit and of its confidence (Platt 1999). */
export interface Calibration {
  slope: number;
  offset: number;
}

export interface Trial {
  merit: number;
  right: boolean;
}

/** The aligner saw the hidden links. In a text of this many words, we allow for their agreeing at twice the true odds. */
const SHORT_TEXT = 4000;
const MOST_INFLATION = 4;
const HELD_OUT_WORDS = 3000;
const GLOSSES_TRIED = 3;
/** With few trials, as in a short text, the line stays near the identity. */
const PRIOR_TRIALS = 5;
const NEWTON_STEPS = 8;
/** Keeps the order of the glosses whatever the trials say. */
const LEAST_SLOPE = 0.2;

function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** `bonus` is added to the log odds. */
export function confidenceOf(merit: number, { slope, offset }: Calibration, bonus = 0): number {
  return 1 / (1 + Math.exp(-offset - bonus - slope * logOdds(merit)));
}

/** Logistic regression by Newton's method. */
export function fitCalibration(trials: readonly Trial[]): Calibration {
  let [slope, offset] = [1, 0];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let [bySlope, byOffset] = [PRIOR_TRIALS * (1 - slope), -PRIOR_TRIALS * offset];
    let [xx, x1, ones] = [PRIOR_TRIALS, 0, PRIOR_TRIALS];
    for (const { merit, right } of trials) {
      const x = logOdds(merit);
      const chance = 1 / (1 + Math.exp(-offset - slope * x));
      const variance = chance * (1 - chance);
      bySlope += (Number(right) - chance) * x;
      byOffset += Number(right) - chance;
      xx += variance * x * x;
      x1 += variance * x;
      ones += variance;
    }
    const determinant = xx * ones - x1 * x1;
    slope = Math.max(LEAST_SLOPE, slope + (ones * bySlope - x1 * byOffset) / determinant);
    offset += (xx * byOffset - x1 * bySlope) / determinant;
  }
  return { slope, offset };
}

/** For a sample of words: hides one linked occurrence, ranks glosses from the rest, and asks which it is linked to. */
function heldOutTrials(glossary: Glossary, ranker: Ranker, { starts, places }: Occurrences, seed: number): Trial[] {
  const random = new Random(seed);
  const { tokenLinks, lemmas } = glossary;
  const trials: Trial[] = [];
  const stride = Math.max(1, starts.length / HELD_OUT_WORDS);
  for (let next = 0; next < starts.length - 1; next += stride) {
    const word = Math.floor(next);
    if (starts[word] === starts[word + 1]) continue;
    const token = places[starts[word] + random.below(starts[word + 1] - starts[word])];
    const posteriors = new Map<number, number>();
    for (let cell = tokenLinks.starts[token]; cell < tokenLinks.starts[token + 1]; cell++) {
      const lemma = lemmas.lemmaOf[tokenLinks.columns[cell]];
      posteriors.set(lemma, (posteriors.get(lemma) ?? 0) + tokenLinks.values[cell]);
    }
    if (Math.max(...posteriors.values()) < LINK_THRESHOLD) continue;
    for (const { lemma, merit } of ranker.best(glossary.evidenceFor([word], token), GLOSSES_TRIED)) {
      trials.push({ merit, right: (posteriors.get(lemma) ?? 0) >= LINK_THRESHOLD });
    }
  }
  return trials;
}

/** What a short text takes off the log odds of a confidence. */
export function shortTextDoubt({ places }: Occurrences): number {
  return Math.log(1 + Math.min(MOST_INFLATION, SHORT_TEXT / places.length));
}

export function calibrate(glossary: Glossary, ranker: Ranker, occurrences: Occurrences, seed: number): Calibration {
  const trials = heldOutTrials(glossary, ranker, occurrences, seed);
  const { slope, offset } = fitCalibration(trials);
  return { slope, offset: trials.length ? offset - shortTextDoubt(occurrences) : offset };
}
