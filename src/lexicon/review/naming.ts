/** Keeps each verdict with its gloss's language, while builds change the references and their tags. */
import { isSameLanguage, isUnnamed } from "../../text/language-tag.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import type { ProjectSettings, TextRecord } from "../settings.js";
import type { Naming } from "./decisions.js";

type Tags = Pick<ProjectSettings, "glossLanguages" | "formerTags">;

/** A verdict in a language that the project no longer has keeps its tag, and is never passed off as another's. */
export function namingOf({ normalize }: Tokenizer, { glossLanguages, formerTags }: Tags): Naming {
  const [working] = glossLanguages;
  const present = new Map([...(formerTags ?? []), ...glossLanguages.map((tag) => [tag, tag] as const)]);
  function language(tag = working): string {
    const found =
      present.get(tag) ??
      glossLanguages.find((other) => isSameLanguage(other, tag)) ??
      (isUnnamed(tag) ? working : tag);
    present.set(tag, found);
    return found;
  }
  return { word: normalize, language };
}

/** The `formerTags` of a build with these references and gloss languages, which replaces `earlier`. */
export function formerTagsOf(
  earlier: ProjectSettings,
  references: readonly Pick<TextRecord, "name" | "language">[],
  glossLanguages: readonly string[],
): [string, string][] {
  const successors = new Map<string, string>();
  for (const [place, tag] of earlier.glossLanguages.entries()) {
    if (glossLanguages.includes(tag)) continue;
    const names = earlier.references.filter(({ language }) => language === tag).map(({ name }) => name);
    const retagged = references.find(({ name }) => names.includes(name))?.language;
    const isStillWorking = place === 0 && (isUnnamed(tag) || references.length + names.length === 0);
    const successor = retagged ?? (isStillWorking ? glossLanguages[0] : undefined);
    if (successor || isUnnamed(tag)) successors.set(tag, successor ?? tag);
  }
  const older = (earlier.formerTags ?? []).map(([tag, then]) => [tag, successors.get(then) ?? then] as const);
  return [...new Map([...older, ...successors])].filter(([tag]) => !glossLanguages.includes(tag));
}
