import { real, whole } from "../core/bounds.js";

/** The settings that eflomal has too. None needs tuning. */
export interface ModelSettings {
  /** 1 for IBM 1, 2 adds jumps, 3 (the default) adds fertility. */
  model?: number;
  /** The model that scores the lines. Default, and for 0: the one that aligns them. */
  scoreModel?: number;
  /** Multiplies the default numbers of passes. */
  length?: number;
  ibm1Iters?: number;
  hmmIters?: number;
  fertIters?: number;
  /** Gibbs chains for each line. Default: 1. */
  nSamplers?: number;
  /** The prior probability that a word translates no word. Default: 0.2. */
  nullPrior?: number;
}

/** Keep only this many letters from the start, or the end, of each word. 0 keeps all. */
export interface Truncation {
  sourcePrefix?: number;
  sourceSuffix?: number;
  targetPrefix?: number;
  targetSuffix?: number;
}

const [PASSES, LETTERS] = [whole(0, 10_000), whole(0)];

export const TRAINING_BOUNDS = {
  model: whole(1, 3),
  scoreModel: whole(0, 3),
  length: real(0.001, 1000),
  ibm1Iters: PASSES,
  hmmIters: PASSES,
  fertIters: PASSES,
  nSamplers: whole(1, 1000),
  nullPrior: real(0, 0.99),
  sourcePrefix: LETTERS,
  sourceSuffix: LETTERS,
  targetPrefix: LETTERS,
  targetSuffix: LETTERS,
};
