/** The translations of a phrase, read off the links of its occurrences when it is asked for (Lopez 2008). */

import { JUMP, MONOTONE, ORIENTATIONS, SWAP } from "../features.js";
import type { Links } from "../learning/bitext.js";
import { END } from "./language-model.js";
import { LONGEST_PHRASE, type Matches, type SuffixArray } from "./suffix-array.js";

/** The occurrences of a common phrase that are looked at. More change its shares very little. */
const SAMPLE = 300;
/** A translation takes in up to this many unlinked units on each side, and counts this much less for each. */
const [MOST_UNLINKED, UNLINKED_WEIGHT] = [2, 0.7];
const NONE = 0x7fffffff;

export interface Extracted {
  /** One of its places in the target's text. */
  start: number;
  end: number;
  /** In the sample. */
  count: number;
  /** [2, ORIENTATIONS] */
  orientations: number[];
}

/** For each place of one side, the first and last place that it is linked to. */
interface Reach {
  first: Int32Array;
  last: Int32Array;
}

function reachOf(length: number, own: Int32Array, other: Int32Array): Reach {
  const [first, last] = [new Int32Array(length).fill(NONE), new Int32Array(length).fill(-1)];
  for (let link = 0; link < own.length; link++) {
    first[own[link]] = Math.min(first[own[link]], other[link]);
    last[own[link]] = Math.max(last[own[link]], other[link]);
  }
  return { first, last };
}

export class Extractor {
  private readonly reaches: { source: Reach; target: Reach }[];

  constructor(
    private readonly source: SuffixArray,
    private readonly target: Int32Array,
    alignments: readonly Links[],
  ) {
    this.reaches = alignments.map((links) => ({
      source: reachOf(source.text.length, links.source, links.target),
      target: reachOf(target.length, links.target, links.source),
    }));
  }

  /** `matches` are those of a phrase of `length` units. `sampled` is how many of them were looked at. */
  extract({ low, high }: Matches, length: number): { found: Extracted[]; sampled: number } {
    const { target } = this;
    const sampled = Math.min(SAMPLE, high - low);
    const found: Extracted[] = [];
    const seen = new Map<number, Extracted>();
    for (let drawn = 0; drawn < sampled; drawn++) {
      const start = this.source.places[low + Math.floor((drawn * (high - low)) / sampled)];
      const end = start + length;
      for (const reach of this.reaches) {
        let first = NONE;
        let last = -1;
        for (let at = start; at < end; at++) {
          first = Math.min(first, reach.source.first[at]);
          last = Math.max(last, reach.source.last[at]);
        }
        if (last < 0 || last - first >= LONGEST_PHRASE) continue;
        const { first: firsts, last: lasts } = reach.target;
        let at = first;
        while (at <= last && firsts[at] >= start && lasts[at] < end) at++;
        if (at <= last) continue;

        let before = first - 1;
        let after = last + 1;
        while (before >= 0 && lasts[before] < 0 && target[before] !== END) before--;
        while (lasts[after] < 0 && target[after] !== END) after++;
        const towardsBefore = this.orientation(
          reach.source,
          start - 1,
          end,
          -1,
          before < 0 ? -1 : lasts[before],
          firsts[before],
        );
        const towardsAfter = this.orientation(
          reach.source,
          end,
          start - 1,
          1,
          firsts[after] === NONE ? -1 : firsts[after],
          lasts[after],
        );
        for (let from = first; from > before && from >= first - MOST_UNLINKED; from--) {
          let hash = 0;
          for (let to = from; to < after && to <= last + MOST_UNLINKED && to - from < LONGEST_PHRASE; to++) {
            hash = Math.imul(hash ^ target[to], 0x9e3779b1);
            hash ^= hash >>> 15;
            if (to < last) continue;
            let pair = seen.get(hash >> 1);
            if (!pair) {
              pair = { start: from, end: to + 1, count: 0, orientations: [0, 0, 0, 0, 0, 0] };
              seen.set(hash >> 1, pair);
              found.push(pair);
            }
            const weight = UNLINKED_WEIGHT ** (first - from + to - last) / this.reaches.length;
            pair.count += weight;
            pair.orientations[towardsBefore] += weight;
            pair.orientations[ORIENTATIONS + towardsAfter] += weight;
          }
        }
      }
    }
    return { found, sampled };
  }

  /**
   * How a phrase lies towards its neighbour in the target. In the source, `near` is the place where a monotone
   * neighbour would touch it, `far` that of a swapped one, and `step` leads away from `near`'s side. The neighbour's
   * links end at `nearEnd` and `farEnd`; the first is -1 at the end of a line.
   */
  private orientation(
    { last }: Reach,
    near: number,
    far: number,
    step: number,
    nearEnd: number,
    farEnd: number,
  ): number {
    const { text } = this.source;
    let at = near;
    while (at >= 0 && last[at] < 0 && text[at] !== END) at += step;
    if (nearEnd < 0 ? at < 0 || text[at] === END : at === nearEnd) return MONOTONE;
    at = far;
    while (at >= 0 && last[at] < 0 && text[at] !== END) at -= step;
    return nearEnd >= 0 && at === farEnd ? SWAP : JUMP;
  }
}
