/** Comparing language tags, which programs and people write in several ways. */

/** The language of a tag, under its shortest code: `swh-Latn` is `sw`. */
function languageOf(tag: string): string {
  const code = tag.split(/[-_]/)[0].toLowerCase();
  return /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).language : code;
}

/** The shortest BCP 47 tag for a language code, such as `en` for `eng`; none if `code` is no tag. */
export function canonicalTag(code: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(code.trim().replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

export function isSameLanguage(a: string, b: string): boolean {
  return a === b || languageOf(a) === languageOf(b);
}

/** Whether a tag is one of those that stand for a language that nobody named. */
export function isUnnamed(tag: string): boolean {
  return /^(?:q[a-t][a-z]|und)$/.test(tag);
}
