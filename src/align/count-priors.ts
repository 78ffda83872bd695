/** Priors from a text that is aligned already, as eflomal-makepriors counts them. */
import type { Link } from "./alignment.js";
import type { DirectionPriors, Priors } from "./priors.js";

export interface LinkedPair {
  source: string[];
  target: string[];
  forward: Link[];
  reverse: Link[];
}

function increment<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** Counts by a word and one more key. */
class WordCounts<Key> {
  private readonly rows = new Map<string, Map<Key, number>>();

  add(word: string, key: Key): void {
    const row = this.rows.get(word) ?? new Map<Key, number>();
    this.rows.set(word, row);
    increment(row, key);
  }

  sorted(): [word: string, key: Key, count: number][] {
    return [...this.rows]
      .sort(byKey)
      .flatMap(([word, row]) => [...row].sort(byKey).map(([key, count]): [string, Key, number] => [word, key, count]));
  }
}

function byKey<Key>([first]: [Key, unknown], [second]: [Key, unknown]): number {
  return first < second ? -1 : 1;
}

class DirectionCounts {
  private readonly jumps = new Map<number, number>();
  private readonly fertilities = new WordCounts<number>();

  /** Each link is a position among `chosen`, then the position of the word that chooses it. */
  add(chosen: string[], links: Link[]): void {
    const fertilities = new Map<number, number>();
    let [lastChosen, lastChooser] = [-1, -1];
    for (const [position, chooser] of links.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])) {
      if (chooser !== lastChooser) increment(this.jumps, position - lastChosen);
      [lastChosen, lastChooser] = [position, chooser];
      increment(fertilities, position);
    }
    increment(this.jumps, chosen.length - lastChosen);
    for (const [position, fertility] of fertilities) this.fertilities.add(chosen[position], fertility);
  }

  priors(): DirectionPriors {
    return {
      jumps: [...this.jumps].sort(byKey).map(([jump, weight]) => ({ jump, weight })),
      fertilities: this.fertilities.sorted().map(([word, fertility, weight]) => ({ word, fertility, weight })),
    };
  }
}

/** `reversed` counts pairs of words from the reverse links, and swaps the two directions' jumps and fertilities. */
export function countPriors(pairs: Iterable<LinkedPair>, reversed: boolean): Priors {
  const words = new WordCounts<string>();
  const [forward, reverse] = [new DirectionCounts(), new DirectionCounts()];
  for (const pair of pairs) {
    for (const [i, j] of reversed ? pair.reverse : pair.forward) words.add(pair.source[i], pair.target[j]);
    forward.add(pair.source, pair.forward);
    reverse.add(
      pair.target,
      pair.reverse.map(([i, j]) => [j, i]),
    );
  }
  return {
    words: words.sorted().map(([source, target, weight]) => ({ source, target, weight })),
    forward: (reversed ? reverse : forward).priors(),
    reverse: (reversed ? forward : reverse).priors(),
  };
}
