/** What people's decisions teach the grammar. All words and morphs are as the tokeniser normalises them. */
import type { WordClass } from "../lexicon/categories.js";
import { inflectionOf, templateOf } from "./morphs/runs.js";

/** The words that take an affix, in the order of `TEMPLATES`: verbs have one set of affixes, and all other words share another. */
export const AFFIX_HOSTS = ["verbs", "others"] as const;

export type AffixHost = (typeof AFFIX_HOSTS)[number];

export function hostOf(wordClass: WordClass | undefined): AffixHost {
  return AFFIX_HOSTS[templateOf(inflectionOf(wordClass))];
}

/** Fewer examples than this set no convention for citation forms. */
export const FEWEST_EXAMPLES = 3;

/** How the words of one class are cited: by a cell of their paradigm, by examples, or by both. */
export interface CitationRule {
  /** Absent in a project without word classes. */
  wordClass?: WordClass;
  /** The cell's label, such as `INF`. */
  cell?: string;
  examples: [word: string, citation: string][];
}

export interface TaughtAffix {
  form: string;
  type: "prefix" | "suffix";
  gloss?: string;
  /** Default: any word. */
  host?: AffixHost;
}

export interface Teaching {
  /** Words with the citation form of their lexeme. Words with the same are one lexeme. */
  headwords: [word: string, citation: string][];
  /** The same, but with no bearing on which words are one lexeme. */
  citations: [word: string, citation: string][];
  rules: CitationRule[];
  cuts: { morphs: string[]; glosses?: string[] }[];
  affixes: TaughtAffix[];
  /** What people have said is no affix, or is several. */
  nonAffixes: TaughtAffix[];
}

export const UNTAUGHT: Teaching = { headwords: [], citations: [], rules: [], cuts: [], affixes: [], nonAffixes: [] };

/** What people have said of the affixes at one edge of one template. */
export interface KnownAffixes {
  listed: ReadonlySet<string>;
  barred: ReadonlySet<string>;
}

/** [edges][templates] */
export function knownAffixes({ affixes, nonAffixes }: Teaching): KnownAffixes[][] {
  return ["prefix", "suffix"].map((edge) =>
    AFFIX_HOSTS.map((own) => {
      const formsOf = (some: readonly TaughtAffix[]): string[] =>
        some.filter(({ type, host = own }) => type === edge && host === own).map(({ form }) => form);
      const barred = new Set(formsOf(nonAffixes));
      return { listed: new Set(formsOf(affixes).filter((form) => !barred.has(form))), barred };
    }),
  );
}
