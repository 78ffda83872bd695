/** Turns the counts of a pass into the probabilities of the next. Each is the mean of a Dirichlet posterior. */
import type { AlignmentModel, KeyedWords, Language } from "./model.js";
import type { IndexedPriors, SidePriors } from "./priors.js";
import { FERTILITIES, JUMPS, KINDS, LIKENESSES, REACH } from "./shape.js";

/** How many observations a class's prior, which is its kind's distribution, is worth. */
const JUMP_PRIOR_WEIGHT = 2;
const FERTILITY_PRIOR_WEIGHT = 10;
/** The same for a kind's prior, which is the whole language's distribution. */
const KIND_PRIOR_WEIGHT = 100;
/** The share of words that is taken to be unlinked before any link is made. */
const FIRST_UNLINKED_RATE = 0.3;
/** The links of a word before any is made, for each time that it occurs. */
const FIRST_LINK_RATE = 0.5;
/** Below 1, since links that a ratio brought about would otherwise raise it without end. */
const RATIO_TRUST = 0.8;

/** Before any evidence, the next word is the likeliest place to go. */
const JUMP_PRIOR = Float32Array.from({ length: JUMPS }, (_, cell) => (cell === REACH + 1 ? 10 : 1));
/** Before any evidence, a word is chosen once, and ever more rarely more often. */
const FERTILITY_PRIOR = Float32Array.from({ length: FERTILITIES }, (_, fertility) => 10 / 4 ** Math.abs(fertility - 1));

/** Normalises one row of `counts` after adding `weight` times a row of `priors`. */
function smoothRow(
  counts: Float32Array,
  start: number,
  priors: Float32Array,
  priorStart: number,
  width: number,
  weight: number,
): void {
  let total = weight;
  for (let cell = 0; cell < width; cell++) total += counts[start + cell];
  for (let cell = 0; cell < width; cell++) {
    counts[start + cell] = (counts[start + cell] + weight * priors[priorStart + cell]) / total;
  }
}

/** `counts` is [classes, width]. A class backs off to its kind, and a kind to the language, whose counts start at `prior`. */
function smoothClasses(counts: Float32Array, classKinds: Int32Array, prior: Float32Array, weight: number): void {
  const width = prior.length;
  const overall = prior.slice();
  const byKind = new Float32Array(KINDS * width);
  for (let row = 1; row < classKinds.length; row++) {
    for (let cell = 0; cell < width; cell++) {
      overall[cell] += counts[row * width + cell];
      byKind[classKinds[row] * width + cell] += counts[row * width + cell];
    }
  }
  smoothRow(overall, 0, overall, 0, width, 0);
  for (let kind = 0; kind < KINDS; kind++) smoothRow(byKind, kind * width, overall, 0, width, KIND_PRIOR_WEIGHT);
  for (let row = 0; row < classKinds.length; row++) {
    smoothRow(counts, row * width, byKind, classKinds[row] * width, width, weight);
  }
}

/** Sums over each kind's words. `values` starts with a value for each word. */
function sumByKind({ kinds }: KeyedWords, values: Float32Array): Float64Array {
  const sums = new Float64Array(KINDS);
  for (let word = 0; word < kinds.length; word++) sums[kinds[word]] += values[word];
  return sums;
}

function estimateHabits({ vocabulary, habits }: Language, priors: SidePriors): void {
  for (let word = 0; word < priors.unlinked.length; word++) habits.unlinked[word] += priors.unlinked[word];
  const [unlinked, tokens] = [sumByKind(vocabulary, habits.unlinked), sumByKind(vocabulary, vocabulary.occurrences)];
  for (let kind = 0; kind < KINDS; kind++) {
    habits.unlinkedRates[kind] = (unlinked[kind] + FIRST_UNLINKED_RATE) / (tokens[kind] + 1);
  }

  const jumpPrior = JUMP_PRIOR.slice();
  for (const { jump, weight } of priors.jumps) jumpPrior[Math.abs(jump) > REACH ? JUMPS - 1 : REACH + jump] += weight;
  smoothClasses(habits.jumps, vocabulary.classKinds, jumpPrior, JUMP_PRIOR_WEIGHT);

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
        ((count + 1) / (links * sources[Math.floor(cell / KINDS)] * targets[cell % KINDS] + 1)) ** RATIO_TRUST,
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
    const ratio = ((ratios[likeness] + likenessPrior(likeness)) / (ratios[LIKENESSES + likeness] + 1)) ** RATIO_TRUST;
    ratios[likeness] = Math.max(ratio, ratios[likeness - 1] ?? 0);
  }
}

/** Empties the arrays that a pass's counts go into. */
export function clearCounts(model: AlignmentModel): void {
  const habits = [model.source, model.target].flatMap((language) => Object.values(language.habits));
  for (const array of [model.table, model.kindRatios, model.likenessRatios, ...habits]) array.fill(0);
}

export function estimate(model: AlignmentModel, priors: IndexedPriors): void {
  estimateHabits(model.source, priors.source);
  estimateHabits(model.target, priors.target);
  estimateKindRatios(model);
  estimateLikenessRatios(model.likenessRatios);
}

/** Gives an empty model the probabilities for its first pass. */
export function estimateWithoutLinks(model: AlignmentModel, priors: IndexedPriors): void {
  for (const { vocabulary, habits } of [model.source, model.target]) {
    habits.linked.set(vocabulary.occurrences.map((count) => FIRST_LINK_RATE * count));
    habits.unlinked.set(vocabulary.occurrences.map((count) => FIRST_UNLINKED_RATE * count));
  }
  estimate(model, priors);
}
