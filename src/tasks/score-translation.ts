import { ElakaError } from "../core/errors.js";
import { type ReadOptions, readLines } from "../core/read.js";
import { bleu, chrF, type TranslationScores } from "../score/translation.js";

export interface ScoreTranslationOptions extends ReadOptions {
  /** A file with the right translation of each line. */
  reference: string;
  /** Ignore letter case. */
  lowercase?: boolean;
}

/** chrF and BLEU of a file of translations, a line each. */
export function scoreTranslation(
  file: string,
  options: ScoreTranslationOptions,
): TranslationScores & { lines: number } {
  const [hypotheses, references] = [file, options.reference].map((path) =>
    readLines(path, options).map((line) => (options.lowercase ? line.toLowerCase() : line).normalize("NFC")),
  );
  if (hypotheses.length !== references.length) {
    const cause = `this has ${hypotheses.length} lines and ${options.reference} has ${references.length}.`;
    throw new ElakaError(`${cause} They are compared line by line, so they need the same number.`, { file });
  }
  if (!references.some((line) => line.trim()))
    throw new ElakaError("there is no text in this file.", { file: options.reference });
  return { chrF: chrF(hypotheses, references), bleu: bleu(hypotheses, references), lines: references.length };
}
