/** Paratext's `.vrs` files, which adjust a versification or give a whole one. */
import { bookNumber, chapterId, verseId } from "./verse.js";
import type { Versification } from "./versification.js";

/** No verse holds more Original verses than this. */
const MOST_PARTS = 20;

/** The ids in one side of a mapping, such as `MAL 4:1-6`. Parts of verses count as the verse. */
function versesIn(side: string): number[] {
  const match = /^&?(\w{3})\s+(\d{1,3}):(\d{1,3})[a-z]?(?:-(\d{1,3})[a-z]?)?$/.exec(side.trim());
  const book = match && bookNumber(match[1].toUpperCase());
  if (!match || !book) return [];
  const [chapter, first, last] = [match[2], match[3], match[4] ?? match[3]].map(Number);
  return Array.from({ length: last - first + 1 }, (_, step) => verseId(book, chapter, first + step));
}

/** What the lines of a `.vrs` file say. Those on missing verses and on parts of verses do not bear on pairing. */
export function parseVrs(lines: readonly string[]): Pick<Versification, "lengths" | "moves"> {
  const lengths = new Map<number, number>();
  const moves = new Map<number, number[]>();
  for (const written of lines) {
    const [line] = written.replace(/^#!/, "").split("#");
    const sides = line.split("=");
    if (sides.length === 2) {
      // Greek Esther's additions are mapped to lettered parts, which would join whole chapters into one verse.
      if (/ESG/.test(sides[0]) && /ESG/.test(sides[1])) continue;
      const [own, original] = sides.map(versesIn);
      for (let step = 0; own.length && original.length && step < Math.max(own.length, original.length); step++) {
        const [from, to] = [own, original].map((verses) => verses[Math.min(step, verses.length - 1)]);
        moves.set(from, [...new Set([...(moves.get(from) ?? []), to])].slice(0, MOST_PARTS));
      }
    } else {
      const [code, ...chapters] = line.trim().split(/\s+/);
      for (const [id] of chapters.map((chapter) => versesIn(`${code} ${chapter}`))) {
        if (id) lengths.set(chapterId(id), id - chapterId(id));
      }
    }
  }
  return { lengths, moves };
}
