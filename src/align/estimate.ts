/** Turns the counts of a pass into the probabilities of the next. Each is the mean of a Dirichlet posterior. */
import { allocate, onHeap, withHeap } from "../compute/heap.js";
import { kernels } from "./kernels.js";
import type { AlignmentModel, KeyedWords, Language } from "./model.js";
import type { IndexedPriors, SidePriors } from "./priors.js";
import { ENDINGS, FERTILITIES, JUMPS, KINDS, LIKENESSES, REACH, STEPS } from "./shape.js";

/** How many observations a class's prior, which is its kind's distribution, is worth. */
const JUMP_PRIOR_WEIGHT = 6;
const FERTILITY_PRIOR_WEIGHT = 20;
/** The share of words that is taken to be unlinked before any link is made. */
const FIRST_UNLINKED_RATE = 0.3;
/** The links of a word before any is made, for each time that it occurs. */
const FIRST_LINK_RATE = 0.5;
/** Below 1, since links that a ratio of kinds brought about would otherwise raise it without end. */
const KIND_RATIO_TRUST = 0.8;

/** Before any evidence, the next word is the likeliest place to go. */
const JUMP_PRIOR = Float32Array.from({ length: JUMPS }, (_, cell) => (cell === REACH + 1 ? 10 : 1));
/** Before any evidence, a word is chosen once, and ever more rarely more often. */
const FERTILITY_PRIOR = Float32Array.from({ length: FERTILITIES }, (_, fertility) => 10 / 4 ** Math.abs(fertility - 1));

/** `counts` is [classes, width], and the language's counts start at `prior`, which is [width]. */
function smoothClasses(counts: Float32Array, classKinds: Int32Array, prior: Float32Array, weight: number): void {
  const byKind = allocate(Float32Array, KINDS * prior.length);
  kernels.call.smoothClasses(
    counts,
    onHeap(classKinds),
    classKinds.length,
    prior.length,
    weight,
    onHeap(prior),
    byKind,
  );
}

/** Sums over each kind's words. `values` starts with a value for each word. */
function sumByKind({ kinds }: KeyedWords, values: Float32Array): Float64Array {
  const sums = allocate(Float64Array, KINDS);
  kernels.call.sumByGroup(onHeap(kinds), onHeap(values.subarray(0, kinds.length)), kinds.length, sums);
  return sums;
}

function estimateHabits({ vocabulary, habits }: Language, priors: SidePriors): void {
  for (const { word, weight } of priors.unlinked) habits.unlinked[word] += weight;
  const [unlinked, tokens] = [sumByKind(vocabulary, habits.unlinked), sumByKind(vocabulary, vocabulary.occurrences)];
  for (let kind = 0; kind < KINDS; kind++) {
    habits.unlinkedRates[kind] = (unlinked[kind] + FIRST_UNLINKED_RATE) / (tokens[kind] + 1);
  }

  const jumpPrior = JUMP_PRIOR.slice();
  for (const { jump, weight } of priors.jumps) jumpPrior[Math.abs(jump) > REACH ? JUMPS - 1 : REACH + jump] += weight;
  smoothClasses(habits.jumps, vocabulary.classKinds, jumpPrior, JUMP_PRIOR_WEIGHT);
  kernels.call.estimateSteps(habits.steps, vocabulary.classKinds.length, allocate(Float32Array, STEPS).fill(1));

  for (const { word, fertility, weight } of priors.fertilities) {
    habits.fertilities[vocabulary.classes[word] * FERTILITIES + Math.min(fertility, FERTILITIES - 1)] += weight;
  }
  smoothClasses(habits.fertilities, vocabulary.classKinds, FERTILITY_PRIOR, FERTILITY_PRIOR_WEIGHT);
}

function estimateKindRatios({ source, target, kindRatios }: AlignmentModel): void {
  const [sources, targets] = [source, target].map(({ vocabulary }) =>
    sumByKind(vocabulary, vocabulary.occurrences).map((tokens) => tokens / vocabulary.tokenCount),
  );
  const links = kindRatios.reduce((sum, count) => sum + count);
  kindRatios.set(
    kindRatios.map(
      (count, cell) =>
        ((count + 1) / (links * sources[Math.floor(cell / KINDS)] * targets[cell % KINDS] + 1)) ** KIND_RATIO_TRUST,
    ),
  );
}

/** Before any evidence, only words that are nearly the same are favoured. */
function likenessPrior(likeness: number): number {
  return 1 + 50 * (likeness / LIKENESSES) ** 4;
}

/** The array holds counts for linked words, then for words paired by chance. The ratios replace the first half. */
function estimateLikenessRatios(ratios: Float32Array): void {
  for (let likeness = 0; likeness < LIKENESSES; likeness++) {
    const ratio = (ratios[likeness] + likenessPrior(likeness)) / (ratios[LIKENESSES + likeness] + 1);
    ratios[likeness] = Math.max(ratio, ratios[likeness - 1] ?? 0);
  }
}

/** Empties the arrays that a pass's counts go into. */
export function clearCounts(model: AlignmentModel): void {
  const habits = [model.source, model.target].flatMap((language) => Object.values(language.habits));
  for (const array of [model.table, model.kindRatios, model.endingRatios, model.likenessRatios, ...habits]) {
    kernels.call.clear(array, array.length);
  }
}

/** The model must be on the heap. */
export function estimate(model: AlignmentModel, priors: IndexedPriors): void {
  withHeap(() => {
    estimateHabits(model.source, priors.source);
    estimateHabits(model.target, priors.target);
    estimateKindRatios(model);
    kernels.call.estimateEndingRatios(model.endingRatios, allocate(Float32Array, ENDINGS));
    estimateLikenessRatios(model.likenessRatios);
  });
}

/** Gives an empty model the probabilities for its first pass. */
export function estimateWithoutLinks(model: AlignmentModel, priors: IndexedPriors): void {
  for (const { vocabulary, habits } of [model.source, model.target]) {
    habits.linked.set(vocabulary.occurrences.map((count) => FIRST_LINK_RATE * count));
    habits.unlinked.set(vocabulary.occurrences.map((count) => FIRST_UNLINKED_RATE * count));
  }
  estimate(model, priors);
}
