/** A hash table from two whole numbers to a third, in one typed array. */

/** A slot has the two keys, and the value plus one, so that zero means empty. */
const SLOT = 3;

export class PairTable {
  size = 0;
  private slots: Int32Array;
  private shift: number;

  /** It grows past `expected` entries, at the cost of copying them. */
  constructor(expected = 16) {
    const bits = 32 - Math.clz32(2 * Math.max(expected, 2));
    this.slots = new Int32Array(SLOT << bits);
    this.shift = 32 - bits;
  }

  /** -1 if the pair has no value. */
  get(first: number, second: number): number {
    return this.slots[this.slotOf(first, second) + 2] - 1;
  }

  /** The number of the pair, counting from 0 in order of first appearance. */
  add(first: number, second: number): number {
    const { slots } = this;
    const at = this.slotOf(first, second);
    if (slots[at + 2]) return slots[at + 2] - 1;
    slots[at] = first;
    slots[at + 1] = second;
    slots[at + 2] = ++this.size;
    if (2 * SLOT * this.size > slots.length) this.grow();
    return this.size - 1;
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  private slotOf(first: number, second: number): number {
    const { slots } = this;
    let at = SLOT * (Math.imul(Math.imul(first, 0x85ebca6b) ^ second, 0x9e3779b1) >>> this.shift);
    while (slots[at + 2] && (slots[at] !== first || slots[at + 1] !== second)) {
      at = at + SLOT < slots.length ? at + SLOT : 0;
    }
    return at;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    this.slots = slots;
    this.shift--;
    for (let from = 0; from < old.length; from += SLOT) {
      if (!old[from + 2]) continue;
      const at = this.slotOf(old[from], old[from + 1]);
      for (let cell = 0; cell < SLOT; cell++) slots[at + cell] = old[from + cell];
    }
  }
}
