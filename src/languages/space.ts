/** The space in which languages are compared. */
import { Matrix as DenseMatrix, SingularValueDecomposition } from "ml-matrix";
import { dot, type Matrix, matrixOf, normalizeRows, rowOf } from "../compute/matrix.js";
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

export interface Relative {
  name: string;
  /** The cosine of the two vectors. */
  similarity: number;
}

/** [languages, vectorWidth] The vectors as the model reads them. */
export function learnedVectors({ description, tensors }: LanguageModel): Matrix {
  return { rows: description.names.length, columns: description.size.vectorWidth, data: tensors[VECTORS].values };
}

function sharesOfVariance(singularValues: readonly number[], power: number): number[] {
  const variances = singularValues.map((value) => value ** (2 * power));
  const total = variances.reduce((sum, variance) => sum + variance, Number.MIN_VALUE);
  return variances.map((variance) => variance / total);
}

/** Each language's direction from the centre, of length 1, along principal axes in falling order of weight. */
export function comparableVectors({ rows, columns, data }: Matrix): Matrix {
  const learned = DenseMatrix.from1DArray(rows, columns, data);
  const emphasized = rows >= LEAST_FOR_EMPHASIS;
  const directions = normalizeRows(matrixOf((emphasized ? learned.center("column") : learned).to2DArray()));
  const { leftSingularVectors, diagonal } = new SingularValueDecomposition(
    DenseMatrix.from1DArray(rows, columns, directions.data),
    { autoTranspose: true },
  );
  const [plain, shared] = [1, emphasized ? EMPHASIS : 1].map((power) => sharesOfVariance(diagonal, power));
  const weights = plain.map((share, axis) => Math.sqrt(PLAIN_SHARE * share + (1 - PLAIN_SHARE) * shared[axis]));
  return normalizeRows(matrixOf(leftSingularVectors.mulRowVector(weights).to2DArray()));
}

/** Every other language, closest first. `vectors` come from `comparableVectors`. */
export function relativesOf(language: number, names: readonly string[], vectors: Matrix): Relative[] {
  return names
    .map((name, other) => ({ name, similarity: dot(rowOf(vectors, language), rowOf(vectors, other)) }))
    .filter((_, other) => other !== language)
    .sort((a, b) => b.similarity - a.similarity);
}
