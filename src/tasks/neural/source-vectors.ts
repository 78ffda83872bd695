/** A source language's word vectors, checked against the translator and the text that they are to serve. */
import { normalizeRows, selectRows } from "../../compute/matrix.js";
import { nearest } from "../../compute/nearest.js";
import { ElakaError } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import { hasLetter, type TargetVocabulary } from "../../translate/vocabulary.js";
import { checkCoverage } from "../../vectors/coverage.js";
import { readVectors } from "../../vectors/files.js";
import type { Vocabulary } from "../../vectors/table.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import type { TextWithVectors } from "../vectors/project.js";

/** Published vectors run to millions of rows, of which these hold nearly every word that a text uses. */
export const MOST_VECTORS = 400_000;
/** The first rows are the commonest words, which have the surest vectors. */
const PROBED_ROWS = 200;
const WAY_INTO_SPACE = "Put them in the target's space with `elaka project` or `elaka map`.";

/** Whether most of the first words have a target word nearer than a random direction would. */
function sharesSpace({ words, matrix }: WordVectors, target: TargetVocabulary, options: RunOptions): boolean {
  const { rows, columns } = target.vectors;
  const byChance = Math.sqrt(1 - rows ** (-2 / (columns - 1)));
  const probed = normalizeRows(selectRows(matrix, [...words.slice(0, PROBED_ROWS).keys()]));
  const { scores } = nearest(probed, target.vectors, 1, options);
  return 2 * scores.filter((cosine) => cosine >= byChance).length >= scores.length;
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
  if (!sharesSpace(vectors, target, options)) {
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
