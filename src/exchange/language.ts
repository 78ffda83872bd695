/** Comparing the language tags of different programs. */

import { isUnnamed } from "../text/language-tag.js";

/** Whether a tag is one that FLEx makes for a language without a code, such as `qaa-x-kal`. */
export function isPrivate(tag: string): boolean {
  return isUnnamed(tag.split("-")[0]);
}

/** The distinct values, the commonest first. */
export function byFrequency(values: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}
