/** Learns a template from runs, by expectation maximisation over the ways to share each run among the slots. */
import { Random } from "../../core/random.js";
import { between, canCutAt } from "./runs.js";
import { DEPTHS, SLOTS, type TemplateData } from "./template.js";

export interface WeightedRun {
  run: string;
  weight: number;
  /** Its affixes from the word's edge inward, if they are known. Then only their slots are learned. */
  affixes?: readonly string[];
}

const LONGEST_AFFIX = 5;
const ROUNDS = 20;
/** Training starts from short affixes, since it joins two far more readily than it parts one. */
const FIRST_LETTER_CHANCE = 0.02;
/** A run gains this factor for each affix that it is cut into, or else common runs would stay whole. */
const CUT_BONUS = 1.65;
/** The discount on rare and long affixes reaches its full size in this many rounds. */
const DISCOUNT_ROUNDS = 10;
/** An affix with a smaller expected count in a slot is taken out of it. */
const LEAST_COUNT = 0.1;

/** A run with the affixes that it may hold. */
interface Lattice {
  weight: number;
  length: number;
  /** [arcs, 3] The two depths and the form of each, in the order of the first depth. Form 0 is an empty slot. */
  arcs: number[];
}

function latticeOf({ run, weight, affixes }: WeightedRun, edge: number, idOf: (form: string) => number): Lattice {
  const arcs: number[] = [];
  if (affixes) {
    let depth = 0;
    for (const form of affixes) {
      arcs.push(depth, depth, 0, depth, depth + form.length, idOf(form));
      depth += form.length;
    }
  } else {
    for (let from = 0; from < run.length; from++) {
      arcs.push(from, from, 0);
      for (let to = from + 1; to <= Math.min(run.length, from + LONGEST_AFFIX); to++) {
        const form = between(run, edge, from, to);
        if (canCutAt(run, edge, to) && /\p{L}/u.test(form)) arcs.push(from, to, idOf(form));
      }
    }
  }
  arcs.push(run.length, run.length, 0);
  return { weight, length: run.length, arcs };
}

/** [forms, SLOTS] A form starts out likelier where what stands on either side of it is a run by itself. */
function firstChances(
  runs: readonly WeightedRun[],
  lattices: readonly Lattice[],
  forms: string[],
  edge: number,
): Float64Array {
  const known = new Set(["", ...runs.map(({ run }) => run)]);
  const merits = new Float64Array(forms.length);
  for (const [index, { run, weight, affixes }] of runs.entries()) {
    const { arcs } = lattices[index];
    for (let arc = 0; arc < arcs.length; arc += 3) {
      const [from, to, form] = [arcs[arc], arcs[arc + 1], arcs[arc + 2]];
      if (!form) continue;
      const outer = Number(known.has(between(run, edge, 0, from)));
      const inner = Number(known.has(between(run, edge, to, run.length)));
      merits[form] += weight * (affixes ? 1 : (outer + inner + 0.2) * FIRST_LETTER_CHANCE ** (to - from));
    }
  }
  const total = merits.reduce((sum, merit) => sum + merit, 0);
  const random = new Random(1);
  return Float64Array.from({ length: forms.length * SLOTS }, (_, cell) =>
    cell < SLOTS ? 0.5 : (0.5 * merits[Math.floor(cell / SLOTS)] * (0.9 + 0.2 * random.uniform())) / total,
  );
}

const forward = new Float64Array(DEPTHS * (SLOTS + 1));
const backward = new Float64Array(DEPTHS * (SLOTS + 1));

/** Adds how often each slot is expected to hold each form in one run, by the forward-backward algorithm. */
function addExpected({ weight, length, arcs }: Lattice, chances: Float64Array, counts: Float64Array): void {
  forward.fill(0)[0] = 1;
  for (let arc = 0; arc < arcs.length; arc += 3) {
    const [from, to, form] = [arcs[arc] * (SLOTS + 1), arcs[arc + 1] * (SLOTS + 1) + 1, arcs[arc + 2] * SLOTS];
    for (let slot = 0; slot < SLOTS; slot++) forward[to + slot] += forward[from + slot] * chances[form + slot];
  }
  const end = length * (SLOTS + 1) + SLOTS;
  if (!forward[end]) return;
  backward.fill(0)[end] = weight / forward[end];
  for (let arc = arcs.length - 3; arc >= 0; arc -= 3) {
    const [from, to, form] = [arcs[arc] * (SLOTS + 1), arcs[arc + 1] * (SLOTS + 1) + 1, arcs[arc + 2] * SLOTS];
    for (let slot = SLOTS - 1; slot >= 0; slot--) {
      const onward = chances[form + slot] * backward[to + slot];
      backward[from + slot] += onward;
      counts[form + slot] += forward[from + slot] * onward;
    }
  }
}

export function fitTemplate(runs: readonly WeightedRun[], edge: number): TemplateData {
  const ids = new Map([["", 0]]);
  const lattices = runs.map((run) => latticeOf(run, edge, (form) => ids.get(form) ?? ids.set(form, ids.size).size - 1));
  const forms = [...ids.keys()];
  const chances = firstChances(runs, lattices, forms, edge);
  const counts = new Float64Array(chances.length);
  const total = runs.reduce((sum, { weight }) => sum + weight, 0);
  const isCut = runs.every(({ affixes }) => affixes);
  for (let round = 0; round < ROUNDS && total; round++) {
    counts.fill(0);
    for (const lattice of lattices) addExpected(lattice, chances, counts);
    for (let cell = 0; cell < counts.length; cell++) {
      const { length } = forms[Math.floor(cell / SLOTS)];
      const discount = Math.min(1, round / DISCOUNT_ROUNDS) * (isCut ? 1 : length ** 2);
      const count = (counts[cell] * counts[cell]) / (counts[cell] + discount + 1e-9) + 1e-3 * 0.05 ** length;
      chances[cell] = (count / total) * (length && !isCut ? CUT_BONUS : 1);
    }
  }
  return {
    edge,
    forms,
    chances: Float32Array.from(chances, (chance, cell) =>
      cell < SLOTS || !isCut || counts[cell] >= LEAST_COUNT ? chance : 0,
    ),
  };
}
