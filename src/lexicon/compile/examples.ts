/** Chooses the verses that show an entry best: short ones in which it is surely linked to its best glosses. */
import { lowerCase } from "../../text/letter-case.js";
import type { Glossary } from "../evidence/glossary.js";
import type { Study } from "../evidence/study.js";
import type { RankedGloss } from "../ranking/glosses.js";

const EXAMPLES = 3;
/** What each word of a verse costs, where a sure link to a sure gloss is worth 1. */
const WORD_COST = 0.02;
/** What a link to an inflection of the gloss is worth. */
const INFLECTION_WORTH = 0.7;
/** A shorter verse shows no more. */
const SHORT_VERSE = 6;
/** A common word has good examples among this many of its occurrences. */
const MOST_TRIED = 60;

export function chooseExamples(
  { occurrences, text, lines }: Study,
  { tokenLinks, lemmas, vocabulary }: Glossary,
  forms: readonly number[],
  glosses: readonly RankedGloss[],
): number[] {
  const { starts, places, lineAt } = occurrences;
  let chosen: { line: number; worth: number }[] = [];
  const surest = glosses.at(0)?.confidence ?? 0;
  for (const form of forms) {
    const stride = Math.ceil((starts[form + 1] - starts[form]) / MOST_TRIED);
    for (let index = starts[form]; index < starts[form + 1]; index += stride) {
      const token = places[index];
      const line = lineAt[token];
      const cost = WORD_COST * Math.max(SHORT_VERSE, text.starts[line + 1] - text.starts[line]);
      const toBeat = chosen.length < EXAMPLES ? -Infinity : chosen[EXAMPLES - 1].worth;
      if (surest - cost <= toBeat) continue;
      let shown = 0;
      for (let cell = tokenLinks.starts[token]; cell < tokenLinks.starts[token + 1]; cell++) {
        const label = tokenLinks.columns[cell];
        const gloss = glosses.find(({ lemma }) => lemma === lemmas.lemmaOf[label]);
        if (!gloss) continue;
        const worth = lowerCase(gloss.text) === vocabulary.words[label] ? 1 : INFLECTION_WORTH;
        shown = Math.max(shown, worth * tokenLinks.values[cell] * gloss.confidence);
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
