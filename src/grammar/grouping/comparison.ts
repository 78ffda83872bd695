/**
 * Lays two spellings side by side. They share a *core*, and perhaps their first and last letters too. What differs
 * before the core is one *alternation*, and what differs after it another: `puede` and `podemos` share `de` and `p`,
 * and alternate in `ue ~ o` and in `∅ ~ mos`. So affixes, infixes and stem changes are all told in one way.
 */
import type { Kinship } from "../kinship/kinship.js";

/** The patterns of a comparison: both alternations, the two together, and all that stands outside the core. */
export const [BEFORE, AFTER, BOTH, FIRST_BEFORE, SECOND_BEFORE, FIRST_AFTER, SECOND_AFTER] = [0, 1, 2, 3, 4, 5, 6];
export const PATTERNS = 7;
/** Patterns are hashed into a table of this many bits. */
export const PATTERN_BITS = 20;

/** What a shared letter is worth even if it is in neither word's stem. */
const LETTER_WORTH = 0.3;

function hashOf(text: string, from: number, to: number, kind: number): number {
  let hash = kind;
  for (let index = from; index < to; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1) ^ (hash >>> 15);
  return Math.imul(hash, 0x85ebca6b);
}

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - PATTERN_BITS);
}

/** The comparison of the last two words. Places are positions in the vocabulary's spellings. */
export class Comparison {
  /** [2] Where each word starts and ends, and where the core starts in it. */
  readonly starts = new Int32Array(2);
  readonly ends = new Int32Array(2);
  readonly cores = new Int32Array(2);
  coreLength = 0;
  /** How many letters the words share at their start and at their end, outside the core. */
  sharedStart = 0;
  sharedEnd = 0;
  /** [PATTERNS] Each pattern's place in the table. */
  readonly slots = new Int32Array(PATTERNS);

  constructor(private readonly kinship: Kinship) {}

  /** The length of the longer side of the alternation before the core, or after it. */
  changed(side: number): number {
    const { starts, ends, cores } = this;
    if (side === BEFORE) return Math.max(cores[0] - starts[0], cores[1] - starts[1]) - this.sharedStart;
    return Math.max(ends[0] - cores[0], ends[1] - cores[1]) - this.coreLength - this.sharedEnd;
  }

  compare(first: number, second: number): void {
    const { text, starts: edges } = this.kinship.inventory.spellings;
    const { starts, ends, cores } = this;
    starts[0] = cores[0] = edges[first] + 1;
    starts[1] = cores[1] = edges[second] + 1;
    ends[0] = edges[first + 1] - 1;
    ends[1] = edges[second + 1] - 1;
    this.findCore(text);
    const before = Math.min(cores[0] - starts[0], cores[1] - starts[1]);
    const after = Math.min(ends[0] - cores[0], ends[1] - cores[1]) - this.coreLength;
    let start = 0;
    let end = 0;
    while (start < before && text.charCodeAt(starts[0] + start) === text.charCodeAt(starts[1] + start)) start++;
    while (end < after && text.charCodeAt(ends[0] - 1 - end) === text.charCodeAt(ends[1] - 1 - end)) end++;
    this.sharedStart = start;
    this.sharedEnd = end;
    this.findPatterns(text);
  }

  /** The core is the shared run of letters that most surely belongs to both stems. */
  private findCore(text: string): void {
    const { starts, ends, cores } = this;
    const weights = this.kinship.stemWeights;
    let best = 0;
    this.coreLength = 0;
    for (let one = starts[0]; one < ends[0]; one++) {
      const letter = text.charCodeAt(one);
      for (let other = starts[1]; other < ends[1]; other++) {
        if (text.charCodeAt(other) !== letter) continue;
        if (one > starts[0] && text.charCodeAt(one - 1) === text.charCodeAt(other - 1)) continue;
        let length = 0;
        let worth = 0;
        for (; one + length < ends[0] && text.charCodeAt(one + length) === text.charCodeAt(other + length); length++) {
          worth += LETTER_WORTH + weights[one + length] + weights[other + length];
        }
        if (worth <= best) continue;
        best = worth;
        cores[0] = one;
        cores[1] = other;
        this.coreLength = length;
      }
    }
  }

  /** The two words' hashes are added, so that their order does not matter. */
  private findPatterns(text: string): void {
    const { starts, ends, cores, slots, coreLength, sharedStart, sharedEnd } = this;
    let before = 0;
    let after = 0;
    let both = 0;
    for (let word = 0; word < 2; word++) {
      const opening = hashOf(text, starts[word] + sharedStart, cores[word], sharedStart ? 0x10001 : 0x20002);
      const closing = hashOf(text, cores[word] + coreLength, ends[word] - sharedEnd, sharedEnd ? 0x30003 : 0x40004);
      before = (before + opening) | 0;
      after = (after + closing) | 0;
      both = (both + Math.imul(opening, closing | 1)) | 0;
      slots[FIRST_BEFORE + word] = slotOf(hashOf(text, starts[word], cores[word], 0x50005));
      slots[FIRST_AFTER + word] = slotOf(hashOf(text, cores[word] + coreLength, ends[word], 0x60006));
    }
    slots[BEFORE] = slotOf(before);
    slots[AFTER] = slotOf(after);
    slots[BOTH] = slotOf(both);
  }
}
