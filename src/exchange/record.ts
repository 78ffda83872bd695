/** Another program's lexicon as it is read, and the notes by which Elaka knows its own exported senses there. */
import type { Gloss } from "../lexicon/model.js";
import { itemsOf, type LexicalRecord, type Meaning, type RecordSense } from "../review/record.js";

export type RecordFormat = "lift" | "mdf" | "paratext";

/** `morphType` is the file's name for it, such as `suffix` or `bound stem`. The stored record has only the hyphens. */
export type ForeignRecord = LexicalRecord & { morphType?: string };

/** All that another program's file holds. */
export interface ForeignLexicon {
  format: RecordFormat;
  records: ForeignRecord[];
}

/** The language of glosses whose file does not name it. */
export const UNDETERMINED = "und";

/** The hyphens of an affix, by its type as FLEx and Paratext name it. */
export function hyphenatedAs(form: string, type = ""): string {
  // A circumfix may mark the place of the stem inside it, as in `ka- -an`.
  if (!/fix\b|fixing/i.test(type) || (/^circumfix/i.test(type) && form.includes("-"))) return form;
  const before = !/^prefix/i.test(type) && !/^[-=~]/.test(form);
  const after = !/^suffix/i.test(type) && !/[-=~]$/.test(form);
  return `${before ? "-" : ""}${form}${after ? "-" : ""}`;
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
