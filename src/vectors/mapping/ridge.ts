/** Least squares with a penalty on the size of the map: equation 1 of Nakashole (2018). */
import { copyOf, dot, type Matrix, multiply, rowOf, scaleRows, selectRows, transpose } from "../../compute/matrix.js";
import type { RunOptions } from "../../core/run.js";
import { crossProduct, eigenOf, meanDiagonal } from "./linear-algebra.js";
import { meanTargets, type Seed } from "./seeds.js";

/** The penalties that are tried, as multiples of the mean eigenvalue of XᵀX. */
const PENALTIES = [1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1, 3, 10];

/** The squared error of predicting each row from a fit to all the others, which ridge regression gives in closed form. */
function leaveOneOutError(rotated: Matrix, shrinkage: number[], fitted: Matrix, wanted: Matrix): number {
  let total = 0;
  for (let row = 0; row < wanted.rows; row++) {
    const leverage = rowOf(rotated, row).reduce((sum, value, axis) => sum + value * value * shrinkage[axis], 0);
    const [fit, truth] = [rowOf(fitted, row), rowOf(wanted, row)];
    total += (dot(fit, fit) - 2 * dot(fit, truth) + dot(truth, truth)) / (1 - leverage) ** 2;
  }
  return total;
}

/**
 * The W [s, t] that minimises |XW − Y|² + λ|W|² over the seeds' pairs. Unless given, λ is the one that best predicts
 * each source word from the others. A word's pairs enter as their mean with their joint weight, which gives the
 * same W and lets them be left out together.
 */
export function ridgeMap(
  seeds: readonly Seed[],
  source: Matrix,
  target: Matrix,
  options: RunOptions & { lambda?: number },
): { map: Matrix; lambda: number } {
  const weights = seeds.map(({ targets }) => Math.sqrt(targets.length));
  const x = scaleRows(
    selectRows(
      source,
      seeds.map((seed) => seed.source),
    ),
    weights,
  );
  const y = scaleRows(meanTargets(seeds, target), weights);
  const gram = crossProduct(x, x, options);
  const { values, vectors } = eigenOf(gram);
  const rotated = multiply(x, vectors, options);
  const correlations = multiply(transpose(rotated), y, options);
  const lambdas =
    options.lambda === undefined ? PENALTIES.map((penalty) => penalty * meanDiagonal(gram)) : [options.lambda];
  const fits = lambdas.map((lambda) => {
    const shrinkage = values.map((value) => 1 / (Math.max(0, value) + lambda));
    const coefficients = scaleRows(copyOf(correlations), shrinkage);
    return {
      lambda,
      coefficients,
      error: leaveOneOutError(rotated, shrinkage, multiply(rotated, coefficients, options), y),
    };
  });
  const best = fits.reduce((leader, fit) => (fit.error < leader.error ? fit : leader));
  return { map: multiply(vectors, best.coefficients, options), lambda: best.lambda };
}
