/** Groups the forms of one word: those that share a stem, mean much the same, and differ by affixes that many take. */
import { placesByKey, type SparseRows, Tally } from "../compute/sparse.js";
import { Meanings } from "./meanings.js";
import { type Inventory, lettersIn } from "./pieces.js";

export interface Families {
  /** [words] One member of each word's family, the same for all of them. */
  root: Int32Array;
  /** [words] Where the family's stem begins and ends in each word, in UTF-16 units. A lone word is all stem. */
  stemStart: Int32Array;
  stemEnd: Int32Array;
}

export interface FamilyRules {
  /** How well the piece of this length at this position of the spellings does as a stem. 0 rules it out. */
  fit(position: number, length: number): number;
  /** How much the profiles of two families must overlap, given their worse fit, lower count and stem's letters. */
  overlapNeeded(fit: number, count: number, letters: number): number;
  /** [words] Words of different kinds, such as names and others, are never joined. */
  kinds?: Uint8Array;
}

/** A family moves to a shorter stem only if that fits this share of its words. */
const MOST_OF_FAMILY = 0.6;
/** How many of the largest families that hold a piece may take in the others. */
const LEADERS = 6;

/** The pieces from the one with most letters to the one with fewest. */
function longestFirst({ spellings, pieces }: Inventory): Int32Array {
  const longest = pieces.lengths.reduce((most, length) => Math.max(most, length), 0);
  const ranks = pieces.lengths.map(
    (length, piece) => longest - lettersIn(spellings.text, pieces.positions[pieces.starts[piece]], length),
  );
  return placesByKey(ranks, longest + 1).places;
}

/**
 * Goes through the shared pieces from the longest to the shortest. At each, it joins the like-meaning families
 * that hold the piece, which becomes their stem. `profiles` is [words, labelCount] and `counts` is [words].
 */
export function groupFamilies(
  inventory: Inventory,
  counts: ArrayLike<number>,
  profiles: SparseRows,
  labelCount: number,
  rules: FamilyRules,
): Families {
  const { words, pieces, spellings } = inventory;
  const parent = Int32Array.from(words.keys());
  const rootOf = (word: number): number => {
    let root = word;
    while (parent[root] !== root) root = parent[root];
    parent[word] = root;
    return root;
  };
  const stemStart = new Int32Array(words.length);
  const stemEnd = Int32Array.from(words, (word) => word.length);
  const sizes = new Int32Array(words.length).fill(1);
  const totals = Float64Array.from(counts);
  const joinedAt = new Int32Array(words.length).fill(-1);
  const meanings = new Meanings(profiles, labelCount);
  const [present, fits] = [new Tally(words.length), new Tally(words.length)];

  function canJoin(leader: number, family: number, letters: number): boolean {
    if (rules.kinds && rules.kinds[leader] !== rules.kinds[family]) return false;
    const fit = Math.min(fits.sums[leader] / present.sums[leader], fits.sums[family] / present.sums[family]);
    return (
      meanings.overlap(leader, family) >= rules.overlapNeeded(fit, Math.min(totals[leader], totals[family]), letters)
    );
  }

  /** Joins what can be joined among the families that are `present`, and says whether there was any. */
  function join(piece: number): boolean {
    const candidates: number[] = [];
    for (let place = 0; place < present.size; place++) {
      const family = present.keys[place];
      if (present.sums[family] >= MOST_OF_FAMILY * sizes[family]) candidates.push(family);
    }
    if (candidates.length < 2) return false;
    const letters = lettersIn(spellings.text, pieces.positions[pieces.starts[piece]], pieces.lengths[piece]);
    const leaders: number[] = [];
    let joined = false;
    for (const family of candidates.sort((a, b) => sizes[b] - sizes[a] || totals[b] - totals[a])) {
      const leader = leaders.find((other) => canJoin(other, family, letters));
      if (leader === undefined) {
        if (leaders.length < LEADERS) leaders.push(family);
        continue;
      }
      meanings.merge(leader, family, sizes[leader] / (sizes[leader] + sizes[family]));
      sizes[leader] += sizes[family];
      totals[leader] += totals[family];
      parent[family] = leader;
      joinedAt[leader] = piece;
      joined = true;
    }
    return joined;
  }

  for (const piece of longestFirst(inventory)) {
    const [from, to, length] = [pieces.starts[piece], pieces.starts[piece + 1], pieces.lengths[piece]];
    present.clear();
    fits.clear();
    for (let index = from; index < to; index++) {
      const fit = rules.fit(pieces.positions[index], length);
      if (!fit) continue;
      const family = rootOf(spellings.wordAt[pieces.positions[index]]);
      present.add(family, 1);
      fits.add(family, fit);
    }
    if (present.size < 2 || !join(piece)) continue;
    for (let index = from; index < to; index++) {
      const word = spellings.wordAt[pieces.positions[index]];
      if (joinedAt[rootOf(word)] !== piece) continue;
      const start = pieces.positions[index] - spellings.starts[word] - 1;
      stemStart[word] = Math.max(0, start);
      stemEnd[word] = Math.min(words[word].length, start + length);
    }
  }
  return { root: parent.map((_, word) => rootOf(word)), stemStart, stemEnd };
}
