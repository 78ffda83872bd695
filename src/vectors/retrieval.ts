/** Finds the translations of vectors among the rows of another language's table in the same space. */

import { copyOf, type Matrix, matrixOf, meanRow, normalizeRows, selectRows } from "../compute/matrix.js";
import { type Neighbours, nearest, softMaximum } from "../compute/nearest.js";
import { placesByKey } from "../compute/sparse.js";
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

/** A target's hubness among this many sources is a quick lower bound of its hubness among all. */
const BOUNDING_SOURCES = 1024;
/** The bound is close if those sources lie near the target, so each of these many regions has its own. */
const REGIONS = 128;

function lowerBounds(targets: Matrix, sources: Matrix, hubness: Hubness, options: RunOptions): Float32Array {
  const count = Math.min(REGIONS, targets.rows);
  const pivots = selectRows(
    targets,
    Array.from({ length: count }, (_, region) => Math.floor((region * targets.rows) / count)),
  );
  const { starts, places } = placesByKey(nearest(targets, pivots, 1, options).indices, count);
  const regions = Array.from({ length: count }, (_, region) => places.subarray(starts[region], starts[region + 1]));
  const centres = matrixOf(regions.map((rows) => meanRow(selectRows(targets, rows))));
  const { k, indices } = nearest(centres, sources, BOUNDING_SOURCES, options);
  const bounds = new Float32Array(targets.rows);
  for (const [region, rows] of regions.entries()) {
    const near = selectRows(sources, indices.subarray(region * k, (region + 1) * k));
    for (const [index, bound] of hubness(selectRows(targets, rows), near, options).entries()) {
      bounds[rows[index]] = bound;
    }
  }
  return bounds;
}

/**
 * What to add to the targets' cosines for the exact best `k` of each query, without the hubness of every target.
 * It starts from lower bounds, and makes those of the leading targets exact until only exact ones lead.
 */
function sparingBias(
  queries: Matrix,
  sources: Matrix,
  targets: Matrix,
  k: number,
  hubness: Hubness,
  options: RunOptions,
): Float32Array {
  const bias = lowerBounds(targets, sources, hubness, options).map((bound) => -bound);
  const isExact = new Uint8Array(targets.rows);
  for (let open = queries, wanted = k; open.rows > 0; wanted = Math.ceil(1.25 * wanted)) {
    const found = nearest(open, targets, wanted, { ...options, bias });
    const leadersOf = (query: number): Int32Array => found.indices.subarray(query * found.k, (query + 1) * found.k);
    const unsettled = [...Array(open.rows).keys()].filter((query) =>
      leadersOf(query).some((target, rank) => rank < k && !isExact[target]),
    );
    const leading = [...new Set(unsettled.flatMap((query) => [...leadersOf(query)]))].filter((row) => !isExact[row]);
    const exact = hubness(selectRows(targets, leading), sources, options);
    for (const [index, target] of leading.entries()) [bias[target], isExact[target]] = [-exact[index], 1];
    open = selectRows(open, unsettled);
  }
  return bias;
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
  const unitSources = normalizeRows(copyOf(sources));
  const bias =
    sources.rows > 4 * BOUNDING_SOURCES && queries.rows * k < targets.rows
      ? sparingBias(unitQueries, unitSources, targets, k, hubness, options)
      : hubness(targets, unitSources, options).map((value) => -value);
  return nearest(unitQueries, targets, k, { ...options, bias });
}
