/** Chooses the passages that show a sense best: short ones in which it is surely linked to its best glosses. */
import { lineLength } from "../../text/indexed.js";
import type { Gloss } from "../model.js";
import { EXAMPLES } from "../regroup.js";
import type { AnalysisTokens, SpannedText } from "./analysis-tokens.js";
import type { LinkedLemmas } from "./linked-lemmas.js";

/** What each word of a passage costs, where a sure link to a sure gloss is worth 1. */
const WORD_COST = 0.02;
/** A shorter passage shows no more. */
const SHORT_PASSAGE = 6;
/** A common word has good examples among this many of its occurrences. */
const MOST_TRIED = 60;

export interface ExampleSource {
  side: SpannedText;
  occurrences: AnalysisTokens;
  links: LinkedLemmas;
}

/** The lines of the best passages that have any of `analyses`. No two have the same wording. */
export function chooseExamples(
  { side: { text, lines }, occurrences, links }: ExampleSource,
  analyses: readonly number[],
  glosses: readonly Gloss[],
): number[] {
  const sequences = glosses.map((gloss) => links.sequenceOf(gloss));
  const surest = Math.max(0, ...glosses.map(({ confidence }) => confidence));
  let chosen: { line: number; worth: number }[] = [];
  for (const analysis of analyses) {
    const tokens = occurrences.tokens[analysis];
    for (let index = 0; index < tokens.length; index += Math.ceil(tokens.length / MOST_TRIED)) {
      const line = occurrences.lineAt[tokens[index]];
      const cost = WORD_COST * Math.max(SHORT_PASSAGE, lineLength(text, line));
      const toBeat = chosen.length < EXAMPLES ? -Infinity : chosen[EXAMPLES - 1].worth;
      if (surest - cost <= toBeat) continue;
      let shown = 0;
      for (const [place, sequence] of sequences.entries()) {
        const strength = links.strength(tokens[index], occurrences.lengths[analysis], sequence);
        shown = Math.max(shown, strength * glosses[place].confidence);
      }
      if (shown - cost <= toBeat) continue;
      chosen = [...chosen, { line, worth: shown - cost }]
        .sort((a, b) => b.worth - a.worth)
        .filter((one, place, all) => all.findIndex((other) => lines[other.line] === lines[one.line]) === place)
        .slice(0, EXAMPLES);
    }
  }
  return chosen.map(({ line }) => line);
}
