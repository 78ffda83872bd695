/** Entries and interlinear text, laid out for a terminal. */

import { counted, formatCount, percent } from "../../../core/wording.js";
import { CLASS_NAMES } from "../../../lexicon/categories.js";
import { leipzigLines, stemLabels, UNKNOWN_STEM } from "../../../lexicon/leipzig.js";
import { citationOf, type EntrySummary, type Gloss, KNOWN_CONFIDENCE, totalCount } from "../../../lexicon/model.js";
import { cellLabel, inParadigmOrder } from "../../../lexicon/paradigm.js";
import { cutAt, type Example, type Span } from "../../../lexicon/verse.js";
import type { GlossedLine } from "../../../review/interlinear.js";
import type { BuildSummary } from "../../../tasks/dictionary/build.js";
import type { Answer, AnsweredAnalysis, AnsweredEntry } from "../../../tasks/dictionary/lookup.js";
import { GAP, padded, table, widthOf } from "../../table.js";

const FORMS_SHOWN = 8;

function percentCell(share: number): string {
  return percent(share).padStart("100%".length);
}

function marked(text: string, marks: readonly Span[]): string {
  const pieces = cutAt(text, marks).map((piece, place) => (place % 2 ? `[${piece}]` : piece));
  return pieces.join("").replaceAll("] [", " ");
}

export function exampleRows({ label, text, marks, translation }: Example): string[][] {
  return [[label, marked(text, marks)], ...(translation ? [["", marked(translation.text, translation.marks)]] : [])];
}

/** A headword with its homograph number and its class, as in `wake₂, noun`. */
function entryName({
  headword,
  homograph,
  partOfSpeech,
}: Pick<AnsweredAnalysis, "headword" | "homograph" | "partOfSpeech">): string {
  const number = `${homograph ?? ""}`.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
  return [headword && headword + number, partOfSpeech && CLASS_NAMES[partOfSpeech].name.toLowerCase()]
    .filter(Boolean)
    .join(", ");
}

/** A form's morphs and their glosses, if those say more than the word and its gloss. */
function parseCells(analysis: AnsweredAnalysis): string[] {
  const { morphs, glosses } = leipzigLines(analysis, analysis.gloss ?? UNKNOWN_STEM, analysis.partOfSpeech);
  return analysis.morphs.length > 1 || stemLabels(analysis, analysis.partOfSpeech).length ? [morphs, glosses] : [];
}

function headingOf({ word, count, match, analyses = [] }: Answer): string {
  const spellings = [...new Set(analyses.map(({ form }) => form))].join(" or ");
  const facts = [
    match === "unmarked" && `read as ${spellings}`,
    match === "unsure" && `unsure: ${spellings}`,
    count !== undefined && (count ? counted(count, "time") : "not in the text"),
  ].filter(Boolean);
  const parse = analyses.slice(0, 1).flatMap(parseCells);
  return [word, ...parse, facts.length && `(${facts.join("; ")})`].filter(Boolean).join(GAP);
}

/** The commonest forms, of different cells as far as possible, in the order of a paradigm. */
function formLines({ forms }: AnsweredEntry): string[] {
  if (forms.length < 2) return [];
  const firsts = forms.filter((form) => forms.find((one) => cellLabel(one) === cellLabel(form)) === form);
  const shown = [...new Set([...firsts, ...forms])].slice(0, FORMS_SHOWN).sort(inParadigmOrder);
  const hasLabels = shown.some(cellLabel);
  const rows = shown.map((form) => [
    form.word,
    ...(hasLabels ? [cellLabel(form)] : []),
    formatCount(form.count).padStart(5),
  ]);
  const more = forms.length > shown.length ? `, ${shown.length} of ${forms.length}` : "";
  return [`Forms${more}:`, ...table(rows)];
}

function entryLines(entry: AnsweredEntry, { match }: Answer, least: number): string[] {
  const senses = entry.senses.flatMap(({ glosses, count, definitions = [] }) => {
    const shown = glosses
      .filter(({ confidence }) => confidence >= least)
      .map(({ text, status }) => text + (status === "accepted" ? " ✓" : ""));
    const cells = [shown.join(", "), count ? counted(count, "time") : "", ...definitions.map(({ text }) => text)];
    return shown.length || definitions.length ? [cells] : [];
  });
  const name = entryName(entry) + (entry.isName && entry.partOfSpeech !== "PROPN" ? ", a name" : "");
  return [
    `${match === "guess" ? "Compare" : "Entry"}: ${name}`,
    ...table(senses.map((cells, place) => [`${place + 1}.`, ...cells])),
    ...formLines(entry),
  ];
}

/** The other entries that the word may be a form of: homographs, or words with other marks. */
function alternativeLines({ analyses = [], entry }: Answer): string[] {
  const ids = new Set(analyses.flatMap(({ id }) => (id && id !== entry?.id ? id : [])));
  return Array.from(ids, (id) => {
    const own = analyses.filter((analysis) => analysis.id === id);
    const glosses = [...new Set(own.flatMap(({ gloss }) => gloss ?? []))].join("; ");
    const cells = [entryName(own[0]), ...parseCells(own[0]), glosses && `‘${glosses}’`];
    return `Or: ${cells.filter(Boolean).join(GAP)}${GAP}(${counted(totalCount(own), "time")})`;
  });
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
  const lexical = [
    ...(entry ? entryLines(entry, answer, least) : []),
    ...alternativeLines(answer),
    ...(related?.length ? [`Related: ${related.join(", ")}`] : []),
  ];
  return [
    headingOf(answer),
    ...(known ? [] : [`${GAP}Don't know.${glosses.length ? " These are guesses:" : ""}`]),
    ...table(glosses.filter(({ confidence }, place) => !place || confidence >= least).map(rowOf)),
    ...lexical.map((line) => GAP + line),
    ...table(examples.flatMap(exampleRows)),
  ];
}

/** Blocks of three lines, each no wider than `columns`: the text, its stems and affixes, and the glosses. */
export function interlinearBlocks({ text, words }: GlossedLine, columns: number): string[] {
  const blocks: string[][] = [];
  let [used, from] = [Infinity, 0];
  for (const [index, word] of words.entries()) {
    const next = words[index + 1]?.start;
    const to = next === undefined ? text.length : Math.max(word.end, text.lastIndexOf(" ", next));
    const cells = [text.slice(from, to).trim(), word.leipzig.morphs, word.leipzig.glosses];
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
      entry.wordClass ? `${CLASS_NAMES[entry.wordClass].abbreviation}.` : "",
      entry.gloss,
      percentCell(entry.confidence),
      counted(entry.count, "time"),
    ]),
  );
}
