/** The senses that LIFT and MDF get: those of the imported record, brought up to date, then the new ones and the rejected. */
import { groupedBy } from "../../core/counting.js";
import { freeGuid, senseName } from "../../lexicon/ids.js";
import type { Gloss, Sense } from "../../lexicon/model.js";
import { glossKey } from "../../review/decision-kind.js";
import type { RejectedGloss } from "../../review/entry.js";
import { itemsOf, type KeptRecord, type Meaning, meaningOf } from "../../review/record.js";
import { isSameLanguage, isUnnamed } from "../../text/language-tag.js";
import { type Article, type ArticleSense, type ExportedDictionary, isGlossed, sensesWith } from "../articles.js";
import type { ForeignSense } from "../record.js";
import { isMovedAway } from "../source-notes.js";
import { disprovedFields, isAccepted, type SenseFields, senseFields } from "./senses.js";

/** A sense that the record lacks. */
export interface NewSense {
  id: string;
  fields: SenseFields;
  /** Absent if it is disproved. */
  sense?: ArticleSense;
}

/** A sense of the record. */
export interface ReturningSense {
  /** Among the record's senses. */
  place: number;
  /** Absent if its glosses and standing are as they came. */
  fields?: SenseFields;
  sense?: ArticleSense;
  /** The definitions that people have typed in Elaka. An empty one was removed. */
  definitions: Meaning[];
}

export type OutgoingSense = NewSense | ReturningSense;

/** A sense of the record, with what the entry has of its glosses. */
interface Match {
  imported: ForeignSense;
  held: Gloss[];
  rejected: RejectedGloss[];
  host?: Sense;
  /** Its glosses that a person has put in another sense or entry. */
  moved: Meaning[];
}

/** The articles of a file that another program may merge with an earlier one. */
export function mergeableArticles({ articles, rejectedAffixes }: ExportedDictionary): Article[] {
  return [...articles, ...rejectedAffixes].filter((one) => isGlossed(one) || one.entry.rejected.length > 0);
}

/** The project's language of one of a record's gloss fields, if the entry has or had any of the glosses in it. */
export function languageOfField({ entry, edits }: Article, text: string): string | undefined {
  const keys = [text, ...itemsOf(text)].map(glossKey);
  const parted = edits.flatMap((edit) => (edit.kind === "transfer" ? (edit.glosses ?? []) : []));
  return [...entry.glosses, ...entry.rejected, ...parted].find((gloss) => keys.includes(glossKey(gloss.text)))
    ?.language;
}

function matchOf(imported: ForeignSense, record: KeptRecord, { entry, edits }: Article): Match {
  if (imported.status === "draft" && isMovedAway(imported.note)) return { imported, held: [], rejected: [], moved: [] };
  const isIn = ({ text }: Meaning): boolean => sensesWith(record, text).includes(imported);
  // A name is spelled alike in many languages, and the record's glosses in the others were never accepted.
  const isInLanguage = ({ text, language }: Gloss): boolean => {
    const tag = meaningOf(imported, text)?.language ?? "";
    return isUnnamed(language) || isSameLanguage(tag, language);
  };
  const isOwn = (gloss: Gloss): boolean =>
    isIn(gloss) && (isAccepted(gloss) || gloss.isTyped || imported.note !== undefined || isInLanguage(gloss));
  const rejected = entry.rejected.filter(isIn);
  const holders = entry.senses.filter(({ glosses }) => glosses.some(isOwn));
  const named = entry.senses.filter(({ id }) => id === imported.id);
  const heirs = entry.senses.filter(({ id }) => rejected.some(({ sense }) => sense === id));
  // A sense that is disproved already stays so beside any that took its place.
  const host = (imported.status === "rejected" ? [...named, ...holders] : [...named, ...holders, ...heirs]).at(0);
  const isRegrouped = edits.some(({ kind }) => kind === "sense");
  const own = holders.flatMap((sense) => sense.glosses.filter(isOwn).map((gloss) => ({ gloss, sense })));
  const held = own.flatMap(({ gloss, sense }) => (isRegrouped && sense !== host ? [] : gloss));
  const parted = edits.flatMap((edit) =>
    edit.kind === "transfer" && edit.lexeme === entry.id ? (edit.glosses ?? []) : [],
  );
  const moved = [
    ...own.flatMap(({ gloss }) => (held.includes(gloss) ? [] : gloss)),
    ...(host ? [] : parted.filter(isIn)),
  ];
  return { imported, held, rejected, host, moved };
}

/** Where a person has made one sense of several of the record's, the one that took the others in stands for all. */
function withMergers(matches: Match[], { edits }: Article): Match[] {
  const merged = edits.flatMap((edit) => (edit.kind === "sense" && edit.isMerger ? edit.glosses : []));
  const isMerged = ({ held }: Match): boolean => held.some(({ text }) => merged.some((gloss) => gloss.text === text));
  return matches.map((match) => {
    const sharers = matches.filter(({ host }) => host && host === match.host);
    const heir =
      sharers.find(({ imported }) => imported.id === match.host?.id) ??
      sharers.find((one) => !isMerged(one)) ??
      sharers.at(0);
    return heir !== match && isMerged(match) ? { ...match, host: undefined, held: [], moved: match.held } : match;
  });
}

/** Nothing if the sense was only a draft, and none of its glosses is to be exported now. */
function returning(
  match: Match,
  matches: readonly Match[],
  article: Article,
  asRead: (text: string) => string,
): ReturningSense | [] {
  const { imported, held, rejected, host, moved } = match;
  const isFirst = matches.find((one) => one.host === host) === match;
  const sense = isFirst ? article.senses.find(({ id }) => id === host?.id) : undefined;
  const kept = { place: matches.indexOf(match), sense, definitions: (isFirst && host?.definitions) || [] };
  const offered = (sense?.glosses ?? []).filter(
    (gloss) => held.includes(gloss) || !matches.some((one) => one.held.includes(gloss)),
  );
  const isElakas = imported.note !== undefined || imported.status === "draft";
  const own = imported.status === "draft" ? held.filter((gloss) => isAccepted(gloss) || offered.includes(gloss)) : held;
  // A linguist's own sense gets none of the machine's synonyms, unless she has rejected all of hers.
  const added = offered.filter(
    (gloss) => !own.includes(gloss) && (isElakas || !own.length || isAccepted(gloss) || gloss.isTyped),
  );
  const glosses = isElakas ? [...new Set([...offered, ...own])] : [...own, ...added];
  if (glosses.length) {
    const isAsItCame =
      imported.status === "accepted" && own.every(isAccepted) && !(added.length + rejected.length + moved.length);
    return isAsItCame && !isElakas ? kept : { ...kept, fields: senseFields(glosses, asRead) };
  }
  if (rejected.length)
    return imported.status === "rejected" ? kept : { ...kept, fields: disprovedFields(rejected, "rejected") };
  if (moved.length) return { ...kept, fields: disprovedFields(moved, "moved") };
  return imported.status === "draft" && !isMovedAway(imported.note) ? [] : kept;
}

/** `record` is the article's, if that goes back to its own format. `asRead` gives a gloss as the format's reader will see it. */
export function outgoingSenses(
  article: Article,
  record: KeptRecord | undefined,
  asRead = (text: string): string => text,
): OutgoingSense[] {
  const { entry, senses, mergedSenses } = article;
  const matches = record
    ? withMergers(
        record.senses.map((one) => matchOf(one, record, article)),
        article,
      )
    : [];
  const returned = matches.flatMap((match) => returning(match, matches, article, asRead));
  const fresh = senses.flatMap((sense): NewSense | [] => {
    const glosses = sense.glosses.filter((gloss) => !matches.some(({ held }) => held.includes(gloss)));
    const isHosted =
      matches.some(({ host }) => host?.id === sense.id) ||
      (glosses.length < sense.glosses.length && !glosses.some(isAccepted));
    return isHosted ? [] : { id: sense.id, fields: senseFields(glosses, asRead), sense };
  });
  const isTold = (id: string): boolean =>
    senses.some((sense) => sense.id === id) ||
    matches.some(({ imported, host }) => imported.id === id || host?.id === id);
  const rejected = entry.rejected.filter((gloss) => !matches.some((match) => match.rejected.includes(gloss)));
  const gone = [
    ...Array.from(
      groupedBy(rejected, ({ sense, text }) => sense ?? freeGuid(senseName(entry.id, text))),
      ([id, glosses]) => ({ id, fields: disprovedFields(glosses, "rejected") }),
    ),
    ...mergedSenses
      .filter(({ glosses }) => !record || !sensesWith(record, glosses[0].text).length)
      .map(({ id, glosses }) => ({ id, fields: disprovedFields(glosses.slice(0, 1), "moved") })),
  ];
  const all = [...returned, ...fresh, ...gone.filter(({ id }) => !isTold(id))];
  if (!entry.edited?.includes("order")) return all;
  const rank = (one: OutgoingSense): number => {
    const id = "place" in one ? matches[one.place].host?.id : one.sense?.id;
    return entry.senses.findIndex((sense) => sense.id === id) + 1 || entry.senses.length + 1;
  };
  return all.sort((a, b) => rank(a) - rank(b));
}
