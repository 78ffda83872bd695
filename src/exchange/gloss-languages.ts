/** Which of a lexicon's gloss languages a project takes. */

import { byFrequency } from "../core/counting.js";
import type { ReadOptions } from "../core/decode.js";
import { ElakaError, located } from "../core/errors.js";
import { Omissions } from "../corpus/omissions.js";
import { glossesOf } from "../review/record.js";
import { isSameLanguage, isUnnamed } from "../text/language-tag.js";
import { type ForeignLexicon, UNDETERMINED } from "./record.js";

export interface GlossLanguageOptions extends ReadOptions {
  /** Which of the file's glosses are in the working language: a tag such as `fr`, or an MDF marker such as `gn`. */
  glossLanguage?: string;
}

const isMarker = (tag: string): boolean => tag.startsWith("\\");

function sameAs(language: string, tags: readonly string[]): string | undefined {
  return tags.find((tag) => tag === language) ?? tags.find((tag) => isSameLanguage(tag, language));
}

/** Names the senses that give no gloss because a long definition is all that they have. */
function reportUnglossed({ records }: ForeignLexicon, file: string, options: ReadOptions): void {
  const omitted = new Omissions();
  for (const { lexeme, senses } of records) {
    if (senses.some((sense) => sense.definitions.length && !glossesOf(sense).length)) {
      omitted.add("a sense of each of these words has only a definition, which is too long for a gloss", lexeme);
    }
  }
  omitted.report(file, options);
}

/**
 * For each of the file's languages whose glosses are taken, the tag that they get. `wanted[0]` is the working language.
 * If the file lacks that one, another stands in only where the project or the file leaves its language unnamed.
 * The languages and the senses that give no glosses are reported.
 */
export function chooseGlossLanguages(
  lexicon: ForeignLexicon,
  wanted: readonly string[],
  file: string,
  options: GlossLanguageOptions,
): Map<string, string> {
  const glosses = lexicon.records.flatMap(({ senses }) => senses.flatMap(glossesOf));
  const all = byFrequency(glosses.map(({ language }) => language));
  const found = all.filter((tag) => tag !== UNDETERMINED).sort((a, b) => Number(isMarker(a)) - Number(isMarker(b)));
  const [working = UNDETERMINED] = wanted;
  const asked = options.glossLanguage?.replace(/^\\?ge$/, "en");
  const chosen = new Map([[UNDETERMINED, working]]);
  for (const language of wanted) {
    const same = sameAs(language, found);
    if (same) chosen.set(same, language);
  }
  const open = found.filter((tag) => !chosen.has(tag));
  const own = found.find((tag) => chosen.get(tag) === working);
  const taken = asked
    ? (found.find((tag) => tag === `\\${asked}`) ?? sameAs(asked, found))
    : (own ?? open.find((tag) => isUnnamed(working) || isMarker(tag)));
  if (!taken && found.length && (asked || open.length === all.length)) {
    const advice = `To import them all the same, add --gloss-language ${found[0].replace("\\", "")}.`;
    throw new ElakaError(`its glosses are in ${found.join(", ")}, not in ${asked ?? working}. ${advice}`, { file });
  }
  if (taken && !chosen.has(taken)) {
    if (own) chosen.delete(own);
    chosen.set(taken, working);
  }
  const left = found.filter((tag) => !chosen.has(tag));
  if (left.length) {
    const marker = wanted.length > 1 && left.find(isMarker);
    const way = marker
      ? ` To name a marker's language, add a first line such as "\\_language ${marker.slice(1)} ${wanted[1]}".`
      : "";
    const kept = all.filter((tag) => chosen.has(tag)).join(", ");
    options.onNotice?.(
      located(`the glosses in ${kept} are taken, and not those in ${left.join(", ")}.${way}`, { file }),
    );
  }
  reportUnglossed(lexicon, file, options);
  return chosen;
}
