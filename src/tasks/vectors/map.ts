/** One table of vectors mapped into the space of another. */

import { checkValues, real } from "../../core/bounds.js";
import { type ReadVectorsOptions, readVectors, writeVectors } from "../../vectors/files.js";
import { type MappingOptions, mapVectors } from "../../vectors/mapping/map.js";
import { MAPPING_METHODS } from "../../vectors/methods.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import { readLexiconPairs } from "../exchange/read-lexicon.js";
import { knownSeeds } from "./known-seeds.js";
import { checkVectorOutput, type VectorOutput } from "./vector-files.js";

export interface MapOptions extends MappingOptions, ReadVectorsOptions, VectorOutput {
  /** Words of the source's language with their glosses in the target's. */
  wordlist: string;
}

/** Maps the vectors in `source` into the space of those in `target`, and writes them. */
export async function map(source: string, target: string, options: MapOptions): Promise<WordVectors> {
  checkValues(options, { method: MAPPING_METHODS, lambda: real(1e-6) });
  checkVectorOutput(options, [source, target, options.wordlist]);
  const pairs = await readLexiconPairs(options.wordlist, options);
  const [from, to] = await Promise.all([source, target].map((path) => readVectors(path, options)));
  const mapped = mapVectors(from, to, knownSeeds(from, to, pairs, options.wordlist, options), options);
  writeVectors(options.out, mapped, options);
  return mapped;
}
