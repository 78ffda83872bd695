/** Which language each text of a project is in. */
import { ElakaError } from "../core/errors.js";
import type { IndexedText } from "../text/indexed.js";

/** The shortest BCP 47 tag for a language code, such as `en` for `eng`; none if `code` is no tag. */
function canonical(code: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(code.trim().replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

/** A tag that the user gave. It is kept as typed, since FLEx knows a writing system by its exact tag. */
export function checkedTag(tag: string): string {
  if (/^[a-z]{2,3}(?:-[a-z\d]{1,8})*$/i.test(tag.trim())) return tag.trim();
  throw new ElakaError(`"${tag}" is not a language tag. Give one such as sw, luo or qaa-x-mylang.`);
}

/** The language that a text declares, or that begins a name such as `eng-bsb`. */
export function declaredTag({ name, language }: { name: string; language?: string }): string | undefined {
  const code = language ?? /^(?!new|old|ref|src|tgt|the)[a-z]{3}(?=[-_])/.exec(name)?.[0];
  return code && canonical(code);
}

/** The first tag for private use that is not `taken`. */
export function privateTag(taken: readonly (string | undefined)[]): string {
  const tags = Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => `qa${letter}`);
  return tags.find((tag) => !taken.includes(tag)) ?? "und";
}

/** Two versions in one language share more of their running words than this, and sister languages less. */
const SAME_LANGUAGE_SHARE = 0.75;

export function inOneLanguage(first: IndexedText, second: IndexedText): boolean {
  const [smaller, larger] = first.tokens.length < second.tokens.length ? [first, second] : [second, first];
  const known = new Set(larger.words);
  const shared = smaller.words.reduce((sum, word, id) => sum + (known.has(word) ? smaller.counts[id] : 0), 0);
  return shared > SAME_LANGUAGE_SHARE * smaller.tokens.length;
}

/** A tag for each reference: its `known` one, else that of another in the same language, else a private one. */
export function referenceTags(
  references: readonly IndexedText[],
  known: readonly (string | undefined)[],
  textTag: string,
): string[] {
  const tags = references.map((_, index) => known[index]);
  return references.map((reference, index) => {
    tags[index] ??=
      tags.find((tag, other) => tag && inOneLanguage(reference, references[other])) ?? privateTag([textTag, ...tags]);
    return tags[index];
  });
}
