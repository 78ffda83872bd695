/** Runs of verses that match the reference a few verses earlier or later, found as the best path through offsets. */
import type { Suspicion } from "./finding.js";
import { FARTHEST, OFFSETS } from "./matches.js";

/** The evidence, in nats, that it takes to start or end a run. */
const SWITCH_COST = 10;
/** One verse can count for no more than this, so that no single verse is a run. */
const STRONGEST_VERSE = 15;

/** What a verse gains by being read at an offset rather than in its place. */
function advantage(scores: Float32Array, line: number, state: number): number {
  const gain = scores[line * OFFSETS + state] - scores[line * OFFSETS + FARTHEST];
  return Math.max(-STRONGEST_VERSE, Math.min(STRONGEST_VERSE, gain));
}

/** [lines] The offset of each line on the best path, plus `FARTHEST` (Viterbi). */
function bestPath(scores: Float32Array, lines: number): Uint8Array {
  const cameFrom = new Uint8Array(lines * OFFSETS);
  const totals = Array.from({ length: OFFSETS }, (_, state): number => (state === FARTHEST ? 0 : -SWITCH_COST));
  const leader = (): number => totals.indexOf(Math.max(...totals));
  for (let line = 0; line < lines; line++) {
    const from = leader();
    const switched = totals[from] - SWITCH_COST;
    for (let state = 0; state < OFFSETS; state++) {
      cameFrom[line * OFFSETS + state] = switched > totals[state] ? from : state;
      totals[state] = Math.max(switched, totals[state]) + advantage(scores, line, state);
    }
  }
  totals[FARTHEST] += SWITCH_COST;
  const path = new Uint8Array(lines);
  for (let line = lines - 1, state = leader(); line >= 0; line--) {
    path[line] = state;
    state = cameFrom[line * OFFSETS + state];
  }
  return path;
}

/** `scores` are those of `nearbyScores`. */
export function findShifts(scores: Float32Array): Suspicion[] {
  const path = bestPath(scores, scores.length / OFFSETS);
  const runs: number[][] = [];
  path.forEach((state, line) => {
    if (state === FARTHEST) return;
    if (path[line - 1] !== state) runs.push([]);
    runs[runs.length - 1].push(line);
  });
  return runs.map((lines) => {
    const state = path[lines[0]];
    const distance = Math.abs(state - FARTHEST);
    const where = `${distance} ${distance > 1 ? "verses" : "verse"} ${state > FARTHEST ? "later" : "earlier"}`;
    const score = lines.reduce((sum, line) => sum + advantage(scores, line, state), 0);
    return {
      kind: "shift",
      message: `These ${lines.length} verses match the reference ${where}.`,
      lines,
      words: [],
      score,
      grounds: lines.map((line) => `shift ${line}`),
      places: [[], []],
    };
  });
}
