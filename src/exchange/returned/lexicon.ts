/** LIFT and MDF records of entries that the project knows by their ids: what was edited in them, and nothing else. */
import { groupedBy } from "../../core/counting.js";
import type { Omissions } from "../../corpus/omissions.js";
import { wordClassNamed } from "../../lexicon/categories.js";
import { citationOf } from "../../lexicon/model.js";
import type { Decision } from "../../review/decisions.js";
import type { Dictionary } from "../../review/dictionary.js";
import { type KeptRecord, keptRecord, type LexicalRecord, meaningOf } from "../../review/record.js";
import type { ImportedEntry } from "../../review/word-decisions.js";
import { type IdentifiedRecord, keeping } from "../adopt.js";
import { type Article, partOfSpeechOf, sensesOf } from "../articles.js";
import type { Examples } from "../examples.js";
import type { ForeignLexicon, ForeignRecord } from "../record.js";
import { exportedGlosses } from "../source-notes.js";
import { tagsOf } from "../tags.js";
import { liftEntryWriter } from "../write/lift.js";
import { mdfRecordWriter } from "../write/mdf.js";
import type { ArticleIndex } from "./article-index.js";
import type { GlossClaim, Merger } from "./merger.js";
import { claimsOf, type PairedSense, pairSenses } from "./sense-claims.js";

export interface LexiconReturn {
  project: Dictionary;
  index: ArticleIndex;
  merger: Merger;
  examples: Examples;
  format: "lift" | "mdf";
  /** The project's tag for each of the file's languages that it takes. */
  languages: ReadonlyMap<string, string>;
  /** The file's name. */
  source: string;
  omitted: Omissions;
}

export interface Returned {
  /** The records that are new to the project. */
  unknown: IdentifiedRecord[];
  /** The known records that have changed. */
  changed: IdentifiedRecord[];
  /** Those, to be kept whole. */
  kept: ImportedEntry[];
  /** The ids under which the project keeps the file's records. */
  ids: Set<string>;
}

const headwordIn = ({ lexeme, citation }: LexicalRecord): string => citation ?? lexeme;
/** FLEx marks a bound stem in its own way, or not at all. */
const bare = (headword: string): string => headword.replace(/^[-*=]+|[-=]+$/g, "");

/** Someone may copy a record, GUID and all, to make a new one. The GUID stays with the record that still has its headword. */
export function withoutCopiedGuids(lexicon: ForeignLexicon, index: ArticleIndex): ForeignLexicon {
  const sharers = groupedBy(lexicon.records, ({ guid }) => guid?.toLowerCase());
  const records = lexicon.records.map((record): ForeignRecord => {
    const all = record.guid ? (sharers.get(record.guid.toLowerCase()) ?? []) : [];
    if (all.length < 2) return record;
    const owner = all.find((one) => headwordIn(one) === index.withGuid(record.guid ?? "")?.headword) ?? all[0];
    const senses = record.senses.map((sense) => ({ ...sense, replaced: undefined }));
    return owner === record ? record : { ...record, guid: undefined, senses };
  });
  return { ...lexicon, records };
}

/** Tells whether a record is just what the project would export now, with the machine glosses that the record has. */
function exportComparer({
  project,
  index,
  format,
  examples,
}: LexiconReturn): (record: ForeignRecord, article: Article) => boolean {
  const { settings } = project;
  const write =
    format === "lift"
      ? liftEntryWriter(index.dictionary.articles, { tags: tagsOf(settings, project.changes().entries), examples })
      : mdfRecordWriter(settings.glossLanguages, examples);
  const compact = (text = ""): string => text.replace(/>\s+</g, "><");
  return (record, article) => {
    const drafts = record.senses.flatMap(({ note = "" }) => exportedGlosses(note).open);
    const senses = sensesOf(article, ({ status, text }) => status === "accepted" || drafts.includes(text));
    return compact(write({ ...article, senses })) === compact(record.original);
  };
}

/** The stored record that `record` is a later version of. */
function formerOf(
  record: IdentifiedRecord,
  { entry, guid, record: primary }: Article,
  format: string,
): ImportedEntry | undefined {
  const own = entry.imported.filter((one) => one.format === format);
  const isPrimary = (one: ImportedEntry): boolean =>
    record.guid === guid && one.id === primary?.guid && !!primary.original;
  return own.find(({ id }) => id.toLowerCase() === record.id.toLowerCase()) ?? own.find(isPrimary);
}

/** Takes a changed headword and class, and says whether the entry was renamed. */
function mergeHead(
  record: ForeignRecord,
  former: KeptRecord | undefined,
  article: Article,
  { merger, project }: LexiconReturn,
): boolean {
  const classIn = (label: string | undefined): string | undefined => wordClassNamed(label) ?? label;
  const labelIn = (one: LexicalRecord | undefined): string | undefined =>
    one?.senses.find(({ partOfSpeech }) => partOfSpeech)?.partOfSpeech;
  const now = classIn(labelIn(record));
  const present = classIn(partOfSpeechOf(article, undefined, "name")) ?? "";
  if (now) merger.classify(article, { now, was: classIn(labelIn(former)) }, present, wordClassNamed(now));
  const headword = headwordIn(record);
  if (bare(headword) !== bare(article.headword))
    return merger.rename(article, { now: headword, was: former && headwordIn(former) });
  const { naming } = project.decisions;
  // The entry was filed under the record's lexeme form, and that has been respelled.
  const isUnfiled = [record.lexeme, headword].every((one) => bare(naming.word(one)) !== bare(article.entry.headword));
  if (isUnfiled) merger.cite(article);
  return isUnfiled;
}

function mergeDefinitions(
  senses: readonly PairedSense[],
  article: Article,
  { merger, languages }: LexiconReturn,
): void {
  for (const { sense, former, id, claims } of senses.filter(
    (one) => one.sense.status !== "rejected" && one.claims.length,
  )) {
    for (const language of new Set(languages.values())) {
      const textIn = ({ definitions }: PairedSense["sense"]): string =>
        definitions.find((one) => languages.get(one.language) === language)?.text ?? "";
      merger.define(article, { id, gloss: claims[0].text }, language, {
        now: textIn(sense),
        was: former && textIn(former),
      });
    }
  }
}

/** What an import accepted from the former record, in a sense that has been deleted since. */
function withdrawnFrom(
  former: KeptRecord | undefined,
  claims: readonly GlossClaim[],
  { entry }: Article,
  merger: Merger,
): GlossClaim[] {
  return entry.glosses
    .filter((gloss) => gloss.status === "accepted" && former?.senses.some((sense) => meaningOf(sense, gloss.text)))
    .filter((gloss) => merger.lastVerdict(entry, gloss)?.source && !claims.some(({ text }) => text === gloss.text))
    .map(({ text, language }) => ({ text, language, was: "accepted", now: "withdrawn" }));
}

/** Hands the edits in a record to the merger, and gives the word to keep the record under. */
function mergeRecord(
  record: IdentifiedRecord,
  stored: ImportedEntry | undefined,
  article: Article,
  how: LexiconReturn,
): string {
  const { merger, languages, source, omitted } = how;
  const { entry, affix } = article;
  const former = stored && keptRecord(stored);
  const isMergedIn = record.guid
    ? record.guid.toLowerCase() !== article.guid.toLowerCase()
    : stored?.id !== article.record?.guid;
  if (isMergedIn && entry.formerIds.length)
    omitted.add("these entries were merged into others in the project, and stay so", headwordIn(record));
  const isRenamed = !affix && !(isMergedIn && entry.formerIds.length) && mergeHead(record, former, article, how);
  const wasJudged = (gloss: { text: string; language: string }): boolean => !!merger.lastVerdict(entry, gloss);
  const senses = pairSenses(record.senses, former?.senses ?? [], { entry, languages, wasJudged });
  const claims = claimsOf(senses);
  merger.judge(
    article,
    [...claims, ...withdrawnFrom(former, claims, article, merger)].map((claim) => ({ ...claim, source })),
  );
  if (!affix) mergeDefinitions(senses, article, how);
  if (isRenamed) return headwordIn(record);
  return stored?.word ?? (isMergedIn ? headwordIn(record) : citationOf(entry));
}

/**
 * Tells whether a record is one that a later import has replaced, letter for letter. It then comes from an old copy of
 * the file, which must not take back what people have made of the entry since.
 */
function supersessionTest({
  project,
}: LexiconReturn): (record: IdentifiedRecord, stored: ImportedEntry, article: Article) => boolean {
  const versions = groupedBy(
    project.decisions.applied.filter((one) => one.kind === "entry"),
    ({ id }) => id,
  );
  return ({ original }, stored, { entry, affix }) => {
    const isSame = (one: ImportedEntry): boolean => keptRecord(one).original === original;
    if (affix || isSame(stored) || !versions.get(stored.id)?.some(isSame)) return false;
    return !!entry.edited || project.rulingsOn(entry).some(({ decision }) => !decision.source);
  };
}

export function mergeLexicon(records: readonly IdentifiedRecord[], how: LexiconReturn): Returned {
  const { index, format, omitted } = how;
  const isAsExported = exportComparer(how);
  const isSuperseded = supersessionTest(how);
  const returned: Returned = { unknown: [], changed: [], kept: [], ids: new Set() };
  for (const read of records) {
    const article = (read.guid && index.withGuid(read.guid)) || index.withRecord(read.id);
    const stored = article && formerOf(read, article, format);
    const record = stored ? { ...read, id: stored.id } : read;
    returned.ids.add(record.id);
    if (!article) {
      const isRemoved =
        (read.guid || how.project.decisions.latest("entry", `${format}\t${read.id}`)) && index.isRemoved(read.id);
      if (isRemoved) omitted.add("these entries were deleted or merged in the project, and stay so", headwordIn(read));
      else returned.unknown.push(read);
    } else if (!isAsExported(record, article)) {
      if (stored && isSuperseded(record, stored, article)) {
        omitted.add("these entries are older here than in the project, and stay as they are", headwordIn(read));
        continue;
      }
      const kept = keeping(record, format, mergeRecord(record, stored, article, how));
      if (stored?.word === kept.word && JSON.stringify(stored.fields) === JSON.stringify(kept.fields)) continue;
      returned.kept.push(kept);
      returned.changed.push(record);
    }
  }
  return returned;
}

/**
 * Takes back the records that `earlier` versions of a file brought and that it lacks now, with the glosses that they had.
 * Those that Elaka itself may leave out of an export stay: drafts, and the records of deleted or merged entries.
 */
export function withdrawnRecords(
  earlier: readonly Decision[],
  ids: ReadonlySet<string>,
  { project, index, format }: LexiconReturn,
): Decision[] {
  const gone = new Set(
    earlier.flatMap((one) => (one.kind === "entry" && one.format === format && !ids.has(one.id) ? one.id : [])),
  );
  return [...gone].flatMap((id): Decision[] => {
    const article = index.withRecord(id);
    const stored = article?.entry.imported.find((one) => one.format === format && one.id === id);
    if (!article || !stored || article.record?.guid !== id) return [];
    const { senses } = keptRecord(stored);
    if (senses.length && senses.every(({ status }) => status === "draft")) return [];
    const entry = project.entryById(article.entry.id);
    const verdicts = (entry ? project.rulingsOn(entry) : [])
      .filter(
        ({ decision }) =>
          decision.source &&
          senses.some(
            (sense) => meaningOf(sense, decision.gloss) || sense.replaced?.text.split("; ").includes(decision.gloss),
          ),
      )
      .map(({ decision }): Decision => ({ ...decision, verdict: "open" }));
    return [...verdicts, { ...stored, isWithdrawn: true }];
  });
}
