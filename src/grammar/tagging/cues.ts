/** What a classifier sees of a word's spelling: its first and last letters, the n-grams inside it, and its length. */
import { RowBuilder, type SparseRows } from "../../compute/sparse.js";

const LONGEST_EDGE = 7;
const LONGEST_INNER = 4;
const LONGEST_LENGTH = 12;
/** A cue of fewer words than this could only learn those words' own noise. */
const FEWEST_WORDS = 4;
/** An inner n-gram is less often an affix than a word's edge is. */
const INNER_STRENGTH = 0.5;
const [PREFIX, SUFFIX, INNER, LENGTH] = [0x811c9dc5 | 0, 0x2545f491, 0x1b873593, 0x27d4eb2f];

const extend = (hash: number, letter: number): number => Math.imul(hash ^ letter, 0x01000193);

/**
 * Calls `visit` with the hash of each cue, and its strength. Stored models hold these hashes, so they are part of a
 * project's format. Letters are decomposed, so that an accent or a Hangul syllable does not hide an affix.
 */
export function forEachCue(word: string, visit: (hash: number, strength: number) => void): void {
  const letters = word.normalize("NFD");
  const { length } = letters;
  visit(extend(LENGTH, Math.min(word.length, LONGEST_LENGTH)), 1);
  for (let size = 0, prefix = PREFIX, suffix = SUFFIX; size < Math.min(length, LONGEST_EDGE); size++) {
    prefix = extend(prefix, letters.charCodeAt(size));
    suffix = extend(suffix, letters.charCodeAt(length - 1 - size));
    visit(prefix, 1);
    visit(suffix, 1);
  }
  for (let start = 1; start < length - 2; start++) {
    let hash = extend(INNER, letters.charCodeAt(start));
    for (let end = start + 1; end < Math.min(length - 1, start + LONGEST_INNER); end++) {
      hash = extend(hash, letters.charCodeAt(end));
      visit(hash, INNER_STRENGTH);
    }
  }
}

/** [words, cues] The strength of each cue that several words share. */
export interface Cues extends SparseRows {
  /** [cues] */
  hashes: Int32Array;
  /** [cues] In how many words each stands. */
  spreads: Int32Array;
}

/** Gives each distinct hash a slot, in place, by open addressing. Returns each slot's hash and count. */
function countHashes(hashes: Int32Array): { slots: Int32Array; counts: Int32Array } {
  const bits = Math.max(1, Math.ceil(Math.log2(hashes.length + 1)));
  const [slots, counts] = [new Int32Array(2 ** bits), new Int32Array(2 ** bits)];
  for (let cell = 0; cell < hashes.length; cell++) {
    let slot = Math.imul(hashes[cell], 0x9e3779b1) >>> (32 - bits);
    while (counts[slot] && slots[slot] !== hashes[cell]) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = hashes[cell];
    counts[slot]++;
    hashes[cell] = slot;
  }
  return { slots, counts };
}

export function spellingCues(words: readonly string[]): Cues {
  const builder = new RowBuilder();
  const add = (hash: number, strength: number): void => builder.add(hash, strength);
  for (const word of words) {
    forEachCue(word, add);
    builder.endRow();
  }
  const all = builder.finish();
  const { slots, counts } = countHashes(all.columns);
  const ids = new Int32Array(slots.length).fill(-1);
  const [hashes, spreads]: number[][] = [[], []];
  const shared = new RowBuilder();
  for (let word = 0; word < words.length; word++) {
    for (let cell = all.starts[word]; cell < all.starts[word + 1]; cell++) {
      const slot = all.columns[cell];
      if (counts[slot] < FEWEST_WORDS) continue;
      if (ids[slot] < 0) {
        ids[slot] = hashes.push(slots[slot]) - 1;
        spreads.push(counts[slot]);
      }
      shared.add(ids[slot], all.values[cell]);
    }
    shared.endRow();
  }
  return { ...shared.finish(), hashes: new Int32Array(hashes), spreads: new Int32Array(spreads) };
}

/**
 * [cues] A cue that few words share is more likely a stem than an affix, and a stem would learn how the reference
 * happens to render one lexeme. So a cue's strength is halved at `halfSpread` words.
 */
export function affixScales({ spreads }: Cues, halfSpread: number): Float32Array {
  return Float32Array.from(spreads, (spread) => spread / (spread + halfSpread));
}
