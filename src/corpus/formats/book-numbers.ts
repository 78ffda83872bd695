/** Tables number Matthew 40, or 41 as Paratext's file names do. Only the lengths of the books can tell which. */
import { verseId } from "../../scripture/verse.js";
import { standardVersification } from "../../scripture/versification.js";

export const MATTHEW = 40;

/** Whether verses, each a book's number, a chapter and a verse, fit their books clearly better with Matthew as 41. */
export function skipsForty(verses: readonly (readonly number[])[]): boolean {
  const later = verses.filter(([book]) => book >= MATTHEW);
  if (!later.length || later.some(([book]) => book === MATTHEW)) return false;
  const { lengths } = standardVersification("English");
  const misfits = (shift: number): number =>
    later.filter(([book, chapter, verse]) => verse > (lengths.get(verseId(book - shift, chapter, 0)) ?? 0)).length;
  return 2 * misfits(1) < misfits(0);
}
