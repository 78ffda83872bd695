/** Ways of numbering verses, and how each one's numbers turn into those of the Original. */
import * as differences from "./differences.js";
import { ORIGINAL_LENGTHS } from "./original.js";
import { bookNumber, verseId } from "./verse.js";

/** In the order of Paratext's numbers for them, from 1. */
const STANDARD = {
  Original: differences.ORIGINAL,
  Septuagint: differences.SEPTUAGINT,
  Vulgate: differences.VULGATE,
  English: differences.ENGLISH,
  "Russian Protestant": differences.RUSSIAN_PROTESTANT,
  "Russian Orthodox": differences.RUSSIAN_ORTHODOX,
};

export type VersificationName = keyof typeof STANDARD;
export const VERSIFICATION_NAMES = Object.keys(STANDARD) as VersificationName[];

export interface Versification {
  name: string;
  /** Each chapter's last verse, by the id of its verse 0. */
  lengths: ReadonlyMap<number, number>;
  /** The Original verses that each verse holds, where that is not simply the verse of the same number. */
  moves: ReadonlyMap<number, readonly number[]>;
  /** Those of the moves that a project's `.vrs` file gave. */
  ownMoves?: Versification["moves"];
}

/** The items of a table, each with the number of the book whose code came last before it. */
function* itemsOf(table: string): Generator<[book: number, item: string]> {
  let book = 0;
  for (const item of table.match(/\S+/g) ?? []) {
    const named = bookNumber(item);
    if (named) book = named;
    else yield [book, item];
  }
}

function lengthsOf(table: string): Map<number, number> {
  const lengths = new Map<number, number>();
  let chapter = 0;
  for (const [book, length] of itemsOf(ORIGINAL_LENGTHS)) {
    chapter = Math.max(chapter + 1000, verseId(book, 1, 0));
    lengths.set(chapter, Number(length));
  }
  for (const [book, item] of itemsOf(table)) {
    const [number, length] = item.split(":").map(Number);
    lengths.set(verseId(book, number, 0), length);
  }
  return lengths;
}

function movesOf(table: string): Map<number, number[]> {
  const moves = new Map<number, number[]>();
  for (const [book, item] of itemsOf(table)) {
    const [run, start] = item.split(">");
    const [chapter, first, last = first] = run.split(/[:-]/).map(Number);
    const [toChapter, toVerse] = start
      .replace(/^\w+\./, "")
      .split(":")
      .map(Number);
    const to = verseId(bookNumber(start.split(".")[0]) ?? book, toChapter, toVerse);
    for (let verse = first; verse <= last; verse++) {
      const from = verseId(book, chapter, verse);
      moves.set(from, [...(moves.get(from) ?? []), to + verse - first]);
    }
  }
  return moves;
}

const made = new Map<VersificationName, Versification>();

export function standardVersification(name: VersificationName): Versification {
  const { lengths, moves } = STANDARD[name];
  const versification = made.get(name) ?? { name, lengths: lengthsOf(lengths), moves: movesOf(moves) };
  made.set(name, versification);
  return versification;
}
