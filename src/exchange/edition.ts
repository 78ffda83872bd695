/** The dictionary as it is handed over: chosen and sorted. Every writer takes this. */

import { withoutRedistributionFlag } from "../corpus/licence.js";
import type { Lemmas } from "../lexicon/lemmas.js";
import { citationOf, type Form, type Gloss, KNOWN_CONFIDENCE } from "../lexicon/model.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { type Example, exampleOf, placeFinder, type Verse } from "../lexicon/verse.js";
import { glossKey, type ImportedEntry } from "../review/decisions.js";
import type { Entry } from "../review/entry.js";
import { glossesOf, hasGuid, type KeptRecord, keptRecord, meaningOf, type RecordSense } from "../review/record.js";
import { isSpellingOf } from "../text/letter-case.js";

export interface Selection {
  /** Leave out machine glosses that are less sure than this. Default: 0.25, under which a gloss is only a guess. */
  minConfidence?: number;
  /** Leave out all machine glosses. */
  reviewed?: boolean;
}

export interface Sense extends Gloss {
  /** The id of its sense, if it is the first gloss there. */
  id?: string;
  /** A verse in which the word is linked to this gloss. */
  example?: Example;
  /** The sense of the imported record that has this gloss. */
  imported?: RecordSense;
  /** That sense's definition in the gloss's language. */
  definition?: string;
}

/** One entry of the edition. */
export interface Article {
  guid: string;
  /** As it is written, with a name's capital. */
  headword: string;
  homograph?: number;
  entry: Entry;
  /** The forms that occur in the text. */
  forms: Form[];
  senses: Sense[];
  /** The best verse for the word, whatever it means there. */
  example?: Example;
  record?: KeptRecord;
}

export interface Edition {
  title: string;
  language: string;
  glossLanguages: string[];
  /** A sentence for each text whose credit or licence is known. */
  credits: string[];
  /** In the order of the language's alphabet. Some have no sense: see `isGlossed`. */
  articles: Article[];
}

export interface EditionSource {
  settings: ProjectSettings;
  entries: Entry[];
  lemmas: Lemmas;
  verse(line: number): Verse | undefined;
  compare(a: string, b: string): number;
}

export function isSelected({ status, confidence }: Gloss, { reviewed, minConfidence }: Selection): boolean {
  return status === "accepted" || (!reviewed && confidence >= (minConfidence ?? KNOWN_CONFIDENCE));
}

/** Whether a dictionary should have the article: it has a gloss, or it is the user's own. */
export function isGlossed({ senses, record }: Article): boolean {
  if (senses.length || !record) return senses.length > 0;
  return !record.senses.length || record.senses.some(({ status }) => status !== "draft");
}

export function creditsOf({ text, references }: ProjectSettings): string[] {
  return [text, ...references]
    .flatMap(({ files }) => files)
    .filter(({ credit, licence }) => credit || licence)
    .map(
      ({ name, credit, licence }) =>
        `${name}: ${[credit, withoutRedistributionFlag(licence)].filter(Boolean).join(" Licence: ")}`,
    );
}

/** Records from several programs describe one word, so the first of these stands for all. */
function recordsOf({ imported }: Entry, format: string): ImportedEntry[] {
  return [format, "lift", "mdf", "paratext"].flatMap((name) => imported.filter((one) => one.format === name));
}

function shows({ translation }: Example, { text, language }: Gloss, lemmas: Lemmas): boolean {
  const linked = translation?.marks.map((span) => translation.text.slice(...span)).join(" ");
  return linked !== undefined && lemmas.mentions(linked, text, language);
}

/** The senses of `record` that have the very gloss; failing those, the senses that have it in another form. */
function sensesWith(record: KeptRecord, gloss: string): RecordSense[] {
  const senses = record.senses.filter((sense) => meaningOf(sense, gloss));
  const exact = senses.filter((sense) => glossesOf(sense).some(({ text }) => glossKey(text) === glossKey(gloss)));
  return exact.length ? exact : senses;
}

/** What `record` says of a gloss, if it has it. */
function originOf(record: KeptRecord | undefined, gloss: string): Pick<Sense, "imported" | "definition"> | undefined {
  const imported = record && sensesWith(record, gloss).at(0);
  if (!imported) return undefined;
  const language = meaningOf(imported, gloss)?.language;
  return { imported, definition: imported.definitions.find((meaning) => meaning.language === language)?.text };
}

function articleOf(entry: Entry, source: EditionSource, selection: Selection, format: string): Article {
  const records = recordsOf(entry, format);
  const record = records.slice(0, 1).map(keptRecord).at(0);
  const placesIn = placeFinder(entry.forms);
  const examples = entry.examples
    .flatMap((line) => source.verse(line) ?? [])
    .map((verse) => exampleOf(verse, placesIn(verse)));
  const senses = entry.glosses
    .filter((gloss) => isSelected(gloss, selection))
    .map((gloss) => ({
      ...gloss,
      id: entry.senses.find(({ glosses: [first] }) => first.text === gloss.text && first.language === gloss.language)
        ?.id,
      example: examples.find((example) => shows(example, gloss, source.lemmas)),
      ...originOf(record, gloss.text),
    }));
  return {
    guid: records.find(hasGuid)?.id ?? entry.id,
    headword: record ? (record.citation ?? record.lexeme) : citationOf(entry),
    homograph: entry.homograph ?? record?.homograph,
    entry,
    forms: entry.forms.filter(({ count }) => count > 0),
    senses,
    example: examples.at(0),
    record,
  };
}

/** `format` says whose record to prefer for a word that was imported from several programs. */
export function compileEdition(source: EditionSource, selection: Selection, format: string): Edition {
  const { settings, entries, compare } = source;
  const articles = entries
    .toSorted((a, b) => compare(a.headword, b.headword) || (a.homograph ?? 0) - (b.homograph ?? 0))
    .map((entry) => articleOf(entry, source, selection, format));
  return {
    title: settings.text.name,
    language: settings.text.language,
    glossLanguages: settings.glossLanguages,
    credits: creditsOf(settings),
    articles,
  };
}

/** What becomes of an imported sense. One that the user has rejected stays, marked, so that none of her fields is lost. */
export function fateOf(sense: RecordSense, article: Article): "kept" | "dropped" | "Confirmed" | "Disproved" {
  const exported = article.senses.filter(({ imported }) => imported === sense);
  const isAccepted = exported.some(({ status }) => status === "accepted");
  if (isAccepted) return sense.status === "accepted" ? "kept" : "Confirmed";
  const { entry, record } = article;
  if (record && entry.rejected.some(({ text }) => sensesWith(record, text).includes(sense))) {
    return sense.status === "rejected" ? "kept" : "Disproved";
  }
  return sense.status === "draft" && !exported.length ? "dropped" : "kept";
}

/** The headword by which a row finds its entry when it is imported again. An imported citation form may be another. */
export function filedHeadword({ headword, entry }: Article): string {
  return isSpellingOf(headword, entry.headword) ? headword : citationOf(entry);
}

/** The forms with their counts, as in `mtu (12), watu (9)`. */
export function listedForms({ forms }: Article): string {
  return forms.map(({ word, count }) => `${word} (${count})`).join(", ");
}
