/** Long lists go to the browser a page at a time. */
export interface Page<Item> {
  items: Item[];
  /** The offset of the page after this one. */
  next: number;
  total: number;
}

export function pageOf<Item>(all: readonly Item[], offset: number, size: number): Page<Item> {
  return { items: all.slice(offset, offset + size), next: offset + size, total: all.length };
}
