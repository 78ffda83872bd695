/** Word tests, and scoring vectors on them. */
import { join } from "node:path";
import { type DictionaryScores, scoreGlosses, type TestWord } from "../../src/score/dictionary.js";
import { readWordTest } from "../../src/tasks/score/score-dictionary.js";
import { type InductionOptions, induceEntries } from "../../src/vectors/induction.js";
import type { WordVectors } from "../../src/vectors/word-vectors.js";
import { saveLines } from "../bibles.js";
import type { Bench } from "../measure.js";

export type Row = Record<string, string | number>;

export function englishPath(bench: Bench): string {
  return join(bench.data, "vectors", "eng.vec.gz");
}

/** The list for the language of a Bible such as `zul-ces`. */
export function wordListPath(bench: Bench, name: string): string {
  return join(bench.data, "wordlists", `${name.slice(0, 3)}-eng.tsv`);
}

/** Options that write vectors to the scratch folder in the quickest format. */
export function output(bench: Bench, name: string): { out: string; overwrite: true } {
  return { out: join(bench.scratch, `${name}.bin`), overwrite: true };
}

/** The words of a test that occur in its text. */
export async function wordTest(bench: Bench, name: string): Promise<TestWord[]> {
  return (await readWordTest(join(bench.data, "wordtests", `${name}.tsv`))).filter(({ count }) => count !== 0);
}

/** Every `step`th headword as a test, and the others as a word list, so that no test word is trained on. */
export function splitByHeadword(
  bench: Bench,
  words: readonly TestWord[],
  step: number,
): { test: TestWord[]; wordlist: string } {
  const pairs = words.flatMap(({ word, glosses }, index) =>
    index % step ? glosses.map((gloss) => `${word}\t${gloss}`) : [],
  );
  return { test: words.filter((_, index) => index % step === 0), wordlist: saveLines(bench, "training.tsv", pairs) };
}

export function scoreVectors(
  source: WordVectors,
  target: WordVectors,
  test: readonly TestWord[],
  options: InductionOptions & { exact?: boolean } = {},
): DictionaryScores {
  const entries = induceEntries(
    source,
    target,
    test.map(({ word }) => word),
    { top: 10, ...options },
  );
  const answers = new Map(entries.map(({ word, glosses }) => [word, glosses]));
  return scoreGlosses(test, answers, { exact: options.exact, candidates: target.words.length });
}

export function percent(...shares: number[]): string {
  return shares.map((share) => share.toFixed(1)).join(" / ");
}

export function commonestGloss({ glosses }: TestWord, english: WordVectors): string | undefined {
  const rankOf = (gloss: string): number => english.rowOf(gloss) ?? Infinity;
  return glosses.filter((gloss) => rankOf(gloss) < Infinity).sort((a, b) => rankOf(a) - rankOf(b))[0];
}
