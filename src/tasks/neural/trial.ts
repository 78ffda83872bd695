/** Tries a tuned model on the verses that it was not trained on, to see whether it improves the default translator. */
import { counted } from "../../core/wording.js";
import { classOfLine } from "../../neural/translator/corpus.js";
import { languageOf } from "../../neural/translator/source-lines.js";
import type { DecodingOptions } from "../../neural/translator/translate-lines.js";
import type { Translator } from "../../neural/translator/translator.js";
import { chrF } from "../../score/translation.js";
import { hasPhrases } from "../dictionary/languages.js";
import { phraseTranslatorWithout } from "../dictionary/translating/phrase-based.js";
import { combine } from "./combine.js";
import { type Bitext, heldOutClassOf, keepingLines, pairsOf, projectedVectors } from "./project-language.js";

export interface Trial {
  verses: number;
  /** In lower case, from 0 to 100. */
  chrF: { phraseBased: number; neural: number; combined: number };
  /** Whether the two together did better than the phrase-based translator alone, and by more than chance would. */
  isHelpful: boolean;
}

/** Whether the mean of `gains` is more than its standard error above zero. */
export function isClearGain(gains: readonly number[]): boolean {
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
  const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / (gains.length - 1);
  return mean > Math.sqrt(variance / gains.length);
}

/** Neither translator, nor the words' vectors, has seen the verses. Nothing if the project has no phrase-based translator. */
export async function tryModel(
  bitext: Bitext,
  translator: Translator,
  options: DecodingOptions,
): Promise<Trial | undefined> {
  if (!hasPhrases(bitext.project)) return undefined;
  const pairs = pairsOf(bitext);
  const heldOutClass = heldOutClassOf(pairs, translator);
  const isHeldOut = (line: number): boolean => Boolean(pairs[line][1]) && classOfLine(pairs[line][1]) === heldOutClass;
  const heldOut = pairs.filter((_, line) => isHeldOut(line));
  const phrases = phraseTranslatorWithout(bitext.project, "translate", isHeldOut, options);
  const others = keepingLines(bitext, (line) => !isHeldOut(line));
  const language = languageOf(projectedVectors(others, options));
  const made = await combine(
    phrases,
    translator,
    language,
    heldOut.map(([text]) => text),
    { ...options, beam: undefined },
  );
  const [references, phraseBased, neural, combined] = [
    heldOut.map(([, translation]) => translation),
    made.map((one) => one.phraseBased.text),
    made.map((one) => one.neural),
    made.map((one) => one.combined.text),
  ].map((lines) => lines.map((line) => line.toLowerCase()));
  const gains = references.map((one, line) => chrF([combined[line]], [one]) - chrF([phraseBased[line]], [one]));
  const scores = {
    phraseBased: chrF(phraseBased, references),
    neural: chrF(neural, references),
    combined: chrF(combined, references),
  };
  return {
    verses: heldOut.length,
    chrF: scores,
    isHelpful: scores.combined > scores.phraseBased && isClearGain(gains),
  };
}

export function describeTrial(trial: Trial | undefined): string {
  if (!trial)
    return "The project has too few verses for the phrase-based translator, so `translate` uses the model alone.";
  const [alone, neural, both] = [trial.chrF.phraseBased, trial.chrF.neural, trial.chrF.combined].map((score) =>
    score.toFixed(1),
  );
  const scores = `chrF on ${counted(trial.verses, "held-out verse")}: phrase-based ${alone}, neural ${neural}, together ${both}.`;
  return trial.isHelpful
    ? `${scores} So \`translate\` uses both.`
    : `${scores} That is no clear gain, so \`translate\` leaves the neural model out.`;
}
