/** Another program's lexicon as it is read, and the notes by which Elaka knows its own exported senses there. */
import type { LexicalRecord, Meaning, RecordSense } from "../review/record.js";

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

/** What an exported sense says of its source. Each repeats a gloss, so that a reader can tell when someone has changed it. */
export const SOURCE_NOTES = {
  /** The whole sense is the machine's. */
  draft: (gloss: string, confidence: number): string =>
    `Elaka suggests "${gloss}" (confidence ${confidence.toFixed(2)})`,
  /** The machine's glosses of a sense that has reviewed ones too. */
  unreviewed: (gloss: string, confidence: number): string =>
    `Elaka adds "${gloss}" (confidence ${confidence.toFixed(2)}), which nobody has reviewed`,
  /** An accepted gloss that an import would otherwise split. */
  whole: (gloss: string): string => `Elaka has "${gloss}" as one gloss`,
};

function quotedIn(source: string, verb: "suggests" | "adds"): string[] {
  return Array.from(source.matchAll(new RegExp(`Elaka ${verb} "(.*?)" \\(confidence`, "g")), ([, text]) => text);
}

/** A sense's standing and the glosses that have it, from FLEx's status field, its source note and its glosses as written. */
export function standingOf(
  status: string,
  source: string,
  written: readonly Meaning[],
): Pick<RecordSense, "status" | "replaced" | "isWhole" | "glosses"> {
  const isDisproved = /^disproved$/i.test(status);
  const [suggested, added] = [quotedIn(source, "suggests"), quotedIn(source, "adds")];
  const glosses = written.filter(({ text }) => !added.includes(text));
  if (glosses.some(({ text }) => source.includes(SOURCE_NOTES.whole(text)))) {
    return { glosses, status: isDisproved ? "rejected" : "accepted", isWhole: true };
  }
  if (isDisproved) return { glosses, status: "rejected" };
  const typed = glosses.filter(({ text }) => !suggested.includes(text));
  const isConfirmed = /^confirmed$/i.test(status);
  if (glosses.length && !typed.length) return { glosses, status: isConfirmed ? "accepted" : "draft" };
  const text = suggested.find((one) => !glosses.some((gloss) => gloss.text === one));
  const replaced = text && typed.length ? { text, language: typed[0].language } : undefined;
  return { glosses: isConfirmed ? glosses : typed, status: "accepted", replaced };
}
