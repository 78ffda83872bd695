/** What every reader of a project sees, whether the machine's results alone or with the user's decisions over them. */
import type { Tokenizer } from "../text/tokenizer.js";
import type { Entry, EntrySummary, Guess } from "./entry.js";
import type { ProjectSettings } from "./settings.js";

/** Words are given as `tokenizer` normalises them. */
export interface Dictionary {
  readonly settings: ProjectSettings;
  readonly tokenizer: Tokenizer;
  /** The entry that has this form. */
  entry(word: string): Entry | undefined;
  /** Stem, affixes and glosses for a word that has no entry, from the forms that resemble it. */
  guess(word: string): Guess;
  /** All entries, commonest first. */
  entries(): Entry[];
  /** A summary of each entry, commonest first; far quicker than `entries`. */
  summaries(): EntrySummary[];
  /** The entries that have this gloss, an inflection of it or a phrase with it, the likeliest translation first. */
  withGloss(text: string): Entry[];
}
