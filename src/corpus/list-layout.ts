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

/** What columns other than the two hold: counts, row numbers and parts of speech. */
const NOT_A_WORD = new RegExp(`^(?:[\\d.,#]*|(?:${PARTS_OF_SPEECH}|noun|verb|adjective|adverb)\\.?)$`, "i");
const TITLE_WORD = /\b(?:(?:word)?list[ae]?\b|words|vocabula|dic[ct]?ion|gloss?a[ir]|l[eé]xi[cq]|kamus)/i;

const isWord = ({ role }: Heading): boolean => role === "word";
const isGloss = ({ role, language }: Heading): boolean => role === "gloss" || language !== undefined;

/** The columns that have text in them, and the `likely` ones, whose text varies, unlike ids and transcriptions. */
function textColumns(rows: readonly Row[]): Record<"filled" | "likely", number[]> {
  const values: string[][] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      values[column] ??= [];
      if (!NOT_A_WORD.test(cell)) values[column].push(cell);
    }
  }
  const filled = [...values.keys()].filter((column) => values[column].length);
  const varies = (column: number, ignored: RegExp): boolean =>
    new Set(values[column].map((cell) => cell.replace(ignored, ""))).size ** 2 > rows.length;
  const likely = filled
    .filter((column) => values[column].length > rows.length / 4 && varies(column, /\d+/g))
    .filter((column, index) => index === 0 || varies(column, /^\[.*\]$|^\/.*\/$/));
  return { filled, likely: likely.length > 1 ? likely : filled };
}

/** The columns of each wanted language. Those that name no language serve the first, if no other does. */
function glossHeadings(headings: readonly Heading[], wanted: readonly string[]): Heading[] {
  function inLanguage(tag: string | undefined): Heading[] {
    const all = headings.filter((heading) => isGloss(heading) && heading.language === tag);
    const best = all.find(({ role, isVague }) => role && !isVague) ?? all.findLast(({ role }) => !role) ?? all[0];
    return all.filter(({ name }) => name === best.name);
  }
  const named = wanted.flatMap(inLanguage);
  if (named.some(({ language }) => language === wanted[0])) return named;
  const plain = inLanguage(undefined).filter(({ isVague }) => !isVague || !named.length);
  if (plain.length || (named.length && !isUnnamed(wanted[0]))) return [...plain, ...named];
  const others = WORKING_LANGUAGES.filter((tag) => !wanted.includes(tag)).map(inLanguage);
  return [...(others.find(({ length }) => length) ?? []), ...named];
}

/** Lists side by side repeat the heading of their words, and each has its glosses on the same side. */
function columnsUnder(
  headings: readonly Heading[],
  rows: readonly Row[],
  wanted: readonly string[],
): Layout["columns"] {
  const { filled, likely } = textColumns(rows);
  const used = headings.filter(({ column }) => filled.includes(column));
  const glosses = glossHeadings(used.some(isGloss) ? used : headings, wanted);
  const free = likely.filter((column) => !glosses.includes(headings[column]));
  const named = [...used, ...headings].find((heading) => isWord(heading) && !heading.isVague)?.column;
  const word =
    named ??
    free.find((column) => headings[column]?.role === "word") ??
    free.find((column) => !headings[column]?.role && !headings[column]?.language) ??
    free.at(0);
  if (word === undefined) return [];
  if (!glosses.length) return [{ word, gloss: free.find((column) => column > word) ?? word + 1 }];
  const twins = headings.filter(({ name }) => name && name === headings[word]?.name).map(({ column }) => column);
  const isAfter = glosses[0].column > (twins[0] ?? word);
  const wordOf = ({ column }: Heading): number =>
    (isAfter ? twins.findLast((twin) => twin < column) : twins.find((twin) => twin > column)) ?? word;
  // In "Noun, Gloss, Verb, Gloss" and "Word, English, Mot, Français", the last column glosses other words.
  const isCutOff = (gloss: Heading, first: Heading): boolean =>
    headings
      .slice(first.column + 1, gloss.column)
      .filter(({ column }) => free.includes(column))
      .some(
        (other) => gloss.text === first.text || (isWord(other) && !other.isVague && other.column !== wordOf(gloss)),
      );
  return glosses
    .filter((gloss) => !glosses.some((first) => wordOf(first) === wordOf(gloss) && isCutOff(gloss, first)))
    .map((gloss) => ({ word: wordOf(gloss), gloss: gloss.column, language: gloss.language }));
}

/** A title of two words reads as a pair, so it takes two signs: a word such as `list`, a lone capital, an empty line. */
function opensWithTitle([first, second, third]: readonly Row[]): boolean {
  if (!third) return false;
  const isCapitalized = ({ cells }: Row): boolean => /^\p{Lu}/u.test(cells[0]);
  const signs = [
    TITLE_WORD.test(first.cells.join(" ")),
    isCapitalized(first) && !isCapitalized(second) && !isCapitalized(third),
    second.line - first.line > third.line - second.line,
  ];
  return signs.filter(Boolean).length > 1;
}

/** `wanted` has the tags of the languages whose glosses are taken, the working language first. */
export function layoutOf(rows: readonly Row[], wanted: readonly string[]): Layout {
  const top = Math.max(0, rows.findIndex(hasSeveralCells));
  const read = headingReader(wanted);
  const candidates = rows.slice(top, top + HEADER_ROWS).flatMap(({ line, cells }, index) => {
    const headings = read(cells);
    // Cells that all say the same, as in "maana, meaning" and "kiingereza, English", are a pair.
    const kinds = new Set(headings.filter(({ name }) => name).map(({ role, language }) => `${role} ${language}`));
    const namesBoth = headings.some(isWord) && headings.some(isGloss);
    const isApart = headings.some(({ language }) => language) && line > rows[top + index - 1]?.line + 1;
    const namesOne = headings.some(isGloss) || (headings.some(isWord) && /^\p{Lu}/u.test(cells[0]));
    const isHeader = kinds.size > 1 && (namesBoth || isApart || (index === 0 && namesOne));
    return isHeader ? { header: top + index, headings, namesBoth, isSure: namesBoth || isApart } : [];
  });
  const found = candidates.find(({ isSure }) => isSure) ?? candidates.at(0);
  if (found) {
    const { header, headings, namesBoth } = found;
    return { header, mayBePair: !namesBoth, columns: columnsUnder(headings, rows.slice(header + 1), wanted) };
  }
  const [word = 0, gloss = word + 1] = textColumns(rows).likely;
  return { header: opensWithTitle(rows) ? 0 : -1, mayBePair: true, columns: [{ word, gloss }] };
}
