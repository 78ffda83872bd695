import { rowOf } from "../../compute/matrix.js";
import { RENDERINGS, type SourceWords } from "./source-words.js";
import { BOUNDARY } from "./vocabulary.js";

/** One place in a source sentence. */
export interface SourceToken {
  word: string;
  letters: number;
  vector: Float32Array;
  unseen: boolean;
  /** Target ids, best first, and the probability of each. */
  renderings: Int32Array;
  probabilities: Float32Array;
}

export function sourceToken(source: SourceWords, id: number): SourceToken {
  const [start, end] = [id * RENDERINGS, (id + 1) * RENDERINGS];
  return {
    word: source.words[id],
    letters: source.letters[id],
    vector: rowOf(source.vectors, id),
    unseen: source.unseen[id] > 0,
    renderings: source.renderings.subarray(start, end),
    probabilities: source.probabilities.subarray(start, end),
  };
}

/** A sentence as the encoder reads it, between two boundaries. */
export function bounded(source: SourceWords, tokens: readonly SourceToken[]): SourceToken[] {
  const boundary = sourceToken(source, BOUNDARY);
  return [boundary, ...tokens, boundary];
}

/** For each place of `sentence`, the probability that it is rendered as the target word `id`. */
export function matchesOf(sentence: readonly SourceToken[], id: number): number[] {
  return sentence.map(({ renderings, probabilities }) => {
    for (let rank = 0; rank < RENDERINGS; rank++) if (renderings[rank] === id) return probabilities[rank];
    return 0;
  });
}
