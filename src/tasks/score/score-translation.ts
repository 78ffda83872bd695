import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { bleu, chrF, type TranslationScores } from "../../score/translation.js";
import { readInStep } from "../alignment/link-files.js";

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
  const [references, hypotheses] = readInStep(options.reference, file, options).map((lines) =>
    lines.map((line) => (options.lowercase ? line.toLowerCase() : line).normalize("NFC")),
  );
  if (!references.some((line) => line.trim())) {
    throw new ElakaError("there is no text in this file.", { file: options.reference });
  }
  return { chrF: chrF(hypotheses, references), bleu: bleu(hypotheses, references), lines: references.length };
}
