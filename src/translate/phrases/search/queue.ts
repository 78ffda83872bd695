/** A binary heap of whole numbers, the one with the highest priority first. */
import { enlarged } from "../../../core/arrays.js";

export class Queue {
  size = 0;
  private items = new Int32Array(1 << 9);
  private priorities = new Float64Array(1 << 9);

  get topPriority(): number {
    return this.priorities[0];
  }

  push(item: number, priority: number): void {
    if (this.size === this.items.length) {
      this.items = enlarged(this.items, 2 * this.size);
      this.priorities = enlarged(this.priorities, 2 * this.size);
    }
    const { items, priorities } = this;
    let at = this.size++;
    for (; at > 0 && priorities[(at - 1) >> 1] < priority; at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1];
      priorities[at] = priorities[(at - 1) >> 1];
    }
    items[at] = item;
    priorities[at] = priority;
  }

  pop(): number {
    const { items, priorities } = this;
    const top = items[0];
    const size = --this.size;
    const priority = priorities[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && priorities[child + 1] > priorities[child]) child++;
      if (priorities[child] <= priority) break;
      items[at] = items[child];
      priorities[at] = priorities[child];
      at = child;
    }
    items[at] = items[size];
    priorities[at] = priority;
    return top;
  }
}
