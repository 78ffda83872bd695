/** A source language's word vectors, checked against the translator and the text that they are to serve. */
import { type Matrix, meanRow, normalizeRows, selectRows, shiftRows } from "../../compute/matrix.js";
import { nearest } from "../../compute/nearest.js";
import { ElakaError } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import { hasLetter, type TargetVocabulary } from "../../neural/translator/vocabulary.js";
import { checkCoverage } from "../../vectors/coverage.js";
import { readVectors } from "../../vectors/files.js";
import type { Vocabulary } from "../../vectors/table.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import type { TextWithVectors } from "../vectors/project.js";

/** Published vectors run to millions of rows, of which these hold nearly every word that a text uses. */
export const MOST_VECTORS = 400_000;
/** The first rows are the commonest words, which have the surest vectors. */
const PROBED_ROWS = 200;
const CENTRE_ROWS = 2000;
/** By chance about a tenth of the words pass for near. */
const LEAST_NEAR = 0.25;
const WAY_INTO_SPACE = "Put them in the target's space with `elaka project` or `elaka map`.";

/** The first `count` rows as directions from the mean, which one kind of map keeps and another takes away. */
function centred(matrix: Matrix, count: number): Matrix {
  const firstRows = (most: number): Matrix =>
    normalizeRows(selectRows(matrix, [...Array(Math.min(most, matrix.rows)).keys()]));
  return normalizeRows(shiftRows(firstRows(count), meanRow(firstRows(CENTRE_ROWS)), -1));
}

/** Whether a fair share of the first words have a target word nearer than a random direction would. */
function sharesSpace(source: Matrix, target: Matrix, options: RunOptions): boolean {
  const byChance = Math.sqrt(1 - target.rows ** (-2 / (target.columns - 1)));
  const { scores } = nearest(centred(source, PROBED_ROWS), centred(target, target.rows), 1, options);
  return scores.filter((cosine) => cosine >= byChance).length >= LEAST_NEAR * scores.length;
}

/** Reads a source language's vectors, and refuses those that are not in the target's space. */
export async function readSourceVectors(
  file: string,
  target: TargetVocabulary,
  options: RunOptions,
): Promise<WordVectors> {
  const vectors = await readVectors(file, { ...options, limit: MOST_VECTORS });
  const dim = target.vectors.columns;
  if (vectors.dimension !== dim) {
    const cause = `these vectors have ${vectors.dimension} dimensions, and the target language's have ${dim}.`;
    throw new ElakaError(`${cause} ${WAY_INTO_SPACE}`, { file });
  }
  if (!sharesSpace(vectors.matrix, target.vectors, options)) {
    const cause = "these vectors lie no nearer to the target language's than random ones would.";
    throw new ElakaError(`${cause} ${WAY_INTO_SPACE}`, { file });
  }
  return vectors;
}

/** Checks that the vectors are of the text's language. Punctuation and numbers need none. */
export function checkLanguage(
  vectors: WordVectors,
  { words, counts }: Vocabulary,
  names: TextWithVectors,
  options: RunOptions,
): void {
  const ofWords = words.map((word, id) => (hasLetter(word) ? counts[id] : 0));
  checkCoverage(vectors, { words, counts: ofWords }, names, options);
}
