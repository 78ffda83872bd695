/** What people's decisions teach the grammar. All words and morphs are as the tokeniser normalises them. */
import type { WordClass } from "../lexicon/categories.js";
import { inflectionOf, templateOf } from "./morphs/runs.js";

/** The words that take an affix, in the order of `TEMPLATES`: verbs have one set of affixes, and all other words share another. */
export const AFFIX_HOSTS = ["verbs", "others"] as const;

export type AffixHost = (typeof AFFIX_HOSTS)[number];

export function hostOf(wordClass: WordClass | undefined): AffixHost {
  return AFFIX_HOSTS[templateOf(inflectionOf(wordClass))];
}

export interface Teaching {
  /** Words with the citation form of their lexeme. */
  headwords: [word: string, citation: string][];
  cuts: { morphs: string[]; glosses?: string[] }[];
  affixes: { form: string; type: "prefix" | "suffix"; gloss?: string }[];
}

export const UNTAUGHT: Teaching = { headwords: [], cuts: [], affixes: [] };
