import type { Example } from "../../lexicon/verse.js";
import type { KeptRecord } from "../../review/record.js";
import { isSameLanguage } from "../../text/language-tag.js";
import { type Article, isReclassified, partOfSpeechOf } from "../articles.js";
import type { Examples } from "../examples.js";
import { type Field, MEANING_MARKER, markerOf, withoutFontCodes } from "../sfm.js";
import { withSourceNote } from "../source-notes.js";
import { languageOfField, type NewSense, outgoingSenses, type ReturningSense } from "./outgoing.js";

/** MDF's last letters of a marker: `e` for English, `n` for a national and `r` for a regional language. */
type Letters = (language: string) => string;

export interface MdfContext {
  languages: string[];
  letter: Letters;
  examples: Examples;
}

/** FLEx ignores `\gn` until the user maps it, so the working language takes `e` when there is no English. */
export function lettersOf(languages: string[]): Letters {
  const first = languages.find((language) => isSameLanguage(language, "en")) ?? languages[0];
  const second = languages.find((language) => language !== first);
  return (language) => (language === first ? "e" : language === second ? "n" : "r");
}

export function fields(...pairs: [marker: string, value: string | number | false | undefined][]): Field[] {
  return pairs.flatMap(([marker, value]) => (value ? { marker, value: String(value) } : []));
}

export const marked = (all: readonly Field[], ...markers: string[]): Field[] =>
  all.filter((one) => markers.includes(markerOf(one)));
const isMeaning = (field: Field, kind: "g" | "d"): boolean => MEANING_MARKER.exec(markerOf(field))?.[1] === kind;

/** `all` with `fresh` where the first of `old` was, or else at `place`. */
export function replaced(
  all: readonly Field[],
  old: readonly Field[],
  fresh: readonly Field[],
  place = all.length,
): Field[] {
  return all.filter((field) => !old.includes(field)).toSpliced(old.length ? all.indexOf(old[0]) : place, 0, ...fresh);
}

function exampleFields({ label, text, translation }: Example, letter: Letters): Field[] {
  return fields(["rf", label], ["xv", text], [`x${letter(translation?.language ?? "")}`, translation?.text]);
}

function newSense(article: Article, { fields: own, sense }: NewSense, { letter, examples }: MdfContext): Field[] {
  return [
    { marker: "sn", value: "" },
    ...own.glosses.map(({ text, language }) => ({ marker: `g${letter(language)}`, value: text })),
    ...(sense?.definitions ?? []).map(({ text, language }) => ({ marker: `d${letter(language)}`, value: text })),
    ...(sense ? examples.of(article, sense).flatMap((example) => exampleFields(example, letter)) : []),
    ...fields(["st", own.status], ["so", own.note]),
  ];
}

/** The fields of the examples that are passages of the project. */
function passageFields(sense: readonly Field[], examples: Examples): Field[] {
  return marked(sense, "rf").flatMap((reference) => {
    const rest = sense.slice(sense.indexOf(reference) + 1);
    const end = rest.findIndex((field, place) => !(place ? /^x[enr]$/ : /^xv$/).test(markerOf(field)));
    const own = end < 0 ? rest : rest.slice(0, end);
    return own.length && examples.isPassage(reference.value, own[0].value) ? [reference, ...own] : [];
  });
}

function revisedSense(original: Field[], outgoing: ReturningSense, article: Article, context: MdfContext): Field[] {
  const { languages, letter, examples } = context;
  let sense = original;
  const afterMeanings = (): number =>
    sense.findLastIndex((one) => MEANING_MARKER.test(markerOf(one))) + 1 || sense.length;
  /** An imported file may have a language under another marker than Elaka gives it. */
  const markerFor = (language: string): string => {
    const known = original.filter(
      (one) => isMeaning(one, "g") && languageOfField(article, withoutFontCodes(one.value)) === language,
    );
    return markerOf(
      marked(known, `g${letter(language)}`).at(0) ?? known.at(0) ?? { marker: `g${letter(language)}`, value: "" },
    );
  };
  const { fields: own } = outgoing;
  for (const language of own && own.status !== "Disproved" ? languages : []) {
    const marker = markerFor(language);
    const old = marked(sense, marker);
    const fresh = own?.glosses
      .filter((gloss) => gloss.language === language)
      .map(({ text }) => ({ marker: old.at(0)?.marker ?? marker, value: text }));
    sense = replaced(sense, old, fresh ?? [], afterMeanings());
  }
  for (const { text, language } of outgoing.definitions) {
    const marker = markerFor(language).replace(/^gl$/, "ge").replace("g", "d");
    sense = replaced(sense, marked(sense, marker), fields([marker, text]), afterMeanings());
  }
  if (outgoing.sense && examples.chosen(article, outgoing.sense).length) {
    const chosen = examples.of(article, outgoing.sense).flatMap((example) => exampleFields(example, letter));
    sense = replaced(sense, passageFields(sense, examples), chosen, afterMeanings());
  }
  if (!own) return sense;
  const source = marked(sense, "so")
    .map(({ value }) => value)
    .join(" ");
  sense = replaced(sense, marked(sense, "st"), fields(["st", own.status]));
  return replaced(sense, marked(sense, "so"), fields(["so", withSourceNote(source, own.note)]));
}

/** The record's senses in their order. One `\ps` serves the numbered senses under it. */
export function fieldsOfSenses(
  article: Article,
  record: KeptRecord | undefined,
  parts: Field[][],
  context: MdfContext,
): Field[] {
  const senses = outgoingSenses(article, record, withoutFontCodes);
  const isRearranged =
    senses.some((one, place) => "place" in one && one.place !== place) || article.mergedRecords.length > 0;
  let last: string | undefined;
  return senses.flatMap((outgoing, place) => {
    const isNew = !("place" in outgoing);
    let sense = isNew
      ? newSense(article, outgoing, context)
      : revisedSense(parts[outgoing.place], outgoing, article, context);
    const isOwnClass = !isNew && !isReclassified(article);
    const name = isOwnClass
      ? record?.senses[outgoing.place].partOfSpeech
      : partOfSpeechOf(article, outgoing.sense, "abbreviation");
    const stated = marked(sense, "ps");
    if (stated.length ? stated[0].value !== (name ?? "") : name !== last)
      sense = replaced(sense, stated, fields(["ps", name]), 0);
    last = name;
    if (!isNew && !isRearranged) return sense;
    return replaced(sense, marked(sense, "sn"), fields(["sn", place + 1]), markerOf(sense[0]) === "ps" ? 1 : 0);
  });
}
