/** Finds a word list's header, and which columns hold the words and their glosses. */
import { PARTS_OF_SPEECH } from "../text/as-typed.js";
import { isUnnamed } from "../text/language-tag.js";
import { type Heading, headingReader, WORKING_LANGUAGES } from "./list-headings.js";
import { HEADER_ROWS, hasSeveralCells, type Row } from "./rows.js";

export interface Layout {
  /** The index of the header, or of a title in its place, among the rows; or -1. */
  header: number;
  /** Whether that row could as well be a word and its gloss. */
  mayBePair: boolean;
  /** Each column of glosses, with the column of its words and the language that the header gives it. */
  columns: { word: number; gloss: number; language?: string }[];
}

/** What other columns hold: numbers, ids such as `S12`, parts of speech and transcriptions. */
const NOT_A_WORD = new RegExp(
  `^(?:[\\d.,#]*|[a-z_.-]*\\d{2,}|[a-z]\\d|(?:${PARTS_OF_SPEECH}|noun|verb|adjective|adverb)\\.?|\\[.*\\])$`,
  "i",
);
const TITLE_WORD = /\b(?:(?:word)?list[ae]?\b|words|vocabula|dic[ct]?ion|gloss?a[ir]|l[eé]xi[cq]|kamus)/i;

const isWord = ({ role }: Heading): boolean => role === "word";
const isGloss = ({ role, language }: Heading): boolean => role === "gloss" || language !== undefined;

/** The columns that hold words. Those that repeat a few labels or are mostly empty come last. */
function wordColumns(rows: readonly Row[]): number[] {
  const values: string[][] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      values[column] ??= [];
      if (!NOT_A_WORD.test(cell) && !(column && /^\/.*\/$/.test(cell))) values[column].push(cell);
    }
  }
  const isFull = values.map((own) => own.length > rows.length / 4 && new Set(own).size ** 2 > rows.length);
  return [...values.keys()].filter((column) => values[column].length).sort((a, b) => +isFull[b] - +isFull[a]);
}

/** Lists side by side. A new one starts where a heading comes again, or another heading of words. */
function listsIn(headings: readonly Heading[]): Heading[][] {
  const keyOf = (heading: Heading): string => (isWord(heading) && !heading.isVague ? "word" : heading.name);
  const lists: Heading[][] = [[]];
  for (const heading of headings.filter(({ role }) => role !== "remarks")) {
    const keys = lists[lists.length - 1].map(keyOf).filter(Boolean);
    if (keys.includes(keyOf(heading)) && keys.at(-1) !== keyOf(heading)) lists.push([]);
    lists[lists.length - 1].push(heading);
  }
  return lists;
}

/** The columns of each wanted language. Those that name no language serve the first, if no other does. */
function glossHeadings(headings: readonly Heading[], wanted: readonly string[]): Heading[] {
  function inLanguage(tag: string | undefined): Heading[] {
    const all = headings.filter((heading) => isGloss(heading) && heading.language === tag);
    const best = all.find(({ isVague }) => !isVague) ?? all[0];
    return all.filter(({ name }) => name === best.name);
  }
  const named = wanted.flatMap(inLanguage);
  if (named.some(({ language }) => language === wanted[0])) return named;
  const plain = inLanguage(undefined).filter(({ isVague }) => !isVague || !named.length);
  if (plain.length || (named.length && !isUnnamed(wanted[0]))) return [...plain, ...named];
  const others = WORKING_LANGUAGES.filter((tag) => !wanted.includes(tag)).map(inLanguage);
  return [...(others.find(({ length }) => length) ?? []), ...named];
}

/** The words are under the heading that says so, or else in the first column of words that has no other use. */
function columnsUnder(
  headings: readonly Heading[],
  filled: readonly number[],
  wanted: readonly string[],
): Layout["columns"] {
  const lists = listsIn(headings).map((list) => {
    const used = filled.flatMap((column) => list.find((heading) => heading.column === column) ?? []);
    const glosses = glossHeadings(used.some(isGloss) ? list.filter((one) => used.includes(one)) : list, wanted);
    const free = used.filter((heading) => !glosses.includes(heading));
    const named = [...free, ...list].find((heading) => isWord(heading) && !heading.isVague);
    const word = named ?? free.find(isWord) ?? free.find((heading) => !isGloss(heading)) ?? free.at(0);
    return { word, glosses: glosses.length ? glosses : free.filter((heading) => heading !== word).slice(0, 1), free };
  });
  return lists.flatMap(({ word, glosses, free }): Layout["columns"] => {
    const isOwn = word && (isWord(word) || word.name === lists[0].word?.name);
    if (!isOwn || free.some((other) => other !== word && isWord(other) && other.name === word.name)) return [];
    return glosses.map(({ column, language }) => ({ word: word.column, gloss: column, language }));
  });
}

/** Whether a row starts with a capital and the next two do not, as a title or a header does, but also a name. */
export function standsOut(rows: readonly Row[]): boolean {
  return rows.length > 2 && rows.slice(0, 3).every(({ cells }, index) => /^\p{Lu}/u.test(cells[0]) === !index);
}

/**
 * The header is the first row that names both words and glosses, or a language after an empty line. Failing that it is
 * the table's first row, if that names either. `wanted` has the tags of the gloss languages, the working one first.
 */
export function layoutOf(rows: readonly Row[], wanted: readonly string[]): Layout {
  const top = Math.max(0, rows.findIndex(hasSeveralCells));
  const read = headingReader(wanted);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const candidates = rows.slice(top, top + HEADER_ROWS).flatMap(({ line, cells }, index) => {
    const headings = read(Array.from({ length: width }, (_, column) => cells[column] ?? ""));
    // Cells that all say the same, as in "maana, meaning" and "kiingereza, English", are a pair.
    const kinds = new Set(headings.filter(({ name }) => name).map(({ role, language }) => `${role} ${language}`));
    const namesBoth = headings.some(isWord) && headings.some(isGloss);
    const isSure = namesBoth || (headings.some(({ language }) => language) && line > rows[top + index - 1]?.line + 1);
    const namesOne = headings.some(isGloss) || (headings.some(isWord) && /^\p{Lu}/u.test(cells[0]));
    return kinds.size > 1 && (isSure || (!index && namesOne)) ? { at: top + index, headings, namesBoth, isSure } : [];
  });
  const header = candidates.find(({ isSure }) => isSure) ?? candidates.at(0);
  const filled = wordColumns(rows.slice(header ? header.at + 1 : 0));
  if (header) {
    return { header: header.at, mayBePair: !header.namesBoth, columns: columnsUnder(header.headings, filled, wanted) };
  }
  const [word = 0, gloss = word + 1] = filled.slice(0, 2).sort((a, b) => a - b);
  const isTitle = standsOut(rows) && (TITLE_WORD.test(rows[0].cells.join(" ")) || rows[1].line > rows[0].line + 1);
  return { header: isTitle ? 0 : -1, mayBePair: true, columns: [{ word, gloss }] };
}
