/** Sets each passage of the texts beside its translations. A passage that has none stays. */
import { type RunOptions, report } from "../../../core/run.js";
import { areParallel, type PairedRow, pairTexts } from "../../../corpus/pairing.js";
import { describePairing, type PairingReport } from "../../../corpus/pairing-report.js";
import { citation, type Segment, type Text } from "../../../corpus/text.js";
import type { ProjectText } from "../../../lexicon/settings.js";
import { bookOf } from "../../../scripture/verse.js";
import { namer } from "./join.js";
import type { Match } from "./match.js";
import type { Materials } from "./read.js";

/** Each list of strings has one for each passage, which is empty where its translation lacks it. */
export interface Paired {
  /** Those of all the texts in turn. A label names its text, unless it is the only one or the label a verse's. */
  passages: Segment[];
  texts: ProjectText[];
  own: string[];
  references: string[][];
  bridges: string[][];
  /** If the sister's text is parallel to one of these. */
  sister?: string[];
  /** For each reference, then each bridge: how it was paired with each text. */
  pairings: { text: Text; match: Match; report: PairingReport }[][];
}

/** A row for each passage of `text`, in order. Verses that a translation joins are one. */
function rowsOf(text: Text, others: readonly Text[]): { rows: PairedRow[]; reports: PairingReport[] } {
  const { rows, reports } = others.length ? pairTexts(text, others) : { rows: [], reports: [] };
  const rowOf = new Map(rows.flatMap((row) => row.segments.map((segment) => [segment, row])));
  const all = text.segments.map(
    ({ label, text: line }, at) => rowOf.get(at) ?? { label, segments: [at], text: line, others: [] },
  );
  // A translation may have its text's name, so the text's own parts are told by coming first.
  const kept = (one: PairingReport, side: number): PairingReport => {
    let unpaired = all.filter((row) => !row.others[side]).length;
    const leftOut = one.leftOut.map((part) => {
      unpaired -= part.count;
      return unpaired >= 0 ? { ...part, isKept: true } : part;
    });
    return { ...one, leftOut };
  };
  return { rows: [...new Set(all)], reports: reports.map(kept) };
}

function passageOf({ segments }: Text, { label, text, segments: indices }: PairedRow): Segment {
  const parts = indices.map((index) => segments[index]);
  if (parts.length === 1) return parts[0];
  const words = parts.flatMap((part) => part.words ?? []);
  return {
    label,
    text,
    first: parts[0].first,
    last: parts[parts.length - 1].last,
    words: words.length ? words : undefined,
  };
}

/** Each story of a file is a text of the project. A verse needs no name beside it, unless an earlier text has its book. */
function named(files: readonly { text: Text; passages: Segment[] }[]): Pick<Paired, "passages" | "texts"> {
  const [nameOf, books] = [namer(), new Set<string>()];
  const texts: ProjectText[] = [];
  let line = 0;
  for (const { text, passages } of files) {
    const own = new Set(text.versification ? passages.map(({ first }) => bookOf(first)) : []);
    const isCited = !own.size || [...own].some((book) => books.has(book));
    for (const book of own) books.add(book);
    for (const [at, { story }] of passages.entries()) {
      if (!at || story !== passages[at - 1].story) {
        texts.push({ name: nameOf(story ?? text.name), first: line, count: 0, hasVerses: own.size > 0, isCited });
      }
      texts[texts.length - 1].count++;
      line++;
    }
  }
  if (texts.length === 1) texts[0].isCited = false;
  const all = files.flatMap(({ passages }) => passages);
  const passages = texts.flatMap(({ name, first, count, isCited }) =>
    all.slice(first, first + count).map((one) => (isCited ? { ...one, label: citation(name, one.label) } : one)),
  );
  return { passages, texts };
}

export function pair({ texts, references, bridges = [], sister }: Materials, options: RunOptions): Paired {
  report(options, "Pairing", 0);
  const ofSister = sister ? texts.filter((text) => areParallel(text, sister.text)) : [];
  const columns = [...references, ...bridges].map(({ matches }) => matches);
  if (sister && ofSister.length) columns.push([{ translation: sister.text, texts: ofSister }]);
  const lines = columns.map((): string[] => []);
  const pairings: Paired["pairings"] = columns.map(() => []);
  const files = texts.map((text) => {
    const matches = columns.flatMap((all, column) =>
      all.filter((one) => one.texts.includes(text)).map((match) => ({ match, column })),
    );
    const { rows, reports } = rowsOf(
      text,
      matches.map(({ match }) => match.translation),
    );
    for (const [side, { match, column }] of matches.entries()) {
      pairings[column].push({ text, match, report: reports[side] });
      options.onNotice?.(describePairing(reports[side]));
    }
    if (!matches.length && references.length)
      options.onNotice?.(`${text.name} has no translation. It is kept, and glossed from the other texts.`);
    for (const [column, own] of lines.entries()) {
      const side = matches.findIndex((one) => one.column === column);
      for (const row of rows) own.push(row.others[side] ?? "");
    }
    return { text, passages: rows.map((row) => passageOf(text, row)) };
  });
  const joined = named(files);
  return {
    ...joined,
    own: joined.passages.map(({ text }) => text),
    references: lines.slice(0, references.length),
    bridges: lines.slice(references.length, references.length + bridges.length),
    sister: lines.at(references.length + bridges.length),
    pairings,
  };
}
