/** A first lexical table, from how often keys share a line. It goes key by key, so no table of all pairs is needed. */
import { LEVELS } from "../../src/align/shape";
import { Ints } from "../shared/slice";
import { Corpus, Model } from "./model";
import { addCount } from "./table";

/** The lines in which each source key occurs, and a thread's tallies, which are zero between keys. */
@unmanaged
export class Concordance {
  /** [source keys + 1] */
  starts: Ints;
  lines: Ints;
  targetKeyCount: i32;
  /** [threads, 3, target keys] Shared lines; the last entry that counted; the keys seen. */
  scratch: Ints;
}

/** Fills `starts`, which is [keys + 2] and zero, and `lines`, as a `Concordance` has them. */
export function listLines(corpus: Corpus, starts: Ints, lines: Ints, keyCount: i32): void {
  const text = corpus.source;
  for (let at = 0; at < text.starts[corpus.lines]; at++) {
    for (let level = 0; level < LEVELS; level++) starts.add(text.keys[text.tokens[at] * LEVELS + level] + 2, 1);
  }
  for (let key = 0; key < keyCount; key++) starts.add(key + 2, starts[key + 1]);
  // Each key's start is one place late, and filling its list moves it on to the next key's.
  for (let line = 0; line < corpus.lines; line++) {
    for (let at = text.starts[line]; at < text.starts[line + 1]; at++) {
      for (let level = 0; level < LEVELS; level++) {
        const next = starts.from(text.keys[text.tokens[at] * LEVELS + level] + 1);
        lines[next[0]] = line;
        next.add(0, 1);
      }
    }
  }
}

export function seedKey(
  model: Model,
  corpus: Corpus,
  concordance: Concordance,
  thread: i32,
  key: i32,
  level: i32,
): void {
  const shared = concordance.scratch.from(3 * thread * concordance.targetKeyCount);
  const lastEntry = shared.from(concordance.targetKeyCount);
  const seen = lastEntry.from(concordance.targetKeyCount);
  const keys = corpus.target.keys.from(level);
  const first = concordance.starts[key];
  const entries = concordance.starts[key + 1] - first;
  if (entries < 2) return;
  let seenCount = 0;
  for (let entry = first; entry < first + entries; entry++) {
    if (!corpus.isAligned(concordance.lines[entry])) continue;
    const words = corpus.target.wordsOf(concordance.lines[entry]);
    for (let j = 0, length = corpus.target.lengthOf(concordance.lines[entry]); j < length; j++) {
      const other = keys[words[j] * LEVELS];
      seen[seenCount] = other;
      seenCount += <i32>(shared[other] === 0);
      shared.add(other, <i32>(lastEntry[other] !== entry + 1));
      lastEntry[other] = entry + 1;
    }
  }
  for (let index = 0; index < seenCount; index++) {
    const other = seen[index];
    const occurrences = model.target.occurrences[other];
    const excess = <f32>(shared[other] - 1);
    if (excess > 0) addCount(model, key, other, (excess * <f32>shared[other] * 2) / (<f32>entries + occurrences));
    shared[other] = 0;
  }
}
