/** What `check` reports. */
import type { Span } from "../lexicon/verse.js";
import type { FindingMark } from "../review/finding-marks.js";

/** Each kind of finding with its title, in the order in which they are listed. */
export const FINDING_TITLES = {
  missing: "Missing verses",
  shift: "Shifted verses",
  swap: "Swapped verses",
  mismatch: "Verses that do not match",
  name: "Names",
  number: "Numbers",
  negation: "Negations",
  word: "Other words",
  omission: "Possible omissions",
  addition: "Possible additions",
  term: "Terms with a second rendering",
  spelling: "Possible misspellings",
};

export type FindingKind = keyof typeof FINDING_TITLES;

export const FINDING_KINDS = Object.keys(FINDING_TITLES) as FindingKind[];

export type FindingState = FindingMark["mark"];

export const FINDING_STATES: readonly FindingState[] = ["open", "done", "not a fault"];

/** A finding with a negative score is weak, and is listed only on request. One under this is not listed at all. */
export const WEAKEST = -2;

export interface MarkedText {
  text: string;
  marks: Span[];
}

/** A verse and its translations, with the words marked that a finding is about. */
export interface MarkedVerse extends MarkedText {
  label: string;
  translations: (MarkedText & { reference: string; language: string })[];
}

export interface Finding {
  /** The same in every build, such as `MAT 16:18 meaning`. */
  id: string;
  kind: FindingKind;
  /** What differs, for the consultant, without the verses. */
  message: string;
  /** The verses to look at, by their place in the project. A verse that the text lacks has none. */
  lines: number[];
  /** The same verses in the text's own numbers. */
  labels: string[];
  /** Where it comes in the text: its first line, or half a line past the verse before a missing one. */
  position: number;
  /** The books that they are in, or the name of a text without verses. */
  books: string[];
  /** The text's words that it is about, the doubtful one first. */
  words: string[];
  /** How far the evidence goes beyond what it takes to be listed, roughly in nats. */
  score: number;
  /** The names of the references that it was compared with. None of them supports the text. */
  references: string[];
  /** The first two verses, or the first and last of a shift. */
  verses: MarkedVerse[];
  /** Tells whether the verses have changed since a person marked the finding. */
  fingerprint: string;
  state: FindingState;
  note?: string;
}

/** What a comparison with one reference found. */
export interface Suspicion extends Pick<Finding, "kind" | "message" | "lines" | "words" | "score"> {
  /** What it rests on, in terms of the text alone. Two references agree if their suspicions share one of these. */
  grounds: string[];
  /** The tokens to mark, by their places in the whole text and in the whole reference. */
  places: [text: number[], reference: number[]];
}
