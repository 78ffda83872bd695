/** Writes a new name as the target language would, from the names that the two sides share: Moab is "Moabu". */
import { capitalized, lowerCase } from "../../../text/letter-case.js";

/** One letter is written with up to this many. */
const LONGEST_WRITING = 3;
const ROUNDS = 4;
/** How likely a letter is to be dropped, or to gain one more, before that has been seen; and the count of any writing. */
const [UNSEEN_WRITING, LEAST_COUNT] = [0.025, 0.01];
/** A pair whose letters are explained worse than this, on average, is a translation and no respelling. */
const LEAST_FIT = Math.log(0.12);
/** How many letters before and after a letter are looked at, from the vaguest context to the closest. */
const CONTEXTS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [2, 2],
  [2, 3],
];
/** A context counts as having this many more examples that go by the vaguer one. */
const DOUBT = 2;
/** A letter is changed only where that is clearly likelier than keeping it. */
const KEEPING_BONUS = 0.2;
const EDGE = " ";

type Counts = Map<string, Map<string, number>>;

function count(counts: Counts, context: string, writing: string): void {
  const row = counts.get(context) ?? new Map<string, number>();
  counts.set(context, row.set(writing, (row.get(writing) ?? 0) + 1));
}

const totalOf = (row: Map<string, number> | undefined): number => [...(row?.values() ?? [])].reduce((a, b) => a + b, 0);

/** The likeliest way to share out `to` among the letters of `from`, with its mean log probability. */
function divide(
  from: string[],
  to: string[],
  score: (letter: string, writing: string, size: number) => number,
): { writings: string[]; fit: number } {
  const best = from.map(() => to.map(() => -Infinity).concat(-Infinity));
  const sizes = from.map(() => to.map(() => 0).concat(0));
  for (const [i, letter] of from.entries()) {
    for (let j = 0; j <= to.length; j++) {
      for (let size = 0; size <= Math.min(j, LONGEST_WRITING); size++) {
        const before = i ? best[i - 1][j - size] : j === size ? 0 : -Infinity;
        const total = before === -Infinity ? before : before + score(letter, to.slice(j - size, j).join(""), size);
        if (total > best[i][j]) [best[i][j], sizes[i][j]] = [total, size];
      }
    }
  }
  const writings: string[] = [];
  for (let i = from.length - 1, j = to.length; i >= 0; j -= sizes[i--][j])
    writings[i] = to.slice(j - sizes[i][j], j).join("");
  return { writings, fit: best[from.length - 1][to.length] / from.length };
}

/** Plain data: names of the source, each with what every one of its letters became. */
export type Respellings = [name: string, writings: string[]][];

/** Aligns the letters of `pairs` by hard expectation-maximisation, starting from one letter for one. */
export function alignLetters(pairs: readonly (readonly [string, string])[]): Respellings {
  const spelled = pairs.map((pair) => pair.map((name) => [...lowerCase(name)]));
  let counts: Counts = new Map();
  for (const [from, to] of spelled) {
    for (const [at, letter] of from.entries()) count(counts, letter, to[Math.floor((at * to.length) / from.length)]);
  }
  let found: Respellings = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [known, totals] = [counts, new Map(Array.from(counts, ([letter, row]) => [letter, totalOf(row)]))];
    const score = (letter: string, writing: string, size: number): number => {
      const row = known.get(letter);
      const likest = Math.max(0, ...[...writing].map((one) => row?.get(one) ?? 0));
      const prior = size
        ? likest * UNSEEN_WRITING ** Math.max(1, size - 1)
        : UNSEEN_WRITING * (totals.get(letter) ?? 0);
      return Math.log(((row?.get(writing) ?? 0) + prior + LEAST_COUNT) / ((totals.get(letter) ?? 0) + 1));
    };
    found = spelled.flatMap(([from, to]): Respellings => {
      const { writings, fit } = divide(from, to, score);
      return fit >= (round + 1 < ROUNDS ? 2 : 1) * LEAST_FIT ? [[from.join(""), writings]] : [];
    });
    counts = new Map();
    for (const [name, writings] of found)
      for (const [at, letter] of [...name].entries()) count(counts, letter, writings[at]);
  }
  return found;
}

function contextsOf(letters: readonly string[], at: number): string[] {
  const around = (from: number, to: number): string =>
    Array.from({ length: to - from }, (_, step) => letters[from + step] ?? EDGE).join("");
  // Whether a letter is the last matters more than which comes next.
  const isLast = at === letters.length - 1;
  return [
    letters[at],
    ...CONTEXTS.map(([before, after]) => `${before}${after}${around(at - before, at + after + 1)}${isLast}`),
  ];
}

function countContexts(examples: Respellings): Counts {
  const counts: Counts = new Map();
  for (const [name, writings] of examples) {
    const letters = [...name];
    for (const [at, writing] of writings.entries()) {
      for (const context of contextsOf(letters, at)) count(counts, context, writing);
    }
  }
  return counts;
}

export class Respeller {
  private counts: Counts | undefined;

  constructor(private readonly examples: Respellings) {}

  /** A letter that no name has stays as it is. */
  respell(name: string): string {
    const [letters, counts] = [[...lowerCase(name)], this.counts ?? countContexts(this.examples)];
    this.counts = counts;
    const writings = letters.map((letter, at) => {
      const shares = new Map<string, number>();
      for (const context of contextsOf(letters, at)) {
        const row = counts.get(context);
        if (!row) continue;
        const total = totalOf(row) + DOUBT;
        for (const [writing, share] of shares) shares.set(writing, (share * DOUBT) / total);
        for (const [writing, seen] of row) shares.set(writing, (shares.get(writing) ?? 0) + seen / total);
      }
      if (shares.has(letter)) shares.set(letter, KEEPING_BONUS + (shares.get(letter) ?? 0));
      return [...shares].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? letter;
    });
    return capitalized(writings.join("")) || name;
  }
}
