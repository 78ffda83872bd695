/** `elaka score translation`: a file of translations against one or more references. */
import { checkStrings } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { type RunOptions, seedOf } from "../../core/run.js";
import { type ComparedScores, translationScores } from "../../score/translation.js";
import { readInStep } from "../alignment/link-files.js";

export interface ScoreTranslationOptions extends ReadOptions, Pick<RunOptions, "seed"> {
  /** A file with a right translation of each line, or several such files. */
  reference: string | readonly string[];
  /** Another system's translations of the same lines, to test the difference from. */
  baseline?: string;
  /** Ignore letter case. */
  lowercase?: boolean;
}

/** chrF, chrF++ and BLEU of a file of translations, a line each. */
export function scoreTranslation(file: string, options: ScoreTranslationOptions): ComparedScores & { lines: number } {
  const files = typeof options.reference === "string" ? [options.reference] : options.reference;
  checkStrings("reference", files);
  if (!files.length) throw new ElakaError("reference must name at least one file.");
  const all = readInStep([...files, file, ...(options.baseline ? [options.baseline] : [])], options).map((lines) =>
    lines.map((line) => (options.lowercase ? line.toLowerCase() : line).normalize("NFC")),
  );
  const [references, [hypotheses, baseline]] = [all.slice(0, files.length), all.slice(files.length)];
  const empty = references.findIndex((lines) => !lines.some((line) => line.trim()));
  if (empty >= 0) throw new ElakaError("there is no text in this file.", { file: files[empty] });
  return { ...translationScores(hypotheses, references, seedOf(options), baseline), lines: hypotheses.length };
}
