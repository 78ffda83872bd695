/** An entry of another program's lexicon, as it is read and as a project keeps it for the next export. */
import { checkVersion } from "../core/version.js";
import type { Gloss } from "../lexicon/entry.js";
import { glossKey, type ImportedEntry } from "../lexicon/review/decisions.js";
import { matchingForms, splitItems, withoutBrackets } from "../text/as-typed.js";

/** Version 1 has no `isWhole`, and is read as it is. */
export const RECORD_VERSION = 2;

export type RecordFormat = "lift" | "mdf" | "paratext";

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

/** All that another program's file holds. */
export interface ForeignLexicon {
  format: RecordFormat;
  records: LexicalRecord[];
}

/** The language of glosses whose file does not name it. */
export const UNDETERMINED = "und";

/** The hyphens of an affix, by its type as FLEx and Paratext name it. */
export function withHyphens(form: string, type = ""): string {
  // A circumfix may mark the place of the stem inside it, as in `ka- -an`.
  if (!/fix\b|fixing/i.test(type) || (/^circumfix/i.test(type) && form.includes("-"))) return form;
  const before = !/^prefix/i.test(type) && !/^[-=~]/.test(form);
  const after = !/^suffix/i.test(type) && !/[-=~]$/.test(form);
  return `${before ? "-" : ""}${form}${after ? "-" : ""}`;
}

export type KeptRecord = LexicalRecord & { guid: string; format: string };

export function keptRecord({ id, format, word, fields }: ImportedEntry): KeptRecord {
  const kept = fields as LexicalRecord & { version: number };
  checkVersion(kept.version, RECORD_VERSION, word, "imported entry");
  return { ...kept, guid: id, format };
}

/** What marks a sense as the machine's. It repeats the gloss, so that a reader can tell when someone has changed it. */
function draftNote(gloss: string, confidence: number): string {
  return `Elaka suggests "${gloss}" (confidence ${confidence.toFixed(2)})`;
}

const wholeNote = (gloss: string): string => `Elaka has "${gloss}" as one gloss`;

/** The source note of an exported sense. An accepted gloss needs one only if an import would read it otherwise. */
export function sourceNote({ text, status, confidence }: Gloss, asRead = text): string | undefined {
  if (status === "machine") return draftNote(text, confidence);
  return itemsOf(asRead)[0] === text ? undefined : wholeNote(text);
}

const SUGGESTION = /Elaka suggests "(.*?)" \(confidence/;

/** A sense's standing, from FLEx's status field, its source note and its glosses as they are written. */
export function standingOf(
  status: string,
  source: string,
  glosses: readonly Meaning[],
): Pick<RecordSense, "status" | "replaced" | "isWhole"> {
  const isDisproved = /^disproved$/i.test(status);
  if (glosses.some(({ text }) => source.includes(wholeNote(text)))) {
    return { status: isDisproved ? "rejected" : "accepted", isWhole: true };
  }
  if (isDisproved) return { status: "rejected" };
  if (glosses.some(({ text }) => source.includes(`Elaka suggests "${text}"`))) {
    return { status: /^confirmed$/i.test(status) ? "accepted" : "draft" };
  }
  const text = SUGGESTION.exec(source)?.[1];
  return { status: "accepted", replaced: text && glosses.length ? { text, language: glosses[0].language } : undefined };
}

/** A definition of more words than this explains the word and cannot stand in for it. */
const LONGEST_GLOSS = 3;
const SEMICOLON = /[;؛；]/g;

/** `go; walk` is two glosses. A lone `*` is MDF's way to say that there is none. */
function itemsOf(text: string): string[] {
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
