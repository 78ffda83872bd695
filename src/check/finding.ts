/** What `check` reports. */

/**
 * - `shift`: a run of verses that match the reference's earlier or later ones.
 * - `mismatch`: a verse that has little to do with the reference's.
 * - `omission`, `addition`: a verse that lacks a part of the reference's, or has a part more.
 * - `term`: a word of the reference that has one usual rendering, and another in some verses.
 * - `spelling`: a rare form that looks like a slip for a common one.
 */
export const FINDING_KINDS = ["shift", "mismatch", "omission", "addition", "term", "spelling"] as const;

export const FINDING_TITLES: Record<FindingKind, string> = {
  shift: "Shifted verses",
  mismatch: "Verses that do not match",
  omission: "Possible omissions",
  addition: "Possible additions",
  term: "Terms with a second rendering",
  spelling: "Possible misspellings",
};

export type FindingKind = (typeof FINDING_KINDS)[number];

export interface Finding {
  kind: FindingKind;
  /** A sentence for the consultant, without the verses. */
  message: string;
  /** The verses to look at, by their place in the project. */
  lines: number[];
  /** The same verses in the text's own numbers. */
  labels: string[];
  /** The text's words that it is about, the doubtful one first. */
  words: string[];
  /** How strong the evidence is. Scores compare only within a kind. */
  score: number;
}

export type Unlabelled = Omit<Finding, "labels">;
