/** Glosses by way of a sister language's dictionary. */
import { RowBuilder, type SparseRows, Tally } from "../compute/sparse.js";
import type { Lexeme } from "../lexicon/model.js";
import { lowerCase } from "../text/letter-case.js";
import { WordNumbers } from "../text/word-numbers.js";
import { type Hint, LIST_CONFIDENCE } from "./hints.js";

/** How many glosses a word passes on or takes, and how likely each must be. */
const GLOSSES_PASSED = 3;
const LEAST_BELIEF = 0.03;

export interface SisterGlosses {
  /** All the sister's forms, commonest first. */
  words: string[];
  glosses: string[];
  /** [words, glosses] Rows sum to at most 1. */
  profiles: SparseRows;
}

/** The glosses in `language` that rest on a link, a list or a person. The sister's own guesses are not passed on. */
export function sisterGlosses(entries: readonly Lexeme[], language: string): SisterGlosses {
  const forms = entries.flatMap((entry) => entry.forms).sort((a, b) => b.count - a.count);
  const vocabulary = new WordNumbers();
  const likely = forms.map(({ glosses }) =>
    glosses
      .filter((gloss) => gloss.language === language && (gloss.links > 0 || gloss.confidence >= LIST_CONFIDENCE))
      .map(({ text, confidence }) => ({ label: vocabulary.add(lowerCase(text)), confidence })),
  );
  const [profiles, tally] = [new RowBuilder(), new Tally(vocabulary.words.length)];
  for (const glosses of likely) {
    // Squared, so that a word's doubtful glosses fade beside its sure one.
    for (const { label, confidence } of glosses) tally.add(label, confidence ** 2);
    profiles.addLargest(tally, 2 * GLOSSES_PASSED, 1 / Math.max(1, tally.total));
  }
  return { words: forms.map(({ word }) => word), glosses: vocabulary.words, profiles: profiles.finish() };
}

/** `profiles` is [words, glosses], with the largest first in each row. */
export function sisterHints(
  words: readonly string[],
  { starts, columns, values }: SparseRows,
  glosses: readonly string[],
): Hint[] {
  const hints: Hint[] = [];
  for (const [id, word] of words.entries()) {
    for (let cell = starts[id]; cell < Math.min(starts[id + 1], starts[id] + GLOSSES_PASSED); cell++) {
      if (values[cell] >= LEAST_BELIEF) {
        hints.push({ word, gloss: glosses[columns[cell]], belief: values[cell], origin: "sister language" });
      }
    }
  }
  return hints;
}
