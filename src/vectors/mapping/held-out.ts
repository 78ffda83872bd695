/** Judges ways of mapping by how they translate listed words that they did not learn from. */
import { type Matrix, selectRows } from "../../compute/matrix.js";
import { nearest } from "../../compute/nearest.js";
import type { RunOptions } from "../../core/run.js";
import type { VectorTable } from "../table.js";
import type { Seed } from "./seeds.js";

/** Learns a map from `seeds`, and gives the rows of `table` in the target's space. It may overwrite them. */
export type Learner = (seeds: readonly Seed[], table: VectorTable) => Matrix;

const HELD_OUT_SHARE = 0.2;
/** Fewer words would decide by chance, and more would cost time and change no verdict. */
const HELD_OUT = { least: 20, most: 400 };
/** The right glosses compete with this many of the commonest target words. */
const RIVALS = 20_000;
const RANKS = 10;
/** With a short list both maps get few words right, and a lucky hit or two must not decide. */
const STANDARD_ERRORS = 2;

/** Whether `challenger` ranks held-out words' glosses higher than `usual` does, by more than chance would. */
export function doesBetter(
  challenger: Learner,
  usual: Learner,
  { seeds, source, target }: { seeds: readonly Seed[]; source: VectorTable; target: Matrix },
  options: RunOptions,
): boolean {
  if (seeds.length * HELD_OUT_SHARE < HELD_OUT.least) return false;
  const step = Math.ceil(Math.max(1 / HELD_OUT_SHARE, seeds.length / HELD_OUT.most));
  const [held, known] = [true, false].map((isHeld) => seeds.filter((_, index) => (index % step === 0) === isHeld));
  const rows = held.map((seed) => seed.source);
  const rivals = Array(Math.min(RIVALS, target.rows)).keys();
  const candidates = [...new Set([...rivals, ...held.flatMap(({ targets }) => targets)])];
  const candidateRows = selectRows(target, candidates);
  const [ours, theirs] = [challenger, usual].map((learner) => {
    const table = { words: rows.map((row) => source.words[row]), matrix: selectRows(source.matrix, rows) };
    const { k, indices } = nearest(learner(known, table), candidateRows, RANKS, { threads: options.threads });
    return held.map(({ targets }, query) => {
      const rank = indices.subarray(query * k, (query + 1) * k).findIndex((at) => targets.includes(candidates[at]));
      return rank < 0 ? 0 : 1 / (rank + 1);
    });
  });
  const gains = ours.map((reciprocalRank, query) => reciprocalRank - theirs[query]);
  return gains.reduce((sum, gain) => sum + gain) > STANDARD_ERRORS * Math.hypot(...gains);
}
