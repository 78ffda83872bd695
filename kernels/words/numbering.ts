import { Ints } from "../shared/slice";

/** Numbers hashes in the order in which they first come. Made by `emptyNumbering` in src/align/word-kernels.ts. */
@unmanaged
export class Numbering {
  count: i32;
  /** [count] The hash that has each number. */
  hashes: Ints;
  mask: i32;
  /** [mask + 1] A number plus one, or 0 in an empty slot. A hash whose own slot is taken has the next free one. */
  slots: Ints;

  /** The first slot from `start` on that has this hash or is empty. */
  slotOf(hash: i32, start: i32): i32 {
    let slot = start & this.mask;
    while (this.slots[slot] && this.hashes[this.slots[slot] - 1] !== hash) slot = (slot + 1) & this.mask;
    return slot;
  }

  has(hash: i32): bool {
    return this.slots[this.slotOf(hash, hash)] !== 0;
  }

  /** The number in `slot`, which gets the next one if it is empty. */
  numberIn(slot: i32, hash: i32): i32 {
    if (!this.slots[slot]) {
      this.hashes[this.count++] = hash;
      this.slots[slot] = this.count;
    }
    return this.slots[slot] - 1;
  }

  numberOf(hash: i32): i32 {
    return this.numberIn(this.slotOf(hash, hash), hash);
  }
}

/** Numbers `count` hashes that lie `step` apart, and returns how many are distinct. */
export function numberAll(numbering: Numbering, hashes: Ints, count: i32, step: i32, numbers: Ints): i32 {
  for (let index = 0; index < count; index++) numbers[index] = numbering.numberOf(hashes[index * step]);
  return numbering.count;
}
