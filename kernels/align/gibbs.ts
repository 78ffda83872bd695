/**
 * Fertility and agreement between the directions put exact posteriors out of reach, so they are estimated by Gibbs
 * sampling (Östling and Tiedemann 2016). A word is offered only the few positions that the HMMs left alive, and each
 * visit adds its whole conditional distribution to the estimate, so a few sweeps are enough.
 */
import { FERTILITIES, JUMPS, REACH } from "../../src/align/shape";
import { jumpRow } from "./hmm";
import { Language } from "./model";
import { Line, Pair } from "./pair";
import { Floats, P } from "./slice";

/** The choice of no word. */
const NONE = -1;

/** Lists each word's candidates, and starts it on the likeliest. `others` is the other direction, in the same layout. */
export function startChain(line: Line, other: Line, others: Floats): void {
  const stride = other.stride;
  const alive = f32x4.splat(P(22));
  let count = 0;
  other.fertilities.clear(other.length);
  for (let j = 1; j < line.length - 1; j++) {
    const own = line.posteriors.from(j * stride);
    let best: f32 = 0;
    let total: f32 = 0;
    let choice = NONE;
    line.candidateStarts[j] = count;
    for (let block = 0; block < stride; block += 4) {
      const either = f32x4.add(own.lanes(block), f32x4.mul(f32x4.splat(P(23)), others.lanes(j * stride + block)));
      for (let found = i32x4.bitmask(f32x4.gt(either, alive)); found; found &= found - 1) {
        const i = block + ctz(found);
        if (i === 0 || i >= other.length - 1) continue;
        line.tallies[count] = 0;
        line.candidates[count++] = i;
        const support = own[i] + P(24) * others[j * stride + i];
        total += own[i];
        choice = select(i, choice, support > best);
        best = max(best, support);
      }
    }
    line.choices[j] = best > 1 - total ? choice : NONE;
    if (line.choices[j] !== NONE) other.fertilities.add(choice, 1);
  }
  line.candidateStarts[line.length - 1] = count;
  line.choices[line.length - 1] = other.length - 1;
}

function jump(line: Line, from: i32, to: i32): f32 {
  const row = REACH + to - from;
  const far = jumpRow(line, JUMPS - 1)[from];
  const near = jumpRow(line, <i32>min<u32>(row, JUMPS - 1))[from];
  return far + select<f32>(near, 0, <u32>row < <u32>(JUMPS - 1));
}

/** Uniform in [0, 1), from a linear congruential generator's high bits. */
function uniform(pair: Pair): f32 {
  pair.random = pair.random * 747796405 + 2891336453;
  return <f32>(pair.random >>> 8) / <f32>(1 << 24);
}

/** Draws each word's choice given all the others, and adds `share` of its conditional distribution to the tallies. */
export function sweep(pair: Pair, line: Line, other: Line, otherLanguage: Language, share: f32): void {
  const weights = pair.rows.from(2 * line.room);
  const choices = line.choices;
  const fertilities = other.fertilities;
  const agree = P(25);
  let previous = 0;
  for (let j = 1; j < line.length - 1; j++) {
    const first = line.candidateStarts[j];
    const count = line.candidateStarts[j + 1] - first;
    if (count === 0) continue;
    const candidates = line.candidates.from(first);
    const emissions = line.emissions.from(j * other.stride);
    let after = j + 1;
    while (choices[after] === NONE) after++;
    const next = choices[after];
    if (choices[j] !== NONE) fertilities.add(choices[j], -1);

    let total = line.none[j] * P(26) * jump(other, previous, next);
    for (let k = 0; k < count; k++) {
      const i = candidates[k];
      const oneMore = otherLanguage.fertilities[other.classes[i] * FERTILITIES + min(fertilities[i], FERTILITIES - 1)];
      const agreement = select<f32>(agree, 1, other.choices[i] === j);
      weights[k] = emissions[i] * jump(other, previous, i) * jump(other, i, next) * oneMore * agreement;
      total += weights[k];
    }
    const scale = share / total;
    let rest = uniform(pair) * total;
    let choice = NONE;
    for (let k = 0; k < count; k++) {
      line.tallies.add(first + k, weights[k] * scale);
      choice = select(candidates[k], choice, (rest >= 0) & (rest < weights[k]));
      rest -= weights[k];
    }
    choices[j] = choice;
    if (choice === NONE) continue;
    fertilities.add(choice, 1);
    previous = choice;
  }
}

/** Replaces the HMM's posteriors with the sampler's. */
export function endChain(line: Line, other: Line): void {
  const keep = P(27);
  for (let at = 0; at < line.length * other.stride; at += 4)
    line.posteriors.setLanes(at, f32x4.mul(f32x4.splat(keep), line.posteriors.lanes(at)));
  for (let j = 1; j < line.length - 1; j++) {
    for (let k = line.candidateStarts[j]; k < line.candidateStarts[j + 1]; k++) {
      line.posteriors.add(j * other.stride + line.candidates[k], (1 - keep) * line.tallies[k]);
    }
  }
}
