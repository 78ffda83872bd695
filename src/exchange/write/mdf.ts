/** MDF, for Toolbox and FLEx. A record that came from MDF goes back with all its fields, and the new senses added. */

import { isSameLanguage } from "../../text/language-tag.js";
import { type Article, type Edition, fateOf, isGlossed, type Sense } from "../edition.js";
import { sourceNote } from "../record.js";
import { type Field, formatFields, markerOf, parseFields, partsOf, withoutFontCodes } from "../sfm.js";

/** MDF's last letters of a marker: `e` for English, `n` for a national and `r` for a regional language. */
type Letters = (language: string) => string;

/** FLEx ignores `\gn` until the user maps it, so the working language takes `e` when there is no English. */
function lettersOf(languages: string[]): Letters {
  const first = languages.find((language) => isSameLanguage(language, "en")) ?? languages[0];
  const second = languages.find((language) => language !== first);
  return (language) => (language === first ? "e" : language === second ? "n" : "r");
}

function fields(...pairs: [marker: string, value: string | number | false | undefined][]): Field[] {
  return pairs.flatMap(([marker, value]) => (value ? { marker, value: String(value) } : []));
}

function senseFields(sense: Sense, number: number, letter: Letters): Field[] {
  const { text, language, example, imported } = sense;
  const isDraft = sense.status === "machine";
  return fields(
    ["ps", imported?.partOfSpeech],
    ["sn", number],
    [`g${letter(language)}`, text],
    [`d${letter(language)}`, sense.definition],
    ["rf", example?.label],
    ["xv", example?.text],
    [`x${letter(example?.translation?.language ?? language)}`, example?.translation?.text],
    ["st", isDraft ? "Tentative" : "Confirmed"],
    ["so", sourceNote(sense, withoutFontCodes(text))],
  );
}

function newRecord(article: Article, letter: Letters): Field[] {
  const { headword, homograph, record, entry } = article;
  return [
    ...fields(["lx", record?.lexeme ?? headword], ["hm", homograph], ["lc", record?.citation]),
    ...article.forms.filter(({ word }) => word !== entry.headword).map(({ word }) => ({ marker: "va", value: word })),
    ...article.senses.flatMap((sense, place) => senseFields(sense, place + 1, letter)),
  ];
}

/** Whether an imported record is one that `newRecord` wrote, with no field added since. */
export function isOwnRecord(original: string): boolean {
  const { head, senses, subentries } = partsOf(parseFields(original));
  const isOwnSense = (sense: Field[]): boolean =>
    /^(?:ps )?sn g[enr] (?:d[enr] )?(?:rf xv (?:x[enr] )?)?st(?: so)?$/.test(sense.map(markerOf).join(" "));
  const isOwnHead = head.every((field) => ["lx", "hm", "lc", "va"].includes(markerOf(field)));
  return isOwnHead && senses.length > 0 && senses.every(isOwnSense) && !subentries.length;
}

function revisedRecord(original: string, article: Article, letter: Letters): Field[] {
  const { head, senses, subentries } = partsOf(parseFields(original));
  const kept = senses.flatMap((sense, place) => {
    const fate = article.record ? fateOf(article.record.senses[place], article) : "kept";
    if (fate === "dropped") return [];
    return [fate === "kept" ? sense : [...sense.filter((field) => markerOf(field) !== "st"), ...fields(["st", fate])]];
  });
  const fresh = article.senses.filter(({ imported }) => !imported);
  const added = fresh.map((sense, place) => senseFields(sense, kept.length + place + 1, letter));
  return [head, ...kept, ...added, subentries].flat();
}

export function* formatMdf(edition: Edition): Generator<string> {
  const letter = lettersOf(edition.glossLanguages);
  const credits = edition.credits.map((value) => ({ marker: "_credit", value }));
  const languages = edition.glossLanguages.map((tag) => ({ marker: "_language", value: `g${letter(tag)} ${tag}` }));
  yield `\\_sh v3.0  400  MDF 4.0\n${formatFields([...languages, ...credits])}`;
  for (const article of edition.articles.filter(isGlossed)) {
    const record = article.record?.format === "mdf" ? article.record : undefined;
    const original = record?.original;
    // A subentry goes out inside its main entry.
    if (record && !original && article.senses.every(({ imported }) => imported)) continue;
    yield `\n${formatFields(original ? revisedRecord(original, article, letter) : newRecord(article, letter))}`;
  }
}
