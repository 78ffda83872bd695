/** A first lexical table, from how often keys share a line. It goes key by key, so no table of all pairs is needed. */
import { LEVELS } from "../../src/align/shape";
import { Corpus, Model } from "./model";
import { Ints, P } from "./slice";
import { addCount } from "./table";

/** The lines in which each source key occurs, and a thread's tallies, which are zero between keys. */
@unmanaged
export class Concordance {
  /** [source keys + 1] */
  starts!: Ints;
  lines!: Ints;
  targetKeyCount!: i32;
  /** [threads, 3, target keys] Shared lines; the last entry that counted; the keys seen. */
  scratch!: Ints;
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
  model.source.linked[key] = <f32>entries * P(21);
  if (entries < 2) return;
  let seenCount = 0;
  for (let entry = first; entry < first + entries; entry++) {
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
    const excess =
      <f32>(shared[other] - 1) - (P(20) * <f32>entries * occurrences) / (<f32>corpus.lines + P(29) * occurrences);
    if (excess > 0) addCount(model, key, other, (excess * <f32>shared[other] * 2) / (<f32>entries + occurrences));
    shared[other] = 0;
  }
}
