/** Pairs a text with its translations, verse by verse or line by line. */
import { ElakaError } from "../core/errors.js";
import { verseLabel } from "../scripture/verse.js";
import { groupSegments } from "./groups.js";
import { type PairingReport, reportPairing } from "./pairing-report.js";
import type { Text } from "./text.js";

export interface PairedRow {
  /** The first text's own reference, such as `MAT 1:2-3`, or its line's number. */
  label: string;
  /** The indices of the first text's segments that make up the row. */
  segments: number[];
  text: string;
  /** The same passage in each of the other texts; empty where one lacks it. */
  others: string[];
}

export interface Pairing {
  /** In the first text's order. Each has a passage of at least one other text. */
  rows: PairedRow[];
  /** One for each of the other texts. */
  reports: PairingReport[];
}

/** Two editions of one translation differ in more verses than this. */
const SAME_TEXT_SHARE = 0.98;

export function unequalLines(file: string, lines: number, otherFile: string, otherLines: number): ElakaError {
  return new ElakaError(
    `${file} has ${lines} lines and ${otherFile} has ${otherLines}. ` +
      "Plain texts are paired line by line, so they need the same number.",
  );
}

/** Whether both texts have verse references, or both are as many plain lines. Blank lines at an end shift nothing. */
export function areOfOneShape(text: Text, other: Text): boolean {
  if (text.lineCount === undefined || other.lineCount === undefined) return text.lineCount === other.lineCount;
  const lastLine = Math.max(text.segments.at(-1)?.last ?? 0, other.segments.at(-1)?.last ?? 0);
  return lastLine <= Math.min(text.lineCount, other.lineCount);
}

/** Whether two texts have passages in common. */
export function areParallel(text: Text, other: Text): boolean {
  if (!areOfOneShape(text, other)) return false;
  const [ours, theirs] = groupSegments([text, other]).of;
  const groups = new Set(ours);
  return theirs.some((group) => groups.has(group));
}

function checkKinds(text: Text, other: Text): void {
  if (areOfOneShape(text, other)) return;
  if (text.lineCount !== undefined && other.lineCount !== undefined) {
    throw unequalLines(text.path, text.lineCount, other.path, other.lineCount);
  }
  const [plain, verses] = text.versification ? [other, text] : [text, other];
  throw new ElakaError(
    `its ${plain.lineCount} lines have no verse references, so they cannot be paired with the verses of ${verses.path}. ` +
      'Start each line with a reference such as "MAT 1:1" and a tab, or give a vref file, which has 41899 lines.',
    { file: plain.path },
  );
}

function extent({ segments }: Text): string {
  return segments.length ? `${segments[0].label} to ${segments[segments.length - 1].label}` : "nothing";
}

function checkShared(text: Text, other: Text, rows: readonly PairedRow[], side: number): void {
  const shared = rows.filter((row) => row.others[side]);
  if (!shared.length) {
    throw new ElakaError(
      `this shares no ${text.versification ? "verses" : "lines"} with ${text.path}. ` +
        `It has ${extent(other)}, and that has ${extent(text)}. Choose a translation of the same passages.`,
      { file: other.path },
    );
  }
  if (shared.filter((row) => row.others[side] === row.text).length >= SAME_TEXT_SHARE * shared.length) {
    throw new ElakaError(`this is the same text as ${text.path}. Choose a translation of it.`, { file: other.path });
  }
}

/** For each group, the indices of a text's segments in it. */
function membersOf(groups: Int32Array, count: number): (number[] | undefined)[] {
  const members = new Array<number[] | undefined>(count);
  groups.forEach((group, segment) => {
    const earlier = members[group];
    if (earlier) earlier.push(segment);
    else members[group] = [segment];
  });
  return members;
}

function passage(text: Text, indices: readonly number[] = []): string {
  if (indices.length === 1) return text.segments[indices[0]].text;
  return indices.map((index) => text.segments[index].text).join(" ");
}

function labelOf({ segments }: Text, indices: readonly number[]): string {
  if (indices.length === 1) return segments[indices[0]].label;
  return verseLabel(segments[indices[0]].first, segments[indices[indices.length - 1]].last);
}

/**
 * Rows of the passages that `text` shares with `others`. Verses that any of the texts joins are one row for all.
 * Refuses a text that shares nothing with the first, or is the same as it.
 */
export function pairTexts(text: Text, others: readonly Text[]): Pairing {
  for (const other of others) checkKinds(text, other);
  const groups = groupSegments([text, ...others]);
  const [own, ...theirs] = groups.of.map((ofText) => membersOf(ofText, groups.count));
  const rows: PairedRow[] = [];
  groups.of[0].forEach((group, segment) => {
    const segments = own[group];
    if (segments?.[0] !== segment || !theirs.some((members) => members[group])) return;
    rows.push({
      label: labelOf(text, segments),
      segments,
      text: passage(text, segments),
      others: others.map((other, side) => passage(other, theirs[side][group])),
    });
  });
  const reports = others.map((other, side) => {
    checkShared(text, other, rows, side);
    return reportPairing(
      { text, groups: groups.of[0], members: own },
      { text: other, groups: groups.of[side + 1], members: theirs[side] },
    );
  });
  return { rows, reports };
}
