/** Numbers and names as the page words them. */

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Only the whole is 100%. */
export function percent(share: number): string {
  return `${Math.min(share < 1 ? 99 : 100, Math.round(100 * share))}%`;
}

/** In quotation marks, and isolated so that a right-to-left word cannot reorder the sentence around it. */
export function quoted(text: string): string {
  return `“\u2068${text}\u2069”`;
}

const LANGUAGES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** The English name of a language, if the browser knows the tag. */
export function languageName(tag: string): string | undefined {
  try {
    return LANGUAGES.of(tag);
  } catch {
    return undefined;
  }
}
