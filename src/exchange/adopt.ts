/** Turns another program's entries into a project's decisions. */
import type { ReadOptions } from "../core/decode.js";
import { ElakaError, located } from "../core/errors.js";
import { type Decision, type GlossDecision, glossKey, type ImportedEntry } from "../lexicon/decisions.js";
import type { Dictionary } from "../lexicon/dictionary.js";
import { Guids } from "./guid.js";
import { byFrequency, isSameLanguage, isUnnamed } from "./language.js";
import { SOURCE_LANGUAGES } from "./read/paratext.js";
import { glossesOf, type LexicalRecord, type Lexicon, RECORD_VERSION, UNDETERMINED } from "./record.js";

export interface LanguageOptions extends ReadOptions {
  /** Which of the file's glosses are in the working language: a tag such as `fr`, or an MDF marker such as `gn`. */
  glossLanguage?: string;
}

/** For each of the file's languages whose glosses are taken, the tag that they get. `wanted[0]` is the working language. */
export function chooseLanguages(
  { records }: Lexicon,
  wanted: readonly string[],
  file: string,
  options: LanguageOptions,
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

/** The verdicts that a record holds. Where two senses disagree on a gloss, the acceptance comes last. */
export function verdictsOf(record: LexicalRecord, word: string, languages: Map<string, string>): GlossDecision[] {
  return (["rejected", "accepted"] as const).flatMap((verdict) =>
    record.senses
      .filter(({ status }) => status === verdict)
      .flatMap(glossesOf)
      .filter(({ language }) => languages.has(language))
      .map(({ text, language }) => ({ kind: "gloss", word, gloss: text, verdict, language: languages.get(language) })),
  );
}

/** Whether `word` is spelled as a pattern says, in which `*` stands for any letters. */
function fits(word: string, pattern: string): boolean {
  const pieces = glossKey(pattern).split("*");
  let end = 0;
  for (const piece of pieces) {
    const start = word.indexOf(piece, end);
    if (start < 0) return false;
    end = start + piece.length;
  }
  return word.startsWith(pieces[0]) && word.endsWith(pieces[pieces.length - 1]);
}

/** The word that a record is filed under: a spelling of it that the text has, or else its headword. */
function wordOf(record: LexicalRecord, dictionary: Dictionary): string {
  const { lexeme, citation = lexeme, pattern, senses } = record;
  if (citation === lexeme && !pattern) return lexeme;
  const known = [citation, lexeme].find((spelling) => dictionary.entry(dictionary.tokenizer.normalize(spelling)));
  if (known || !pattern) return known ?? citation;
  // A pattern also fits unrelated words, so the machine has to agree on the meaning.
  const candidates = senses.flatMap(glossesOf).flatMap(({ text }) => dictionary.withGloss(text));
  return candidates.find(({ headword }) => fits(headword, pattern))?.headword ?? lexeme;
}

/** Each record, to be kept whole, and its verdicts. A record without a GUID gets the one that its spelling gives. */
export function adopt(
  { format, records }: Lexicon,
  dictionary: Dictionary,
  languages: Map<string, string>,
): Decision[] {
  const owners = new Map(records.toReversed().map((record) => [record.guid?.toLowerCase(), record]));
  const guids = new Guids(records.flatMap(({ guid }) => guid ?? []));
  return records.flatMap((record) => {
    const { guid, ...kept } = record;
    const word = wordOf(record, dictionary);
    const number = (record.homograph ?? 1) > 1 ? ` ${record.homograph}` : "";
    const isOwner = guid && owners.get(guid.toLowerCase()) === record;
    const id = isOwner ? guid : guids.derive(dictionary.tokenizer.normalize(record.citation ?? record.lexeme) + number);
    const entry: ImportedEntry = { kind: "entry", word, id, format, fields: { version: RECORD_VERSION, ...kept } };
    return [entry, ...verdictsOf(record, word, languages)];
  });
}
