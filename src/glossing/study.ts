/** The text under study, with all that is learned from it alone. */

import type { Side } from "../text/side.js";
import { type Capitals, findCapitals } from "./capitals.js";
import { bondsIn, type Occurrences, occurrencesIn } from "./occurrences.js";

export interface Study extends Side {
  /** Those of the text, then those that are known only from elsewhere. */
  words: string[];
  ids: ReadonlyMap<string, number>;
  /** [words] */
  counts: Int32Array;
  occurrences: Occurrences;
  /** [words] See `bondsIn`. */
  bonds: Float32Array;
  capitals: Capitals;
}

export function studyOf(side: Side, otherWords: Iterable<string>): Study {
  const ids = new Map(side.text.words.map((word, id) => [word, id]));
  for (const word of otherWords) if (!ids.has(word)) ids.set(word, ids.size);
  const counts = new Int32Array(ids.size);
  counts.set(side.text.counts);
  const occurrences = occurrencesIn(side.text, ids.size);
  const bonds = bondsIn(side.text, occurrences);
  return { ...side, words: [...ids.keys()], ids, counts, occurrences, bonds, capitals: findCapitals(side) };
}

export function tokensOf({ occurrences: { starts, places } }: Study, word: number): Int32Array {
  return places.subarray(starts[word], starts[word + 1]);
}
