/**
 * Multinomial logistic regression from a word's cues to one of its categories, learned from noisy labels.
 * A word has one true value. Each of its tokens is labelled with that value with the chance `FIDELITY`, and otherwise
 * with a value drawn from those of the whole text: a wrong link, or a free translation.
 */
import type { SparseRows } from "../../compute/sparse.js";

const FIDELITY = 0.5;
/** Added to each value's share of the labels, so that one label never proves a rare value. */
const SHARE_FLOOR = 0.05;
/** A word's tokens are far from independent, since one English word may render them all: n count as n to this power. */
const TOKEN_POWER = 0.7;
/** No word counts as more tokens than this, which also keeps its likelihood within a float. */
const MOST_TOKENS = 25;
const LEARNING_RATE = 0.25;
/** Where AdaGrad's sums of squares begin. It keeps a rare cue's first step small. */
const FIRST_SQUARES = 0.5;
/** An example whose squared error is smaller than this is learned already. */
const NEGLIGIBLE = 1e-3;

/** Turns scores into chances, in place. */
export function softmax(scores: Float32Array): Float32Array {
  let [most, total] = [-Infinity, 0];
  for (let value = 0; value < scores.length; value++) most = Math.max(most, scores[value]);
  for (let value = 0; value < scores.length; value++) {
    scores[value] = Math.exp(scores[value] - most);
    total += scores[value];
  }
  for (let value = 0; value < scores.length; value++) scores[value] /= total;
  return scores;
}

export function largestAt(values: ArrayLike<number>): number {
  let best = 0;
  for (let place = 1; place < values.length; place++) if (values[place] > values[best]) best = place;
  return best;
}

/** The projected labels of one category: `size` columns from `first` on, of an array [words, width]. */
export interface Labels {
  counts: Float32Array;
  width: number;
  first: number;
  size: number;
}

export class Classifier {
  readonly size: number;
  /** [cues, size] */
  readonly weights: Float32Array;
  /** [size] */
  readonly biases: Float32Array;
  /** [cues] */
  private readonly squares: Float32Array;
  private biasSquares = FIRST_SQUARES;
  /** [size] The log likelihood ratio that one token with a label gives to that value. */
  private readonly evidence: Float32Array;
  private readonly priors: Float32Array;
  private readonly posteriors: Float32Array;

  /** `cues` is [words, cueCount]. `examples` are the words whose labels show how common each value is. */
  constructor(
    private readonly cues: SparseRows,
    cueCount: number,
    private readonly labels: Labels,
    examples: Int32Array,
  ) {
    const { size } = labels;
    const sums = new Float32Array(size).fill(1);
    for (const word of examples) {
      const total = Math.max(1, this.total(word));
      for (let value = 0; value < size; value++) sums[value] += this.count(word, value) / total;
    }
    const all = sums.reduce((sum, share) => sum + share);
    this.size = size;
    this.evidence = sums.map((sum) => Math.log(1 + FIDELITY / ((1 - FIDELITY) * (sum / all + SHARE_FLOOR))));
    this.biases = sums.map((sum) => Math.log(sum / all));
    this.weights = new Float32Array(cueCount * size);
    this.squares = new Float32Array(cueCount).fill(FIRST_SQUARES);
    [this.priors, this.posteriors] = [new Float32Array(size), new Float32Array(size)];
  }

  /** How many of the word's tokens have this label. */
  count(word: number, value: number): number {
    return this.labels.counts[word * this.labels.width + this.labels.first + value];
  }

  total(word: number): number {
    let total = 0;
    for (let value = 0; value < this.labels.size; value++) total += this.count(word, value);
    return total;
  }

  /** [size] The chance of each value by the word's cues alone. The next call overwrites it. */
  prior(word: number): Float32Array {
    const { size, weights, priors } = this;
    const { starts, columns, values } = this.cues;
    const [first, end] = [starts[word], starts[word + 1]];
    for (let value = 0; value < size; value++) {
      let score = this.biases[value];
      for (let cell = first; cell < end; cell++) score += values[cell] * weights[columns[cell] * size + value];
      priors[value] = score;
    }
    return softmax(priors);
  }

  /**
   * [size] The chance of each value by `prior` and by the word's labels times `trust`. The next call overwrites it.
   * `doubt` is added to each prior, so that many labels can outvote letters that only look like an affix.
   */
  posterior(word: number, prior: Float32Array, trust: number, doubt = 0): Float32Array {
    const { size, posteriors, evidence } = this;
    const total = this.total(word);
    const scale = trust * (total > 1 ? Math.min(total ** TOKEN_POWER, MOST_TOKENS) / total : 1);
    let all = 0;
    for (let value = 0; value < size; value++) {
      const logRatio = scale * this.count(word, value) * evidence[value];
      posteriors[value] = (prior[value] + doubt) * (logRatio ? Math.exp(logRatio) : 1);
      all += posteriors[value];
    }
    for (let value = 0; value < size; value++) posteriors[value] /= all;
    return posteriors;
  }

  /** One step of AdaGrad up the likelihood of the word's labels, whose gradient is posterior minus prior. */
  private learn(word: number): void {
    const { size, weights, squares, biases } = this;
    const { starts, columns, values } = this.cues;
    const prior = this.prior(word);
    const errors = this.posterior(word, prior, 1);
    let square = 0;
    for (let value = 0; value < size; value++) {
      errors[value] -= prior[value];
      square += errors[value] * errors[value];
    }
    if (square < NEGLIGIBLE) return;
    this.biasSquares += square;
    for (let value = 0; value < size; value++) {
      biases[value] += (LEARNING_RATE * errors[value]) / Math.sqrt(this.biasSquares);
    }
    for (let cell = starts[word], end = starts[word + 1]; cell < end; cell++) {
      const cue = columns[cell];
      squares[cue] += values[cell] * values[cell] * square;
      const rate = (LEARNING_RATE * values[cell]) / Math.sqrt(squares[cue]);
      for (let value = 0; value < size; value++) weights[cue * size + value] += rate * errors[value];
    }
  }

  /** `examples` are words, in random order. */
  train(examples: Int32Array, epochs: number): void {
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (let example = 0; example < examples.length; example++) this.learn(examples[example]);
    }
  }
}
