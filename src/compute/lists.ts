import { placesByKey } from "./sparse.js";

/** Lists of numbers laid end to end: the pattern of a sparse matrix, row after row. */
export interface Lists {
  /** [lists + 1] List `n` is `items[starts[n]]` up to `items[starts[n + 1]]`. */
  starts: Int32Array;
  items: Int32Array;
}

export function listOf({ starts, items }: Lists, list: number): Int32Array {
  return items.subarray(starts[list], starts[list + 1]);
}

/** For each item below `itemCount`, the lists that hold it, in rising order and as often as they hold it. */
export function invert({ starts, items }: Lists, itemCount: number): Lists {
  const { starts: itemStarts, places } = placesByKey(items, itemCount);
  const listAt = new Int32Array(items.length);
  for (let list = 0; list < starts.length - 1; list++) listAt.fill(list, starts[list], starts[list + 1]);
  for (let at = 0; at < places.length; at++) places[at] = listAt[places[at]];
  return { starts: itemStarts, items: places };
}
