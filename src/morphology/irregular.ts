/** Finds irregular forms, such as "gave" beside "give": spelled nearly like a word that inflects, and meaning the same. */
import { placesByKey, type SparseRows } from "../compute/sparse.js";
import { editDistance } from "../text/edit-distance.js";
import { Meanings } from "./meanings.js";

/** A rarer word is too poorly linked to tell, and is seldom irregular. */
const FEWEST_USES = 3;
const MOST_EDITS = 2;
/** For each edit, the meanings must overlap this much. */
const OVERLAP_PER_EDIT = 0.17;
/** Shorter words, and those with fewer regular forms, are mostly pronouns and particles that only happen to look alike. */
const SHORTEST = 3;
const FEWEST_FORMS = 3;

/** The families of a language, each under its plainest word. */
export interface Headwords {
  words: readonly string[];
  /** How many forms each has, and how often they occur. */
  sizes: ArrayLike<number>;
  counts: ArrayLike<number>;
  /** [families, labelCount] */
  profiles: SparseRows;
  labelCount: number;
}

/** [families] For a lone word that is an irregular form, the family that it belongs to; otherwise the family itself. */
export function findIrregular({ words, sizes, counts, profiles, labelCount }: Headwords): Int32Array {
  const meanings = new Meanings(profiles, labelCount);
  const holders = placesByKey(profiles.columns, labelCount);
  const familyAt = new Int32Array(profiles.columns.length);
  for (let family = 0; family < words.length; family++) {
    familyAt.fill(family, profiles.starts[family], profiles.starts[family + 1]);
  }
  return Int32Array.from(words, (word, family) => {
    let [best, bestOverlap] = [family, 0];
    if (sizes[family] > 1 || counts[family] < FEWEST_USES || word.length < SHORTEST) return best;
    for (const label of profiles.columns.subarray(profiles.starts[family], profiles.starts[family + 1])) {
      for (const cell of holders.places.subarray(holders.starts[label], holders.starts[label + 1])) {
        const other = familyAt[cell];
        if (sizes[other] < FEWEST_FORMS || words[other][0] !== word[0]) continue;
        const edits = editDistance(word, words[other], MOST_EDITS);
        const overlap = meanings.overlap(family, other) / edits;
        if (edits <= MOST_EDITS && overlap > Math.max(OVERLAP_PER_EDIT, bestOverlap)) {
          [best, bestOverlap] = [other, overlap];
        }
      }
    }
    return best;
  });
}
