/** Decisions on an entry as a whole and on its senses. They name it by its id, which then lasts through rebuilds. */
import { WORD_CLASSES, type WordClass } from "../lexicon/categories.js";
import type { NamedGloss } from "../lexicon/lemmas.js";
import type { CitedPassage } from "../lexicon/verse.js";
import { glossKey, type KindsOf, tidy, type Validators } from "./decision-kind.js";

export interface EntryName {
  /** Its headword at the time, by which a project that has other ids finds it. */
  word: string;
  lexeme: string;
  /** Whether people had made the entry, and no build had stored it yet. */
  isNew?: boolean;
}

/** A sense's id, and its first gloss at the time. The gloss finds the sense where a build has given it another id. */
export interface SenseName extends NamedGloss {
  id: string;
}

/** The citation form of an entry, as typed. If another entry has it too, they are homographs. */
export interface CitationDecision extends EntryName {
  kind: "citation";
  citation: string;
}

/** Gives another entry some forms, or the senses that have some glosses. With neither, it merges the whole entry. */
export interface TransferDecision extends EntryName {
  kind: "transfer";
  to: EntryName;
  forms?: string[];
  glosses?: NamedGloss[];
  /** Forms with their headwords, from which the next build learns how words are grouped. */
  teaches?: [form: string, headword: string][];
}

export interface ClassDecision extends EntryName {
  kind: "class";
  /** None says that the class is not known. */
  wordClass?: WordClass;
}

/** Puts glosses in the sense `to`, which is made if need be. This merges senses, and splits them. */
export interface SenseDecision extends EntryName {
  kind: "sense";
  glosses: NamedGloss[];
  to: SenseName;
  /** Whether the senses that have these glosses go whole, with any synonyms that a later build finds. */
  isMerger?: boolean;
}

/** Senses that it does not name come last. */
export interface OrderDecision extends EntryName {
  kind: "order";
  senses: SenseName[];
}

/** An empty text withdraws the definition in its language. */
export interface DefinitionDecision extends EntryName {
  kind: "definition";
  sense: SenseName;
  definition: NamedGloss;
}

/** The examples of a sense, or else of the entry. An empty list leaves the choice to the machine again. */
export interface ExamplesDecision extends EntryName {
  kind: "examples";
  sense?: SenseName;
  passages: CitedPassage[];
}

export interface DeletionDecision extends EntryName {
  kind: "deletion";
  /** False restores the entry. */
  isDeleted: boolean;
}

export type EntryDecision =
  | CitationDecision
  | TransferDecision
  | ClassDecision
  | SenseDecision
  | OrderDecision
  | DefinitionDecision
  | ExamplesDecision
  | DeletionDecision;

const entryName = ({ z, text }: Validators) => ({ lexeme: text, isNew: z.boolean().optional() });
const gloss = ({ z, text }: Validators) => z.object({ text, language: text });
const senseName = (valid: Validators) => gloss(valid).extend({ id: valid.text });
const listed = (glosses: readonly NamedGloss[]): string => glosses.map(({ text }) => `"${text}"`).join(", ");

function transferred({ forms, glosses }: TransferDecision): string {
  return forms?.join(", ") ?? listed(glosses ?? []);
}

export function isEntryDecision(decision: { kind: string }): decision is EntryDecision {
  return Object.hasOwn(ENTRY_KINDS, decision.kind);
}

export const ENTRY_KINDS: KindsOf<EntryDecision> = {
  citation: {
    about: "word",
    fields: (valid) => ({ ...entryName(valid), citation: valid.text }),
    subject: ({ lexeme }) => lexeme,
    tidied: (decision) => ({ ...decision, citation: tidy(decision.citation) }),
    change: ({ citation }) => ({ kind: "renamed", text: citation }),
    wordings: {
      renamed: {
        describe: (word, citation) => `${word} renamed to ${citation}`,
        nouns: ["entry renamed", "entries renamed"],
        remark: "as its citation form",
      },
    },
  },
  transfer: {
    about: "word",
    fields: (valid) => ({
      ...entryName(valid),
      teaches: valid.z.array(valid.z.tuple([valid.text, valid.text])).optional(),
      to: valid.z.object({ word: valid.text, ...entryName(valid) }),
      forms: valid.z.array(valid.text).optional(),
      glosses: valid.z.array(gloss(valid)).optional(),
    }),
    subject: (decision) => `${decision.lexeme}\t${decision.to.lexeme}\t${transferred(decision)}`,
    claim: () => "",
    change({ forms, glosses, to }) {
      if (forms) return { kind: "refiled", text: `${forms.join(", ")} under ${to.word}` };
      return glosses ? { kind: "split", text: listed(glosses.slice(0, 1)) } : { kind: "merged", text: to.word };
    },
    wordings: {
      refiled: { describe: (_, text) => text, nouns: ["move", "moves"], remark: "" },
      merged: {
        describe: (word, target) => `${word} merged into ${target}`,
        nouns: ["entry merged", "entries merged"],
        remark: "takes it in",
      },
      split: {
        describe: (word, text) => `${word} ${text} as an entry of its own`,
        nouns: ["entry split", "entries split"],
        remark: "split off",
      },
    },
  },
  class: {
    about: "word",
    fields: (valid) => ({ ...entryName(valid), wordClass: valid.z.enum(WORD_CLASSES).optional() }),
    subject: ({ lexeme }) => lexeme,
    change: ({ wordClass }) => ({ kind: "class", text: wordClass ?? "none" }),
    wordings: {
      class: {
        describe: (word, name) => `the class of ${word}: ${name}`,
        nouns: ["class set", "classes set"],
        remark: "as its class",
      },
    },
  },
  sense: {
    about: "word",
    fields: (valid) => ({
      ...entryName(valid),
      glosses: valid.z.array(gloss(valid)).min(1),
      to: senseName(valid),
      isMerger: valid.z.boolean().optional(),
    }),
    subject: ({ lexeme, glosses, to }) => `${lexeme}\t${glossKey(listed(glosses))}\t${to.id}`,
    change: ({ glosses: [first], to }) => ({
      kind: "sense",
      text: `"${first.text}" ${first.text === to.text ? "as a sense of its own" : `in one sense with "${to.text}"`}`,
    }),
    wordings: {
      sense: {
        describe: (word, text) => `${word} ${text}`,
        nouns: ["sense regrouped", "senses regrouped"],
        remark: "",
      },
    },
  },
  order: {
    about: "word",
    fields: (valid) => ({ ...entryName(valid), senses: valid.z.array(senseName(valid)) }),
    subject: ({ lexeme }) => lexeme,
    change: ({ senses }) => ({ kind: "order", text: listed(senses) }),
    wordings: {
      order: {
        describe: (word, senses) => `the senses of ${word} in the order ${senses}`,
        nouns: ["entry reordered", "entries reordered"],
        remark: "in this order",
      },
    },
  },
  definition: {
    about: "word",
    fields: (valid) => ({
      ...entryName(valid),
      sense: senseName(valid),
      definition: valid.z.object({ text: valid.z.string(), language: valid.text }),
    }),
    subject: ({ lexeme, sense, definition }, naming) =>
      `${lexeme}\t${sense.id}\t${naming.language(definition.language)}`,
    tidied: (decision) => ({
      ...decision,
      definition: { ...decision.definition, text: tidy(decision.definition.text) },
    }),
    change: ({ definition }) => ({ kind: "definition", text: definition.text }),
    wordings: {
      definition: {
        describe: (word, text) => (text ? `${word} defined as "${text}"` : `a definition of ${word} removed`),
        nouns: ["definition", "definitions"],
        remark: "a definition",
      },
    },
  },
  examples: {
    about: "word",
    fields: (valid) => {
      const { z } = valid;
      const passage = z.object({ line: z.number().int().min(0), label: z.string(), text: z.string() });
      return { ...entryName(valid), sense: senseName(valid).optional(), passages: z.array(passage) };
    },
    subject: ({ lexeme, sense }) => `${lexeme}\t${sense?.id ?? ""}`,
    withdraws: ({ passages }) => !passages.length,
    change: ({ passages }) => ({ kind: "examples", text: passages.map(({ label }) => label).join(", ") || "none" }),
    wordings: {
      examples: {
        describe: (word, labels) => `the examples of ${word}: ${labels}`,
        nouns: ["choice of examples", "choices of examples"],
        remark: "as examples",
      },
    },
  },
  deletion: {
    about: "word",
    fields: (valid) => ({ ...entryName(valid), isDeleted: valid.z.boolean() }),
    subject: ({ lexeme }) => lexeme,
    change: ({ isDeleted }) => ({ kind: isDeleted ? "deleted" : "restored", text: "" }),
    wordings: {
      deleted: {
        describe: (word) => `${word} deleted`,
        nouns: ["entry deleted", "entries deleted"],
        remark: "deleted",
      },
      restored: {
        describe: (word) => `${word} restored`,
        nouns: ["entry restored", "entries restored"],
        remark: "restored",
      },
    },
  },
};
