/** Entries and interlinear text, laid out for a terminal. */

import { counted, firstFew, percent } from "../../../core/wording.js";
import { citationOf, type EntrySummary, type Gloss, hyphenated, KNOWN_CONFIDENCE } from "../../../lexicon/model.js";
import { cutAt, type Span } from "../../../lexicon/verse.js";
import type { GlossedLine, GlossedWord } from "../../../review/interlinear.js";
import type { BuildSummary } from "../../../tasks/dictionary/build.js";
import type { Answer } from "../../../tasks/dictionary/lookup.js";
import { isSpellingOf } from "../../../text/letter-case.js";
import { GAP, padded, table, widthOf } from "../../table.js";

const FORMS_SHOWN = 8;

function percentCell(share: number): string {
  return percent(share).padStart("100%".length);
}

function marked(text: string, marks: readonly Span[]): string {
  const pieces = cutAt(text, marks).map((piece, place) => (place % 2 ? `[${piece}]` : piece));
  return pieces.join("").replaceAll("] [", " ");
}

function headingOf({ word, count, parts, entry }: Answer): string {
  const isCut = parts && hyphenated(parts) !== parts.stem;
  const facts = [
    count === undefined ? "" : count ? counted(count, "time") : "not in the text",
    entry?.isName ? "a name" : "",
    entry && !isSpellingOf(entry.headword, word) ? `${count ? "under" : "compare"} ${entry.headword}` : "",
  ].filter(Boolean);
  return [word, isCut && hyphenated(parts), facts.length && `(${facts.join("; ")})`].filter(Boolean).join(GAP);
}

/** Glosses under the confidence `least` are left out, but for the first. */
export function answerLines(answer: Answer, least: number): string[] {
  const { glosses, known, entry, related, examples } = answer;
  const isMultilingual = glosses.some(({ language }) => language !== glosses[0].language);
  const rowOf = ({ text, language, confidence, status, links }: Gloss): string[] => [
    ...(isMultilingual ? [language] : []),
    text,
    status === "accepted" ? "accepted" : percentCell(confidence),
    links ? counted(links, "link") : "",
  ];
  const forms = entry?.forms.map(({ word, count }) => `${word} ${count}`) ?? [];
  const verses = examples.flatMap(({ label, text, marks, translation }) => [
    [label, marked(text, marks)],
    ...(translation ? [["", marked(translation.text, translation.marks)]] : []),
  ]);
  return [
    headingOf(answer),
    ...(known ? [] : [`${GAP}Don't know.${glosses.length ? " These are guesses:" : ""}`]),
    ...table(glosses.filter(({ confidence }, place) => !place || confidence >= least).map(rowOf)),
    ...(forms.length > 1 ? [`${GAP}Forms: ${firstFew(forms, FORMS_SHOWN)}`] : []),
    ...(related?.length ? [`${GAP}Related: ${related.join(", ")}`] : []),
    ...table(verses),
  ];
}

function glossCell({ standing, gloss, text }: GlossedWord): string {
  if (standing === "unknown") return "???";
  return (gloss?.text.replaceAll(" ", ".") ?? text) + (standing === "guessed" ? "?" : "");
}

/** Blocks of three lines, each no wider than `columns`: the text, its stems and affixes, and the glosses. */
export function interlinearBlocks({ text, words }: GlossedLine, columns: number): string[] {
  const blocks: string[][] = [];
  let [used, from] = [Infinity, 0];
  for (const [index, word] of words.entries()) {
    const next = words[index + 1]?.start;
    const to = next === undefined ? text.length : Math.max(word.end, text.lastIndexOf(" ", next));
    const cells = [text.slice(from, to).trim(), hyphenated(word), glossCell(word)];
    const width = Math.max(...cells.map(widthOf)) + GAP.length;
    if (used + width > columns + GAP.length) {
      blocks.push(["", "", ""]);
      used = 0;
    }
    blocks[blocks.length - 1] = blocks[blocks.length - 1].map((line, row) => line + padded(cells[row], width));
    [used, from] = [used + width, to];
  }
  return blocks.map((lines) => lines.map((line) => line.trimEnd()).join("\n"));
}

export function summaryLine({ settings, entries, forms }: BuildSummary): string {
  const known = entries.filter(({ confidence }) => confidence >= KNOWN_CONFIDENCE).length;
  const size = `${counted(entries.length, "entry", "entries")} for ${counted(forms, "word form")}`;
  return `${size} in ${counted(settings.text.verses, "passage")}; ${counted(known, "has", "have")} a likely gloss.`;
}

/** Words this short are mostly grammar, which says little to someone who does not know the language. */
const SHORTEST_SHOWN = 4;

/** The `count` entries with the most links behind a sure gloss. */
export function surestLines(entries: readonly EntrySummary[], count: number): string[] {
  const merit = (entry: EntrySummary): number => entry.confidence * Math.log(entry.count);
  const surest = entries
    .filter(({ gloss }) => gloss.length >= SHORTEST_SHOWN)
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, count);
  return table(
    surest.map((entry) => [
      citationOf(entry),
      entry.gloss,
      percentCell(entry.confidence),
      counted(entry.count, "time"),
    ]),
  );
}
