/** Sets of words that only grow, by union and find, each with what its words together mean. */
import { Tally } from "../../compute/sparse.js";
import { KIND_COUNT, kindsOf, type WordFacts } from "./word-facts.js";

/** How many of its commonest words stand for a group when it is compared with another. */
const REPRESENTATIVES = 3;
/** How many lemmas stand for a group's meaning. */
const LABELS = 8;

/** All but `rootOf` takes the roots of groups. */
export class WordGroups {
  readonly representatives: number[][];
  /** [words] How many words each group has, and how many of those are names. */
  readonly sizes: Int32Array;
  readonly names: Int32Array;
  /** [words] The sum of its words' profiles, each times the root of its count: how much is known of its meaning. */
  readonly evidence: Float32Array;
  private readonly parents: Int32Array;
  /** [words, LABELS] The largest parts of that sum. */
  private readonly labels: Int32Array;
  private readonly weights: Float32Array;
  /** [words, KIND_COUNT] The summed chances of each kind of class. */
  private readonly kinds: Float32Array;
  private readonly tally: Tally;

  constructor(private readonly facts: WordFacts) {
    const { counts, kinship } = facts;
    this.parents = Int32Array.from({ length: counts.length }, (_, word) => word);
    this.representatives = Array.from(this.parents, (word) => [word]);
    this.sizes = new Int32Array(counts.length).fill(1);
    this.names = Int32Array.from(facts.names);
    this.evidence = new Float32Array(counts.length);
    this.labels = new Int32Array(counts.length * LABELS);
    this.weights = new Float32Array(counts.length * LABELS);
    this.kinds = kindsOf(facts);
    this.tally = new Tally(kinship.model.labelCount);
    for (let word = 0; word < counts.length; word++) {
      this.tally.addRow(kinship.model.profiles, word, Math.sqrt(counts[word] || 1));
      this.evidence[word] = this.tally.total;
      this.keepMeaning(word);
    }
  }

  rootOf(word: number): number {
    const { parents } = this;
    let root = word;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  join(root: number, other: number): void {
    const { representatives, labels, weights, kinds } = this;
    const { counts } = this.facts;
    this.parents[other] = root;
    representatives[root] = representatives[root]
      .concat(representatives[other])
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, REPRESENTATIVES);
    this.sizes[root] += this.sizes[other];
    this.names[root] += this.names[other];
    this.evidence[root] += this.evidence[other];
    for (let kind = 0; kind < KIND_COUNT; kind++) kinds[root * KIND_COUNT + kind] += kinds[other * KIND_COUNT + kind];
    for (let place = 0; place < LABELS; place++) {
      this.tally.add(labels[root * LABELS + place], weights[root * LABELS + place]);
      this.tally.add(labels[other * LABELS + place], weights[other * LABELS + place]);
    }
    this.keepMeaning(root);
  }

  /** The Bhattacharyya coefficient of two groups' meanings. */
  sharedMeaning(one: number, other: number): number {
    const { labels, weights, evidence } = this;
    let sum = 0;
    for (let ours = one * LABELS; ours < (one + 1) * LABELS && weights[ours]; ours++) {
      for (let theirs = other * LABELS; theirs < (other + 1) * LABELS; theirs++) {
        if (labels[ours] === labels[theirs]) sum += Math.sqrt(weights[ours] * weights[theirs]);
      }
    }
    return sum && sum / Math.sqrt(evidence[one] * evidence[other]);
  }

  /** The share of a group's meaning that its best gloss has. */
  purity(root: number): number {
    return this.evidence[root] && this.weights[root * LABELS] / this.evidence[root];
  }

  /** The same for their classes. */
  sharedClass(one: number, other: number): number {
    let sum = 0;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      sum += Math.sqrt(this.kinds[one * KIND_COUNT + kind] * this.kinds[other * KIND_COUNT + kind]);
    }
    return sum / Math.sqrt(this.sizes[one] * this.sizes[other]);
  }

  private keepMeaning(root: number): void {
    const { tally } = this;
    for (let place = 0, count = tally.rank(LABELS); place < count; place++) {
      this.labels[root * LABELS + place] = tally.keys[place];
      this.weights[root * LABELS + place] = tally.sums[tally.keys[place]];
    }
    tally.clear();
  }
}
