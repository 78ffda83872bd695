/** What readers of a project see. */
import type { NamedGloss } from "../lexicon/lemmas.js";
import type { Lexeme } from "../lexicon/model.js";
import type { EntryDecision } from "./entry-decisions.js";
import type { ImportedEntry } from "./word-decisions.js";

export interface RejectedGloss extends NamedGloss {
  /** The id of the sense that had it. The sense is gone if it had no other gloss. */
  sense?: string;
}

/** A lexeme with people's decisions over it. */
export interface Entry extends Lexeme {
  /** Glosses that a person turned down. They are not among `glosses`. */
  rejected: RejectedGloss[];
  /** What other programs hold on it: one record of each format, unless a person merged entries that had their own. */
  imported: ImportedEntry[];
  /** The kinds of edit that people have made to it, which outrank what `imported` says. */
  edited?: EntryDecision["kind"][];
}
