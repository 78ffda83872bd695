/** Nakashole's (2018, section 2.4) one space for two sister languages: skip-gram over their texts joined. */
import { Random } from "../../core/random.js";
import { type RunOptions, seedOf } from "../../core/run.js";
import { corpusOf } from "../embed/corpus.js";
import { settingsFor } from "../embed/settings.js";
import { trainSkipGram } from "../embed/skip-gram.js";
import type { VectorTable } from "../table.js";
import { EditIndex } from "./edit-index.js";

type Lines = readonly (readonly string[])[];

export interface Replacement {
  /** The chance that a token is replaced: the paper's Π. */
  probability: number;
  /** The most edits between a token and its replacement: the paper's Φ. */
  distance: number;
}

export const PAPER_REPLACEMENT: Replacement = { probability: 0.5, distance: 1 };

/** `lines` with each token, at the given chance, replaced by a random one of the sister's words that are spelled like it. */
export function replaceTokens(
  lines: Lines,
  sister: Lines,
  { probability, distance }: Replacement,
  options: RunOptions,
): string[][] {
  const lexicon = [...new Set(sister.flat())];
  const index = new EditIndex(lexicon, distance);
  const similar = new Map(Array.from(new Set(lines.flat()), (word) => [word, index.near(word)]));
  const random = new Random(seedOf(options));
  return lines.map((line) =>
    line.map((word) => {
      const choices = similar.get(word) ?? [];
      return choices.length && random.uniform() < probability ? lexicon[choices[random.below(choices.length)]] : word;
    }),
  );
}

/** Whole-word vectors, as in the paper, for the words of both texts. */
export function jointSpace(lines: Lines, sister: Lines, options: RunOptions): VectorTable {
  const corpus = corpusOf([...sister, ...lines]);
  return trainSkipGram(corpus, settingsFor(corpus, { subwords: false }), options);
}
