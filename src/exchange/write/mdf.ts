/** MDF, for Toolbox and FLEx. A record that came from MDF goes back with all its fields, brought up to date. */

import { hyphenated } from "../../lexicon/model.js";
import { cellLabel, inParadigmOrder } from "../../lexicon/paradigm.js";
import type { KeptRecord } from "../../review/record.js";
import type { Article, ExportedDictionary } from "../articles.js";
import type { Examples } from "../examples.js";
import { type Field, formatFields, GUID_MARKER, markerOf, parseFields, partsOf, withoutFontCodes } from "../sfm.js";
import { variantsOf, writtenForm } from "./listing.js";
import { fields, fieldsOfSenses, lettersOf, type MdfContext, marked, replaced } from "./mdf-senses.js";
import { mergeableArticles, outgoingSenses } from "./outgoing.js";

/** The headword's morphs, its plural, and its other forms, each under the label of its cell in the paradigm. */
function inflectionFields(article: Article): Field[] {
  const { entry, forms, plural } = article;
  const cited = forms.find(({ word, morphs }) => word === entry.headword && morphs.length > 1);
  // A cut that neither a paradigm nor a known affix bears out is mostly wrong, and a name's nearly always.
  const isBorneOut = cited && !entry.isName && (forms.length > 1 || cited.morphs.some(({ gloss }) => gloss));
  const others = forms.filter(({ word }) => word !== entry.headword && word !== plural).sort(inParadigmOrder);
  return [
    ...fields(["mr", isBorneOut && hyphenated(cited)], ["pl", plural]),
    ...others.flatMap((form) => [
      { marker: "pdl", value: cellLabel(form) },
      ...fields(["pdv", writtenForm(form.word, article)]),
    ]),
  ];
}

function variantFields(article: Article, known: readonly Field[]): Field[] {
  const fresh = variantsOf(article).filter((variant) => !marked(known, "va").some(({ value }) => value === variant));
  return fresh.map((value) => ({ marker: "va", value }));
}

function newRecord(article: Article, context: MdfContext): Field[] {
  const { headword, homograph, record } = article;
  return [
    ...fields(
      ["lx", record?.citation ? record.lexeme : headword],
      ["hm", homograph],
      ["lc", record?.citation && headword],
    ),
    ...fieldsOfSenses(article, undefined, [], context),
    ...variantFields(article, []),
    ...inflectionFields(article),
  ];
}

const NAMING = ["lx", "hm", "lc"];

function revisedRecord(article: Article, record: KeptRecord, context: MdfContext): Field[] {
  const { headword, homograph, mergedRecords } = article;
  const whole = [record, ...mergedRecords];
  const [own, ...merged] = whole.map(({ original }) => partsOf(parseFields(original ?? "")));
  const parts = [own, ...merged].flatMap(({ senses }) => senses);
  let head = [...own.head, ...merged.flatMap((other) => other.head.filter((one) => !NAMING.includes(markerOf(one))))];
  const isRenamed = headword !== (record.citation ?? record.lexeme);
  if (isRenamed)
    head = replaced(
      head,
      marked(head, record.citation ? "lc" : "lx").slice(0, 1),
      fields([record.citation ? "lc" : "lx", headword]),
    );
  if (isRenamed || homograph) head = replaced(head, marked(head, "hm"), fields(["hm", homograph]), 1);
  const tail = [...merged.flatMap((other) => other.tail.filter((one) => markerOf(one) !== "dt")), ...own.tail];
  return [
    ...head,
    ...fieldsOfSenses(article, record, parts, context),
    ...variantFields(article, [...head, ...tail]),
    ...tail,
    ...[own, ...merged].flatMap(({ subentries }) => subentries),
  ];
}

/** Release 1 wrote a word's forms under `\va`. */
const OWN_FIELDS = [...NAMING, "mr", "pl", "pdl", "pdv", "va"];

/** Whether an imported record is one that `newRecord` wrote, with no field added since. */
export function isOwnRecord(original: string): boolean {
  const { head, senses, tail, subentries } = partsOf(parseFields(original));
  const isOwnSense = (sense: Field[]): boolean =>
    /^(?:ps )?sn (?:g[enr] )+(?:d[enr] )*(?:rf xv (?:x[enr] )?)*st(?: so)?$/.test(sense.map(markerOf).join(" "));
  const isOwnHead = [...head, ...tail].every((field) => OWN_FIELDS.includes(markerOf(field)));
  return isOwnHead && senses.length > 0 && senses.every(isOwnSense) && !subentries.length;
}

/** A subentry goes out inside its main entry. It also gets a record of its own once the project has more to say of it. */
function isOnlySubentry(article: Article, record: KeptRecord): boolean {
  const isAsItCame = outgoingSenses(article, record, withoutFontCodes).every(
    (one) => "place" in one && !one.fields && !one.definitions.length,
  );
  return isAsItCame && !article.entry.edited;
}

/** Gives the text of an article's record, without its GUID. That is empty for a subentry. */
export function mdfRecordWriter(languages: string[], examples: Examples): (article: Article) => string {
  const context = { languages, letter: lettersOf(languages), examples };
  return (article) => {
    const { record, mergedRecords } = article;
    if (record?.format !== "mdf") return formatFields(newRecord(article, context));
    if (!record.original) return isOnlySubentry(article, record) ? "" : formatFields(newRecord(article, context));
    // A subentry that was merged in has no fields of its own to give, so its senses are new ones here.
    const subsenses = mergedRecords.flatMap(({ original, senses }) => (original ? [] : senses));
    const senses = record.senses.filter((sense) => !subsenses.includes(sense));
    return formatFields(revisedRecord(article, { ...record, senses }, context));
  };
}

export function* formatMdf(dictionary: ExportedDictionary, examples: Examples): Generator<string> {
  const letter = lettersOf(dictionary.glossLanguages);
  const credits = dictionary.credits.map((value) => ({ marker: "_credit", value }));
  const languages = dictionary.glossLanguages.map((tag) => ({ marker: "_language", value: `g${letter(tag)} ${tag}` }));
  yield `\\_sh v3.0  400  MDF 4.0\n${formatFields([...languages, ...credits])}`;
  const write = mdfRecordWriter(dictionary.glossLanguages, examples);
  for (const article of mergeableArticles(dictionary)) {
    const record = write(article);
    if (record) yield `\n${record}${formatFields(fields([GUID_MARKER, article.guid]))}`;
  }
}
