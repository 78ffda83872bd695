/** What a linguist's file holds beside the words of a passage. All of it is as typed, in NFC. */

export type AffixType = "prefix" | "suffix" | "infix";

export interface GlossedMorph {
  /** Without hyphens. It may be an underlying form, so the morphs of a word need not spell it. */
  form: string;
  gloss?: string;
  /** The linguist's own label, such as `vt`. */
  wordClass?: string;
  /** Where the file marks it as an affix. */
  type?: AffixType;
}

/** An item of the text: a word with any punctuation that touches it, or punctuation alone. */
export interface TranscribedWord {
  text: string;
  /** Empty if nobody has cut it. */
  morphs: GlossedMorph[];
  /** The morphs as one item of an interlinear line, with the file's own signs between them: `r-eti=näy`. */
  cut?: string;
  /** The item under `cut`, such as `IV-want=CND.CVB`. It is there even if its parts do not match the morphs. */
  gloss?: string;
  /** A gloss of the whole word, as FLEx has beside those of its morphs. */
  wordGloss?: string;
  /** The linguist's own label, or in CoNLL-U a tag of Universal Dependencies. */
  wordClass?: string;
  lemma?: string;
  features?: Record<string, string>;
  /** The id of its annotation in ELAN, or its GUID in FLExText. */
  id?: string;
  /** Its line in the file, for messages. */
  line: number;
}

export interface PassageDetails {
  /** The free translations, under the names of `Text.translations`. */
  translations?: Record<string, string>;
  /** The title of its story, in a file that may hold several. */
  story?: string;
  speaker?: string;
  /** Where it begins and ends in the recording, in milliseconds. */
  times?: [start: number, end: number];
  /** In order. Absent if the file does not divide the passage into words. */
  words?: TranscribedWord[];
  /** The id of its annotation in ELAN, or its GUID in FLExText. */
  id?: string;
}

/** A translation that a text carries. */
export interface CarriedTranslation {
  /** The marker, tier or language that holds it, such as `ft` or `en`. */
  name: string;
  language?: string;
}

/** What a tier of ELAN, a marker of Toolbox or an item of FLExText can stand for. */
export const ROLES = [
  "text",
  "words",
  "morphs",
  "glosses",
  "word-glosses",
  "classes",
  "translation",
  "label",
  "speaker",
  "start",
  "end",
  "none",
] as const;

export type Role = (typeof ROLES)[number];

/** A tier or marker that has something in it, and what it was read as. */
export interface Tier {
  /** In ELAN the whole id, such as `tx@A`. A marker has no backslash. */
  name: string;
  role: Role;
  /** The tier that this one hangs from, in ELAN. */
  parent?: string;
  /** Its first value. */
  sample: string;
}

export interface TierLayout {
  format: "elan" | "flextext" | "toolbox";
  /** In the file's order. */
  tiers: Tier[];
}
