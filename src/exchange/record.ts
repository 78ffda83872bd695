/** An entry of another program's lexicon, as it is read and as a project keeps it for the next export. */
import { checkVersion } from "../core/version.js";
import type { ImportedEntry } from "../lexicon/review/decisions.js";

export const RECORD_VERSION = 1;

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
  const before = /^(?:suffix|infix)/i.test(type) && !form.startsWith("-");
  const after = /^(?:prefix|infix)/i.test(type) && !form.endsWith("-");
  return `${before ? "-" : ""}${form}${after ? "-" : ""}`;
}

export type KeptRecord = LexicalRecord & { guid: string; format: string };

export function keptRecord({ id, format, word, fields }: ImportedEntry): KeptRecord {
  const kept = fields as LexicalRecord & { version: number };
  checkVersion(kept.version, RECORD_VERSION, word, "imported entry");
  return { ...kept, guid: id, format };
}

/** What marks a sense as the machine's. It repeats the gloss, so that a reader can tell when someone has changed it. */
export function draftNote(gloss: string, confidence: number): string {
  return `Elaka suggests "${gloss}" (confidence ${confidence.toFixed(2)})`;
}

const SUGGESTION = /Elaka suggests "(.*?)" \(confidence/;

/** A sense's standing, from FLEx's status field, its source note and its glosses as they are written. */
export function standingOf(
  status: string,
  source: string,
  glosses: readonly Meaning[],
): Pick<RecordSense, "status" | "replaced"> {
  if (/^disproved$/i.test(status)) return { status: "rejected" };
  if (glosses.some(({ text }) => source.includes(`Elaka suggests "${text}"`))) {
    return { status: /^confirmed$/i.test(status) ? "accepted" : "draft" };
  }
  const text = SUGGESTION.exec(source)?.[1];
  return { status: "accepted", replaced: text && glosses.length ? { text, language: glosses[0].language } : undefined };
}

/** A definition of more words than this explains the word and cannot stand in for it. */
const LONGEST_GLOSS = 3;

/** `go; walk` is two glosses, and `high.priest` or `high_priest` is `high priest`. Labels such as `REC.CPL` stay. */
function separateGlosses({ text, language }: Meaning): Meaning[] {
  return text
    .split(/[;؛；]/)
    .map((part) => part.trim())
    .map((part) => (/^[\p{Ll}\p{M}]+(?:[._][\p{L}\p{M}]+)+$/u.test(part) ? part.replace(/[._]/g, " ") : part))
    .filter((part) => part && part !== "*")
    .map((part) => ({ text: part, language }));
}

/** A sense's glosses, one by one. In a language that has none, its short definitions serve. */
export function glossesOf({ glosses, definitions, status }: RecordSense): Meaning[] {
  if (status === "draft") return glosses;
  const unglossed = definitions.filter(({ language }) => !glosses.some((gloss) => gloss.language === language));
  const short = unglossed
    .flatMap(({ text, language }) => separateGlosses({ text: text.replace(/\([^()]*\)|\[[^[\]]*\]/g, ""), language }))
    .filter(({ text }) => text.split(" ").length <= LONGEST_GLOSS);
  return [...glosses.flatMap(separateGlosses), ...short];
}
