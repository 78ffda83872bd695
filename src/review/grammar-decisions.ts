/** Decisions on how words are built. */
import { type KindsOf, tidy } from "./decision-kind.js";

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
      morphs: z.array(text),
      written: text.optional(),
      glosses: z.array(z.string()).optional(),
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
