/** The eBible corpus's format: a line for every verse of the Original versification, with no references. */
import { bookNumber, verseId, verseLabel } from "../../scripture/verse.js";
import { standardVersification } from "../../scripture/versification.js";
import { type Segment, tidy } from "../text.js";
import type { Reading } from "./reading.js";

const LINES = 41_899;
const OLD_TESTAMENT_LINES = 23_213;
const BOTH_TESTAMENTS_LINES = 31_170;

/** Says that this verse is inside the line before. */
const RANGE = "<range>";

const GREEK_ESTHER = bookNumber("ESG") ?? 0;
/** The verses that have no line. */
const SKIPPED = [verseId(GREEK_ESTHER, 4, 6), verseId(GREEK_ESTHER, 9, 5), verseId(GREEK_ESTHER, 9, 30)];

/** Editors add and strip blank lines at the end of a file, so a shorter one counts if it is plainly a New Testament. */
export function isVref(lines: readonly string[]): boolean {
  if (lines.length >= LINES) return lines.findLastIndex((line) => line.trim()) < LINES;
  if (lines.length === BOTH_TESTAMENTS_LINES) return true;
  return lines.length > OLD_TESTAMENT_LINES && lines.findIndex((line) => line.trim()) >= OLD_TESTAMENT_LINES;
}

export function readVref(lines: readonly string[]): Reading {
  const segments: Segment[] = [];
  let line = 0;
  for (const [chapter, length] of standardVersification("Original").lengths) {
    for (let id = chapter + 1; id <= chapter + length; id++) {
      if (id >= SKIPPED[0] && SKIPPED.includes(id)) continue;
      const text = lines[line] && tidy(lines[line]);
      line++;
      if (!text) continue;
      const previous = segments.at(-1);
      if (text !== RANGE) {
        segments.push({ label: verseLabel(id), first: id, last: id, text });
      } else if (previous && lines[line - 2]) {
        previous.last = id;
        previous.label = verseLabel(previous.first, id);
      }
    }
  }
  return { segments, declared: { standard: "Original", isFixed: true } };
}
