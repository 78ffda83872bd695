/**
 * The default map, made for vectors from a small text. It adds three things to a linear map:
 * whitening of both sides, a lean toward common target words, and the glosses of listed words with the same stem.
 */
import {
  addScaled,
  type Matrix,
  meanRow,
  multiply,
  normalizeRows,
  rowOf,
  rowRange,
  scaleRows,
  selectRows,
  shiftRows,
  transpose,
} from "../../compute/matrix.js";
import type { RunOptions } from "../../core/run.js";
import { SimilarForms } from "../similar-forms.js";
import type { VectorTable } from "../table.js";
import type { Learner } from "./held-out.js";
import { crossProduct, meanDiagonal, solveShifted } from "./linear-algebra.js";
import { meanTargets, pairRows } from "./seeds.js";

/** The words whose mean is taken as the centre of the source space. The rare ones would pull it toward themselves. */
const CENTRE_WORDS = 10_000;
/** A word with n glosses weighs n to this power, so that long entries do not drown short ones. */
const ENTRY_WEIGHT_POWER = 0.3;
/** The frequency direction is fitted to this many target words, taken evenly. */
const FREQUENCY_SAMPLE = 10_000;
/** Ranks start here, as the commonest words are hardly likelier answers than the next hundred. */
const FIRST_RANK = 100;
/** The cosine that a target word gains for being e times as common. */
const FREQUENCY_LEAN = 0.02;
const RELATIVES = 8;
const RELATIVE_SHARPNESS = 3;
const RELATIVE_WEIGHT = 1.5;
const LEAST_SIMILARITY = 0.15;
/** Listed relatives are sought for this many of the commonest words. */
const MOST_ANCHORED_WORDS = 100_000;

/**
 * (XᵀX + λI)⁻¹ XᵀY (YᵀY + μI)⁻¹: regularised canonical correlation, with each direction weighted by how well the
 * two sides agree on it (compare Artetxe et al. 2018). λ and μ are the mean eigenvalues.
 */
function whitenedMap(x: Matrix, y: Matrix, options: RunOptions): Matrix {
  const whitened = (side: Matrix, right: Matrix): Matrix => {
    const gram = crossProduct(side, side, options);
    return solveShifted(gram, meanDiagonal(gram) || 1, right, options);
  };
  return whitened(x, transpose(whitened(y, crossProduct(y, x, options))));
}

/** The vector whose dot product with a row of `target` best predicts minus the logarithm of its rank. */
function frequencyDirection(target: Matrix, options: RunOptions): Float32Array {
  const step = Math.ceil(target.rows / FREQUENCY_SAMPLE);
  const ranks = Array.from({ length: Math.ceil(target.rows / step) }, (_, index) => index * step);
  const sample = selectRows(target, ranks);
  shiftRows(sample, meanRow(sample), -1);
  const commonness = {
    rows: ranks.length,
    columns: 1,
    data: Float32Array.from(ranks, (rank) => -Math.log(rank + FIRST_RANK)),
  };
  return solveShifted(crossProduct(sample, sample, options), 1, crossProduct(sample, commonness, options), options)
    .data;
}

/** Pulls each word toward the glosses of the listed words that are spelled like it, itself among them. */
function addRelatives(mapped: Matrix, words: readonly string[], listed: readonly string[], glosses: Matrix): void {
  const similar = new SimilarForms(listed);
  for (let row = 0; row < Math.min(words.length, MOST_ANCHORED_WORDS); row++) {
    for (const relative of similar.of(words[row], RELATIVES, LEAST_SIMILARITY)) {
      addScaled(
        rowOf(mapped, row),
        rowOf(glosses, relative.row),
        RELATIVE_WEIGHT * relative.similarity ** RELATIVE_SHARPNESS,
      );
    }
  }
}

/** Learns maps from `source` into the space of `target`. Rows come and go with length 1. */
export function anchoredLearner(source: VectorTable, target: Matrix, options: RunOptions): Learner {
  const around =
    (centre: Float32Array) =>
    (rows: Matrix): Matrix =>
      normalizeRows(shiftRows(rows, centre, -1));
  const centredSources = around(meanRow(rowRange(source.matrix, 0, CENTRE_WORDS)));
  const towardCommon = frequencyDirection(target, options);
  return (seeds, { words, matrix }) => {
    const [x, y] = pairRows(seeds, source.matrix, target);
    const centredTargets = around(meanRow(y));
    const weights = seeds.flatMap(({ targets }) =>
      targets.map(() => Math.sqrt(targets.length ** (ENTRY_WEIGHT_POWER - 1))),
    );
    const map = whitenedMap(scaleRows(centredSources(x), weights), scaleRows(centredTargets(y), weights), options);
    const mapped = normalizeRows(multiply(centredSources(matrix), map, options));
    const listed = seeds.map((seed) => source.words[seed.source]);
    addRelatives(mapped, words, listed, centredTargets(meanTargets(seeds, target)));
    return normalizeRows(shiftRows(mapped, towardCommon, FREQUENCY_LEAN));
  };
}
