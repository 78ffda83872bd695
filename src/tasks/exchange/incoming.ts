/** What a file says, as decisions, and how much of that is news to a project. */
import { ElakaError } from "../../core/errors.js";
import { Omissions } from "../../corpus/omissions.js";
import { adopt, identified } from "../../exchange/adopt.js";
import { Examples } from "../../exchange/examples.js";
import { chooseGlossLanguages } from "../../exchange/gloss-languages.js";
import type { Review } from "../../exchange/read/review.js";
import type { ForeignLexicon } from "../../exchange/record.js";
import { ArticleIndex } from "../../exchange/returned/article-index.js";
import { mergeLexicon, withdrawnRecords, withoutCopiedGuids } from "../../exchange/returned/lexicon.js";
import type { Merger } from "../../exchange/returned/merger.js";
import { isRedescribed, mergeTable } from "../../exchange/returned/table.js";
import { distinctAffixes, listedAffixes, recordedAffixes, taughtBy } from "../../exchange/teach.js";
import type { Decision } from "../../review/decisions.js";
import type { Dictionary } from "../../review/dictionary.js";
import type { Project } from "../../store/view.js";
import { type LexiconOptions, readLexicon } from "./read-lexicon.js";

/** What a file says by spelling, as a word list does. */
export interface Said {
  standing: Decision[];
  /** What a reviewer changed in a review sheet. */
  edits: Decision[];
}

/** What is left of a file once its edits to the entries that the project knows are with the merger. */
export interface Remainder extends Said {
  /** To be recorded as they are: changed records, and the withdrawal of what an earlier version had. */
  upkeep: Decision[];
}

export interface Incoming extends Said {
  /** A `copy` is a file of decisions, and a `lexicon` is LIFT or MDF. */
  kind: "list" | "copy" | "lexicon";
  /** The exported headwords of a sheet's entries whose headword, class or definition was changed. */
  redescribed?: string[];
  /** For a file that can come from an export. `earlier` is what its earlier versions brought. */
  merge?(dictionary: Dictionary, merger: Merger, earlier: readonly Decision[]): Remainder;
}

interface Reading {
  file: string;
  /** The file's name. All but a person's own judgements is marked with it. */
  source: string;
  project: Project;
  options: LexiconOptions;
}

function tagged(decisions: Decision[], { decisions: { naming } }: Project, mark: { source?: string } = {}): Decision[] {
  return decisions.map((one) => {
    if (one.kind === "gloss") return { ...one, ...mark, language: naming.language(one.language) };
    return one.kind === "cut" || one.kind === "affix" ? { ...one, ...mark } : one;
  });
}

function incomingTable(review: Review, { file, source, project, options }: Reading): Incoming {
  const withAffixes = (decisions: Decision[]): Decision[] => [
    ...decisions,
    ...listedAffixes(decisions, project.results),
  ];
  const saidIn = ({ standing, edits }: Review): Said => ({
    standing: tagged(withAffixes(standing), project, { source }),
    edits: tagged(withAffixes(edits), project),
  });
  const { entries } = review;
  if (!entries) return { kind: "list", ...saidIn(review) };
  const merge = (dictionary: Dictionary, merger: Merger): Remainder => {
    const omitted = new Omissions();
    const rest = mergeTable(entries, {
      project: dictionary,
      index: new ArticleIndex(dictionary, "xlsx"),
      merger,
      source,
      omitted,
    });
    omitted.report(file, options);
    return { ...saidIn(rest), upkeep: [] };
  };
  return {
    kind: "list",
    ...saidIn(review),
    redescribed: entries.filter(isRedescribed).map(({ headword }) => headword),
    merge,
  };
}

function incomingLexicon(
  content: ForeignLexicon,
  taught: Decision[],
  { file, source, project, options }: Reading,
): Incoming {
  const { results, settings } = project;
  const { format } = content;
  const languages = chooseGlossLanguages(content, settings.glossLanguages, file, options);
  const affixesIn = (records: ForeignLexicon["records"]): Decision[] =>
    tagged(distinctAffixes([...taught, ...recordedAffixes(records, languages, results)]), project, { source });
  const adopted = (records: ReturnType<typeof identified>): Decision[] =>
    tagged(adopt(records, format, results, languages), project, { source });
  const standing = [...adopted(identified(content, results)), ...affixesIn(content.records)];
  if (format === "paratext") return { kind: "list", standing, edits: [] };
  const merge = (dictionary: Dictionary, merger: Merger, earlier: readonly Decision[]): Remainder => {
    const [index, omitted] = [new ArticleIndex(dictionary, format), new Omissions()];
    const how = {
      project: dictionary,
      index,
      merger,
      examples: new Examples(results),
      format,
      languages,
      source,
      omitted,
    };
    const { unknown, changed, kept, ids } = mergeLexicon(identified(withoutCopiedGuids(content, index), results), how);
    omitted.report(file, options);
    // The merger has judged the affixes that went out under the sketch's own ids.
    const own = changed.filter(
      ({ id }) => index.withRecord(id)?.affix?.id !== id && index.withGuid(id)?.affix?.id !== id,
    );
    const withdrawn = withdrawnRecords(earlier, ids, how);
    const touched = new Set([...withdrawn, ...kept].map(({ word }) => word));
    const said = new Set(standing.flatMap((one) => (one.kind === "affix" ? `${one.word}\t${one.gloss}` : [])));
    const lostAffixes = earlier
      .filter((one) => one.kind === "affix")
      .filter(
        (one) =>
          touched.has(one.word) && !said.has(`${one.word}\t${one.gloss}`) && dictionary.decisions.rivalOf(one)?.source,
      )
      .map((one) => ({ ...one, isWithdrawn: true }));
    return {
      standing: [...adopted(unknown), ...affixesIn([...unknown, ...own])],
      edits: [],
      upkeep: [...withdrawn, ...lostAffixes, ...kept],
    };
  };
  return { kind: "lexicon", standing, edits: [], merge };
}

export async function readIncoming(reading: Reading): Promise<Incoming> {
  const { file, source, project, options } = reading;
  const content = await readLexicon(file, { ...options, languages: project.settings.glossLanguages });
  if ("copy" in content) return { kind: "copy", standing: tagged(content.copy, project), edits: [] };
  if ("edits" in content) return incomingTable(content, reading);
  const taught = taughtBy(content.analysed ?? [], project.tokenizer, file, options);
  if ("records" in content && content.records.length) return incomingLexicon(content, taught, reading);
  if (taught.length) return { kind: "list", standing: tagged(taught, project, { source }), edits: [] };
  const lack = content.analysed ? "there is no gloss or cut here" : "this lexicon has no entries";
  throw new ElakaError(`${lack} that a person has checked.`, { file });
}
