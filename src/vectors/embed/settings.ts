import { real, whole } from "../../core/bounds.js";
import { MOST_DIMENSIONS } from "../table.js";
import { type Corpus, tokenCount } from "./corpus.js";

export interface SkipGramSettings {
  dim: number;
  epochs: number;
  /** The farthest that a context word may stand. Each window's reach is drawn from 1 up to this. */
  window: number;
  /** Noise words for each pair of a word and its context. */
  negative: number;
  /** Rarer words get no row. */
  minCount: number;
  /** Words above about this share of the text are thinned out; 0 keeps all. */
  sample: number;
  /** Whether words share the vectors of their character n-grams, as in fastText. */
  subwords: boolean;
}

export const SKIP_GRAM_BOUNDS = {
  dim: whole(1, MOST_DIMENSIONS),
  epochs: whole(1),
  window: whole(1, 1000),
  negative: whole(1, 1000),
  minCount: whole(1),
  sample: real(0, 1),
};

/** A small text is gone through until about this many words have been seen. More gained little on a Bible. */
const TOKENS_TO_SEE = 7_000_000;
const EPOCHS = { least: 5, most: 30 };
/** Above this many words, those seen once or twice are mostly slips, and would fill the memory. */
const LARGE_TEXT = 10_000_000;
/** In a very short text, a share of 0.0001 would thin out every word. */
const LEAST_THINNED_COUNT = 10;

/** The settings that the user gave, and for the rest those that suit the size of the text. */
export function settingsFor(corpus: Corpus, given: Partial<SkipGramSettings>): SkipGramSettings {
  const tokens = tokenCount(corpus);
  return {
    dim: given.dim ?? 300,
    epochs: given.epochs ?? Math.min(EPOCHS.most, Math.max(EPOCHS.least, Math.round(TOKENS_TO_SEE / tokens))),
    window: given.window ?? 8,
    negative: given.negative ?? 5,
    minCount: given.minCount ?? (tokens > LARGE_TEXT ? 5 : 1),
    sample: given.sample ?? Math.max(1e-4, LEAST_THINNED_COUNT / tokens),
    subwords: given.subwords ?? true,
  };
}
