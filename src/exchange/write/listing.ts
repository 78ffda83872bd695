/** An article's forms and glosses as several formats list them. */
import { citationOf, type Gloss, withHyphens } from "../../lexicon/model.js";
import { isSpellingOf } from "../../text/letter-case.js";
import type { Article, ArticleSense } from "../articles.js";

/** The headword by which a row finds its entry when it is imported again. An imported citation form may be another. */
export function filedHeadword({ headword, entry }: Article): string {
  return isSpellingOf(headword, entry.headword) ? headword : citationOf(entry);
}

/** A form as it is written: a name has its capital. */
export function writtenForm(word: string, { entry }: Article): string {
  return entry.isName ? citationOf({ ...entry, headword: word }) : word;
}

/** The forms with their counts, as in `mtu (12), watu (9)`. For an affix, its examples. */
export function listedForms(article: Article): string {
  const { forms, affix } = article;
  const listed = affix ? affix.examples.map(({ morphs, count }) => ({ word: morphs, count })) : forms;
  return listed.map(({ word, count }) => `${writtenForm(word, article)} (${count})`).join(", ");
}

/** An affix's other spellings, with their hyphens. */
export function variantsOf({ affix }: Article): string[] {
  return affix?.variants?.map((form) => withHyphens({ form, type: affix.type })) ?? [];
}

export interface GlossRow {
  gloss?: Gloss;
  sense?: ArticleSense;
  /** Of the sense, from 1. */
  number?: number;
  /** The sense's definition in the gloss's language. It stands beside the first such gloss. */
  definition?: string;
}

/** A table has a row for each gloss, and one for a word that has none. */
export function glossRows({ senses }: Article): GlossRow[] {
  const rows = senses.flatMap((sense, place) =>
    sense.glosses.map((gloss) => {
      const isIn = ({ language }: Pick<Gloss, "language">): boolean => language === gloss.language;
      const definition = sense.glosses.find(isIn) === gloss ? sense.definitions.find(isIn)?.text : undefined;
      return { gloss, sense, number: place + 1, definition };
    }),
  );
  return rows.length ? rows : [{}];
}
