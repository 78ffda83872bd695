/** Verses that the references have and the text lacks or leaves empty. */
import type { PairingReport } from "../corpus/pairing-report.js";
import { parseReference } from "../scripture/reference.js";
import { bookOf, type VerseRange, verseLabel } from "../scripture/verse.js";
import { lineCount, lineLength } from "../text/indexed.js";
import type { CheckedText } from "./evidence.js";
import type { Suspicion } from "./finding.js";

/** A verse that is not there is no matter of judgement, so it comes before the findings that are. */
export const MISSING_SCORE = 20;

/** Lines with no word in them, such as a dash or a pair of brackets. */
export function findEmptyVerses({ source, target }: CheckedText): Suspicion[] {
  const empty = [...Array(lineCount(source)).keys()].filter(
    (line) => !lineLength(source, line) && lineLength(target, line),
  );
  return empty.map((line) => ({
    kind: "missing",
    message: "This verse has no words.",
    lines: [line],
    words: [],
    score: MISSING_SCORE,
    grounds: [`empty ${line}`],
    places: [[], []],
  }));
}

/** A run of verses, or of plain lines, that pairing found in references and not in the text. */
export interface Gap extends VerseRange {
  /** As the references number it. */
  label: string;
  /** Undefined for plain lines. */
  book?: string;
  /** The indices of the reports that have it. */
  witnesses: number[];
}

/** The ids of the verses, or the numbers of the lines, that the text lacks in books that it has. */
function lackedIn({ leftOut, other, text, unit }: PairingReport): Set<number> {
  const places = leftOut
    .filter(
      ({ from, reason, isKept }) =>
        !isKept && (from !== text || text === other) && reason.startsWith("missing or empty"),
    )
    .flatMap((part) => part.places);
  const ranges = places.flatMap((place): VerseRange | [] => {
    const [first, last = first] = place.split("-").map(Number);
    return unit === "verse" ? (parseReference(place) ?? []) : { first, last };
  });
  return new Set(
    ranges.flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset)),
  );
}

/** `reports` has one for each reference. A reference that has a book and lacks one of its verses too supports the text. */
export function gapsIn(reports: readonly PairingReport[]): Gap[] {
  const lacked = reports.map(lackedIn);
  const hasVerses = reports[0].unit === "verse";
  const lacksBook = ({ leftOut }: PairingReport, id: number): boolean =>
    hasVerses && leftOut.some(({ places }) => places.includes(bookOf(id)));
  const gaps: Gap[] = [];
  for (const id of [...new Set(lacked.flatMap((ids) => [...ids]))].sort((a, b) => a - b)) {
    const witnesses = [...reports.keys()].filter((index) => !lacksBook(reports[index], id));
    if (!witnesses.every((index) => lacked[index].has(id))) continue;
    const first = gaps.at(-1)?.last === id - 1 ? (gaps.pop()?.first ?? id) : id;
    const label = hasVerses ? verseLabel(first, id) : [...new Set([first, id])].join("-");
    gaps.push({ first, last: id, label, book: hasVerses ? bookOf(id) : undefined, witnesses });
  }
  return gaps;
}
