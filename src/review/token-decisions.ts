/** Decisions on the words of one passage. */
import type { KindsOf } from "./decision-kind.js";

/** How one token is analysed, whatever its spelling means elsewhere. With no analysis, it withdraws an earlier one. */
export interface TokenDecision {
  kind: "token";
  word: string;
  /** The passage's label, and its text at the time. */
  label: string;
  passage: string;
  /** Among the words of the passage, from 0. */
  position: number;
  morphs?: string[];
  /** One for each morph, or one for the whole word. */
  glosses?: string[];
  /** The ids of its lexeme and sense. */
  lexeme?: string;
  sense?: string;
}

export type TextDecision = TokenDecision;

export const TOKEN_KINDS: KindsOf<TextDecision> = {
  token: {
    about: "text",
    fields: ({ z, text }) => ({
      label: z.string(),
      passage: z.string(),
      position: z.number().int().min(0),
      morphs: z.array(text).optional(),
      glosses: z.array(z.string()).optional(),
      lexeme: text.optional(),
      sense: text.optional(),
    }),
    subject: ({ label, position }) => `${label}\t${position}`,
    claim: ({ morphs, glosses, lexeme, sense }) => JSON.stringify([morphs, glosses, lexeme, sense]),
    withdraws: ({ morphs, glosses, lexeme }) => !morphs && !glosses && !lexeme,
    change: ({ label, morphs, glosses }) => ({
      kind: "token",
      text: `${(glosses ?? morphs ?? []).join("-")} in ${label}`.trim(),
    }),
    wordings: {
      token: {
        describe: (word, text) => `${word} ${text}`,
        nouns: ["token corrected", "tokens corrected"],
        remark: "",
      },
    },
  },
};
