/** Numbers and names as the page words them. */

export { counted, formatCount, percent } from "../../src/core/wording.js";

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
