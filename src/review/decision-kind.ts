/** What the log, the history and a backup need to know about a kind of decision. The page loads this too. */
import type { z } from "zod";
import { lowerCase } from "../text/letter-case.js";

/** Text as decisions hold it: NFC, with single spaces. */
export function tidy(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Glosses are matched without regard to letter case. */
export function glossKey(gloss: string): string {
  return lowerCase(tidy(gloss));
}

/** What a project now calls the words and the languages that decisions name. */
export interface Naming {
  word(word: string): string;
  language(tag: string | undefined): string | undefined;
}

/** A gloss that a decision names, with the tag that its language has now. */
export function inPresentLanguage<One extends { language: string }>(gloss: One, naming: Naming): One {
  return { ...gloss, language: naming.language(gloss.language) ?? gloss.language };
}

export interface AnyDecision {
  kind: string;
  /** What a list shows it under: its word, or else its affix, passage or title. */
  word: string;
  /** The name of the file that it was imported from. A decision without one is a person's own. */
  source?: string;
}

/** A decision as people read it. */
export interface Change {
  word: string;
  /** The kind of decision, or its outcome where a kind has several, such as `accepted` and `rejected`. */
  kind: string;
  /** What was decided, such as the gloss, the new headword, or the morphs with hyphens between them. */
  text: string;
}

export interface Wording {
  /** In a line of the history: `mikate under mkate`. */
  describe(word: string, text: string): string;
  /** After a count: `3 words moved`. */
  nouns: [one: string, many: string];
  /** Beside the text in the preview of an import. */
  remark: string;
}

/** Zod is handed in, because only the reading of a backup should wait for it to load. `text` is never blank. */
export interface Validators {
  z: typeof z;
  text: z.ZodString;
}

export interface DecisionKind<One extends AnyDecision> {
  /** Decisions about a `word` or the `grammar` change the dictionary's entries. Those about a `text` do not. */
  about: "word" | "grammar" | "text";
  /** What a line of a backup must hold besides `kind` and `word`. */
  fields(validators: Validators): { [Field in Exclude<keyof One, "kind" | "word">]: z.ZodType<One[Field]> };
  /** Of the decisions of this kind on one subject, the latest is in force. */
  subject(decision: One, naming: Naming): string;
  /** What it says of its subject. Two decisions agree if they say the same. Default: the kind and text of its change. */
  claim?(decision: One, naming: Naming): string;
  /** Whether it only withdraws the earlier decision on its subject. */
  withdraws?(decision: One): boolean;
  /** As it is stored. Its `word` is tidied in any case. */
  tidied?(decision: One): One;
  change(decision: One): Omit<Change, "word">;
  /** For each `kind` that `change` gives. No two kinds of decision may share one. */
  wordings: Record<string, Wording>;
}

/** The definition of each member of a union of decisions. */
export type KindsOf<Some extends AnyDecision> = { [One in Some as One["kind"]]: DecisionKind<One> };
