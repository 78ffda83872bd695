/** Vectors for a language with no word list, from a sister language that has one. */

import { normalizeRows, selectRows } from "../../compute/matrix.js";
import { checkValues, real, whole } from "../../core/bounds.js";
import { areParallel } from "../../corpus/pairing.js";
import { readText } from "../../corpus/read-text.js";
import type { WordPair } from "../../corpus/word-list.js";
import { indexLines } from "../../text/indexed.js";
import { type ReadVectorsOptions, readVectors, writeVectors } from "../../vectors/files.js";
import { mapVectors } from "../../vectors/mapping/map.js";
import { TRANSFER_METHODS, type TransferMethod } from "../../vectors/methods.js";
import { commonestFirst } from "../../vectors/table.js";
import { glossWeights } from "../../vectors/transfer/from-cognates.js";
import { jointSpace, PAPER_REPLACEMENT, type Replacement, replaceTokens } from "../../vectors/transfer/joint-space.js";
import { weightedVectors } from "../../vectors/weighted.js";
import { WordVectors } from "../../vectors/word-vectors.js";
import { readLexiconPairs } from "../exchange/read-lexicon.js";
import { knownSeeds } from "./known-seeds.js";
import { alignTokenized, type SpellingOptions, type TokenizedText, tokenize } from "./tokenized.js";
import { checkVectorOutput, type VectorOutput } from "./vector-files.js";

export interface TransferOptions extends Partial<Replacement>, ReadVectorsOptions, SpellingOptions, VectorOutput {
  /** A text in the sister language. It need not be a translation of the first, though that helps. */
  related: string;
  /** Words of the sister language with their glosses. */
  wordlist: string;
  /** Vectors of the glosses' language. */
  vectors: string;
  /** Default: `cognates`. */
  method?: TransferMethod;
}

interface Inputs {
  own: TokenizedText;
  /** Those of `own`, commonest first. */
  words: string[];
  sister: TokenizedText;
  pairs: WordPair[];
  target: WordVectors;
}

function fromCognates({ own, words, sister, pairs, target }: Inputs, options: TransferOptions): WordVectors {
  const { normalize } = sister.tokenizer;
  const sisterWords = [
    ...new Set([...commonestFirst(indexLines(sister.lines)), ...pairs.map(({ word }) => normalize(word))]),
  ];
  const ids = new Map(sisterWords.map((word, id) => [word, id]));
  const seeds = knownSeeds({ rowOf: (word) => ids.get(normalize(word)) }, target, pairs, options.wordlist, options);
  const aligned = areParallel(own.text, sister.text)
    ? alignTokenized(own, sister.text, sister.tokenizer.rules, options)
    : undefined;
  if (!aligned) options.onNotice?.("The two texts share no passages, so only their spelling is compared.");
  const weights = glossWeights(words, { words: sisterWords, seeds, aligned }, target.words.length, options);
  return weightedVectors(words, weights, normalizeRows(target.matrix), own.tokenizer.rules);
}

function fromJointSpace({ own, words, sister, pairs, target }: Inputs, options: TransferOptions): WordVectors {
  const { probability = PAPER_REPLACEMENT.probability, distance = PAPER_REPLACEMENT.distance } = options;
  const lines =
    options.method === "replace"
      ? replaceTokens(own.lines, sister.lines, { probability, distance }, options)
      : own.lines;
  const joint = new WordVectors(jointSpace(lines, sister.lines, options), {
    tokenizer: sister.tokenizer.rules,
    subwords: false,
  });
  const seeds = knownSeeds(joint, target, pairs, options.wordlist, options);
  const mapped = mapVectors(joint, target, seeds, { ...options, method: "ridge" });
  const kept = words.filter((word) => mapped.rowOf(word) !== undefined);
  const matrix = selectRows(
    mapped.matrix,
    kept.flatMap((word) => mapped.rowOf(word) ?? []),
  );
  return new WordVectors({ words: kept, matrix }, { tokenizer: own.tokenizer.rules, subwords: false });
}

/** Writes vectors for the words of the text at `path`, in the space of `options.vectors`. */
export async function transfer(path: string, options: TransferOptions): Promise<WordVectors> {
  const { related, wordlist, method = "cognates" } = options;
  checkValues(options, { method: TRANSFER_METHODS, probability: real(0, 1), distance: whole(0, 4) });
  checkVectorOutput(options, [path, related, wordlist, options.vectors]);
  const pairs = await readLexiconPairs(wordlist, options);
  const own = tokenize(await readText(path, options), options);
  const sister = tokenize(await readText(related, options));
  const target = await readVectors(options.vectors, options);
  const inputs = { own, words: commonestFirst(indexLines(own.lines)), sister, pairs, target };
  const vectors = (method === "cognates" ? fromCognates : fromJointSpace)(inputs, options);
  writeVectors(options.out, vectors, options);
  return vectors;
}
