/** Which language each text of a project is in. */
import { ElakaError } from "../core/errors.js";
import type { Text } from "../corpus/text.js";
import type { IndexedText } from "../text/indexed.js";
import { isSameLanguage, isUnnamed } from "../text/language-tag.js";
import type { ProjectSettings } from "./settings.js";

/** The shortest BCP 47 tag for a language code, such as `en` for `eng`; none if `code` is no tag. */
function canonical(code: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(code.trim().replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

/** A tag that the user gave. It is kept as typed, since FLEx knows a writing system by its exact tag. */
function givenTag(tag = ""): string | undefined {
  if (!tag.trim()) return undefined;
  if (/^[a-z]{2,3}(?:-[a-z\d]{1,8})*$/i.test(tag.trim())) return tag.trim();
  throw new ElakaError(`"${tag}" is not a language tag. Give one such as sw, luo or qaa-x-mylang.`);
}

/** The language that a text declares, or that begins a name such as `eng-bsb`. */
function declaredTag({ name, language }: Text): string | undefined {
  const code = language ?? /^(?!new|old|ref|src|tgt|the)[a-z]{3}(?=[-_])/.exec(name)?.[0];
  return code && canonical(code);
}

/** The earlier build's tag, unless this is another text and its file declares another language. */
function inheritedTag({ name, language }: Text, earlier?: ProjectSettings): string | undefined {
  if (!earlier) return undefined;
  const isAnother = name !== earlier.text.name && language && !isSameLanguage(language, earlier.text.language);
  return isAnother ? undefined : earlier.text.language;
}

/** The first tag for private use that is not `taken`. */
function privateTag(taken: readonly (string | undefined)[]): string {
  const tags = Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => `qa${letter}`);
  return tags.find((tag) => !taken.includes(tag)) ?? "und";
}

/** Two versions in one language share more of their running words than this, and sister languages less. */
const SAME_LANGUAGE_SHARE = 0.75;

function inOneLanguage(first: IndexedText, second: IndexedText): boolean {
  const [smaller, larger] = first.tokens.length < second.tokens.length ? [first, second] : [second, first];
  const known = new Set(larger.words);
  const shared = smaller.words.reduce((sum, word, id) => sum + (known.has(word) ? smaller.counts[id] : 0), 0);
  return shared > SAME_LANGUAGE_SHARE * smaller.tokens.length;
}

/** What the user may say about the languages. A rebuild keeps what was said before. */
export interface LanguageOptions {
  /** The text's language tag. Default: what its file declares, else `qaa`. */
  language?: string;
  /** A tag for each reference, in order. */
  referenceLanguage?: readonly string[];
  /** The language's letters in their order. */
  alphabet?: readonly string[];
  /** Words that show which symbols are letters, such as `ng'ombe ta'`. Default, and if empty: learned from the text. */
  spelling?: string;
}

export interface Languages {
  text: string;
  /** One for each reference. */
  references: string[];
  /** Each once, and at least one. */
  glosses: string[];
}

function referenceTag(reference: Text, given?: string, earlier?: ProjectSettings): string | undefined {
  const inherited = earlier?.references.find(({ name }) => name === reference.name)?.language;
  return givenTag(given) ?? inherited ?? declaredTag(reference);
}

/** The working language, if anything names it. `first` is the first reference, if there is one. */
export function workingTag(
  first: Text | undefined,
  { referenceLanguage = [] }: LanguageOptions,
  earlier?: ProjectSettings,
  sister?: ProjectSettings,
): string | undefined {
  if (first) return referenceTag(first, referenceLanguage[0], earlier);
  return givenTag(referenceLanguage[0]) ?? (sister ?? earlier)?.glossLanguages[0];
}

/**
 * A tag is the one that the user gives, else the earlier build's, else the one that the text declares. Failing those,
 * a reference takes the tag of another in its language, or a private one.
 */
export function chooseLanguages(
  text: Text,
  references: readonly (Text & { words: IndexedText })[],
  { language, referenceLanguage = [] }: LanguageOptions,
  earlier?: ProjectSettings,
  sister?: ProjectSettings,
): Languages {
  const own = givenTag(language) ?? inheritedTag(text, earlier) ?? declaredTag(text);
  const tags = references.map((reference, index) => referenceTag(reference, referenceLanguage[index], earlier));
  const textTag = own ?? privateTag([...tags, ...(sister?.glossLanguages ?? [])]);
  const referenceTags = references.map(({ words }, index) => {
    tags[index] ??= tags.find((tag, other) => tag && inOneLanguage(words, references[other].words));
    tags[index] ??= privateTag([textTag, ...tags]);
    return tags[index];
  });
  const lone = workingTag(undefined, { referenceLanguage }, earlier, sister) ?? privateTag([textTag]);
  return {
    text: textTag,
    references: referenceTags,
    glosses: references.length ? [...new Set(referenceTags)] : [lone],
  };
}

/** Which of `tags` is `language`. A private tag only says that nobody named a language, so it may be any. */
export function matchingTag(language: string, tags: readonly string[]): string | undefined {
  const same = tags.find((tag) => isSameLanguage(tag, language) && !isUnnamed(tag));
  return same ?? (isUnnamed(language) ? tags[0] : tags.find(isUnnamed));
}
