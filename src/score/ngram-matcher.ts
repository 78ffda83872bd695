/** Counts the n-grams that a hypothesis shares with its references, without making a string of any. */

/** A line as numbers, one for each character or word. */
export type Units = readonly number[];

/** The hash table has at least this many slots for each n-gram, so that few collide. */
const SLOTS_PER_NGRAM = 4;

/** The hypothesis's n-grams are the nodes of a trie, whose edges lie in a hash table. Node 0 is the root. */
export class NgramMatcher {
  /** [order] For each length, the n-grams that any reference so far has, clipped to the most that one has. */
  readonly matchedByAny: Int32Array;
  private readonly matched: Int32Array;
  private slots = new Int32Array(0);
  /** [nodes, 2] The parent, and the unit that leads from it. */
  private edges = new Int32Array(0);
  /** [nodes] How often each n-gram is in the hypothesis, and has been matched in this reference and in any one. */
  private counts = new Int32Array(0);
  private used = new Int32Array(0);
  private mostUsed = new Int32Array(0);
  private nodes = 0;
  private shift = 0;

  constructor(readonly order: number) {
    [this.matched, this.matchedByAny] = [new Int32Array(order), new Int32Array(order)];
  }

  /** The slot of an edge, or the empty one where it belongs. */
  private slotOf(parent: number, unit: number): number {
    const { slots, edges, shift } = this;
    let slot = Math.imul(Math.imul(parent, 0x10001) + unit, 0x9e3779b1) >>> shift;
    for (let node = slots[slot]; node && (edges[2 * node] !== parent || edges[2 * node + 1] !== unit); ) {
      slot = (slot + 1) & (-1 >>> shift);
      node = slots[slot];
    }
    return slot;
  }

  setHypothesis(units: Units): void {
    this.shift = Math.clz32(SLOTS_PER_NGRAM * (this.order * units.length + 1));
    const size = 2 ** (32 - this.shift);
    if (size > this.slots.length) {
      [this.slots, this.edges, this.counts, this.used, this.mostUsed] = [0, 0, 0, 0, 0].map(() => new Int32Array(size));
    }
    const { slots, edges, counts, order } = this;
    slots.fill(0, 0, size);
    let nodes = 1;
    for (let start = 0; start < units.length; start++) {
      const end = Math.min(units.length, start + order);
      for (let at = start, node = 0; at < end; at++) {
        const slot = this.slotOf(node, units[at]);
        if (!slots[slot]) {
          edges[2 * nodes] = node;
          edges[2 * nodes + 1] = units[at];
          counts[nodes] = 0;
          slots[slot] = nodes++;
        }
        node = slots[slot];
        counts[node]++;
      }
    }
    this.nodes = nodes;
    this.mostUsed.fill(0, 0, nodes);
    this.matchedByAny.fill(0);
  }

  /** [order] For each length, the hypothesis's n-grams that this reference has. The next call overwrites it. */
  match(units: Units): Int32Array {
    const { slots, counts, used, mostUsed, matched, matchedByAny, order } = this;
    used.fill(0, 0, this.nodes);
    matched.fill(0);
    for (let start = 0; start < units.length; start++) {
      const end = Math.min(units.length, start + order);
      for (let at = start, node = 0; at < end; at++) {
        node = slots[this.slotOf(node, units[at])];
        if (!node) break;
        if (used[node] === counts[node]) continue;
        matched[at - start]++;
        if (++used[node] <= mostUsed[node]) continue;
        mostUsed[node]++;
        matchedByAny[at - start]++;
      }
    }
    return matched;
  }
}
