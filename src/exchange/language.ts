/** Comparing the language tags of different programs. */

/** The language of a tag, under its shortest code: `swh-Latn` is `sw`. */
function languageOf(tag: string): string {
  const code = tag.split(/[-_]/)[0].toLowerCase();
  return /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).language : code;
}

export function isSameLanguage(a: string, b: string): boolean {
  return a === b || languageOf(a) === languageOf(b);
}

/** Whether a tag is one of those that stand for a language that nobody named. */
export function isUnnamed(tag: string): boolean {
  return /^(?:q[a-t][a-z]|und)$/.test(tag);
}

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
