/** Finds the translations of vectors among the rows of another language's table in the same space. */
import { copyOf, type Matrix, normalizeRows, rowRange, selectRows } from "../compute/matrix.js";
import { type Neighbours, nearest, softMaximum } from "../compute/nearest.js";
import type { RunOptions } from "../core/run.js";
import type { Retrieval } from "./methods.js";

/** The neighbourhood of CSLS, as in Conneau et al. (2018). */
const CSLS_NEIGHBOURS = 10;
/** The inverse temperature of the inverted softmax. */
const SOFTMAX_SHARPNESS = 20;

/** How close each of `targets` is to `sources` at large. It can only grow as sources are added. */
type Hubness = (targets: Matrix, sources: Matrix, options: RunOptions) => Float32Array;

/** Half the mean cosine to the nearest sources: cos - r/2 ranks as CSLS does, which is 2 cos - r - a constant. */
export const halfNeighbourhood: Hubness = (targets, sources, options) => {
  const { k, scores } = nearest(targets, sources, CSLS_NEIGHBOURS, options);
  const halves = new Float32Array(targets.rows);
  for (let at = 0; at < scores.length; at++) halves[Math.floor(at / k)] += scores[at] / (2 * k);
  return halves;
};

/** The logarithm of the inverted softmax's denominator (Smith et al. 2017), on the scale of a cosine. */
const softmaxDenominator: Hubness = (targets, sources, options) =>
  softMaximum(targets, sources, SOFTMAX_SHARPNESS, options);

/** Hubness among this many sources is a quick lower bound of hubness among all. */
const BOUNDING_SOURCES = 1024;

/**
 * The exact best targets by cosine minus hubness, without the hubness of every target. It starts from lower bounds,
 * and makes those of the leading targets exact until only exact ones lead.
 */
function nearestWithoutHubs(
  queries: Matrix,
  sources: Matrix,
  targets: Matrix,
  k: number,
  hubness: Hubness,
  options: RunOptions,
): Neighbours {
  const isQuicker = sources.rows > 4 * BOUNDING_SOURCES && queries.rows * k < targets.rows;
  const bias = hubness(targets, isQuicker ? rowRange(sources, 0, BOUNDING_SOURCES) : sources, options).map(
    (value) => -value,
  );
  const isExact = new Uint8Array(targets.rows).fill(isQuicker ? 0 : 1);
  for (let wanted = 4 * k; isQuicker; wanted *= 2) {
    const found = nearest(queries, targets, wanted, { ...options, bias });
    if (found.indices.every((target, at) => at % found.k >= k || isExact[target])) break;
    const leading = [...new Set(found.indices)].filter((target) => !isExact[target]);
    const exact = hubness(selectRows(targets, leading), sources, options);
    for (const [index, target] of leading.entries()) [bias[target], isExact[target]] = [-exact[index], 1];
  }
  return nearest(queries, targets, k, { ...options, bias });
}

/**
 * The `k` best `targets` [t, dim] for each of `queries` [q, dim]. `sources` [s, dim] is the whole table of the queries'
 * language, which shows the targets that are near everything. `targets` must have rows of length 1.
 */
export function retrieve(
  queries: Matrix,
  sources: Matrix,
  targets: Matrix,
  k: number,
  retrieval: Retrieval,
  options: RunOptions = {},
): Neighbours {
  const unitQueries = normalizeRows(copyOf(queries));
  if (retrieval === "cosine") return nearest(unitQueries, targets, k, options);
  const hubness = retrieval === "csls" ? halfNeighbourhood : softmaxDenominator;
  return nearestWithoutHubs(unitQueries, normalizeRows(copyOf(sources)), targets, k, hubness, options);
}
