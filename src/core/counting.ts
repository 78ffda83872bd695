/** How often values occur. */

export function countsOf<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The distinct values, the commonest first. */
export function byFrequency<Value>(values: Iterable<Value>): Value[] {
  return [...countsOf(values)].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** The values under each key, in their order. */
export function groupedBy<Value, Key>(values: Iterable<Value>, keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}
