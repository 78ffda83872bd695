/** The space in which languages are compared. */
import { Matrix as DenseMatrix, EigenvalueDecomposition } from "ml-matrix";
import { dot, type Matrix, matrixOf, normalizeRows, rowOf } from "../../compute/matrix.js";
import { type LanguageModel, VECTORS } from "./model.js";

/**
 * A learned vector is mostly its own language's quirks, which point in directions that no other shares. Raising the
 * singular values to this power favours the directions that many languages vary along, and those follow descent.
 */
const EMPHASIS = 5;
/** The quirks keep this share of the variance, since it is by them that the closest relatives are told from the rest. */
const PLAIN_SHARE = 0.4;
/** Fewer languages than this have no shared directions to speak of, and centring two would make them opposites. */
const LEAST_FOR_EMPHASIS = 8;
/** Less than this along an axis is rounding. */
const LEAST_VARIANCE = 1e-12;

export interface Relative {
  name: string;
  /** The cosine of the two vectors. */
  similarity: number;
}

/** [languages, vectorWidth] The vectors as the model reads them. */
export function learnedVectors({ description, tensors }: LanguageModel): Matrix {
  return { rows: description.names.length, columns: description.size.vectorWidth, data: tensors[VECTORS].values };
}

function sharesOf(variances: readonly number[], power: number): number[] {
  const raised = variances.map((variance) => variance ** power);
  const total = raised.reduce((sum, value) => sum + value);
  return raised.map((value) => value / total);
}

/** Each language's direction from the centre, of length 1, along principal axes in falling order of weight. */
export function comparableVectors({ rows, columns, data }: Matrix): Matrix {
  const learned = DenseMatrix.from1DArray(rows, columns, data);
  const emphasized = rows >= LEAST_FOR_EMPHASIS;
  const directions = normalizeRows(matrixOf((emphasized ? learned.center("column") : learned).to2DArray()));
  // The singular value decomposition of ml-matrix may never end on rows that are all alike, as after a very short training.
  const points = DenseMatrix.from1DArray(rows, columns, directions.data);
  const axes = new EigenvalueDecomposition(points.transpose().mmul(points), { assumeSymmetric: true });
  const variances = axes.realEigenvalues.toReversed().map((variance) => Math.max(variance, LEAST_VARIANCE));
  const [plain, shared] = [1, emphasized ? EMPHASIS : 1].map((power) => sharesOf(variances, power));
  const weights = variances.map((variance, axis) =>
    Math.sqrt((PLAIN_SHARE * plain[axis] + (1 - PLAIN_SHARE) * shared[axis]) / variance),
  );
  const placed = points.mmul(axes.eigenvectorMatrix.flipRows()).mulRowVector(weights);
  return normalizeRows(matrixOf(placed.to2DArray().map((row) => row.slice(0, rows))));
}

/** Every other language, closest first. `vectors` come from `comparableVectors`. */
export function relativesOf(language: number, names: readonly string[], vectors: Matrix): Relative[] {
  return names
    .map((name, other) => ({ name, similarity: dot(rowOf(vectors, language), rowOf(vectors, other)) }))
    .filter((_, other) => other !== language)
    .sort((a, b) => b.similarity - a.similarity);
}
