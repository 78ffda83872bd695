/** What pairing did with each verse, as plain data and in words. */
import { firstFew } from "../core/wording.js";
import { bookOf, verseLabel } from "../scripture/verse.js";
import type { Segment, Text } from "./text.js";
import { distinctNames } from "./text-names.js";

/** Segments that have no counterpart, for one reason. */
export interface LeftOut {
  /** The name of the text that has them. */
  from: string;
  /** Such as "in books that eng-bsb lacks". */
  reason: string;
  count: number;
  /** Book codes, or references with neighbours joined into runs. */
  places: string[];
  /** Whether they stay without a counterpart, as the texts of a project do. */
  isKept?: boolean;
}

export interface PairingReport {
  /** The names of the two texts. */
  text: string;
  other: string;
  unit: "verse" | "line";
  /** The names of their versifications. */
  versifications?: [text: string, other: string];
  /** How many rows have both texts. */
  paired: number;
  /** The references of rows that hold several verses. */
  merged: string[];
  /** How many rows have another number in the other text. */
  renumbered: number;
  leftOut: LeftOut[];
}

/** A text with the group of each segment and the segments of each group. */
export interface GroupedText {
  text: Text;
  groups: Int32Array;
  members: readonly (number[] | undefined)[];
}

/** How many places a message names. */
const PLACES_SHOWN = 4;

function runsOf(text: Text, segments: readonly Segment[]): string[] {
  const runs: [first: number, last: number][] = [];
  for (const { first, last } of segments) {
    const run = runs.at(-1);
    if (run && run[1] + 1 === first) run[1] = last;
    else runs.push([first, last]);
  }
  if (text.versification) return runs.map(([first, last]) => verseLabel(first, last));
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
}

function leftOutOf({ text, groups }: GroupedText, other: GroupedText, from: string, name: string): LeftOut[] {
  const bookIn = (segment: Segment): string => (text.versification ? bookOf(segment.first) : "");
  const otherBooks = new Set(other.text.segments.map(bookIn));
  const unpaired = text.segments.filter((_, index) => !other.members[groups[index]]);
  const inOtherBooks = unpaired.filter((segment) => !otherBooks.has(bookIn(segment)));
  const single = unpaired.filter((segment) => otherBooks.has(bookIn(segment)));
  return [
    {
      reason: `in books that ${name} lacks`,
      count: inOtherBooks.length,
      places: [...new Set(inOtherBooks.map(bookIn))],
    },
    { reason: `missing or empty in ${name}`, count: single.length, places: runsOf(text, single) },
  ]
    .filter(({ count }) => count > 0)
    .map((part) => ({ from, ...part }));
}

export function reportPairing(own: GroupedText, other: GroupedText): PairingReport {
  const [ours, theirs] = [own.text.versification, other.text.versification];
  const [name, otherName] = distinctNames([own.text, other.text]);
  const report: PairingReport = {
    text: name,
    other: otherName,
    unit: ours ? "verse" : "line",
    versifications: ours && theirs && [ours.name, theirs.name],
    paired: 0,
    merged: [],
    renumbered: 0,
    leftOut: [...leftOutOf(own, other, name, otherName), ...leftOutOf(other, own, otherName, name)],
  };
  own.groups.forEach((group, index) => {
    const members = own.members[group];
    const counterparts = other.members[group];
    if (members?.[0] !== index || !counterparts) return;
    const { first } = own.text.segments[index];
    const { last } = own.text.segments[members[members.length - 1]];
    report.paired++;
    if (first !== last || counterparts.length > 1) report.merged.push(verseLabel(first, last));
    if (first !== other.text.segments[counterparts[0]].first) report.renumbered++;
  });
  return report;
}

/** One report for a translation of several texts. It has the names of the first. */
export function sumReports(reports: readonly PairingReport[]): PairingReport {
  return {
    ...reports[0],
    paired: reports.reduce((sum, { paired }) => sum + paired, 0),
    merged: reports.flatMap(({ merged }) => merged),
    renumbered: reports.reduce((sum, { renumbered }) => sum + renumbered, 0),
    leftOut: reports.flatMap(({ leftOut }) => leftOut),
  };
}

/** The report in a few lines, for `onNotice`. */
export function describePairing(report: PairingReport): string {
  const { text, other, unit, versifications, paired, merged, renumbered, leftOut } = report;
  const units = (count: number): string => `${count} ${unit}${count === 1 ? "" : "s"}`;
  return [
    `Paired ${units(paired)} of ${text} with ${other}.`,
    ...(merged.length ? [`Merged into ranges: ${merged.length} (${firstFew(merged, PLACES_SHOWN)}).`] : []),
    ...(renumbered ? [`Numbered differently: ${units(renumbered)} (${versifications?.join(" and ")}).`] : []),
    ...leftOut.map(
      (part) =>
        `${part.isKept ? "Kept unpaired in" : "Left out of"} ${part.from}: ${units(part.count)} ${part.reason} (${firstFew(part.places, PLACES_SHOWN)}).`,
    ),
  ].join("\n  ");
}
