/** Decisions on how words are built. */
import { type KindsOf, tidy } from "./decision-kind.js";

/** How a word is cut into morphs. */
export interface CutDecision {
  kind: "cut";
  word: string;
  /** As typed. Where they are underlying forms, `surfaceCut` fits them to the word. */
  morphs: string[];
  /** One for each morph. */
  glosses?: string[];
  source?: string;
}

/** That the language has an affix. One spelling may be several affixes, which differ in `gloss`. */
export interface AffixDecision {
  kind: "affix";
  /** With its hyphens, such as `ki-` or `-ni`. */
  word: string;
  gloss?: string;
  source?: string;
}

export type GrammarDecision = CutDecision | AffixDecision;

export const GRAMMAR_KINDS: KindsOf<GrammarDecision> = {
  cut: {
    about: "word",
    fields: ({ z, text }) => ({
      morphs: z.array(text).min(1),
      glosses: z.array(z.string()).optional(),
      source: z.string().optional(),
    }),
    subject: ({ word }, naming) => naming.word(word),
    claim: ({ morphs }, naming) => naming.word(morphs.join("-")),
    tidied: (decision) => ({ ...decision, morphs: decision.morphs.map(tidy) }),
    change: ({ morphs }) => ({ kind: "cut", text: morphs.join("-") }),
    wordings: {
      cut: { describe: (word, morphs) => `${word} as ${morphs}`, nouns: ["word cut", "words cut"], remark: "cut as" },
    },
  },
  affix: {
    about: "grammar",
    fields: ({ z, text }) => ({ gloss: text.optional(), source: z.string().optional() }),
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
};
