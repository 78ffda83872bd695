/** The dictionary as it is handed over: its entries and affixes, chosen and sorted. Every writer takes this. */

import { groupedBy } from "../core/counting.js";
import { withoutRedistributionFlag } from "../corpus/licence.js";
import type { SketchedAffix } from "../grammar/sketch.js";
import { CLASS_NAMES, type WordClass, wordClassNamed } from "../lexicon/categories.js";
import { citationOf, type Form, type Gloss, KNOWN_CONFIDENCE, type Sense } from "../lexicon/model.js";
import { citedPlural } from "../lexicon/paradigm.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { glossKey } from "../review/decision-kind.js";
import type { Dictionary } from "../review/dictionary.js";
import type { Entry } from "../review/entry.js";
import type { EntryDecision } from "../review/entry-decisions.js";
import {
  glossesOf,
  hasGuid,
  type KeptRecord,
  keptRecord,
  type Meaning,
  meaningOf,
  type RecordSense,
  wordClassOf,
} from "../review/record.js";
import type { ImportedEntry } from "../review/word-decisions.js";
import { createAlphabet } from "../text/alphabet.js";
import { isAffix, matchingWords } from "../text/as-typed.js";
import { affixEntries } from "./affix-entries.js";
import type { ForeignSense } from "./record.js";

export interface Selection {
  /** Leave out machine glosses that are less sure than this. Default: 0.25, under which a gloss is only a guess. */
  minConfidence?: number;
  /** Leave out all machine glosses. */
  reviewed?: boolean;
}

export interface ArticleSense extends Sense {
  /** A person's own, and else those of the imported record. None is empty. */
  definitions: Meaning[];
  /** The sense of the imported record that has one of its glosses. */
  imported?: RecordSense;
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
  edits: EntryDecision[];
  affix?: SketchedAffix;
  /** The forms that occur in the text. */
  forms: Form[];
  /** Each has at least one gloss, and only those that were selected. */
  senses: ArticleSense[];
  /** Its imported record, with the senses of `mergedRecords` after its own. */
  record?: KeptRecord;
  /** The records, of the same format, of the entries that a person merged into it. */
  mergedRecords: KeptRecord[];
  /** The machine's senses that a person merged into others. */
  mergedSenses: Sense[];
}

export interface ExportedDictionary {
  title: string;
  language: string;
  glossLanguages: string[];
  /** A sentence for each text whose credit or licence is known. */
  credits: string[];
  /** When it was built, in ISO 8601. */
  built: string;
  /** In the order of the language's alphabet. Some have no sense: see `isGlossed`. */
  articles: Article[];
  /** The affixes that a person rejected or divided. Only a program that may hold an earlier export is told of them. */
  rejectedAffixes: Article[];
  /** The GUIDs of the entries that a person deleted, or merged into others. */
  removed: string[];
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

/** The senses of `record` that have the very gloss; failing those, the senses that have it in another form. */
export function sensesWith(record: KeptRecord, gloss: string): RecordSense[] {
  const senses = record.senses.filter((sense) => meaningOf(sense, gloss));
  const exact = senses.filter((sense) => glossesOf(sense).some(({ text }) => glossKey(text) === glossKey(gloss)));
  return exact.length ? exact : senses;
}

function articleSense(sense: Sense, glosses: Gloss[], record: KeptRecord | undefined): ArticleSense {
  const origins = glosses.flatMap(({ text, language }) => {
    const imported = record && sensesWith(record, text).at(0);
    if (!imported) return [];
    // The record has its own tag for the gloss's language.
    const tag = meaningOf(imported, text)?.language;
    return { imported, language, text: imported.definitions.find((one) => one.language === tag)?.text ?? "" };
  });
  const all = [...origins.filter(({ text }) => text).reverse(), ...(sense.definitions ?? [])];
  const latest = new Map(all.map(({ text, language }) => [language, { text, language }]));
  const definitions = [...latest.values()].filter(({ text }) => text);
  return { ...sense, glosses, definitions, imported: origins.at(0)?.imported };
}

/** The senses of an article that have a gloss which `isWanted`. */
export function sensesOf(
  { entry, record }: Pick<Article, "entry" | "record">,
  isWanted: (gloss: Gloss, sense: Sense) => boolean,
): ArticleSense[] {
  return entry.senses.flatMap((sense) => {
    const glosses = sense.glosses.filter((gloss) => isWanted(gloss, sense));
    return glosses.length ? articleSense(sense, glosses, record) : [];
  });
}

/** A sense that a person has defined or exemplified keeps its best gloss, however unsure that is. */
function selectorOf(selection: Selection): (gloss: Gloss, sense: Sense) => boolean {
  return (gloss, { glosses, definitions, hasChosenExamples }) =>
    isSelected(gloss, selection) ||
    (!selection.reviewed && gloss === glosses[0] && (!!hasChosenExamples || !!definitions?.some(({ text }) => text)));
}

function morphTypeOf(lexeme: string): string {
  if (/^-.+-$/.test(lexeme)) return "infix";
  if (/-[ .…]+-/.test(lexeme)) return "circumfix";
  if (lexeme.startsWith("-")) return "suffix";
  if (lexeme.endsWith("-")) return "prefix";
  return lexeme.includes(" ") ? "phrase" : "stem";
}

/** Whether a headword with a hyphen is long and glossed by a word, as `-penda` "love" is. */
function isCitedStem({ headword, glosses }: Entry): boolean {
  return !matchingWords(headword, glosses.at(0)?.text ?? "").some(isAffix);
}

/** Records from several programs describe one word, so the first of these stands for all. An entry's own precede those that it took in. */
function recordsOf(
  { id, imported, formerIds, formerHeadwords }: Entry,
  format: string,
  project: Dictionary,
): ImportedEntry[] {
  const rank = (one: ImportedEntry): number =>
    one.id === id
      ? 0
      : formerIds.includes(one.id)
        ? 3
        : formerHeadwords.includes(project.decisions.naming.word(one.word))
          ? 2
          : 1;
  const sorted = imported.toSorted((a, b) => rank(a) - rank(b));
  return [...new Set([format, "lift", "mdf", "paratext"])].flatMap((name) =>
    sorted.filter((one) => one.format === name),
  );
}

/** A record keeps its own spelling until a person gives its entry another, or makes it a name. */
function headwordOf(entry: Entry, record: KeptRecord | undefined, edits: EntryDecision[], project: Dictionary): string {
  if (!record || edits.some((edit) => edit.kind === "citation" && edit.citation !== edit.word))
    return citationOf(entry);
  const { lexeme, citation = lexeme, pattern } = record;
  const isCurrent = pattern || [lexeme, citation].some((one) => project.decisions.naming.word(one) === entry.headword);
  const isNewName = entry.isName && citation === entry.headword && isReclassified({ entry, record });
  return isCurrent && !isNewName ? citation : citationOf(entry);
}

function guidOf(entry: Entry, project: Dictionary): string {
  return recordsOf(entry, "lift", project).find(hasGuid)?.id ?? entry.id;
}

function articleOf(
  { entry, affix }: { entry: Entry; affix?: SketchedAffix },
  project: Dictionary,
  selection: Selection,
  format: string,
): Article {
  const [own, ...others] = recordsOf(entry, format, project).map(keptRecord);
  const mergedRecords = others.filter((other) => other.format === own.format);
  const record = own && { ...own, senses: [own, ...mergedRecords].flatMap(({ senses }) => senses) };
  const edits = entry.edited ? project.editsOf(entry) : [];
  const forms = entry.forms.filter(({ count }) => count > 0);
  const headword = headwordOf(entry, record, edits, project);
  const marked = morphTypeOf(record?.citation ? record.lexeme : headword);
  // A hyphen marks a bound stem too, and that has words of the text as its forms.
  const isBoundStem = !affix && marked.endsWith("fix") && (forms.length > 0 || isCitedStem(entry));
  const before = edits.some(({ kind }) => kind === "sense") ? project.reshaped.lexeme(entry.id)?.senses : undefined;
  const present = [...entry.senses.map(({ id }) => id), ...entry.rejected.map(({ sense }) => sense)];
  return {
    guid: affix && !entry.imported.some(hasGuid) ? affix.id : guidOf(entry, project),
    headword,
    homograph: entry.homograph ?? (headword === (record?.citation ?? record?.lexeme) ? record.homograph : undefined),
    wordClass: entry.wordClass ?? affix?.classes.at(0),
    morphType: isBoundStem ? "bound stem" : marked,
    plural: citedPlural(entry),
    count: affix?.count ?? entry.count,
    entry,
    edits,
    affix,
    forms,
    senses: sensesOf({ entry, record }, selectorOf(selection)),
    record,
    mergedRecords,
    mergedSenses: before?.filter(({ id }) => !present.includes(id)) ?? [],
  };
}

/** Numbers the glossed affixes that have one spelling. Those that came with numbers keep them. */
function numberAffixes(articles: readonly Article[]): void {
  const shown = articles.filter((article) => isAffix(article.headword) && isGlossed(article));
  for (const namesakes of groupedBy(shown, ({ headword }) => headword).values()) {
    for (const article of namesakes.length > 1 ? namesakes : []) {
      article.homograph ??= 1 + Math.max(...namesakes.map(({ homograph = 0 }) => homograph));
    }
  }
}

/** A build's own mergers are not among them: another program may hold work on those entries that Elaka has not seen. */
function removedGuids(project: Dictionary): string[] {
  const { entries, deleted } = project.changes();
  const guidsOf = ({ id, formerIds, imported }: Entry): string[] => [
    ...formerIds.filter((former) => !project.lexicon.lexeme(id)?.formerIds.includes(former)),
    ...imported.filter(hasGuid).map((record) => record.id),
  ];
  // Of two entries that were merged, the one that came from FLEx keeps its GUID.
  const kept = entries.flatMap((entry) => (entry.formerIds.length ? [entry.id, ...guidsOf(entry)] : []));
  return [...kept, ...deleted.flatMap((entry) => [guidOf(entry, project), ...guidsOf(entry)])];
}

/** `format` says whose record to prefer for a word that was imported from several programs. */
export function compileArticles(project: Dictionary, selection: Selection, format: string): ExportedDictionary {
  const { settings } = project;
  const { compare } = createAlphabet(settings.alphabet.join(" "));
  const { words, affixes, rejected, merged } = affixEntries(project);
  const compiled = (one: { entry: Entry; affix?: SketchedAffix }): Article =>
    articleOf(one, project, selection, format);
  const unsorted = [...words.map((entry) => compiled({ entry })), ...affixes.map(compiled)];
  numberAffixes(unsorted);
  const articles = unsorted
    .map((article) => ({ article, key: article.entry.headword.replace(/^[-=]+|[-=]+$/g, "") }))
    .sort(
      ({ key, article: a }, { key: other, article: b }) =>
        compare(key, other) || compare(a.entry.headword, b.entry.headword) || (a.homograph ?? 0) - (b.homograph ?? 0),
    )
    .map(({ article }) => article);
  const rejectedAffixes = rejected.map((entry) => ({ ...compiled({ entry }), morphType: morphTypeOf(entry.headword) }));
  const removed = new Set([...removedGuids(project), ...merged.map((entry) => guidOf(entry, project))]);
  for (const { guid } of [...articles, ...rejectedAffixes]) removed.delete(guid);
  return {
    title: settings.text.name,
    language: settings.text.language,
    glossLanguages: settings.glossLanguages,
    credits: creditsOf(settings),
    built: settings.built,
    articles,
    rejectedAffixes,
    removed: [...removed].sort(),
  };
}

/** Whether a person has given the entry another class than its imported record has. */
export function isReclassified({ entry, record }: Pick<Article, "entry" | "record">): boolean {
  return !!record && !!entry.edited?.includes("class") && wordClassOf(record) !== entry.wordClass;
}

/** The name of a sense's class: as its imported record has it, or else in the `style` of the format. */
export function partOfSpeechOf(
  article: Article,
  sense: Pick<ArticleSense, "imported"> | undefined,
  style: "name" | "abbreviation",
): string | undefined {
  const { wordClass, record } = article;
  const imported: (ForeignSense | undefined)[] = isReclassified(article)
    ? []
    : [sense?.imported, ...(record?.senses ?? [])];
  const named = imported.find((one) => one?.partOfSpeech);
  // A class that only came back from an export is not the linguist's own label for it.
  const returned = named?.note || named?.status === "draft" ? wordClassNamed(named.partOfSpeech) : undefined;
  if (named && !returned) return named.partOfSpeech;
  const tag = sense?.imported === named && returned ? returned : wordClass;
  return tag && CLASS_NAMES[tag][style];
}
