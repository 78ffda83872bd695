/** The dictionary as it is handed over: chosen, sorted, with GUIDs, and with homographs apart. Every writer takes this. */

import { withoutRedistributionFlag } from "../corpus/licence.js";
import { citationOf, type Form, type Gloss, KNOWN_CONFIDENCE } from "../lexicon/entry.js";
import { glossKey } from "../lexicon/review/decisions.js";
import type { ReviewedEntry } from "../lexicon/review/overlay.js";
import { mentions } from "../lexicon/review/verdicts.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { type Example, exampleOf, type Verse } from "../lexicon/verse.js";
import { isSpellingOf } from "../text/letter-case.js";
import { Guids } from "./guid.js";
import { glossesOf, type KeptRecord, keptRecord, meaningOf, type RecordSense } from "./record.js";

export interface Selection {
  /** Leave out machine glosses that are less sure than this. Default: 0.25, under which a gloss is only a guess. */
  minConfidence?: number;
  /** Leave out all machine glosses. */
  reviewed?: boolean;
}

export interface Sense extends Gloss {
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
  /** The project's entry. Homographs share one, and the first of them gets its machine glosses. */
  entry: ReviewedEntry;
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
  entries: ReviewedEntry[];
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
    .filter(({ credit, licence }) => credit || licence)
    .map(
      ({ name, credit, licence }) =>
        `${name}: ${[credit, withoutRedistributionFlag(licence)].filter(Boolean).join(" Licence: ")}`,
    );
}

/** Records from several programs describe the same words, so one program's records stand for all. */
function recordsOf(entry: ReviewedEntry, format: string): KeptRecord[] {
  const records = entry.imported.map(keptRecord);
  const best = [format, "lift", "mdf", "paratext"].find((name) => records.some((record) => record.format === name));
  return records.filter((record) => record.format === best).sort((a, b) => (a.homograph ?? 0) - (b.homograph ?? 0));
}

function shows({ translation }: Example, gloss: string): boolean {
  return !!translation && mentions(translation.marks.map((span) => translation.text.slice(...span)).join(" "), gloss);
}

/** The senses of `records` that have the very gloss; failing those, the senses that have it in another form. */
function sensesWith(records: readonly KeptRecord[], gloss: string): RecordSense[] {
  const senses = records.flatMap((record) => record.senses).filter((sense) => meaningOf(sense, gloss));
  const exact = senses.filter((sense) => glossesOf(sense).some(({ text }) => glossKey(text) === glossKey(gloss)));
  return exact.length ? exact : senses;
}

/** What `record`, one of a word's `records`, says of a gloss, if it has it. */
function originOf(
  record: KeptRecord,
  records: readonly KeptRecord[],
  gloss: string,
): Pick<Sense, "imported" | "definition"> | undefined {
  const imported = sensesWith(records, gloss).find((sense) => record.senses.includes(sense));
  if (!imported) return undefined;
  const language = meaningOf(imported, gloss)?.language;
  return { imported, definition: imported.definitions.find((meaning) => meaning.language === language)?.text };
}

/** The entry as one article, not yet split into homographs. */
function wholeArticle(entry: ReviewedEntry, source: EditionSource, selection: Selection): Omit<Article, "guid"> {
  const words = new Set(entry.forms.map(({ word }) => word));
  const examples = entry.examples.flatMap((line) => source.verse(line) ?? []).map((verse) => exampleOf(verse, words));
  const senses = entry.glosses
    .filter((gloss) => isSelected(gloss, selection))
    .map((gloss) => ({ ...gloss, example: examples.find((example) => shows(example, gloss.text)) }));
  const forms = entry.forms.filter(({ count }) => count > 0);
  return { headword: citationOf(entry), entry, forms, senses, example: examples.at(0) };
}

function homographsOf(whole: Omit<Article, "guid">, records: KeptRecord[]): Article[] {
  const isNew = ({ text }: Sense): boolean => !sensesWith(records, text).length;
  return records.map((record, place) => ({
    ...whole,
    guid: record.guid,
    headword: record.citation ?? record.lexeme,
    homograph: records.length > 1 ? place + 1 : record.homograph,
    senses: whole.senses
      .map((sense) => ({ ...sense, ...originOf(record, records, sense.text) }))
      .filter((sense) => sense.imported || (place === 0 && isNew(sense))),
    record,
  }));
}

/** `format` says whose records to prefer for a word that was imported from several programs. */
export function compileEdition(source: EditionSource, selection: Selection, format: string): Edition {
  const { settings, entries, compare } = source;
  const guids = new Guids(entries.flatMap(({ imported }) => imported.map(({ id }) => id)));
  const articles = entries
    .toSorted((a, b) => compare(a.headword, b.headword))
    .flatMap((entry) => {
      const whole = wholeArticle(entry, source, selection);
      const records = recordsOf(entry, format);
      return records.length ? homographsOf(whole, records) : { ...whole, guid: guids.derive(entry.headword) };
    });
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
  const records = article.record ? [article.record] : [];
  if (article.entry.rejected.some(({ text }) => sensesWith(records, text).includes(sense))) {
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
