/** The pairs of a word list that two tables both know, from which a map is learned. */
import { addScaled, type Matrix, rowOf, selectRows, zeros } from "../../compute/matrix.js";
import type { WordPair } from "../../corpus/word-list.js";
import type { WordVectors } from "../word-vectors.js";

/** A source word and its translations, as rows of the two tables. */
export interface Seed {
  source: number;
  targets: number[];
}

export type WordRows = Pick<WordVectors, "rowOf">;

export function findSeeds(source: WordRows, target: WordRows, pairs: readonly WordPair[]): Seed[] {
  const targetsOf = new Map<number, Set<number>>();
  for (const { word, gloss } of pairs) {
    const [from, to] = [source.rowOf(word), target.rowOf(gloss)];
    if (from !== undefined && to !== undefined) targetsOf.set(from, (targetsOf.get(from) ?? new Set()).add(to));
  }
  return Array.from(targetsOf, ([row, targets]) => ({ source: row, targets: [...targets] }));
}

export function pairCount(seeds: readonly Seed[]): number {
  return seeds.reduce((sum, { targets }) => sum + targets.length, 0);
}

/** The source and the target vector of every pair, row for row. */
export function pairRows(seeds: readonly Seed[], source: Matrix, target: Matrix): [Matrix, Matrix] {
  return [
    selectRows(
      source,
      seeds.flatMap((seed) => seed.targets.map(() => seed.source)),
    ),
    selectRows(
      target,
      seeds.flatMap((seed) => seed.targets),
    ),
  ];
}

/** [seeds, dim] The mean vector of each seed's translations. */
export function meanTargets(seeds: readonly Seed[], target: Matrix): Matrix {
  const means = zeros(seeds.length, target.columns);
  for (const [row, { targets }] of seeds.entries()) {
    for (const each of targets) addScaled(rowOf(means, row), rowOf(target, each), 1 / targets.length);
  }
  return means;
}
