/** The eBible corpus's format: a line for every verse of the Original versification, with no references. */
import { formatCount } from "../../core/wording.js";
import { bookNumber, chapterOf, verseId, verseLabel, verseOf } from "../../scripture/verse.js";
import { standardVersification } from "../../scripture/versification.js";
import { RANGE, type Segment, tidy } from "../text.js";
import type { Source, TextContent } from "./reading.js";

const LINES = 41_899;
const OLD_TESTAMENT_LINES = 23_213;
const BOTH_TESTAMENTS_LINES = 31_170;

const GREEK_ESTHER = bookNumber("ESG") ?? 0;
/** The verses that have no line. */
const SKIPPED = [verseId(GREEK_ESTHER, 4, 6), verseId(GREEK_ESTHER, 9, 5), verseId(GREEK_ESTHER, 9, 30)];

/** Verses that in any language are far shorter than their neighbours. They show whether the lines are in their places. */
const SHORT_VERSES = `
  GEN.26.6 EXO.13.4 LEV.22.17 NUM.18.25 DEU.3.15 JOS.20.1 JDG.10.5 1SA.15.10 2SA.12.2 1KI.6.28 2KI.16.16 2CH.30.20
  EZR.8.32 EST.4.15 JOB.1.2 ECC.4.7 ISA.37.5 JER.32.13 EZK.34.9 AMO.1.12 MAT.14.18 MAT.23.38 MRK.4.14 MRK.6.42 LUK.17.32
  LUK.24.48 JHN.8.45 JHN.16.31 ACT.8.8 ACT.17.33 ROM.1.22 ROM.2.11 1CO.4.16 1CO.7.6 GAL.2.15 EPH.4.27 1TH.5.16 1TI.4.11
  2TI.4.9 JAS.1.16 1PE.5.11 1JN.4.19 REV.13.9`;
/** A short verse has less than this share of its neighbours' mean length. */
const SHORT_SHARE = 0.5;
/** With fewer of the short verses than this, chance could make most of them short. */
const FEWEST_SHORT_VERSES = 10;
/** More blank lines in a row than this are missing books or chapters, not missing verses. */
const LONG_GAP = 100;

/** The verse of each line. */
function lineVerses(): number[] {
  const ids: number[] = [];
  for (const [chapter, length] of standardVersification("Original").lengths) {
    for (let id = chapter + 1; id <= chapter + length; id++) if (id < SKIPPED[0] || !SKIPPED.includes(id)) ids.push(id);
  }
  return ids;
}

/** For each line of the format, the segment that starts there, or else what the line holds. */
export function vrefLines(segments: readonly Segment[]): (Segment | string)[] {
  const starting = new Map(segments.map((segment) => [segment.first, segment]));
  let open: Segment | undefined;
  return lineVerses().map((id) => {
    open = starting.get(id) ?? open;
    return starting.get(id) ?? (open && open.first < id && id <= open.last ? RANGE : "");
  });
}

/** Editors add and strip blank lines at the end of a file, so the number of lines may differ. */
function hasVrefLength(lines: readonly string[]): boolean {
  if (lines.length >= LINES) return lines.findLastIndex((line) => line.trim()) < LINES;
  if (lines.length === BOTH_TESTAMENTS_LINES) return true;
  return lines.length > OLD_TESTAMENT_LINES && lines.findIndex((line) => line.trim()) >= OLD_TESTAMENT_LINES;
}

/** For each of the short verses that the lines have, with both its neighbours, whether it is short. */
function shortness(lines: readonly string[], ids: readonly number[]): boolean[] {
  return Array.from(SHORT_VERSES.matchAll(/(\w+)\.(\d+)\.(\d+)/g)).flatMap(([, book, chapter, verse]) => {
    const line = ids.indexOf(verseId(bookNumber(book) ?? 0, Number(chapter), Number(verse)));
    const [before, own, after] = [line - 1, line, line + 1].map((index) => lines[index]?.trim() ?? "");
    if ([before, own, after].some((text) => !text || text === RANGE)) return [];
    return own.length < (SHORT_SHARE * (before.length + after.length)) / 2;
  });
}

/** Whether the text starts with a book, and with a chapter after each long gap. */
function startsInPlace(lines: readonly string[], ids: readonly number[]): boolean {
  const filled = [...lines.keys()].filter((line) => lines[line].trim());
  const starts = filled.filter((line, index) => !index || line - filled[index - 1] > LONG_GAP).map((line) => ids[line]);
  return chapterOf(starts[0]) === 1 && starts.every((id) => verseOf(id) === 1);
}

function areInPlace(lines: readonly string[], ids: readonly number[]): boolean {
  const short = shortness(lines, ids);
  if (short.length >= FEWEST_SHORT_VERSES) return short.filter(Boolean).length >= short.length / 2;
  return lines.length === LINES || startsInPlace(lines, ids);
}

/** Nothing, if these are not the lines of a vref file. */
export function readVref(lines: readonly string[], { file, onNotice }: Source): TextContent | undefined {
  const ids = hasVrefLength(lines) ? lineVerses() : undefined;
  if (!ids && !lines.includes(RANGE)) return undefined;
  if (!ids || !areInPlace(lines, ids)) {
    onNotice?.(
      `${file}: its ${formatCount(lines.length)} lines are read as plain lines. In a vref file, which has ` +
        `${formatCount(LINES)}, they would not stand at their verses. If it is one, look for lines added or lost.`,
    );
    return undefined;
  }
  const segments: Segment[] = [];
  ids.forEach((id, line) => {
    const text = lines[line] && tidy(lines[line]);
    if (!text) return;
    const previous = segments.at(-1);
    if (text !== RANGE) {
      segments.push({ label: verseLabel(id), first: id, last: id, text });
    } else if (previous && previous.last === ids[line - 1]) {
      previous.last = id;
      previous.label = verseLabel(previous.first, id);
    }
  });
  return { segments, isVref: true, declared: { standard: "Original", isFixed: true } };
}
