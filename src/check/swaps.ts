/** Pairs of verses of which each matches the reference's other. */
import type { Suspicion } from "./finding.js";
import { FARTHEST, type MatchScore, OFFSETS } from "./matches.js";

/** In nats: what each verse must gain in the other's place, and what both together must. */
const [LEAST_GAIN, LEAST_TOTAL] = [3, 14];
/** Any two of the verses that match their own places worst may be a swap, however far apart. This many are tried. */
const MOST_STRAYS = 150;
/** Among so many pairs, chance gives higher gains than among neighbours. */
const FAR_FACTOR = 2;

/** `scores` are those of `nearbyScores`, and `skipped` has the lines that are known to be shifted. */
export function findSwaps(
  scoreOf: MatchScore,
  scores: Float32Array,
  skipped: ReadonlySet<number>,
  labelOf: (line: number) => string,
): Suspicion[] {
  const at = (line: number, offset = 0): number => scores[line * OFFSETS + FARTHEST + offset];
  const lines = [...Array(scores.length / OFFSETS).keys()].filter((line) => !skipped.has(line));
  const pairs: { lines: number[]; score: number }[] = [];
  const consider = (first: number, second: number, forth: number, back: number, factor: number): void => {
    const [one, other] = [(forth - at(first)) / factor, (back - at(second)) / factor];
    if (Math.min(forth, back) > 0 && Math.min(one, other) >= LEAST_GAIN && one + other >= LEAST_TOTAL) {
      pairs.push({ lines: [first, second], score: one + other - LEAST_TOTAL });
    }
  };
  for (const line of lines) {
    for (let offset = 1; offset <= FARTHEST; offset++) {
      if (!skipped.has(line + offset)) consider(line, line + offset, at(line, offset), at(line + offset, -offset), 1);
    }
  }
  const strays = lines
    .filter((line) => at(line) < 0)
    .sort((a, b) => at(a) - at(b))
    .slice(0, MOST_STRAYS);
  const crossed = strays.map((other) => strays.map((line) => scoreOf(line, other)));
  for (const [row, first] of strays.entries()) {
    for (const [column, second] of strays.entries()) {
      if (second - first > FARTHEST) consider(first, second, crossed[column][row], crossed[row][column], FAR_FACTOR);
    }
  }
  const taken = new Set<number>();
  return pairs
    .sort((a, b) => b.score - a.score)
    .flatMap(({ lines: pair, score }): Suspicion[] => {
      if (pair.some((line) => taken.has(line))) return [];
      for (const line of pair) taken.add(line);
      const message = `${labelOf(pair[0])} and ${labelOf(pair[1])} have changed places.`;
      return [{ kind: "swap", message, lines: pair, words: [], score, grounds: [`swap ${pair}`], places: [[], []] }];
    });
}
