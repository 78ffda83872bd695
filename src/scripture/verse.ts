/** Books and verses as numbers. A verse's id is BBBCCCVVV, so that ids sort in reading order. */

/** The USFM codes in Paratext's order. A book's number is its index here plus one: Matthew is 40. */
export const BOOKS: readonly string[] = `
  GEN EXO LEV NUM DEU JOS JDG RUT 1SA 2SA 1KI 2KI 1CH 2CH EZR NEH EST JOB PSA PRO ECC SNG ISA JER LAM EZK DAN HOS JOL
  AMO OBA JON MIC NAM HAB ZEP HAG ZEC MAL MAT MRK LUK JHN ACT ROM 1CO 2CO GAL EPH PHP COL 1TH 2TH 1TI 2TI TIT PHM HEB
  JAS 1PE 2PE 1JN 2JN 3JN JUD REV TOB JDT ESG WIS SIR BAR LJE S3Y SUS BEL 1MA 2MA 3MA 4MA 1ES 2ES MAN PS2 ODA PSS JSA
  JDB TBS SST DNT BLT EZA 5EZ 6EZ DAG PS3 2BA LBA JUB ENO 1MQ 2MQ 3MQ REP 4BA LAO`
  .trim()
  .split(/\s+/);

const NUMBERS = new Map(BOOKS.map((code, index) => [code, index + 1]));

/** The highest chapter or verse number that an id can hold. */
export const HIGHEST_NUMBER = 999;

/** One verse, or several in a row that share their text. */
export interface VerseRange {
  first: number;
  last: number;
}

/** The number of the book with this USFM code, in upper case. */
export function bookNumber(code: string): number | undefined {
  return NUMBERS.get(code);
}

export function verseId(book: number, chapter: number, verse: number): number {
  return book * 1_000_000 + chapter * 1000 + verse;
}

/** The USFM code of a verse's book. */
export function bookOf(id: number): string {
  return BOOKS[Math.floor(id / 1_000_000) - 1];
}

export function chapterOf(id: number): number {
  return Math.floor(id / 1000) % 1000;
}

export function verseOf(id: number): number {
  return id % 1000;
}

/** The id of verse 0 of the same chapter, which stands for the chapter. */
export function chapterId(id: number): number {
  return id - verseOf(id);
}

/** `MAT 1:2`, `MAT 1:2-3` or `MAT 1:25-2:1`. */
export function verseLabel(first: number, last = first): string {
  const start = `${bookOf(first)} ${chapterOf(first)}:${verseOf(first)}`;
  if (last === first) return start;
  if (chapterId(last) === chapterId(first)) return `${start}-${verseOf(last)}`;
  return `${start}-${bookOf(last) === bookOf(first) ? `${chapterOf(last)}:${verseOf(last)}` : verseLabel(last)}`;
}
