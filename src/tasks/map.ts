/** One table of vectors mapped into the space of another. */
import { ElakaError } from "../core/errors.js";
import type { ReadOptions } from "../core/read.js";
import type { RunOptions } from "../core/run.js";
import { readWordList, type WordPair } from "../corpus/word-list.js";
import { type MappingOptions, mapVectors } from "../mapping/map.js";
import { findSeeds, pairCount, type Seed } from "../mapping/seeds.js";
import { type ReadVectorsOptions, readVectors, writeVectors } from "../vectors/files.js";
import type { WordVectors } from "../vectors/word-vectors.js";
import { checkVectorOutput, type VectorOutput } from "./vector-files.js";

export interface MapOptions extends MappingOptions, ReadOptions, ReadVectorsOptions, VectorOutput {
  /** Words of the source's language with their glosses in the target's. */
  wordlist: string;
}

/** The pairs of the list in `file` that both tables know. It refuses a list with none, and reports how many there are. */
export function knownSeeds(
  source: WordVectors,
  target: WordVectors,
  pairs: readonly WordPair[],
  file: string,
  options: RunOptions,
): Seed[] {
  const seeds = findSeeds(source, target, pairs);
  const known = pairCount(seeds);
  const swapped = known < pairs.length / 2 ? pairCount(findSeeds(target, source, pairs)) : 0;
  const advice =
    swapped > 2 * known ? ` With its columns swapped ${swapped} are: put the words to be mapped first.` : "";
  if (known === 0) {
    const [{ word, gloss }] = pairs;
    throw new ElakaError(
      `none of its ${pairs.length} pairs, such as "${word}" and "${gloss}", is known on both sides.` +
        (advice || " Check that the list is for these two languages and in the same spelling."),
      { file },
    );
  }
  options.onNotice?.(`${file}: ${known} of ${pairs.length} pairs are known on both sides.${advice}`);
  return seeds;
}

/** Maps the vectors in `source` into the space of those in `target`, and writes them. */
export async function map(source: string, target: string, options: MapOptions): Promise<WordVectors> {
  checkVectorOutput(options, [source, target, options.wordlist]);
  const pairs = await readWordList(options.wordlist, options);
  const [from, to] = await Promise.all([source, target].map((path) => readVectors(path, options)));
  const mapped = mapVectors(from, to, knownSeeds(from, to, pairs, options.wordlist, options), options);
  writeVectors(options.out, mapped, options);
  return mapped;
}
