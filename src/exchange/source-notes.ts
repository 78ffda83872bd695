/**
 * What an exported sense says of its source. The notes repeat every gloss with its standing, so that a reader can tell
 * what someone has changed in another program from what has changed in the project since.
 */
import { itemsOf, type Meaning } from "../review/record.js";
import type { ForeignSense } from "./record.js";

export const SOURCE_NOTES = {
  /** The whole sense is the machine's. */
  draft: (gloss: string, confidence: number): string =>
    `Elaka suggests "${gloss}" (confidence ${confidence.toFixed(2)})`,
  /** The machine's glosses of a sense that has reviewed ones too. */
  unreviewed: (gloss: string, confidence: number): string =>
    `Elaka adds "${gloss}" (confidence ${confidence.toFixed(2)}), which nobody has reviewed`,
  accepted: (gloss: string): string => `Elaka has "${gloss}" as reviewed`,
  /** An accepted gloss that an import would otherwise split. */
  whole: (gloss: string): string => `Elaka has "${gloss}" as one gloss`,
  rejected: (gloss: string): string => `Elaka has "${gloss}" as rejected`,
  /** A sense that was merged into another, or became an entry of its own. */
  moved: (gloss: string): string => `Elaka has "${gloss}" in another sense`,
};

const STATEMENT =
  /Elaka (?:(suggests|adds) "(.*?)" \(confidence [\d.]+\)(?:, which nobody has reviewed)?|has "(.*?)" (?:as|in) (reviewed|one gloss|rejected|another sense))(?:\. )?/g;

/** The glosses that a note quotes with one of these words. */
function quotedIn(note: string, ...words: string[]): string[] {
  return Array.from(note.matchAll(STATEMENT)).flatMap(([, verb, drafted, judged, standing]) =>
    words.includes(verb ?? standing) ? (drafted ?? judged) : [],
  );
}

/** A source note with `note` in the place of Elaka's earlier one. What a person wrote there stays. */
export function withSourceNote(source: string, note: string): string {
  const own = source.replace(STATEMENT, "").replace(/^[\s.;,]+|[\s.]+$/g, "");
  return own ? `${note}. ${own}` : note;
}

/** Whether a note is that of a sense whose glosses a person has put elsewhere. */
export function isMovedAway(note = ""): boolean {
  return quotedIn(note, "another sense").length > 0;
}

/** The glosses of a sense as they were exported, by their standing then. */
export function exportedGlosses(note: string): Record<"open" | "accepted" | "rejected", string[]> {
  return {
    open: quotedIn(note, "suggests", "adds").flatMap((text) => [...new Set([text, ...text.split("; ")])]),
    accepted: [...quotedIn(note, "reviewed").flatMap(itemsOf), ...quotedIn(note, "one gloss")],
    rejected: quotedIn(note, "rejected"),
  };
}

/** A sense's standing and the glosses that have it, from FLEx's status field, its source note and its glosses as written. */
export function standingOf(
  status: string,
  source: string,
  written: readonly Meaning[],
): Pick<ForeignSense, "status" | "replaced" | "isWhole" | "glosses" | "note"> {
  const note = source.match(STATEMENT)?.join("");
  const [isConfirmed, isDisproved, isTentative] = ["confirmed", "disproved", "tentative"].map(
    (name) => status.toLowerCase() === name,
  );
  const added = quotedIn(source, "adds");
  const glosses = written.filter(({ text }) => !added.includes(text));
  const areQuoted = (...words: string[]): boolean =>
    glosses.length > 0 && glosses.every(({ text }) => quotedIn(source, ...words).includes(text));
  const isReopened = isTentative && areQuoted("reviewed", "one gloss", "rejected");
  if (isReopened || (isDisproved && isMovedAway(source))) return { glosses, note, status: "draft" };
  if (glosses.some(({ text }) => quotedIn(source, "one gloss", "rejected").includes(text))) {
    return { glosses, note, status: isDisproved ? "rejected" : "accepted", isWhole: true };
  }
  if (isDisproved) return { glosses, note, status: "rejected" };
  if (areQuoted("suggests")) return { glosses, note, status: isConfirmed ? "accepted" : "draft" };
  const suggested = quotedIn(source, "suggests");
  const typed = glosses.filter(({ text }) => !suggested.includes(text));
  const text = suggested.find((one) => !glosses.some((gloss) => gloss.text === one));
  const replaced = text && typed.length ? { text, language: typed[0].language } : undefined;
  return { glosses: isConfirmed ? glosses : typed, note, status: "accepted", replaced };
}
