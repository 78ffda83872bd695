/**
 * Fertility and agreement between the directions put exact posteriors out of reach, so they are estimated by Gibbs
 * sampling (Östling and Tiedemann 2016). A word is offered only the few positions that the HMMs left alive, and each
 * visit adds its whole conditional distribution to the estimate, so a few sweeps are enough.
 */
import { FERTILITIES, JUMPS, LONGEST_STEP_BACK, MOST_CANDIDATES, REACH, STEPS } from "../../src/align/shape";
import { Floats } from "../shared/slice";
import { transpose } from "../shared/transpose";
import { jumpRow } from "./hmm";
import { cellsReaching } from "./links";
import { Language, Model, Pass } from "./model";
import { Line, Pair } from "./pair";

/** A position is a candidate if its posterior, with a part of the other direction's, reaches this. */
const LEAST_SUPPORT: f32 = 0.02;
const OPPOSITE_SAY: f32 = 0.4;
/** How much likelier a link is when the other direction has it too. */
const AGREEMENT: f32 = 2;
/** The odds of one more link where too little is known, and the probability below which that is so. */
const UNSEEN_ODDS: f32 = 0.1;
const RARE_FERTILITY: f32 = 0.001;

/** The choice of no word. */
const NONE = -1;

/** Lists each word's candidates, the likeliest first. `others` is the other direction's posteriors, in the same layout. */
function listCandidates(line: Line, other: Line, others: Floats): void {
  const stride = other.stride;
  const candidates = line.candidates;
  const supports = line.tallies;
  let count = 0;
  for (let j = 1; j < line.length - 1; j++) {
    const own = line.posteriors.from(j * stride);
    const opposite = others.from(j * stride);
    const first = count;
    line.candidateStarts[j] = first;
    for (let block = 0; block < stride; block += 64) {
      const cells = min(64, stride - block);
      let alive = cellsReaching(own.from(block), OPPOSITE_SAY, opposite.from(block), cells, LEAST_SUPPORT);
      for (; alive; alive &= alive - 1) {
        const i = block + <i32>ctz(alive);
        if (i === 0 || i >= other.length - 1) continue;
        const support = own[i] + OPPOSITE_SAY * opposite[i];
        let place = count;
        for (; place > first && supports[place - 1] < support; place--) {
          supports[place] = supports[place - 1];
          candidates[place] = candidates[place - 1];
        }
        supports[place] = support;
        candidates[place] = i;
        count = min(count + 1, first + MOST_CANDIDATES);
      }
    }
  }
  line.candidateStarts[line.length - 1] = count;
  line.tallies.clear(count);
}

/** Starts each word on its likeliest candidate, or on none if the HMM found that likelier. */
function startChain(line: Line, other: Line): void {
  other.fertilities.clear(other.length);
  for (let j = 1; j < line.length - 1; j++) {
    const posteriors = line.posteriors.from(j * other.stride);
    const first = line.candidateStarts[j];
    let none: f32 = 1;
    for (let k = first; k < line.candidateStarts[j + 1]; k++) none -= posteriors[line.candidates[k]];
    const chooses = first < line.candidateStarts[j + 1] && posteriors[line.candidates[first]] > none;
    line.choices[j] = chooses ? line.candidates[first] : NONE;
    if (chooses) other.fertilities.add(line.choices[j], 1);
  }
  line.choices[line.length - 1] = other.length - 1;
}

/** `jumps` is the first of a line's rows of jumps. */
function jump(jumps: Floats, room: i32, from: i32, to: i32): f32 {
  const row = REACH + to - from;
  const far = jumps[(JUMPS - 1) * room + from];
  const near = jumps[<i32>min<u32>(row, JUMPS - 1) * room + from];
  return far + select<f32>(near, 0, <u32>row < <u32>(JUMPS - 1));
}

/** The cell of `Language.steps` in which a jump of this size falls. */
export function stepOf(jump: i32): i32 {
  return max(0, min(STEPS - 1, jump + LONGEST_STEP_BACK));
}

/** How much likelier a word is to be chosen `fertility + 1` times than `fertility` times. */
function oddsOfOneMore(language: Language, wordClass: i32, fertility: i32): f32 {
  // The last cell counts all higher fertilities, so its own odds would let one word gather a whole clause.
  if (fertility >= FERTILITIES - 2) return UNSEEN_ODDS;
  const learned = language.fertilities.from(wordClass * FERTILITIES + fertility);
  return (learned[1] + UNSEEN_ODDS * RARE_FERTILITY) / (learned[0] + RARE_FERTILITY);
}

/** Uniform in [0, 1), from a linear congruential generator's high bits. */
function uniform(pair: Pair): f32 {
  pair.random = pair.random * 747796405 + 2891336453;
  return <f32>(pair.random >>> 8) / <f32>(1 << 24);
}

/** Draws each word's choice given all the others, and adds `share` of its conditional distribution to the tallies. */
function sweep(pair: Pair, line: Line, other: Line, language: Language, otherLanguage: Language, pass: Pass): void {
  const share: f32 = 1 / <f32>(pass.chains * pass.sweeps);
  const weights = pair.rows.from(2 * line.room);
  const agreements = pair.agreements;
  const choices = line.choices;
  const fertilities = other.fertilities;
  const jumps = jumpRow(other, 0);
  const room = other.room;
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
    const steps = language.steps.from(line.classes[j] * STEPS);
    const nextSteps = language.steps.from(select(0, line.classes[after], after === line.length - 1) * STEPS);
    if (choices[j] !== NONE) fertilities.add(choices[j], -1);

    // Choosing none is favoured like an agreed link, or agreement would make links of everything.
    let total = line.none[j] * AGREEMENT * jump(jumps, room, previous, next) * nextSteps[stepOf(next - previous)];
    let k = 0;
    do {
      const i = candidates[k];
      const oneMore = oddsOfOneMore(otherLanguage, other.classes[i], fertilities[i]);
      const agreement = agreements[min(2, abs(other.choices[i] - j))];
      const arriving = jump(jumps, room, previous, i) * steps[stepOf(i - previous)];
      const leaving = jump(jumps, room, i, next) * nextSteps[stepOf(next - i)];
      weights[k] = emissions[i] * arriving * leaving * oneMore * agreement;
      total += weights[k];
      k++;
    } while (k < count);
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
function endChains(line: Line, other: Line): void {
  line.posteriors.clear(line.length * other.stride);
  for (let j = 1; j < line.length - 1; j++) {
    for (let k = line.candidateStarts[j]; k < line.candidateStarts[j + 1]; k++) {
      line.posteriors[j * other.stride + line.candidates[k]] = line.tallies[k];
    }
  }
}

/** Replaces both directions' posteriors, which come from the HMMs, with those of the full model. */
export function sample(model: Model, pair: Pair, pass: Pass): void {
  const source = pair.source;
  const target = pair.target;
  transpose(target.posteriors, pair.cells, target.stride, source.stride);
  listCandidates(source, target, pair.cells);
  transpose(source.posteriors, pair.cells, source.stride, target.stride);
  listCandidates(target, source, pair.cells);
  pair.agreements[0] = AGREEMENT;
  pair.agreements[1] = pass.nearAgreement;
  pair.agreements[2] = 1;
  for (let chain = 0; chain < pass.chains; chain++) {
    startChain(source, target);
    startChain(target, source);
    for (let done = 0; done < pass.sweeps; done++) {
      sweep(pair, target, source, model.target, model.source, pass);
      sweep(pair, source, target, model.source, model.target, pass);
    }
  }
  endChains(source, target);
  endChains(target, source);
}
