/** What the translator knows of a source language's words: a vector for each, and the target words that it may stand for. */
import { type Matrix, normalizeRows, rowOf, zeros } from "../../compute/matrix.js";
import { nearest } from "../../compute/nearest.js";
import type { RunOptions } from "../../core/run.js";
import {
  hasLetter,
  isPunctuation,
  lengthInLetters,
  standInVector,
  type TargetVocabulary,
  UNLISTED,
  type VectorLookup,
} from "./vocabulary.js";

/** The target words kept for each source word. */
export const RENDERINGS = 12;
/** Turns cosines into probabilities: a near synonym, 0.2 behind the best word, gets a twentieth of its share. */
const SHARPNESS = 15;

/** Added to a cosine, this puts punctuation and numbers behind every word. */
const OUT_OF_REACH = -2;

export interface SourceWords {
  words: readonly string[];
  /** [words, dim], each of length 1. */
  vectors: Matrix;
  /** [words] 1 where the word has no vector of its own, but a guessed one or none. */
  unseen: Uint8Array;
  /** [words] */
  letters: Int32Array;
  /** [words, RENDERINGS] Target ids, best first. The vocabulary's size plus `n` stands for source word `n`, copied. */
  renderings: Int32Array;
  /** [words, RENDERINGS] */
  probabilities: Float32Array;
}

/** Another script's punctuation is read as the target's commonest mark of the first of these kinds that it is. */
const MARK_KINDS = [
  /\p{Pi}/u,
  /\p{Pf}/u,
  /\p{Quotation_Mark}/u,
  /\p{Sentence_Terminal}/u,
  /\p{Terminal_Punctuation}/u,
  /\p{Dash}/u,
];

function listedAs(word: string, { ids, forms }: TargetVocabulary): number | undefined {
  const kind = MARK_KINDS.find((pattern) => pattern.test(word));
  if (ids.has(word) || !kind || !isPunctuation(word)) return ids.get(word);
  const id = forms.findIndex((form) => kind.test(form.word) && !hasLetter(form.word));
  return id < 0 ? undefined : id;
}

/** `words` begin with the reserved ones. Punctuation, numbers and words without a vector stand for themselves. */
export function describeWords(
  words: readonly string[],
  lookup: VectorLookup,
  vocabulary: TargetVocabulary,
  options: RunOptions,
): SourceWords {
  const { rows: listed, columns: dim } = vocabulary.vectors;
  const vectors = zeros(words.length, dim);
  const unseen = new Uint8Array(words.length);
  const literals = new Map<number, number>();
  for (const [id, word] of words.entries()) {
    const isWord = hasLetter(word);
    const found = isWord ? lookup(word) : undefined;
    unseen[id] = Number(isWord && (found?.guessed ?? true));
    if (found) {
      rowOf(vectors, id).set(found.vector);
    } else {
      const same = isWord ? undefined : listedAs(word, vocabulary);
      // Training texts have few numerals, so they are shown to the model as names, which it has learned to copy.
      const like = isPunctuation(word) ? same : UNLISTED;
      rowOf(vectors, id).set(like === undefined ? standInVector(word, dim) : rowOf(vocabulary.vectors, like));
      literals.set(id, same ?? listed + id);
    }
  }
  const bias = Float32Array.from(vocabulary.forms, ({ word }) => (hasLetter(word) ? 0 : OUT_OF_REACH));
  const { k, indices, scores } = nearest(normalizeRows(vectors), vocabulary.vectors, RENDERINGS, { ...options, bias });
  const renderings = new Int32Array(words.length * RENDERINGS).fill(UNLISTED);
  const probabilities = new Float32Array(renderings.length);
  for (const id of words.keys()) {
    const literal = literals.get(id);
    const cosines = literal === undefined ? scores.subarray(id * k, (id + 1) * k) : Float32Array.of(1);
    const weights = cosines.map((cosine) => Math.exp(SHARPNESS * (cosine - 1)));
    const total = weights.reduce((sum, weight) => sum + weight);
    renderings.set(literal === undefined ? indices.subarray(id * k, (id + 1) * k) : [literal], id * RENDERINGS);
    probabilities.set(
      weights.map((weight) => weight / total),
      id * RENDERINGS,
    );
  }
  return {
    words,
    vectors,
    unseen,
    letters: Int32Array.from(words, lengthInLetters),
    renderings,
    probabilities,
  };
}
