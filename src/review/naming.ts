/** Keeps each decision with its word and its language, while builds change how words are cut and languages tagged. */

import type { ProjectSettings } from "../lexicon/settings.js";
import { isSameLanguage, isUnnamed } from "../text/language-tag.js";
import type { Tokenizer } from "../text/tokenizer.js";
import type { Naming } from "./decision-kind.js";

type Names = Pick<ProjectSettings, "glossLanguages" | "formerTags" | "formerWords">;

/** A verdict in a language that the project no longer has keeps its tag, and is never passed off as another's. */
export function namingOf({ normalize }: Tokenizer, { glossLanguages, formerTags, formerWords }: Names): Naming {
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
  const respelled = new Map(formerWords);
  function word(typed: string): string {
    const normal = normalize(typed);
    return respelled.get(normal) ?? normal;
  }
  return { word, language };
}
