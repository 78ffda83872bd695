/** An entry of another program's lexicon, as a project keeps it for the next export. */
import { checkVersion } from "../core/version.js";
import { type WordClass, wordClassNamed } from "../lexicon/categories.js";
import { matchingForms, splitItems, withoutBrackets } from "../text/as-typed.js";
import { glossKey } from "./decision-kind.js";
import type { ImportedEntry } from "./word-decisions.js";

/** Version 1 has no `isWhole`, and is read as it is. */
export const RECORD_VERSION = 2;

export interface Meaning {
  text: string;
  /** A language tag, or a marker such as `\gn` for an MDF field whose language the file does not say. */
  language: string;
}

export interface RecordSense {
  /** The sense's own id, if it has one. */
  id?: string;
  glosses: Meaning[];
  definitions: Meaning[];
  partOfSpeech?: string;
  /** A `draft` is a machine gloss that Elaka exported and that nobody has confirmed or changed since. */
  status: "accepted" | "rejected" | "draft";
  /** The machine's gloss, if this was a draft and someone has typed over it. */
  replaced?: Meaning;
  /** Whether Elaka exported the gloss as one, though it reads as a list. */
  isWhole?: boolean;
}

export interface LexicalRecord {
  guid?: string;
  /** As the file spells it. An affix has its hyphen. */
  lexeme: string;
  citation?: string;
  homograph?: number;
  /** The spellings that the entry stands for, with `*` for any letters. */
  pattern?: string;
  /** The file's tag for the language of the lexeme. */
  language?: string;
  /** One for each sense of `original`, in its order. */
  senses: RecordSense[];
  /** The whole entry in its own format. */
  original?: string;
  /** The LIFT header's definitions of the fields that the entry uses. */
  fields?: string[];
}

export type KeptRecord = LexicalRecord & { guid: string; format: string };

export function keptRecord({ id, format, word, fields }: ImportedEntry): KeptRecord {
  const kept = fields as LexicalRecord & { version: number };
  checkVersion(kept.version, RECORD_VERSION, word, "imported entry");
  return { ...kept, guid: id, format };
}

/** Whether a record's id is the GUID that its entry is exported under: one from FLEx, or one that Elaka exported. */
export function hasGuid({ format, fields }: ImportedEntry): boolean {
  const { version, hasOwnGuid } = fields as { version: number; hasOwnGuid?: boolean };
  return format === "lift" || version === 1 || hasOwnGuid === true;
}

/** The class of the first sense that names one, by its tag or by its English name or abbreviation. */
export function wordClassOf({ senses }: LexicalRecord): WordClass | undefined {
  return wordClassNamed(senses.find(({ partOfSpeech }) => partOfSpeech)?.partOfSpeech);
}

/** A definition of more words than this explains the word and cannot stand in for it. */
const LONGEST_GLOSS = 3;
const SEMICOLON = /[;؛；]/g;

/** `go; walk` is two glosses. A lone `*` is MDF's way to say that there is none. */
export function itemsOf(text: string): string[] {
  return splitItems(text).filter((item) => item !== "*");
}

/** A sense's glosses, one by one and as typed. In a language that has none, its short definitions serve. */
export function glossesOf({ glosses, definitions, status, isWhole }: RecordSense): Meaning[] {
  if (status === "draft" || isWhole) return glosses;
  const short = definitions
    .filter(({ language }) => !glosses.some((gloss) => gloss.language === language))
    .flatMap(({ text, language }) => splitItems(text, SEMICOLON).map((part) => ({ text: part, language })))
    .filter(({ text }) => withoutBrackets(text).split(" ").length <= LONGEST_GLOSS);
  return [...glosses, ...short].flatMap(({ text, language }) =>
    itemsOf(text).map((item) => ({ text: item, language })),
  );
}

/** The gloss or definition of a sense that `gloss` was taken from, whether it was split, folded or left as typed. */
export function meaningOf(sense: RecordSense, gloss: string): Meaning | undefined {
  const key = glossKey(gloss);
  const own = glossesOf(sense);
  const unsplit = [...sense.glosses, ...sense.definitions].flatMap(({ text, language }) =>
    splitItems(text, SEMICOLON).map((part) => ({ text: part, language })),
  );
  return (
    own.find(({ text }) => glossKey(text) === key) ??
    unsplit.find(({ text }) => text.includes(",") && glossKey(text) === key) ??
    own.find(({ text }) => matchingForms(text).includes(key))
  );
}
