/** Which of a lexicon's gloss languages a project takes. */

import { byFrequency } from "../core/counting.js";
import type { ReadOptions } from "../core/decode.js";
import { ElakaError, located } from "../core/errors.js";
import { isSameLanguage, isUnnamed } from "../text/language-tag.js";
import { SOURCE_LANGUAGES } from "./read/paratext.js";
import { type ForeignLexicon, glossesOf, UNDETERMINED } from "./record.js";

export interface GlossLanguageOptions extends ReadOptions {
  /** Which of the file's glosses are in the working language: a tag such as `fr`, or an MDF marker such as `gn`. */
  glossLanguage?: string;
}

/**
 * For each of the file's languages whose glosses are taken, the tag that they get. `wanted[0]` is the working language.
 * If the file lacks that one, another stands in only where the project or the file leaves its language unnamed.
 */
export function chooseGlossLanguages(
  { records }: ForeignLexicon,
  wanted: readonly string[],
  file: string,
  options: GlossLanguageOptions,
): Map<string, string> {
  const all = byFrequency(records.flatMap(({ senses }) => senses.flatMap(glossesOf)).map(({ language }) => language));
  const isMarker = (tag: string): boolean => tag.startsWith("\\");
  const [working = UNDETERMINED] = wanted;
  const chosen = new Map([...SOURCE_LANGUAGES.map((tag) => [tag, tag] as const), [UNDETERMINED, working]]);
  const found = all.filter((tag) => !chosen.has(tag)).sort((a, b) => Number(isMarker(a)) - Number(isMarker(b)));
  const asked = options.glossLanguage?.replace(/^\\?ge$/, "en");
  for (const language of asked ? [] : wanted) {
    const same = all.find((tag) => tag === language) ?? all.find((tag) => isSameLanguage(tag, language));
    if (same) chosen.set(same, language);
  }
  if (!found.length || found.some((tag) => chosen.get(tag) === working)) return chosen;
  const open = found.filter((tag) => !chosen.has(tag));
  const taken = asked
    ? (found.find((tag) => tag === asked || tag === `\\${asked}`) ?? found.find((tag) => isSameLanguage(tag, asked)))
    : open.find((tag) => isUnnamed(working) || isMarker(tag));
  if (!taken && (asked || open.length === found.length)) {
    const advice = `To import them all the same, add --gloss-language ${found[0].replace("\\", "")}.`;
    throw new ElakaError(`its glosses are in ${found.join(", ")}, not in ${asked ?? working}. ${advice}`, { file });
  }
  if (taken && !asked && found.length > 1) {
    options.onNotice?.(located(`of the glosses in ${found.join(", ")}, those in ${taken} are taken.`, { file }));
  }
  return taken ? chosen.set(taken, working) : chosen;
}
