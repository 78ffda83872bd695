/** Decisions on what a word means and where it is filed. Each names its word by spelling, so that it means something in any build. */
import { glossKey, type KindsOf, tidy } from "./decision-kind.js";

/**
 * A verdict on one gloss. `open` withdraws an earlier verdict, and `unchecked` keeps a typed gloss without vouching for it.
 * Without `lexeme` or `scope` it says what `word` means,
 * as a word list does, and `WordPlacer` finds the lexeme.
 */
export interface GlossDecision {
  kind: "gloss";
  word: string;
  gloss: string;
  verdict: "accepted" | "rejected" | "open" | "unchecked";
  /** The tag that the gloss's language had at the time. Default: the working language, whichever that is or becomes. */
  language?: string;
  /** The name of the file that it was imported from. */
  source?: string;
  /** The ids of the lexeme and the sense that it was given on. It stays with them wherever `word` is filed. */
  lexeme?: string;
  sense?: string;
  /** Whether it is about this very form, and no other of its lexeme. */
  scope?: "spelling";
}

/** Files the form `word` under `headword`. A form filed under itself is a headword. Also an example of a citation form. */
export interface HeadwordDecision {
  kind: "headword";
  word: string;
  headword: string;
  /** Takes back the earlier move of `word`, where a transfer between entries has taken its place. */
  isWithdrawn?: boolean;
}

/** An entry of another program, kept so that an export can give it back whole. Homographs differ in `id`. */
export interface ImportedEntry {
  kind: "entry";
  word: string;
  /** Its GUID, or whatever else tells it from the other entries of its format. */
  id: string;
  /** The format that `fields` came from, such as `lift`. */
  format: string;
  /** What the format's reader kept, as JSON data. */
  fields: unknown;
  /** Takes back the record of this id, which a later version of its file lacks. */
  isWithdrawn?: boolean;
}

export type WordDecision = GlossDecision | HeadwordDecision | ImportedEntry;

/** The same spelling in two languages, such as "pain", is two glosses. */
export function matterOf({ language, gloss }: Pick<GlossDecision, "language" | "gloss">): string {
  return `${language} ${glossKey(gloss)}`;
}

/** An accepted gloss is as it was typed, so `God` and `god` are two. A rejection covers both. */
export function isOnGloss(earlier: Pick<GlossDecision, "gloss" | "verdict">, gloss: string): boolean {
  const key = earlier.verdict === "rejected" ? glossKey : tidy;
  return key(earlier.gloss) === key(gloss);
}

/** Whether the later of two verdicts on one word takes the place of the earlier. Homographs have their own verdicts. */
export function isSameMatter(earlier: GlossDecision, later: GlossDecision): boolean {
  const isSameLexeme = (earlier.lexeme ?? later.lexeme) === (later.lexeme ?? earlier.lexeme);
  const isSameScope = earlier.scope === later.scope && earlier.language === later.language;
  return isSameLexeme && isSameScope && isOnGloss(earlier, later.gloss);
}

export const WORD_KINDS: KindsOf<WordDecision> = {
  entry: {
    about: "word",
    fields: ({ z, text }) => ({ id: text, format: text, fields: z.unknown(), isWithdrawn: z.boolean().optional() }),
    withdraws: ({ isWithdrawn }) => isWithdrawn === true,
    subject: ({ format, id }) => `${format}\t${id}`,
    change: ({ format }) => ({ kind: "entry", text: format }),
    wordings: {
      entry: { describe: (word) => `the imported entry for ${word}`, nouns: ["entry", "entries"], remark: "entry" },
    },
  },
  gloss: {
    about: "word",
    fields: ({ z, text }) => ({
      gloss: text,
      verdict: z.enum(["accepted", "rejected", "open", "unchecked"]),
      language: z.string().optional(),
      source: z.string().optional(),
      lexeme: text.optional(),
      sense: text.optional(),
      scope: z.literal("spelling").optional(),
    }),
    subject: ({ word, gloss, language }, naming) =>
      `${naming.word(word)}\t${matterOf({ gloss, language: naming.language(language) })}`,
    claim: ({ verdict }) => verdict,
    tidied: (decision) => ({ ...decision, gloss: tidy(decision.gloss) }),
    change: ({ verdict, gloss }) => ({ kind: verdict === "unchecked" ? "open" : verdict, text: gloss }),
    wordings: {
      accepted: {
        describe: (word, gloss) => `${word} "${gloss}"`,
        nouns: ["gloss accepted", "glosses accepted"],
        remark: "",
      },
      rejected: {
        describe: (word, gloss) => `${word} "${gloss}" rejected`,
        nouns: ["gloss rejected", "glosses rejected"],
        remark: "rejected",
      },
      open: {
        describe: (word, gloss) => `${word} "${gloss}" reopened`,
        nouns: ["gloss reopened", "glosses reopened"],
        remark: "reopened",
      },
    },
  },
  headword: {
    about: "word",
    fields: ({ z, text }) => ({ headword: text, isWithdrawn: z.boolean().optional() }),
    withdraws: ({ isWithdrawn }) => isWithdrawn === true,
    subject: ({ word }, naming) => naming.word(word),
    claim: ({ headword }, naming) => naming.word(headword),
    tidied: (decision) => ({ ...decision, headword: tidy(decision.headword) }),
    change: ({ headword }) => ({ kind: "moved", text: headword }),
    wordings: {
      moved: {
        describe: (word, headword) => `${word} under ${headword}`,
        nouns: ["word moved", "words moved"],
        remark: "as its headword",
      },
    },
  },
};
