/** Analyses the text's words, and glosses them. An upgrade runs this too, on a project's stored verses and links. */
import type { RunOptions } from "../../../core/run.js";
import { learnLexemes } from "../../../glossing/learn.js";
import type { Learned } from "../../../lexicon/learned.js";
import type { Models } from "../../../store/new-words.js";
import type { Knowledge } from "./recall.js";
import type { Tagged } from "./tag.js";

export function learn(
  { own, references, languages }: Tagged,
  { hints }: Pick<Knowledge, "hints" | "teaching">,
  options: RunOptions,
): { learned: Learned; models: Models } {
  const sources = languages.map((language, place) => ({
    language,
    hints: hints[place],
    references: references.filter((reference) => reference.language === language),
  }));
  const { learned, guessModel } = learnLexemes(own, sources, options);
  return { learned, models: { guessing: guessModel } };
}
