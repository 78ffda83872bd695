/** The labels of all the words that hold one piece. */
import { type SparseRows, Tally } from "../../compute/sparse.js";
import { type Company, describeShape, FEATURES, plausibility } from "./gate.js";
import { lettersIn, type Pieces } from "./pieces.js";
import type { Spellings } from "./spellings.js";

/** A sum under this is what rounding leaves when a word is taken out of a pool. */
export const NO_SUPPORT = 1e-6;

export class Pool {
  readonly labels: Tally;
  /** The weight of each word in the pool, in the order of the piece's positions. */
  readonly weights: number[] = [];
  /** The sum of the squares of the labels' sums. */
  private squares = 0;
  /** The two heaviest members, and the shape of the piece in each. */
  private first = 0;
  private second = 0;
  private readonly leaders = [new Uint16Array(FEATURES), new Uint16Array(FEATURES)];
  private readonly shape = new Uint16Array(FEATURES);

  constructor(
    private readonly spellings: Spellings,
    private readonly profiles: SparseRows,
    labelCount: number,
  ) {
    this.labels = new Tally(labelCount);
  }

  /** Pools a piece's words. Each counts as far as the piece looks like its stem: by `gate`, or else by its length. */
  fill({ lengths, starts, positions }: Pieces, piece: number, gate?: Float32Array): void {
    const { text, wordAt, starts: wordStarts } = this.spellings;
    const { labels, weights, shape } = this;
    labels.clear();
    weights.length = 0;
    for (let index = starts[piece]; index < starts[piece + 1]; index++) {
      const word = wordAt[positions[index]];
      if (gate) describeShape(text, positions[index], lengths[piece], shape, 0);
      const weight = gate
        ? plausibility(gate, shape, 0)
        : (lettersIn(text, positions[index], lengths[piece]) / (wordStarts[word + 1] - wordStarts[word] - 2)) ** 2;
      weights.push(weight);
      labels.addRow(this.profiles, word, weight);
    }
    this.findLeaders();
    describeShape(text, positions[starts[piece] + this.first], lengths[piece], this.leaders[0], 0);
    describeShape(text, positions[starts[piece] + this.second], lengths[piece], this.leaders[1], 0);
    this.squares = 0;
    for (let place = 0; place < labels.size; place++) this.squares += labels.sums[labels.keys[place]] ** 2;
  }

  /** The pool as an outsider sees it. */
  company(): Company {
    const support = this.labels.total;
    return {
      words: this.weights.length,
      support,
      purity: support ? this.squares / support ** 2 : 0,
      leader: this.leaders[0],
      leaderWeight: this.weights[this.first],
    };
  }

  /** The pool as `word`, which is its `member`th, sees it: without itself. */
  companyOf(word: number, member: number): Company & { agreement: number } {
    const weight = this.weights[member];
    const leader = this.leaders[Number(member === this.first)];
    const leaderWeight = this.weights[member === this.first ? this.second : this.first];
    const { starts, columns, values } = this.profiles;
    let mass = 0;
    let own = 0;
    let shared = 0;
    for (let cell = starts[word]; cell < starts[word + 1]; cell++) {
      mass += values[cell];
      own += values[cell] ** 2;
      shared += values[cell] * this.labels.sums[columns[cell]];
    }
    const words = this.weights.length - 1;
    const support = this.labels.total - weight * mass;
    if (support < NO_SUPPORT) return { leader, leaderWeight, words, support: 0, purity: 0, agreement: 0 };
    const purity = Math.max(0, this.squares - 2 * weight * shared + weight ** 2 * own) / support ** 2;
    return {
      leader,
      leaderWeight,
      words,
      support,
      purity,
      agreement: mass ? Math.max(0, shared - weight * own) / support / mass : 0,
    };
  }

  private findLeaders(): void {
    const { weights } = this;
    this.first = 0;
    this.second = Math.min(1, weights.length - 1);
    for (let member = 1; member < weights.length; member++) {
      if (weights[member] > weights[this.first]) {
        this.second = this.first;
        this.first = member;
      } else if (weights[member] > weights[this.second]) {
        this.second = member;
      }
    }
  }
}
