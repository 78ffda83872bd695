/** Long lists go to the browser a page at a time. */
export interface Page<Item> {
  items: Item[];
  /** The offset of the page after this one, if there is one. */
  next?: number;
  /** Absent for a list that was not read to its end. */
  total?: number;
}

export function pageOf<Item>(all: readonly Item[], offset: number, size: number): Page<Item> {
  const end = offset + size;
  return { items: all.slice(offset, end), next: end < all.length ? end : undefined, total: all.length };
}

/** Reads no more of `all` than it takes to fill the page and to know that another follows. */
export function lazyPageOf<Item>(all: Iterable<Item>, offset: number, size: number): Page<Item> {
  const read: Item[] = [];
  for (const item of all) {
    if (read.push(item) > offset + size) return { ...pageOf(read, offset, size), total: undefined };
  }
  return pageOf(read, offset, size);
}
