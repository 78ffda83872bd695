/** Decisions on texts: the analysis of one token, and the pasted texts that a project keeps. */
import type { KindsOf } from "./decision-kind.js";
import { type TypedAnalysis, typedLines } from "./typed-analysis.js";

/** How one token is analysed, whatever its spelling means elsewhere. With no analysis, it withdraws an earlier one. */
export interface TokenDecision {
  kind: "token";
  /** As the passage writes it, from `start`. */
  word: string;
  start: number;
  /** The id of the pasted text that has it. Default: it is in a text that the project was built from. */
  text?: string;
  /** The passage's label, words and free translation at the time. */
  label: string;
  passage: string;
  translation?: string;
  /** The tag that the language of the glosses had at the time. */
  language?: string;
  analysis?: TypedAnalysis;
}

/** A text that was pasted into the page, as it was typed. With no `content`, it deletes the text. */
export interface KeptText {
  kind: "text";
  /** Its title. */
  word: string;
  id: string;
  content?: string;
  /** A line for each line of `content`. */
  translation?: string;
}

export type TextDecision = TokenDecision | KeptText;

export const TOKEN_KINDS: KindsOf<TextDecision> = {
  token: {
    about: "text",
    fields: ({ z, text }) => ({
      start: z.number().int().min(0),
      text: text.optional(),
      label: z.string(),
      passage: z.string(),
      translation: z.string().optional(),
      language: text.optional(),
      analysis: z.object({ cut: text, glosses: z.array(z.string()) }).optional(),
    }),
    subject: ({ text, label, passage, start, language }, naming) =>
      JSON.stringify([text, label, passage, start, naming.language(language)]),
    claim: ({ analysis }) => JSON.stringify([analysis?.cut, analysis?.glosses]),
    withdraws: ({ analysis }) => !analysis,
    change({ text, label, analysis }) {
      const place = `in ${text ? `line ${label} of a pasted text` : label}`;
      return analysis
        ? { kind: "token", text: `"${typedLines(analysis).glosses}" ${place}` }
        : { kind: "token withdrawn", text: place };
    },
    wordings: {
      token: { describe: (word, text) => `${word} ${text}`, nouns: ["token glossed", "tokens glossed"], remark: "" },
      "token withdrawn": {
        describe: (word, place) => `withdrew the analysis of ${word} ${place}`,
        nouns: ["analysis of a token withdrawn", "analyses of tokens withdrawn"],
        remark: "analysis withdrawn",
      },
    },
  },
  text: {
    about: "text",
    fields: ({ z, text }) => ({ id: text, content: z.string().optional(), translation: z.string().optional() }),
    subject: ({ id }) => id,
    claim: ({ word, content, translation = "" }) => JSON.stringify([word, content, translation]),
    withdraws: ({ content }) => content === undefined,
    change: ({ content }) => ({ kind: content === undefined ? "text deleted" : "text kept", text: "" }),
    wordings: {
      "text kept": { describe: (title) => `kept "${title}"`, nouns: ["text kept", "texts kept"], remark: "a text" },
      "text deleted": {
        describe: (title) => `deleted "${title}"`,
        nouns: ["text deleted", "texts deleted"],
        remark: "a deleted text",
      },
    },
  },
};
