/** Carries one language's vectors into another's space, with a word list as the guide. */
import { type Matrix, multiply, normalizeRows } from "../../compute/matrix.js";
import { type RunOptions, report } from "../../core/run.js";
import type { MappingMethod } from "../methods.js";
import { WordVectors } from "../word-vectors.js";
import { anchoredLearner } from "./anchored.js";
import { doesBetter, type Learner } from "./held-out.js";
import { orthogonalMap, selfLearnedMap } from "./orthogonal.js";
import { ridgeMap } from "./ridge.js";
import type { Seed } from "./seeds.js";

export interface MappingOptions extends RunOptions {
  /** Default: `anchored`. */
  method?: MappingMethod;
  /** The penalty of `ridge`. Default: chosen by cross-validation. */
  lambda?: number;
}

function linearMap(seeds: readonly Seed[], source: Matrix, target: Matrix, options: MappingOptions): Matrix {
  if (options.method === "orthogonal") return orthogonalMap(seeds, source, target, options);
  if (options.method === "self-learning") return selfLearnedMap(seeds, source, target, options);
  const { map, lambda } = ridgeMap(seeds, source, target, options);
  if (options.lambda === undefined) options.onNotice?.(`Cross-validation chose lambda = ${lambda.toPrecision(3)}.`);
  return map;
}

/**
 * Spelling and frequency are what make the anchored map good for vectors from a small text. Where they say nothing
 * they mislead it, and then a plain rotation does better on listed words that neither has learned from.
 */
function anchoredOrRotated(seeds: readonly Seed[], source: WordVectors, target: Matrix, options: RunOptions): Matrix {
  const anchored = anchoredLearner(source, target, options);
  const rotated: Learner = (known, { matrix }) =>
    multiply(matrix, orthogonalMap(known, source.matrix, target, options), options);
  if (!doesBetter(rotated, anchored, { seeds, source, target }, options)) return anchored(seeds, source);
  options.onNotice?.("The orthogonal map did better on listed words that were held out, so it is used.");
  return rotated(seeds, source);
}

/** The words of `source` in the space of `target`. To save memory it rescales the rows of both in place. */
export function mapVectors(
  source: WordVectors,
  target: WordVectors,
  seeds: readonly Seed[],
  options: MappingOptions = {},
): WordVectors {
  report(options, "Mapping", 0);
  const [from, to] = [source.matrix, target.matrix].map(normalizeRows);
  const { method = "anchored" } = options;
  const matrix =
    method === "anchored"
      ? anchoredOrRotated(seeds, source, to, options)
      : multiply(from, linearMap(seeds, from, to, options), options);
  return new WordVectors({ words: source.words, matrix }, source.forms);
}
