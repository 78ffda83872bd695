/** The dictionary as it is handed over: its entries and affixes, chosen and sorted. Every writer takes this. */

import { withoutRedistributionFlag } from "../corpus/licence.js";
import { type SketchedAffix, sketchAffixes } from "../grammar/sketch.js";
import { CLASS_NAMES, type WordClass } from "../lexicon/categories.js";
import { freeGuid, senseName } from "../lexicon/ids.js";
import type { Lemmas } from "../lexicon/lemmas.js";
import {
  type Affix,
  blankLexeme,
  citationOf,
  type Form,
  type Gloss,
  KNOWN_CONFIDENCE,
  type Sense,
} from "../lexicon/model.js";
import { citedPlural } from "../lexicon/paradigm.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { type Example, exampleOf, placeFinder, type Verse } from "../lexicon/verse.js";
import { glossKey } from "../review/decision-kind.js";
import type { Entry } from "../review/entry.js";
import { glossesOf, hasGuid, type KeptRecord, keptRecord, meaningOf, type RecordSense } from "../review/record.js";
import type { ImportedEntry } from "../review/word-decisions.js";
import { isAffix, matchingWords } from "../text/as-typed.js";
import { isSpellingOf } from "../text/letter-case.js";

export interface Selection {
  /** Leave out machine glosses that are less sure than this. Default: 0.25, under which a gloss is only a guess. */
  minConfidence?: number;
  /** Leave out all machine glosses. */
  reviewed?: boolean;
}

export interface ArticleGloss extends Gloss {
  /** The sense of the imported record that has this gloss. */
  imported?: RecordSense;
  /** That sense's definition in the gloss's language. */
  definition?: string;
}

export interface ArticleSense {
  id: string;
  /** Its synonyms in all languages, best first within each. At least one. */
  glosses: ArticleGloss[];
  /** A verse in which the word is linked to one of them. */
  example?: Example;
}

/** One entry of the exported dictionary. */
export interface Article {
  guid: string;
  /** As it is written, with a name's capital or an affix's hyphen. */
  headword: string;
  homograph?: number;
  /** For an affix, the class of the words that take it most. */
  wordClass?: WordClass;
  /** As FLEx names it, such as `stem`, `phrase` or `suffix`. */
  morphType: string;
  plural?: string;
  /** How many tokens have it. */
  count: number;
  entry: Entry;
  affix?: SketchedAffix;
  /** The forms that occur in the text. */
  forms: Form[];
  senses: ArticleSense[];
  /** The best verse for the word, whatever it means there. */
  example?: Example;
  record?: KeptRecord;
}

export interface ExportedDictionary {
  title: string;
  language: string;
  glossLanguages: string[];
  /** A sentence for each text whose credit or licence is known. */
  credits: string[];
  /** In the order of the language's alphabet. Some have no sense: see `isGlossed`. */
  articles: Article[];
}

export interface ArticleSource {
  settings: ProjectSettings;
  entries: Entry[];
  affixes: Affix[];
  lemmas: Lemmas;
  verse(line: number): Verse | undefined;
  compare(a: string, b: string): number;
}

export function isSelected({ status, confidence }: Gloss, { reviewed, minConfidence }: Selection): boolean {
  return status === "accepted" || (!reviewed && confidence >= (minConfidence ?? KNOWN_CONFIDENCE));
}

/** Whether a dictionary should have the article: it has a gloss, or it is the user's own. */
export function isGlossed({ senses, record, affix }: Article): boolean {
  if (senses.length || affix?.status === "accepted") return true;
  return !!record && (!record.senses.length || record.senses.some(({ status }) => status !== "draft"));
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
export function sensesWith(record: KeptRecord, gloss: string): RecordSense[] {
  const senses = record.senses.filter((sense) => meaningOf(sense, gloss));
  const exact = senses.filter((sense) => glossesOf(sense).some(({ text }) => glossKey(text) === glossKey(gloss)));
  return exact.length ? exact : senses;
}

/** The gloss with what `record` says of it. */
function withOrigin(gloss: Gloss, record: KeptRecord | undefined): ArticleGloss {
  const imported = record && sensesWith(record, gloss.text).at(0);
  if (!imported) return gloss;
  const language = meaningOf(imported, gloss.text)?.language;
  const definition = imported.definitions.find((meaning) => meaning.language === language)?.text;
  return { ...gloss, imported, definition };
}

function morphTypeOf(lexeme: string): string {
  if (/^-.+-$/.test(lexeme)) return "infix";
  if (/-[ .…]+-/.test(lexeme)) return "circumfix";
  if (lexeme.startsWith("-")) return "suffix";
  if (lexeme.endsWith("-")) return "prefix";
  return lexeme.includes(" ") ? "phrase" : "stem";
}

function articleOf(
  entry: Entry,
  affix: SketchedAffix | undefined,
  source: ArticleSource,
  selection: Selection,
  format: string,
): Article {
  const records = recordsOf(entry, format);
  const record = records.slice(0, 1).map(keptRecord).at(0);
  const placesIn = placeFinder(entry.forms);
  const exampleAt = (line: number | undefined): Example | undefined => {
    const verse = line === undefined ? undefined : source.verse(line);
    return verse && exampleOf(verse, placesIn(verse));
  };
  const senses = entry.senses.flatMap(({ id, glosses: all, examples }): ArticleSense | [] => {
    const glosses = all.filter((gloss) => isSelected(gloss, selection)).map((gloss) => withOrigin(gloss, record));
    for (const line of glosses.length ? new Set([...examples, ...entry.examples]) : []) {
      const example = exampleAt(line);
      if (example && glosses.some((gloss) => shows(example, gloss, source.lemmas))) return { id, glosses, example };
    }
    return glosses.length ? { id, glosses } : [];
  });
  const forms = entry.forms.filter(({ count }) => count > 0);
  const marked = morphTypeOf(record?.lexeme ?? entry.headword);
  // A hyphen marks a bound stem too, and that has words of the text as its forms.
  const isBoundStem = !affix && marked.endsWith("fix") && (forms.length > 0 || isCitedStem(entry));
  return {
    guid: records.find(hasGuid)?.id ?? affix?.id ?? entry.id,
    headword: record ? (record.citation ?? record.lexeme) : citationOf(entry),
    homograph: entry.homograph ?? record?.homograph,
    wordClass: entry.wordClass ?? affix?.classes.at(0),
    morphType: isBoundStem ? "bound stem" : marked,
    plural: citedPlural(entry),
    count: affix?.count ?? entry.count,
    entry,
    affix,
    forms,
    senses,
    example: exampleAt(entry.examples.at(0)),
    record,
  };
}

/** Whether a headword with a hyphen is long and glossed by a word, as `-penda` "love" is. */
function isCitedStem({ headword, glosses }: Entry): boolean {
  return !matchingWords(headword, glosses.at(0)?.text ?? "").some(isAffix);
}

/** The sense that the machine or an interlinear text gives an affix, unless someone has rejected it. */
function affixSenses({ id, gloss: text, status, consistency }: SketchedAffix, entry: Entry, language: string): Sense[] {
  if (!text || entry.rejected.some((rejected) => glossKey(rejected.text) === glossKey(text))) return [];
  const gloss = { text, language, status, confidence: status === "accepted" ? 1 : consistency, links: 0 };
  return [{ id: freeGuid(senseName(id, text)), glosses: [gloss], count: 0, examples: [] }];
}

/** Each affix with an entry. One that came in a list or a lexicon has an entry already, and any other gets one here. */
function affixEntries({ entries, affixes, settings }: ArticleSource): Map<Entry, [Entry, SketchedAffix]> {
  const found = new Map<Entry, [Entry, SketchedAffix]>();
  const bound = entries.filter(({ headword, count }) => !count && isAffix(headword));
  const sketched = sketchAffixes(entries, affixes);
  const names = (entry: Entry, { id, gloss }: SketchedAffix): boolean =>
    entry.imported.some((one) => one.id === id || sensesWith(keptRecord(one), gloss).length > 0) ||
    [...entry.glosses, ...entry.rejected].some(({ text }) => glossKey(text) === glossKey(gloss)) ||
    (!gloss && !entry.glosses.length && entry.imported.some((one) => !keptRecord(one).senses.length));
  for (const affix of sketched) {
    const namesakes = bound.filter((entry) => entry.headword === affix.affix && names(entry, affix));
    const known = namesakes.find((entry) => !found.has(entry));
    // A further sense of an imported affix goes out with its entry.
    if (!known && namesakes.length && affix.status === "accepted") continue;
    const entry = known ?? { ...blankLexeme(affix.id, affix.affix), rejected: [], imported: [] };
    const senses = entry.senses.length ? entry.senses : affixSenses(affix, entry, settings.glossLanguages[0]);
    found.set(entry, [{ ...entry, senses }, affix]);
  }
  return found;
}

/** Numbers the glossed affixes that have one spelling. Those that came with numbers keep them. */
function numberAffixes(articles: readonly Article[]): void {
  const shown = articles.filter((article) => isAffix(article.headword) && isGlossed(article));
  for (const article of shown) {
    const namesakes = shown.filter(({ headword }) => headword === article.headword);
    if (namesakes.length > 1) article.homograph ??= 1 + Math.max(...namesakes.map(({ homograph = 0 }) => homograph));
  }
}

/** `format` says whose record to prefer for a word that was imported from several programs. */
export function compileArticles(source: ArticleSource, selection: Selection, format: string): ExportedDictionary {
  const { settings, entries, compare } = source;
  const affixes = affixEntries(source);
  const articles = [
    ...entries.flatMap((entry) => (affixes.has(entry) ? [] : articleOf(entry, undefined, source, selection, format))),
    ...Array.from(affixes.values(), ([entry, affix]) => articleOf(entry, affix, source, selection, format)),
  ];
  numberAffixes(articles);
  const keyOf = ({ entry }: Article): string => entry.headword.replace(/^[-=]+|[-=]+$/g, "");
  articles.sort(
    (a, b) =>
      compare(keyOf(a), keyOf(b)) ||
      compare(a.entry.headword, b.entry.headword) ||
      (a.homograph ?? 0) - (b.homograph ?? 0),
  );
  return {
    title: settings.text.name,
    language: settings.text.language,
    glossLanguages: settings.glossLanguages,
    credits: creditsOf(settings),
    articles,
  };
}

/** The name of a sense's class: as its imported record has it, or else in the `style` of the format. */
export function partOfSpeechOf(
  { wordClass, record }: Article,
  sense: ArticleSense | undefined,
  style: "name" | "abbreviation",
): string | undefined {
  const imported = [...(sense?.glosses.map((gloss) => gloss.imported) ?? []), ...(record?.senses ?? [])];
  const named = imported.find((one) => one?.partOfSpeech && one.status !== "draft")?.partOfSpeech;
  return named ?? (wordClass && CLASS_NAMES[wordClass][style]);
}

/** The headword by which a row finds its entry when it is imported again. An imported citation form may be another. */
export function filedHeadword({ headword, entry }: Article): string {
  return isSpellingOf(headword, entry.headword) ? headword : citationOf(entry);
}

/** The forms with their counts, as in `mtu (12), watu (9)`. For an affix, its examples. */
export function listedForms({ forms, affix }: Article): string {
  const listed = affix ? affix.examples.map(({ morphs, count }) => ({ word: morphs, count })) : forms;
  return listed.map(({ word, count }) => `${word} (${count})`).join(", ");
}

export interface GlossRow {
  gloss?: ArticleGloss;
  sense?: ArticleSense;
  /** Of the sense, from 1. */
  number?: number;
}

/** A table has a row for each gloss, and one for a word that has none. */
export function glossRows({ senses }: Article): GlossRow[] {
  const rows = senses.flatMap((sense, place) => sense.glosses.map((gloss) => ({ gloss, sense, number: place + 1 })));
  return rows.length ? rows : [{}];
}
