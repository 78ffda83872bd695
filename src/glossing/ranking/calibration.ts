/** Turns merits into confidences, by seeing how often the ranking foretells a link that it was not shown. */
import { LINK_THRESHOLD } from "../../align/alignment.js";
import { Random } from "../../core/random.js";
import { type Study, tokensOf } from "../study.js";
import type { Subject } from "./evidence.js";
import type { Pooled } from "./pooled.js";
import type { RankedLemma } from "./ranker.js";

/** A straight line between the log odds of a merit and of its confidence (Platt 1999). */
export interface Calibration {
  slope: number;
  offset: number;
}

export interface Trial {
  merit: number;
  right: boolean;
}

/** The aligner saw the hidden links, so they agree too often: at twice the true odds in a text of this many words. */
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
function heldOutTrials(
  { study, tokenLinks }: Pooled,
  rank: (subject: Subject) => RankedLemma[],
  seed: number,
): Trial[] {
  const random = new Random(seed);
  const { starts, columns, values } = tokenLinks;
  const trials: Trial[] = [];
  const stride = Math.max(1, study.words.length / HELD_OUT_WORDS);
  for (let next = 0; next < study.words.length; next += stride) {
    const word = Math.floor(next);
    const tokens = tokensOf(study, word);
    if (!tokens.length) continue;
    const hidden = tokens[random.below(tokens.length)];
    const posteriors = new Map<number, number>();
    for (let cell = starts[hidden]; cell < starts[hidden + 1]; cell++) {
      posteriors.set(columns[cell], (posteriors.get(columns[cell]) ?? 0) + values[cell]);
    }
    if (Math.max(...posteriors.values()) < LINK_THRESHOLD) continue;
    const ranked = rank({ words: [word], tokens: tokens.filter((token) => token !== hidden) });
    for (const { lemma, merit } of ranked.slice(0, GLOSSES_TRIED)) {
      trials.push({ merit, right: (posteriors.get(lemma) ?? 0) >= LINK_THRESHOLD });
    }
  }
  return trials;
}

/** What a short text takes off the log odds of a confidence. */
export function shortTextDoubt({ text }: Study): number {
  return Math.log(1 + Math.min(MOST_INFLATION, SHORT_TEXT / text.tokens.length));
}

export function calibrate(pooled: Pooled, rank: (subject: Subject) => RankedLemma[], seed: number): Calibration {
  const trials = heldOutTrials(pooled, rank, seed);
  const { slope, offset } = fitCalibration(trials);
  return { slope, offset: trials.length ? offset - shortTextDoubt(pooled.study) : offset };
}
