/** The entries of a review sheet or a TSV that the project has: what was edited in their rows, and nothing else. */
import type { Omissions } from "../../corpus/omissions.js";
import { wordClassNamed } from "../../lexicon/categories.js";
import type { Decision } from "../../review/decisions.js";
import type { Dictionary } from "../../review/dictionary.js";
import type { Entry } from "../../review/entry.js";
import { type Article, partOfSpeechOf } from "../articles.js";
import { listedVerdicts, type Review, type ReviewedEntry } from "../read/review.js";
import type { ArticleIndex } from "./article-index.js";
import type { GlossClaim, Merger } from "./merger.js";

export interface TableReturn {
  project: Dictionary;
  index: ArticleIndex;
  merger: Merger;
  /** The file's name. */
  source: string;
  omitted: Omissions;
}

/** Whether a reviewer changed more of an entry than its glosses. */
export function isRedescribed({ renamed, wordClass, definitions }: ReviewedEntry): boolean {
  return !!renamed || !!wordClass || definitions.length > 0;
}

/** Rows without an id are known by their headword, and those of homographs by a gloss or else by their number. */
function articleOf({ id, headword, homograph, exported }: ReviewedEntry, index: ArticleIndex): Article | undefined {
  const known = id && index.withGuid(id);
  if (known || (id && index.isRemoved(id))) return known || undefined;
  const cited = index.citedAs(headword);
  const fits = ({ entry }: Article): boolean =>
    [...entry.glosses, ...entry.rejected].some(({ text }) => exported.includes(text));
  const fitting = cited.some(fits) ? cited.filter(fits) : cited;
  return (
    fitting.find((one) => one.homograph === homograph) ??
    (fitting.length === 1 || cited.some(fits) ? fitting[0] : undefined)
  );
}

function languageOf(tag: string | undefined, { decisions, settings }: Dictionary): string {
  return decisions.naming.language(tag) ?? settings.glossLanguages[0];
}

function senseWith({ senses }: Entry, glosses: readonly (string | undefined)[]): string | undefined {
  return senses.find((sense) => sense.glosses.some(({ text }) => glosses.includes(text)))?.id;
}

function mergeEntry(reviewed: ReviewedEntry, article: Article, { project, merger, source }: TableReturn): void {
  const claims = reviewed.glosses.map(({ text, language, was, now, over }): GlossClaim => {
    const sense = senseWith(article.entry, [over]);
    return { text, language: languageOf(language, project), was, now, sense, source: was === now ? source : undefined };
  });
  // One row may reject a gloss that another is corrected to.
  const isOutranked = (claim: GlossClaim): boolean =>
    claims.some(
      (other) =>
        other.text === claim.text &&
        other.language === claim.language &&
        other.now === "accepted" &&
        other.was !== "accepted" &&
        claim.now !== "accepted",
    );
  merger.judge(
    article,
    claims.filter((claim) => !isOutranked(claim)),
  );
  if (article.affix) return;
  const { wordClass } = reviewed;
  const tagOf = (label = ""): string => wordClassNamed(label) ?? label;
  if (wordClass) {
    const edit = { ...wordClass, now: tagOf(wordClass.now), was: tagOf(wordClass.was) };
    merger.classify(article, edit, tagOf(partOfSpeechOf(article, undefined, "name")), wordClassNamed(wordClass.now));
  }
  for (const { glosses, language, ...edit } of reviewed.definitions) {
    merger.define(
      article,
      { id: senseWith(article.entry, glosses), gloss: glosses[0] },
      languageOf(language, project),
      edit,
    );
  }
}

/** A headword that one other entry has, and keeps, takes the renamed entry in. */
function mergeHeadwords(renamed: ReadonlyMap<Article, ReviewedEntry>, { project, index, merger }: TableReturn): void {
  const given = new Map<string, Entry>();
  for (const [article, { headword: was, renamed: now = was }] of renamed) {
    const word = project.decisions.naming.word(now);
    const holders = index
      .citedAs(now)
      .filter((other) => other.entry.headword === word && !other.affix && !renamed.has(other));
    const target = given.get(word) ?? (holders.length === 1 ? holders[0].entry : undefined);
    if (merger.rename(article, { was, now, isExact: true }, target)) given.set(word, target ?? article.entry);
  }
}

/** Gives what the table says of the words that the project has no entry for. */
export function mergeTable(entries: readonly ReviewedEntry[], how: TableReturn): Review {
  const { project, index, merger, omitted } = how;
  const rest: Review = { standing: [], edits: [] };
  const renamed = new Map<Article, ReviewedEntry>();
  for (const reviewed of entries.filter((one) => one.glosses.length || isRedescribed(one))) {
    const { id, headword, wordClass, definitions } = reviewed;
    const article = articleOf(reviewed, index);
    const { standing, edits } = listedVerdicts(reviewed);
    const isDeleted = (): boolean =>
      id
        ? index.isRemoved(id)
        : !edits.length && project.deleted().some((one) => one.headword === project.decisions.naming.word(headword));
    if (article) {
      mergeEntry(reviewed, article, how);
      if (article.affix && isRedescribed(reviewed))
        omitted.add("only the glosses of these affixes can be changed in a sheet", headword);
      else if (reviewed.renamed) renamed.set(article, reviewed);
    } else if (isDeleted()) omitted.add("these entries were deleted or merged in the project, and stay so", headword);
    else {
      const filing: Decision[] = reviewed.renamed
        ? [{ kind: "headword", word: headword, headword: reviewed.renamed }]
        : [];
      rest.standing.push(...standing);
      rest.edits.push(...filing, ...edits);
      const defined = definitions.map(({ now, language, glosses }) => ({
        text: now,
        language: languageOf(language, project),
        gloss: glosses[0],
      }));
      merger.describeNew(headword, wordClassNamed(wordClass?.now), defined);
    }
  }
  mergeHeadwords(renamed, how);
  return rest;
}
