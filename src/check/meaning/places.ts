/** Where a token would stand on the other side of its verse, by the partners of its neighbours. */
import type { SupportedSide } from "./support.js";

/** The partners of the nearest tokens before and after one that have any, or -1, and how far off those tokens are. */
export interface Frame {
  before: number;
  after: number;
  stepsBefore: number;
  stepsAfter: number;
}

/** A neighbour further off than this says nothing about a token's place. */
const FARTHEST_NEIGHBOUR = 6;

export function frameOf({ partner, text }: SupportedSide, place: number, line: number): Frame {
  const nearest = (direction: number): [partner: number, steps: number] => {
    for (let steps = 1; steps < FARTHEST_NEIGHBOUR; steps++) {
      const at = place + direction * steps;
      if (at < text.starts[line] || at >= text.starts[line + 1]) break;
      if (partner[at] >= 0) return [partner[at], steps];
    }
    return [-1, FARTHEST_NEIGHBOUR];
  };
  const [[before, stepsBefore], [after, stepsAfter]] = [nearest(-1), nearest(1)];
  return { before, after, stepsBefore, stepsAfter };
}

/** How near `other` is to the two partners of a frame, from 0 to 1. Each side counts for up to a half. */
export function nearness({ before, after }: Frame, other: number): number {
  const near = (partner: number): number => (partner < 0 ? 0 : 1 / (1 + Math.max(1, Math.abs(other - partner))));
  return near(before) + near(after);
}

/** The sum of the surprises of a line's tokens. */
export function lineSurprise({ surprise, text }: SupportedSide, line: number): number {
  let sum = 0;
  for (let at = text.starts[line]; at < text.starts[line + 1]; at++) sum += surprise[at];
  return sum;
}
