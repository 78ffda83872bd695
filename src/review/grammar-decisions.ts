/** Decisions on how words are built. */

import { AFFIX_HOSTS, type AffixHost } from "../grammar/teaching.js";
import { CLASS_NAMES, WORD_CLASSES, type WordClass } from "../lexicon/categories.js";
import { type KindsOf, type Naming, tidy, type Validators } from "./decision-kind.js";

/** How a word is cut into morphs. */
export interface CutDecision {
  kind: "cut";
  word: string;
  /** As typed. Where they are underlying forms, `surfaceCut` fits them to the word. None withdraws an earlier cut. */
  morphs: string[];
  /** The cut in Leipzig notation, where hyphens alone do not say it: `r-eti=näy`, `s<um>ulat`. */
  written?: string;
  /** One for each morph, and "" for one whose meaning is not known. */
  glosses?: string[];
  /** The places of the affixes whose glosses were left as the dictionary proposed them. Those follow a later renaming. */
  proposed?: number[];
  /** Whether it only confirms the cut that Review proposed. */
  isConfirmation?: boolean;
  source?: string;
}

/** That the language has an affix. One spelling may be several affixes, which differ in `gloss`. */
export interface AffixDecision {
  kind: "affix";
  /** With its hyphens, such as `ki-` or `-ni`. */
  word: string;
  gloss?: string;
  source?: string;
  /** Takes back an affix that a later version of its file lacks. */
  isWithdrawn?: boolean;
}

/** Names an affix of the sketch in a way that means something in any build. */
export interface AffixName {
  /** With its hyphens. */
  word: string;
  host: AffixHost;
  /** The gloss that it was found with, where its host has several affixes of this spelling. */
  found?: string;
}

/** What a person made of an affix of the sketch. `open` withdraws an earlier verdict. */
export interface AffixVerdict extends AffixName {
  kind: "affix-verdict";
  verdict: "accepted" | "rejected" | "merged" | "divided" | "open";
  /** The gloss that it is accepted with, or "" if its meaning is not known. */
  gloss?: string;
  /** The affix that it is merged into, as a variant. */
  into?: AffixName;
  /** The affixes that it is divided into, without hyphens and in the order in which they are written. */
  parts?: string[];
}

/** How the words of one class are cited. A rule with neither a cell nor examples withdraws the earlier one. */
export interface RuleDecision {
  kind: "citation-rule";
  /** The name of the class. */
  word: string;
  /** Absent in a project without word classes. */
  wordClass?: WordClass;
  /** The label of a cell of the paradigm, such as `INF`. */
  cell?: string;
  examples: [word: string, citation: string][];
  /** What the rule made of the lexemes of the build that ended at this time. Any later build applies the rule itself. */
  built: string;
  headwords: [lexeme: string, headword: string][];
}

/** That two words, or two affixes, are not one. They are not proposed for merging again. */
export interface ApartDecision {
  kind: "apart";
  word: string;
  other: string;
  /** Present if they are affixes, which are then written with their hyphens. */
  host?: AffixHost;
}

export type GrammarDecision = CutDecision | AffixDecision | AffixVerdict | RuleDecision | ApartDecision;

/** The subject of an `ApartDecision`, whichever of the two comes first. */
export function pairOf({ word, other, host }: Omit<ApartDecision, "kind">, naming: Naming): string {
  return [host ?? "", ...[word, other].map((one) => naming.word(one)).sort()].join("\t");
}

/** The name of a class's words, such as `verbs`. */
export function wordsOfClass(wordClass: WordClass | undefined): string {
  return wordClass ? `${CLASS_NAMES[wordClass].name.toLowerCase()}s` : "words";
}

function affixNameFields({ z }: Validators) {
  return { host: z.enum(AFFIX_HOSTS), found: z.string().optional() };
}

function describeRule({ cell, examples }: RuleDecision): string {
  return cell ?? examples.map(([, citation]) => citation).join(", ");
}

export const GRAMMAR_KINDS: KindsOf<GrammarDecision> = {
  cut: {
    about: "word",
    fields: ({ z, text }) => ({
      morphs: z.array(text),
      written: text.optional(),
      isConfirmation: z.boolean().optional(),
      glosses: z.array(z.string()).optional(),
      proposed: z.array(z.number().int().min(0)).optional(),
      source: z.string().optional(),
    }),
    subject: ({ word }, naming) => naming.word(word),
    claim: ({ morphs }, naming) => naming.word(morphs.join("-")),
    withdraws: ({ morphs }) => !morphs.length,
    tidied: (decision) => ({ ...decision, morphs: decision.morphs.map(tidy) }),
    change: ({ morphs }) => ({ kind: "cut", text: morphs.join("-") }),
    wordings: {
      cut: {
        describe: (word, morphs) => (morphs ? `${word} as ${morphs}` : `the cut of ${word} withdrawn`),
        nouns: ["word cut", "words cut"],
        remark: "cut as",
      },
    },
  },
  affix: {
    about: "grammar",
    fields: ({ z, text }) => ({
      gloss: text.optional(),
      source: z.string().optional(),
      isWithdrawn: z.boolean().optional(),
    }),
    withdraws: ({ isWithdrawn }) => isWithdrawn === true,
    subject: ({ word, gloss = "" }, naming) => `${naming.word(word)}\t${gloss}`,
    change: ({ gloss = "" }) => ({ kind: "affix", text: gloss }),
    wordings: {
      affix: {
        describe: (affix, gloss) => `the affix ${affix}${gloss && ` "${gloss}"`}`,
        nouns: ["affix", "affixes"],
        remark: "an affix",
      },
    },
  },
  "affix-verdict": {
    about: "grammar",
    fields: (validators) => {
      const { z, text } = validators;
      return {
        ...affixNameFields(validators),
        verdict: z.enum(["accepted", "rejected", "merged", "divided", "open"]),
        gloss: z.string().optional(),
        into: z.object({ word: text, ...affixNameFields(validators) }).optional(),
        parts: z.array(text).optional(),
      };
    },
    subject: ({ word, host, found }, naming) => JSON.stringify([naming.word(word), host, found]),
    withdraws: ({ verdict }) => verdict === "open",
    tidied: (decision) => ({ ...decision, gloss: decision.gloss && tidy(decision.gloss) }),
    change: ({ verdict, gloss, into, parts }) => ({
      kind: `affix ${verdict}`,
      text: gloss ?? into?.word ?? parts?.join("-") ?? "",
    }),
    wordings: {
      "affix accepted": {
        describe: (affix, gloss) => `the affix ${affix}${gloss && ` "${gloss}"`} confirmed`,
        nouns: ["affix confirmed", "affixes confirmed"],
        remark: "a confirmed affix",
      },
      "affix rejected": {
        describe: (affix) => `the affix ${affix} rejected`,
        nouns: ["affix rejected", "affixes rejected"],
        remark: "no affix",
      },
      "affix merged": {
        describe: (affix, other) => `${affix} as a variant of ${other}`,
        nouns: ["affix merged", "affixes merged"],
        remark: "the affix that it is a variant of",
      },
      "affix divided": {
        describe: (affix, parts) => `the affix ${affix} divided as ${parts}`,
        nouns: ["affix divided", "affixes divided"],
        remark: "the affixes that it is made of",
      },
      "affix open": {
        describe: (affix) => `the affix ${affix} reopened`,
        nouns: ["affix reopened", "affixes reopened"],
        remark: "a reopened affix",
      },
    },
  },
  "citation-rule": {
    about: "grammar",
    fields: ({ z, text }) => ({
      wordClass: z.enum(WORD_CLASSES).optional(),
      cell: text.optional(),
      examples: z.array(z.tuple([text, text])),
      built: z.string(),
      headwords: z.array(z.tuple([text, text])),
    }),
    subject: ({ wordClass }) => wordClass ?? "",
    withdraws: (rule) => !describeRule(rule),
    change: (rule) => ({ kind: "citation-rule", text: describeRule(rule) }),
    wordings: {
      "citation-rule": {
        describe: (words, model) => (model ? `${words} cited as ${model}` : `the citation rule for ${words} withdrawn`),
        nouns: ["citation rule", "citation rules"],
        remark: "as the model for their headwords",
      },
    },
  },
  apart: {
    about: "grammar",
    fields: ({ z, text }) => ({ other: text, host: z.enum(AFFIX_HOSTS).optional() }),
    subject: pairOf,
    claim: () => "apart",
    change: ({ other }) => ({ kind: "apart", text: other }),
    wordings: {
      apart: {
        describe: (word, other) => `${word} kept apart from ${other}`,
        nouns: ["pair kept apart", "pairs kept apart"],
        remark: "kept apart from it",
      },
    },
  },
};
