/** MDF, for Toolbox and FLEx. A record that came from MDF goes back with all its fields, and the new senses added. */

import { hyphenated } from "../../lexicon/model.js";
import { cellLabel, inParadigmOrder } from "../../lexicon/paradigm.js";
import { isSameLanguage } from "../../text/language-tag.js";
import { type Article, type ArticleSense, type ExportedDictionary, isGlossed, partOfSpeechOf } from "../articles.js";
import { type Field, formatFields, MEANING_MARKER, markerOf, parseFields, partsOf, withoutFontCodes } from "../sfm.js";
import { byLanguage, type Fate, fateOf, freshSenses, type SenseFields, senseFields } from "./senses.js";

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

function glossFields({ glosses }: SenseFields, letter: Letters): Field[] {
  return glosses.map(({ text, language }) => ({ marker: `g${letter(language)}`, value: text }));
}

function standingFields({ status, note }: SenseFields): Field[] {
  return fields(["st", status], ["so", note]);
}

/** The senses from the number `first` on. One `\ps` serves the numbered senses under it. */
function newSenses(article: Article, senses: readonly ArticleSense[], first: number, letter: Letters): Field[] {
  const classes = senses.map((sense) => partOfSpeechOf(article, sense, "abbreviation"));
  return senses.flatMap(({ glosses, example }, place) => {
    const own = senseFields(glosses, withoutFontCodes);
    return [
      ...fields(["ps", classes[place] !== classes[place - 1] && classes[place]], ["sn", first + place]),
      ...glossFields(own, letter),
      ...byLanguage(glosses).flatMap((some) =>
        fields([`d${letter(some[0].language)}`, some.find(({ definition }) => definition)?.definition]),
      ),
      ...fields(["rf", example?.label], ["xv", example?.text]),
      ...fields([`x${letter(example?.translation?.language ?? "")}`, example?.translation?.text]),
      ...standingFields(own),
    ];
  });
}

/** The headword's morphs, its plural, and its other forms, each under the label of its cell in the paradigm. */
function inflectionFields({ entry, forms, plural }: Article): Field[] {
  const cited = forms.find(({ word, morphs }) => word === entry.headword && morphs.length > 1);
  const others = forms.filter(({ word }) => word !== entry.headword && word !== plural).sort(inParadigmOrder);
  return [
    ...fields(["mr", cited && hyphenated(cited)], ["pl", plural]),
    ...others.flatMap((form) => [{ marker: "pdl", value: cellLabel(form) }, ...fields(["pdv", form.word])]),
  ];
}

function newRecord(article: Article, letter: Letters): Field[] {
  const { headword, homograph, record, senses } = article;
  return [
    ...fields(["lx", record?.lexeme ?? headword], ["hm", homograph], ["lc", record?.citation]),
    ...inflectionFields(article),
    ...newSenses(article, senses, 1, letter),
  ];
}

/** Release 1 wrote a word's forms under `\va`. */
const OWN_HEAD = ["lx", "hm", "lc", "mr", "pl", "pdl", "pdv", "va"];

/** Whether an imported record is one that `newRecord` wrote, with no field added since. */
export function isOwnRecord(original: string): boolean {
  const { head, senses, subentries } = partsOf(parseFields(original));
  const isOwnSense = (sense: Field[]): boolean =>
    /^(?:ps )?sn (?:g[enr] )+(?:d[enr] )*(?:rf xv (?:x[enr] )?)?st(?: so)?$/.test(sense.map(markerOf).join(" "));
  const isOwnHead = head.every((field) => OWN_HEAD.includes(markerOf(field)));
  return isOwnHead && senses.length > 0 && senses.every(isOwnSense) && !subentries.length;
}

function revisedSense(sense: Field[], fate: Exclude<Fate, "dropped">, letter: Letters): Field[] {
  if (fate === "kept") return sense;
  if (typeof fate === "string") return [...sense.filter((field) => markerOf(field) !== "st"), ...fields(["st", fate])];
  const own = senseFields(fate.revised, withoutFontCodes);
  const isGloss = (field: Field): boolean => MEANING_MARKER.exec(markerOf(field))?.[1] === "g";
  const kept = sense.filter((field) => !isGloss(field) && !["st", "so"].includes(markerOf(field)));
  return [...kept.toSpliced(sense.findIndex(isGloss), 0, ...glossFields(own, letter)), ...standingFields(own)];
}

function revisedRecord(original: string, article: Article, letter: Letters): Field[] {
  const { head, senses, subentries } = partsOf(parseFields(original));
  const kept = senses.flatMap((sense, place) => {
    const fate = article.record ? fateOf(article.record.senses[place], article) : "kept";
    return fate === "dropped" ? [] : [revisedSense(sense, fate, letter)];
  });
  return [head, ...kept, newSenses(article, freshSenses(article), kept.length + 1, letter), subentries].flat();
}

export function* formatMdf(dictionary: ExportedDictionary): Generator<string> {
  const letter = lettersOf(dictionary.glossLanguages);
  const credits = dictionary.credits.map((value) => ({ marker: "_credit", value }));
  const languages = dictionary.glossLanguages.map((tag) => ({ marker: "_language", value: `g${letter(tag)} ${tag}` }));
  yield `\\_sh v3.0  400  MDF 4.0\n${formatFields([...languages, ...credits])}`;
  for (const article of dictionary.articles.filter(isGlossed)) {
    const record = article.record?.format === "mdf" ? article.record : undefined;
    const original = record?.original;
    // A subentry goes out inside its main entry.
    if (record && !original && !freshSenses(article).length) continue;
    yield `\n${formatFields(original ? revisedRecord(original, article, letter) : newRecord(article, letter))}`;
  }
}
