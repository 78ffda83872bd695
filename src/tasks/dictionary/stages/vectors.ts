/** Projects the vectors of a reference's language onto the words of a build. */
import { ElakaError } from "../../../core/errors.js";
import type { RunOptions } from "../../../core/run.js";
import type { Lexeme } from "../../../lexicon/model.js";
import type { Build } from "../../../store/write-results.js";
import { coverageOf, USUAL_COVERAGE } from "../../../vectors/coverage.js";
import { projectVectors } from "../../../vectors/projection/project.js";
import type { WordVectors } from "../../../vectors/word-vectors.js";
import type { Aligned } from "./align.js";
import { relatedEntries } from "./related.js";

/** `vectors` were read from `file`. */
export function projectOnto(
  { own, references }: Aligned,
  lexemes: readonly Lexeme[],
  vectors: WordVectors,
  file: string,
  options: RunOptions,
): Build["vectors"] {
  const sources = references
    .map(({ text: translation, alignment }) => ({ text: own.text, translation, alignment, vectors }))
    .filter(({ translation }) => coverageOf(vectors, translation) >= USUAL_COVERAGE);
  if (!sources.length) {
    throw new ElakaError("these vectors lack most words of the references. Give vectors of a reference's language.", {
      file,
    });
  }
  const projected = projectVectors(own.text, sources, { ...options, tokenizer: own.tokenizer.rules });
  const { words, matrix, forms } = projected;
  return { table: { words, matrix, forms }, related: relatedEntries(lexemes, projected, options) };
}
