/** The most that Elaka reads. Each limit is far above what real files need. */
import { ElakaError, type Place } from "./errors.js";

/** Of a file or an archive that is read whole, once unpacked. The longest string that Node can hold is little more. */
export const MOST_BYTES = 500_000_000;
/** Characters in a line. The corpus text8, which is a single line, just fits. */
export const LONGEST_LINE = 100_000_000;
/** In a file that is read whole. */
export const MOST_LINES = 10_000_000;
/** Elements within elements, in XML or JSON. */
const DEEPEST_NESTING = 200;
/** The rows of a table times its columns, empty cells included. */
export const MOST_CELLS = 50_000_000;
/** Files in a folder or an archive. */
const MOST_FILES = 10_000;

export function checkSize(bytes: number, file: string, most = MOST_BYTES): void {
  if (bytes <= most) return;
  throw new ElakaError(`this holds more than ${most / 1e6} MB, which is the limit. Split it.`, { file });
}

export function checkLineCount(lines: number, file: string): void {
  if (lines <= MOST_LINES) return;
  throw new ElakaError(`this has more than ${MOST_LINES / 1e6} million lines, which is the limit. Split it.`, { file });
}

export function checkLineLength(characters: number, place: Place): void {
  if (characters <= LONGEST_LINE) return;
  throw new ElakaError(
    `this line has more than ${LONGEST_LINE / 1e6} million characters, which is the limit. Put a sentence on each line.`,
    place,
  );
}

export function checkNesting(depth: number, place: Place): void {
  if (depth <= DEEPEST_NESTING) return;
  throw new ElakaError(`elements are nested more than ${DEEPEST_NESTING} deep, which is the limit.`, place);
}

export function checkFileCount(files: number, file: string): void {
  if (files <= MOST_FILES) return;
  throw new ElakaError(`this holds more than ${MOST_FILES} files, which is the limit. Name the text's own folder.`, {
    file,
  });
}
