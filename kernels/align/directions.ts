/** What one direction makes of a line on its own. */
import { FERTILITIES, FERTILITY } from "../../src/align/shape";
import { Slice } from "../shared/slice";
import { Language, Pass } from "./model";
import { Line } from "./pair";

/** Fills `choices` with each word's likeliest choice, and counts them in `other.fertilities`. */
function choose(line: Line, other: Line, choices: Slice<i16>): void {
  other.fertilities.clear(other.length);
  for (let j = 1; j < line.length - 1; j++) {
    const posteriors = line.posteriors.from(j * other.stride);
    let best = 1;
    let none: f32 = 1;
    for (let i = 1; i < other.length - 1; i++) {
      none -= posteriors[i];
      best = select(i, best, posteriors[i] > posteriors[best]);
    }
    choices[j - 1] = <i16>(posteriors[best] > none ? best - 1 : -1);
    other.fertilities.add(best, <i32>(posteriors[best] > none));
  }
}

/**
 * Fills `choices`, and returns the negative log probability of a token of `line`.
 * `logRatio` is the line's log probability as a ratio to drawing its words by their frequency.
 */
export function reportDirection(
  line: Line,
  other: Line,
  otherLanguage: Language,
  pass: Pass,
  logRatio: f64,
  choices: Slice<i16>,
): f32 {
  choose(line, other, choices);
  let cost = -logRatio;
  for (let j = 1; j < line.length - 1; j++) cost += Mathf.log(line.rarity[j]);
  for (let i = 1; i < other.length - 1 && pass.scoreStage === FERTILITY; i++) {
    cost -= Mathf.log(
      otherLanguage.fertilities[other.classes[i] * FERTILITIES + min(other.fertilities[i], FERTILITIES - 1)],
    );
  }
  return max<f32>(0, <f32>cost / <f32>(line.length - 2));
}
