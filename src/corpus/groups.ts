/** Finds which segments of several texts belong together, because they hold the same verses. */
import { ElakaError } from "../core/errors.js";
import { chapterId, verseOf } from "../scripture/verse.js";
import { standardVersification, type Versification } from "../scripture/versification.js";
import type { Segment, Text } from "./text.js";

export interface Groups {
  count: number;
  /** For each text, the group of each of its segments. */
  of: Int32Array[];
}

/** Twenty times the longest Bible. */
const MOST_VERSES = 1_000_000;

/** Every verse of a segment, which may run over the end of a chapter. */
function versesOf({ first, last }: Segment, versification?: Versification): number[] {
  const verses = [first];
  for (let id = first + 1; id <= last; id++) {
    const inLastChapter = chapterId(id) === chapterId(last);
    const length = inLastChapter ? verseOf(last) : (versification?.lengths.get(chapterId(id)) ?? 0);
    if (verseOf(id) > length) id = chapterId(id) + 999;
    else if (verseOf(id) > 0) verses.push(id);
  }
  return verses;
}

/** The Original verses that a verse holds. One that the Original lacks, such as ACT 19:41, joins its chapter's last. */
function originalVerses(id: number, own: Versification, original: Versification): readonly number[] {
  const moved = own.moves.get(id);
  if (moved) return moved;
  const length = original.lengths.get(chapterId(id));
  return length !== undefined && verseOf(id) === length + 1 ? [id - 1] : [id];
}

/** Plain lines belong together when they have the same number. */
function groupLines(texts: readonly Text[]): Groups {
  const count = Math.max(...texts.map(({ segments }) => segments.at(-1)?.first ?? 0)) + 1;
  return { count, of: texts.map(({ segments }) => Int32Array.from(segments, (segment) => segment.first)) };
}

/** Segments are in one group when a chain of shared verses joins them. */
export function groupSegments(texts: readonly Text[]): Groups {
  if (!texts[0].versification) return groupLines(texts);
  const numberedAlike = texts.every((text) => text.versification === texts[0].versification);
  const original = numberedAlike ? undefined : standardVersification("Original");
  const parents: number[] = [];
  const rootOf = (group: number): number => {
    let root = group;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  const groupOfVerse = new Map<number, number>();
  const groupOf = (verse: number): number => {
    let group = groupOfVerse.get(verse);
    if (group === undefined) {
      if (parents.length === MOST_VERSES) {
        throw new ElakaError(
          `these texts span more than ${MOST_VERSES} verses, which is the limit. Check their ranges.`,
        );
      }
      group = parents.length;
      parents.push(group);
      groupOfVerse.set(verse, group);
    }
    return group;
  };
  const of = texts.map(({ segments, versification }) => {
    const groups = new Int32Array(segments.length);
    segments.forEach((segment, index) => {
      const own = segment.first === segment.last ? [segment.first] : versesOf(segment, versification);
      const verses = original && versification ? own.flatMap((id) => originalVerses(id, versification, original)) : own;
      groups[index] = groupOf(verses[0]);
      for (let next = 1; next < verses.length; next++) parents[rootOf(groupOf(verses[next]))] = rootOf(groups[index]);
    });
    return groups;
  });
  return { count: parents.length, of: of.map((groups) => groups.map(rootOf)) };
}
