/** Maps that keep every distance within the source space. All rows here have length 1. */
import { type Matrix, multiply, rowRange } from "../../compute/matrix.js";
import { nearest } from "../../compute/nearest.js";
import { type RunOptions, report } from "../../core/run.js";
import { halfNeighbourhood } from "../retrieval.js";
import { crossProduct, polarFactor } from "./linear-algebra.js";
import { pairRows, type Seed } from "./seeds.js";

/** The rotation [s, t] that best carries the seeds' source vectors onto their targets (Smith et al. 2017). */
export function orthogonalMap(seeds: readonly Seed[], source: Matrix, target: Matrix, options: RunOptions): Matrix {
  return polarFactor(crossProduct(...pairRows(seeds, source, target), options), options);
}

/** New pairs are sought among this many of the commonest words, whose vectors are the most reliable. */
const SELF_LEARNING_WORDS = 5000;
const MOST_ROUNDS = 10;
/** It stops once a round finds less than this share more pairs than the last. */
const LEAST_GROWTH = 0.01;

/** The pairs in which each word is the other's best by CSLS. */
function mutualNeighbours(source: Matrix, target: Matrix, options: RunOptions): Seed[] {
  const best = (from: Matrix, to: Matrix): Int32Array =>
    nearest(from, to, 1, { ...options, bias: halfNeighbourhood(to, from, options).map((value) => -value) }).indices;
  const [forward, backward] = [best(source, target), best(target, source)];
  return [...forward.keys()]
    .filter((row) => backward[forward[row]] === row)
    .map((row) => ({ source: row, targets: [forward[row]] }));
}

/** The orthogonal map, learned again and again from the seeds and the pairs that it finds (Artetxe et al. 2017). */
export function selfLearnedMap(seeds: readonly Seed[], source: Matrix, target: Matrix, options: RunOptions): Matrix {
  const [common, commonTargets] = [source, target].map((matrix) => rowRange(matrix, 0, SELF_LEARNING_WORDS));
  const quiet = { threads: options.threads, signal: options.signal };
  let map = orthogonalMap(seeds, source, target, quiet);
  for (let round = 0, earlier = 0; round < MOST_ROUNDS; round++) {
    report(options, "Refining the map", round / MOST_ROUNDS);
    const found = mutualNeighbours(multiply(common, map, quiet), commonTargets, quiet);
    map = orthogonalMap([...seeds, ...found], source, target, quiet);
    if (found.length < earlier * (1 + LEAST_GROWTH)) break;
    earlier = found.length;
  }
  return map;
}
