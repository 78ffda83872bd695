/** The record of what a project was built from, and how. */
import type { PairingReport } from "../corpus/pairing-report.js";
import type { TokenizerRules } from "../text/tokenizer.js";

/** A file or folder that was read. */
export interface SourceFile {
  name: string;
  path: string;
  credit?: string;
  licence?: string;
}

/** One of the texts under study: a Bible, a file of lines, or a story. Its passages are `count` lines from `first`. */
export interface ProjectText {
  name: string;
  first: number;
  count: number;
  hasVerses: boolean;
  /** Whether the labels of its passages start with its name. */
  isCited: boolean;
}

/** All the texts under study together, or one reference for them. It has the name and credit of its first file. */
export interface TextRecord {
  name: string;
  /** What is joined in it. */
  files: SourceFile[];
  /** A BCP 47 tag. Tags from `qaa` on stand for languages that nobody named. */
  language: string;
  rules: TokenizerRules;
  credit?: string;
  licence?: string;
  /** The name of its verse numbering or, for a text of plain lines, how many lines it has. */
  versification?: string;
  lineCount?: number;
  /** The moves that its own `.vrs` file adds to that numbering. Kept only for the text under study. */
  ownMoves?: [verse: number, original: readonly number[]][];
  /** How many of the project's verses it has. */
  verses: number;
  /** How many running words those hold. */
  tokens: number;
}

export interface ReferenceRecord extends TextRecord {
  /** How much it counts beside the other references in its language. They sum to 1. */
  weight: number;
  /** What was paired, merged and left out. */
  pairing: PairingReport;
}

/** The arguments of `build`, with absolute paths, so that it can be run again. */
export interface ProjectInputs {
  texts: string[];
  reference: string[];
  bridge: string[];
  wordlist: string[];
  glossLanguage?: string;
  tier?: string[];
  /** The books that were kept out, as for a test. */
  excludeBook?: string[];
  related?: string;
  vectors?: string;
  encoding?: string;
  seed: number;
}

export interface ProjectSettings {
  /** When this build ended, as an ISO 8601 time. */
  built: string;
  inputs: ProjectInputs;
  text: TextRecord;
  texts: ProjectText[];
  references: ReferenceRecord[];
  /** The tags of the languages that glosses are in. The first is the working language. */
  glossLanguages: string[];
  /** Tags that gloss languages had in earlier builds, each with the tag that its verdicts now count under. */
  formerTags?: [former: string, present: string][];
  /** Reviewed words that earlier builds cut otherwise, each with the word that its decisions now count under. */
  formerWords?: [former: string, present: string][];
  /** The language's letters in their order, such as `a n ng o z`. Empty for the usual order. */
  alphabet: string[];
  /** The words by which the user showed which symbols are letters, if she did. */
  spelling?: string;
}

/** What a build needs to know of the one that it replaces. */
export interface EarlierBuild {
  settings: ProjectSettings;
  /** A few hundred verses of the text, and then of each reference. */
  samples: string[][];
  /** The forms of each entry, the commonest first. */
  entries: string[][];
}
