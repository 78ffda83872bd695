/** Another program's lexicon as it is read. */
import type { LexicalRecord, RecordSense } from "../review/record.js";

export type RecordFormat = "lift" | "mdf" | "paratext";

/** `note` is what Elaka said of the sense when it exported it: see `source-notes.ts`. */
export type ForeignSense = RecordSense & { note?: string };

export interface ForeignRecord extends LexicalRecord {
  senses: ForeignSense[];
  /** The file's name for it, such as `suffix` or `bound stem`. The stored record has only the hyphens. */
  morphType?: string;
}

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
