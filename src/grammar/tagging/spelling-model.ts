/** A classifier as it is stored: the few cues that matter, and their weights. It sees nothing but a word's spelling. */
import { type Classifier, softmax } from "./classifier.js";
import { type Cues, forEachCue } from "./cues.js";

export interface SpellingModel {
  /** [cues] In rising order. */
  hashes: Int32Array;
  /** [cues, values] */
  weights: Float32Array;
  /** [values] */
  biases: Float32Array;
}

/** A cue is stored if it moves some value's log odds by this much. */
const SMALLEST_WEIGHT = 0.1;

/** `scales` is [cues]: what each cue's strength was multiplied by in training. */
export function spellingModelOf(
  { weights, biases, size }: Classifier,
  cues: Cues,
  scales: Float32Array,
): SpellingModel {
  const kept: number[] = [];
  for (let cue = 0; cue < cues.hashes.length; cue++) {
    let most = 0;
    for (let value = 0; value < size; value++) most = Math.max(most, Math.abs(weights[cue * size + value]));
    if (most * scales[cue] >= SMALLEST_WEIGHT) kept.push(cue);
  }
  kept.sort((a, b) => cues.hashes[a] - cues.hashes[b]);
  const stored = new Float32Array(kept.length * size);
  for (const [row, cue] of kept.entries()) {
    for (let value = 0; value < size; value++) stored[row * size + value] = scales[cue] * weights[cue * size + value];
  }
  return { hashes: Int32Array.from(kept, (cue) => cues.hashes[cue]), weights: stored, biases: biases.slice() };
}

function rowOf(hashes: Int32Array, hash: number): number {
  let [low, high] = [0, hashes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (hashes[middle] < hash) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === hash ? low : -1;
}

/** [values] The chance of each value, for any word. */
export function chancesOf({ hashes, weights, biases }: SpellingModel, word: string): Float32Array {
  const scores = biases.slice();
  forEachCue(word, (hash, strength) => {
    const row = rowOf(hashes, hash);
    if (row < 0) return;
    for (let value = 0; value < scores.length; value++)
      scores[value] += strength * weights[row * scores.length + value];
  });
  return softmax(scores);
}
