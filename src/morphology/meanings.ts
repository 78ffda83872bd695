/** What each family of forms means, in a few labels. */
import { type SparseRows, Tally } from "../compute/sparse.js";

/** How many labels stand for a family's meaning. */
const LABELS = 6;

/** The mean profile of each family, cut to its largest labels and kept under its root. */
export class Meanings {
  private readonly labels: Int32Array;
  private readonly weights: Float32Array;
  /** [words] A bit for each label, so that most strangers are told apart at once. */
  private readonly masks: Int32Array;
  private readonly tally: Tally;

  constructor(profiles: SparseRows, labelCount: number) {
    const words = profiles.starts.length - 1;
    this.labels = new Int32Array(words * LABELS);
    this.weights = new Float32Array(words * LABELS);
    this.masks = new Int32Array(words);
    this.tally = new Tally(labelCount);
    for (let word = 0; word < words; word++) {
      this.tally.addRow(profiles, word);
      this.keep(word);
    }
  }

  /** The Bhattacharyya coefficient, which is 1 for equal profiles and forgives unequal proportions. */
  overlap(first: number, second: number): number {
    const { labels, weights } = this;
    let overlap = 0;
    if (!(this.masks[first] & this.masks[second])) return 0;
    for (let one = first * LABELS; one < (first + 1) * LABELS && weights[one]; one++) {
      for (let other = second * LABELS; other < (second + 1) * LABELS; other++) {
        if (labels[one] === labels[other]) overlap += Math.sqrt(weights[one] * weights[other]);
      }
    }
    return overlap;
  }

  /** `share` is the part of the joined family that `into` makes up. */
  merge(into: number, from: number, share: number): void {
    for (let place = 0; place < LABELS; place++) {
      this.tally.add(this.labels[into * LABELS + place], share * this.weights[into * LABELS + place]);
      this.tally.add(this.labels[from * LABELS + place], (1 - share) * this.weights[from * LABELS + place]);
    }
    this.keep(into);
  }

  private keep(root: number): void {
    const { tally } = this;
    const count = tally.rank(LABELS);
    this.masks[root] = 0;
    for (let place = 0; place < count; place++) {
      this.masks[root] |= 1 << (tally.keys[place] & 31);
      this.labels[root * LABELS + place] = tally.keys[place];
      this.weights[root * LABELS + place] = tally.sums[tally.keys[place]];
    }
    tally.clear();
  }
}
