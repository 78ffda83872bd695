/** The language tags of a file for FLEx, which makes a new writing system of any tag that it does not know. */

import { byFrequency } from "../core/counting.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import type { Entry } from "../review/entry.js";
import { keptRecord } from "../review/record.js";
import { isSameLanguage, isUnnamed } from "../text/language-tag.js";

export interface Tags {
  vernacular: string;
  /** The tag for notes. */
  working: string;
  /** The project's own. */
  glossLanguages: string[];
  /** The tag to write for one of the project's gloss languages. */
  gloss(language: string): string;
}

/** Whether a tag is one that FLEx makes for a language without a code, such as `qaa-x-kal`. */
function isPrivate(tag: string): boolean {
  return isUnnamed(tag.split("-")[0]);
}

/** The project's tags, as the imported LIFT entries spell them. Those also name a language that the project does not. */
export function tagsOf(settings: ProjectSettings, entries: readonly Entry[]): Tags {
  const records = entries.flatMap(({ imported }) => imported.filter(({ format }) => format === "lift").map(keptRecord));
  const glosses = records.flatMap(({ senses }) => senses.flatMap((sense) => sense.glosses));
  const analysis = byFrequency(glosses.map(({ language }) => language));
  const vernacular = byFrequency(records.flatMap(({ language }) => language ?? []));
  const spelled = (tag: string, known: string[], isMain: boolean): string =>
    known.find((other) => other === tag) ??
    known.find((other) => isSameLanguage(other, tag) || (isMain && (isUnnamed(tag) || isPrivate(other)))) ??
    tag;
  const [working = "en"] = settings.glossLanguages;
  const tags = new Map(settings.glossLanguages.map((tag) => [tag, spelled(tag, analysis, tag === working)]));
  const gloss = (language: string): string => tags.get(language) ?? language;
  return {
    vernacular: spelled(settings.text.language, vernacular, true),
    working: gloss(working),
    glossLanguages: settings.glossLanguages,
    gloss,
  };
}
