/** How well each verse matches the reference's verses near it, judged by the words' usual translations alone. */
import { lineCount, lineOf } from "../text/indexed.js";
import type { LinkStatistics } from "./evidence.js";

/** Offsets run from this many verses earlier to as many later, so a verse's own place is the column `FARTHEST`. */
export const FARTHEST = 4;
export const OFFSETS = 2 * FARTHEST + 1;
/** A pair of words that was linked less often than this may owe its links to a shift. */
const LEAST_LINKS = 3;
/** However steady a word's translation, a free verse may do without it. */
const SUREST = 0.8;

/** How much likelier it is that a verse translates one of the reference than any other. */
export type MatchScore = (line: number, other: number) => number;

/**
 * The score is the log likelihood ratio of which of the verse's words' usual translations are there.
 * It is quickest when `other` stays the same from call to call.
 */
export function matchScorer({ source, target, entryOf, entryCounts, linkCounts }: LinkStatistics): MatchScore {
  const lines = lineCount(source);
  const { starts, columns, values } = linkCounts;
  const gains = values.map((_, cell) => -Math.log(Math.min(1, target.counts[columns[cell]] / lines)));
  const losses = new Float32Array(entryCounts.length);
  entryCounts.forEach((count, entry) => {
    let known = 0;
    for (let cell = starts[entry]; cell < starts[entry + 1]; cell++) {
      gains[cell] = values[cell] < LEAST_LINKS ? 0 : Math.max(0, gains[cell] + Math.log(values[cell] / (count + 1)));
      if (gains[cell] > 0) known += values[cell];
    }
    losses[entry] = Math.log(1 - Math.min(SUREST, known / (count + 2)));
  });
  const lastSeen = new Int32Array(target.words.length).fill(-1);
  let seen = -1;
  return (line, other) => {
    if (target.starts[other] === target.starts[other + 1]) return 0;
    if (seen !== other) for (const word of lineOf(target, other)) lastSeen[word] = other;
    seen = other;
    let score = 0;
    for (let at = source.starts[line]; at < source.starts[line + 1]; at++) {
      const entry = entryOf[source.tokens[at]];
      let best = losses[entry];
      for (let cell = starts[entry]; cell < starts[entry + 1] && values[cell] >= LEAST_LINKS; cell++) {
        if (lastSeen[columns[cell]] === other && gains[cell] > best) best = gains[cell];
      }
      score += best;
    }
    return score;
  };
}

/** [lines, offsets] The score of each verse against the reference's verse at each offset. */
export function nearbyScores(scoreOf: MatchScore, lines: number): Float32Array {
  const scores = new Float32Array(lines * OFFSETS);
  for (let other = 0; other < lines; other++) {
    for (let line = Math.max(0, other - FARTHEST); line <= Math.min(lines - 1, other + FARTHEST); line++) {
      scores[line * OFFSETS + other - line + FARTHEST] = scoreOf(line, other);
    }
  }
  return scores;
}
