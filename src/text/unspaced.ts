/** Finds the words in scripts that have no spaces, with ICU's dictionaries. */

/** Enough for a Bible, whose runs repeat and which is tokenised more than once. */
const MOST_REMEMBERED = 100_000;

const remembered = new Map<string, number[]>();
let segmenter: Intl.Segmenter | undefined;

/** The length of each word in a run of letters. */
export function wordLengths(run: string): readonly number[] {
  const known = remembered.get(run);
  if (known) return known;
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  const segments = segmenter.segment(run);
  const lengths: number[] = [];
  // An iterator would copy ICU's state once more, which takes half as long again.
  for (let at = 0; at < run.length; at += lengths[lengths.length - 1]) {
    lengths.push(segments.containing(at)?.segment.length ?? 1);
  }
  remembered.set(run, lengths);
  return lengths;
}
