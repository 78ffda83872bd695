/** Interlinear records in Standard Format, as Toolbox and the SIGMORPHON tasks write them: words over morphs over glosses. */
import type { ReadOptions } from "../core/decode.js";
import { ElakaError } from "../core/errors.js";
import { Omissions } from "./omissions.js";

/** A word as a person has analysed it. All is as typed, with any punctuation that touches the word. */
export interface AnalysedWord {
  text: string;
  /** Without the hyphens between them. They may be underlying forms, which do not spell the word. */
  morphs: string[];
  /** One for each morph. */
  glosses?: string[];
  /** For each morph that the file marks as an affix, which kind it is. */
  types?: ("prefix" | "suffix" | "infix" | undefined)[];
  line: number;
}

/** The markers that projects use for each line. Of several in one file, the earliest here is read. */
const MARKERS = {
  text: ["wd", "tx", "t", "txt", "text", "tex", "trs"],
  morphs: ["mb", "m", "mr", "mor", "morph", "mph", "mp", "mo", "seg"],
  glosses: ["ge", "g", "gl", "gls", "gloss", "mg", "gn", "gr", "gf", "gs"],
};

type Tier = keyof typeof MARKERS;

/** What stands between two spaces. `column` and `byte` count from the start of the field's value. */
interface Item {
  text: string;
  column: number;
  byte: number;
}

interface Field {
  marker: string;
  value: string;
  line: number;
}

const OPENS_BOUND = /^[-=~\u2010\u2011]/;
const ENDS_BOUND = /[-=~\u2010\u2011]$/;
const BOUNDARY = /[-=~\u2010\u2011]/;
const INFIX = /^(.*?)<([^<>]+)>(.*)$/;
/** Toolbox puts a star before a morph that its lexicon lacks, and three for the gloss. */
const UNPARSED = /^\*/;

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

/** A line without a marker continues the field before it. */
function fieldsOf(text: string): Field[] {
  const fields: Field[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, marker, value] = /^\s*\\(\S+)\s?(.*)$/s.exec(line) ?? [];
    if (marker) fields.push({ marker: marker.toLowerCase(), value, line: index + 1 });
    else if (fields.length) fields[fields.length - 1].value += ` ${line}`;
  }
  return fields;
}

function markersIn(fields: readonly Field[]): Partial<Record<Tier, string>> {
  const used = new Set(fields.filter(({ value }) => value.trim()).map(({ marker }) => marker));
  const [text, morphs, glosses] = Object.values(MARKERS).map((known) => known.find((marker) => used.has(marker)));
  return { text, morphs, glosses };
}

/** `\m` alone also opens a paragraph of USFM. */
export function isInterlinear(text: string): boolean {
  return /^\s*\\\S/m.test(text) && Object.values(markersIn(fieldsOf(text))).filter(Boolean).length > 1;
}

function itemsOf(value = ""): Item[] {
  let [column, byte] = [0, 0];
  return value.split(/(\s+)/).flatMap((text) => {
    const item = { text: text.normalize("NFC"), column, byte };
    column += [...text].length;
    byte += Buffer.byteLength(text);
    return text.trim() ? item : [];
  });
}

/** The items of each word. Toolbox puts spaces around a word's morphs, and a hyphen shows which belong together. */
function wordsOf(items: readonly Item[]): Item[][] {
  const words: Item[][] = [];
  for (const [place, item] of items.entries()) {
    const before = items[place - 1]?.text ?? "";
    const isBound = ENDS_BOUND.test(before) || OPENS_BOUND.test(item.text);
    if (isBound && hasLetter(before + item.text) && words.length) words[words.length - 1].push(item);
    else words.push([item]);
  }
  return words;
}

/** What stands under each item of `upper`, if each has something that starts in its column. A gloss may hold a space. */
function underColumns(upper: readonly Item[], lower: readonly Item[]): string[] | undefined {
  const unit = (["column", "byte"] as const).find((one) =>
    upper.every((item) => lower.some((other) => other[one] === item[one])),
  );
  if (!unit) return undefined;
  return upper.map((item, place) =>
    lower
      .filter((other) => other[unit] >= item[unit] && other[unit] < (upper[place + 1]?.[unit] ?? Infinity))
      .map(({ text }) => text)
      .join(" "),
  );
}

/** The gloss of each item of the line of morphs: by their number, their columns, or else without the punctuation. */
function glossesUnder(morphs: readonly Item[], glosses: readonly Item[]): string[] | undefined {
  const texts = glosses.map(({ text }) => text);
  const listed = texts.join("\t").replaceAll(",\t", ", ").split("\t");
  const even = [texts, listed].find(({ length }) => length === morphs.length) ?? underColumns(morphs, glosses);
  if (even) return even;
  const isWord = (text: string): boolean => /[\p{L}\p{N}?]/u.test(text);
  const rest = texts.filter(isWord);
  if (rest.length !== morphs.filter(({ text }) => isWord(text)).length) return undefined;
  return morphs.map(({ text }) => (isWord(text) ? (rest.shift() ?? "") : ""));
}

/** `s<um>ulat` is three morphs. Its gloss is `<AV>write` or `write<AV>`, and the rest of the stem has none of its own. */
function piecesOf(morph: string, gloss: string): [morph: string, gloss: string][] {
  const [, before, infix, after] = INFIX.exec(morph) ?? [];
  if (!infix) return [[morph, gloss]];
  const [, left = gloss, label = "", right = ""] = INFIX.exec(gloss) ?? [];
  const pieces: [string, string][] = [
    [before, left + right],
    [infix, label],
    [after, before ? "" : left + right],
  ];
  return pieces.filter(([piece]) => piece);
}

function typeOf(item: string): "prefix" | "suffix" | "infix" | undefined {
  if (OPENS_BOUND.test(item)) return ENDS_BOUND.test(item) ? "infix" : "suffix";
  return ENDS_BOUND.test(item) ? "prefix" : undefined;
}

/** One word's morphs from its items. It has glosses if each item's gloss has as many parts as the item. */
function analysisOf(items: readonly Item[], glosses: readonly string[]): Omit<AnalysedWord, "text" | "line"> {
  let isGlossed = glosses.some(Boolean);
  const parts = items.flatMap(({ text }, place) => {
    const forms = text.split(BOUNDARY).filter(Boolean);
    const gloss = (glosses[place] ?? "").replace(OPENS_BOUND, "").replace(ENDS_BOUND, "");
    const labels = forms.length > 1 ? gloss.split(BOUNDARY) : [gloss];
    isGlossed &&= labels.length === forms.length || !forms.length;
    const pieces = forms.flatMap((form, index) => piecesOf(form, labels[index] ?? ""));
    const type = items.length > 1 && pieces.length === 1 ? typeOf(text) : undefined;
    return pieces.map(([morph, label]) => ({ morph, label: /^[*?]+$/.test(label) ? "" : label, type }));
  });
  return {
    morphs: parts.map(({ morph }) => morph),
    glosses: isGlossed ? parts.map(({ label }) => label) : undefined,
    types: parts.map(({ type }) => type),
  };
}

/** Dice's coefficient of the letters of two spellings. */
function likeness(a: string, b: string): number {
  const [one, other] = [a, b].map((text): string[] => text.toLowerCase().normalize("NFD").match(/\p{L}/gu) ?? []);
  const total = one.length + other.length;
  const shared = one.filter((letter) => other.includes(letter) && other.splice(other.indexOf(letter), 1));
  return total ? (2 * shared.length) / total : 0;
}

/** Two words are paired only if they are more alike than this. */
const LEAST_LIKENESS = 0.4;

/**
 * For each word of the text, the index of its analysis or -1. The words are paired in order so that they are most
 * alike, since one may have been left without an analysis, or the reverse.
 */
function pairedWords(words: readonly string[], analyses: readonly string[]): number[] {
  const best = Array.from({ length: words.length + 1 }, () => new Float64Array(analyses.length + 1));
  for (const [i, word] of words.entries()) {
    for (const [j, analysis] of analyses.entries()) {
      const paired = best[i][j] + likeness(word, analysis) - LEAST_LIKENESS;
      best[i + 1][j + 1] = Math.max(paired, best[i][j + 1], best[i + 1][j]);
    }
  }
  const partners = words.map(() => -1);
  for (let [i, j] = [words.length, analyses.length]; i && j; ) {
    if (best[i][j] === best[i - 1][j]) i--;
    else if (best[i][j] === best[i][j - 1]) j--;
    else partners[--i] = --j;
  }
  // Between two pairs, as many words as analyses belong together, however unlike they are.
  let last = { word: -1, analysis: -1 };
  for (const [word, analysis] of [...partners, analyses.length].entries()) {
    if (analysis < 0) continue;
    if (word - last.word === analysis - last.analysis) {
      for (let between = last.word + 1; between < word; between++) partners[between] = between + analysis - word;
    }
    last = { word, analysis };
  }
  return partners;
}

/** The lines that stand over one another. A record that is too long for one row has several bundles. */
type Bundle = Partial<Record<Tier, Field>>;

function bundlesOf(fields: readonly Field[], markers: Partial<Record<Tier, string>>): Bundle[] {
  const tiers = new Map(Object.entries(markers).map(([tier, marker]) => [marker, tier as Tier]));
  const first = fields.find(({ marker }) => tiers.has(marker))?.marker;
  const bundles: Bundle[] = [];
  for (const field of fields) {
    const tier = tiers.get(field.marker);
    if (!tier) continue;
    if (field.marker === first || bundles[bundles.length - 1][tier]) bundles.push({});
    bundles[bundles.length - 1][tier] = field;
  }
  return bundles;
}

function wordsIn({ text, morphs, glosses }: Bundle, omitted: Omissions): AnalysedWord[] {
  if (!morphs?.value.trim()) {
    if (text?.value.trim())
      omitted.add("these have no line of morphs, and teach nothing", text.value.trim(), text.line);
    return [];
  }
  const { line } = morphs;
  const items = itemsOf(morphs.value);
  const isGlossed = !!glosses?.value.trim();
  const labels = isGlossed ? glossesUnder(items, itemsOf(glosses?.value)) : undefined;
  const unglossed = "the glosses of these do not line up with their morphs, so only their cuts are taken";
  if (isGlossed && !labels) omitted.add(unglossed, morphs.value.trim(), line);
  const analyses = wordsOf(items)
    .map((own) => analysisOf(own, labels ? own.map((item) => labels[items.indexOf(item)]) : []))
    .filter((analysis) => analysis.morphs.some(hasLetter));
  const spellings = analyses.map((analysis) => analysis.morphs.join(""));
  const words = text ? itemsOf(text.value).flatMap((item) => (hasLetter(item.text) ? item.text : [])) : spellings;
  const partners = pairedWords(words, spellings);
  for (const [place, analysis] of analyses.entries()) {
    if (!partners.includes(place)) omitted.add("these morphs stand under no word", analysis.morphs.join("-"), line);
  }
  return words.flatMap((word, place) => {
    const analysis: (typeof analyses)[number] | undefined = analyses[partners[place]];
    if (!analysis || analysis.morphs.some((morph) => UNPARSED.test(morph))) {
      omitted.add("these words have no analysis, and are left out", word, line);
      return [];
    }
    if (labels && !analysis.glosses) omitted.add(unglossed, analysis.morphs.join("-"), line);
    return { ...analysis, text: word, line };
  });
}

/** Every analysed word of the records in `text`, in order. Those that cannot be read are reported. */
export function readInterlinear(text: string, file: string, options: ReadOptions): AnalysedWord[] {
  const fields = fieldsOf(text);
  const markers = markersIn(fields);
  if (!markers.morphs) {
    const way = "Under each \\t line, add a \\m line with its words cut by hyphens.";
    throw new ElakaError(`these records have no line of morphs, such as \\m or \\mb. ${way}`, { file });
  }
  const omitted = new Omissions();
  const words = bundlesOf(fields, markers).flatMap((bundle) => wordsIn(bundle, omitted));
  omitted.report(file, options);
  return words;
}
