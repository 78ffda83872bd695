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
  const inverse = { starts: new Int32Array(itemCount + 1), items: new Int32Array(items.length) };
  for (let at = 0; at < items.length; at++) inverse.starts[items[at] + 1]++;
  for (let item = 0; item < itemCount; item++) inverse.starts[item + 1] += inverse.starts[item];
  const next = inverse.starts.slice();
  for (let list = 0; list < starts.length - 1; list++) {
    for (let at = starts[list]; at < starts[list + 1]; at++) inverse.items[next[items[at]]++] = list;
  }
  return inverse;
}
