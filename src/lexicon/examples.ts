/** Chooses the verses that show an entry best: short ones in which it is surely linked to its best glosses. */
import type { Glossary } from "./glossary.js";
import type { RankedGloss } from "./glosses.js";
import type { Study } from "./study.js";

const EXAMPLES = 3;
/** What each word of a verse costs, where a sure link to a sure gloss is worth 1. */
const WORD_COST = 0.02;
/** A shorter verse shows no more. */
const SHORT_VERSE = 6;
/** A common word has good examples among this many of its occurrences. */
const MOST_TRIED = 60;

export function chooseExamples(
  { occurrences, text, lines }: Study,
  { tokenLinks, lemmas }: Glossary,
  forms: readonly number[],
  glosses: readonly RankedGloss[],
): number[] {
  const { starts, places, lineAt } = occurrences;
  const tried: { line: number; worth: number }[] = [];
  for (const form of forms) {
    const stride = Math.ceil((starts[form + 1] - starts[form]) / MOST_TRIED);
    for (let index = starts[form]; index < starts[form + 1]; index += stride) {
      const token = places[index];
      const line = lineAt[token];
      let shown = 0;
      for (let cell = tokenLinks.starts[token]; cell < tokenLinks.starts[token + 1]; cell++) {
        const gloss = glosses.find(({ lemma }) => lemma === lemmas.lemmaOf[tokenLinks.columns[cell]]);
        shown = Math.max(shown, tokenLinks.values[cell] * (gloss?.confidence ?? 0));
      }
      tried.push({ line, worth: shown - WORD_COST * Math.max(SHORT_VERSE, text.starts[line + 1] - text.starts[line]) });
    }
  }
  const chosen: number[] = [];
  for (const { line } of tried.sort((a, b) => b.worth - a.worth)) {
    if (chosen.every((other) => lines[other] !== lines[line]) && chosen.push(line) === EXAMPLES) break;
  }
  return chosen;
}
