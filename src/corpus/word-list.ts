/** Word lists: a word and its glosses on each row of a table, or a pair on each line. */
import { decode, type ReadOptions } from "../core/decode.js";
import { ElakaError } from "../core/errors.js";
import { readBytes } from "../core/read.js";
import { matchingForms, matchingWords, splitItems, withoutRemarks } from "../text/as-typed.js";
import { isUnnamed } from "../text/language-tag.js";
import { lowerCase } from "../text/letter-case.js";
import { checkIsNoDocument } from "./documents.js";
import { type Layout, layoutOf, standsOut } from "./list-layout.js";
import { Omissions } from "./omissions.js";
import { filledCells, isDate, type Row } from "./rows.js";
import { parseList, splitPairs } from "./typed-list.js";
import { parseWorkbook } from "./workbook.js";
import { isZip } from "./zip.js";

export interface WordPair {
  word: string;
  gloss: string;
  /** Which of the wanted languages the gloss is in, if the list's header says. */
  language?: string;
}

export interface ListOptions extends ReadOptions {
  /** The tags of the languages whose glosses are wanted. They choose among the columns of a list that has several. */
  languages?: readonly string[];
}

/** What people and spreadsheets put where they have no word. */
const PLACEHOLDER = /^(?:#[A-Z/0]+[!?]|#?N\/A|n\/a|[?–—-]+)$/;
/** The line under a header, in Markdown or typed. */
const RULE = /^[:=_ -]{2,}$/;
/** What stands for "the word above": nothing, or a ditto mark. */
const DITTO = /^(?:|["”〃]|'')$/;

/** A line break in a cell parts its items, as a semicolon does. */
function itemsIn(cell: string, { cellLines }: Row): string[] {
  if (PLACEHOLDER.test(cell) || isDate(cell)) return [];
  return (cellLines?.get(cell) ?? [cell]).flatMap((line) => splitItems(line));
}

/** Refuses a list whose header names only languages other than those wanted. */
function checkLanguages({ columns }: Layout, file: string, languages: readonly string[]): void {
  const other = columns.find(({ language }) => language && !languages.includes(language))?.language;
  if (!other || !languages.length || isUnnamed(languages[0])) return;
  const advice = `To import them all the same, add --gloss-language ${other}.`;
  throw new ElakaError(`its glosses are in ${other}, not in ${languages[0]}. ${advice}`, { file });
}

/** Whether a row is the header again. One that has its cells in another order would turn the pairs below it round. */
function repeatsHeader(row: Row, header: Row, file: string): boolean {
  const [cells, names] = [row, header].map((one) => filledCells(one).map((cell) => cell.toLowerCase()));
  if (cells.length !== names.length || !names.every((name) => cells.includes(name))) return false;
  if (names.every((name, column) => cells[column] === name)) return true;
  const way = "Put the columns in one order, or make two files.";
  throw new ElakaError(`this header has the columns in another order than the first. ${way}`, { file, line: row.line });
}

/** Names the cells outside the columns of words and glosses: by their heading, or else one by one. */
function noteUnreadCells(body: readonly Row[], header: Row | undefined, { columns }: Layout, omitted: Omissions): void {
  const named = new Set(columns.flatMap(({ word, gloss }) => [word, gloss]));
  const [{ word, gloss }] = columns;
  const cause = `the words are read from column ${word + 1} and the glosses from column ${gloss + 1}. Not read`;
  for (const { line, cells } of body) {
    for (const [column, cell] of cells.entries()) {
      if (!cell || named.has(column)) continue;
      if (header?.cells[column]) {
        omitted.add("these columns are not read", header.cells[column]);
        named.add(column);
      } else omitted.add(cause, cell, line);
    }
  }
}

/** The pairs of the list whose words are in the column `word`. A file may have several lists side by side. */
function* pairsIn(body: readonly Row[], word: number, layout: Layout, omitted: Omissions): Generator<WordPair> {
  const columns = layout.columns.filter((column) => column.word === word);
  // Where the glosses come first, they are a questionnaire, and an empty cell is a word that nobody knew.
  const wordsLead = columns[0].gloss > word;
  let above: string[] = [];
  for (const row of body) {
    const { line, cells } = row;
    const [own = "", ...meanings] = [word, ...columns.map(({ gloss }) => gloss)].map((column) => cells[column] ?? "");
    const typed = [own, ...meanings].filter(Boolean).join(" | ");
    if (!typed) continue;
    const isDitto = wordsLead && DITTO.test(own);
    if (!isDitto) above = itemsIn(own, row);
    const glosses = meanings.map((cell) => itemsIn(cell, row));
    for (const lines of [own, ...meanings].map((cell) => row.cellLines?.get(cell) ?? [])) {
      if (lines.length > 1)
        omitted.add("each line of these cells is a word or gloss of its own", lines.join("; "), line);
    }
    const lost = meanings.filter((cell, place) => cell && !glosses[place].length);
    if (!above.length || glosses.every(({ length }) => !length) || lost.length) {
      const cause = [own, ...meanings].some(isDate)
        ? "a spreadsheet made a date of a cell here, which is left out. Format the column as text and type it again"
        : "a word or a gloss is missing, so no pair is made";
      omitted.add(cause, typed, line);
    } else if (isDitto) omitted.add("these glosses have no headword, and go to the word above", typed, line);
    for (const item of above) {
      const spelling = withoutRemarks(item);
      if (spelling !== item && !isDitto) omitted.add("a remark in brackets is no part of a headword", item, line);
      for (const [place, { language }] of columns.entries()) {
        for (const gloss of glosses[place]) yield { word: spelling, gloss, language };
      }
    }
  }
}

/** Every word in a table's rows with each of its glosses, once and as typed. Whatever else the rows hold is reported. */
export function typedPairsOf(table: readonly Row[], file: string, options: ListOptions = {}): WordPair[] {
  const { languages = [] } = options;
  const omitted = new Omissions();
  const isComment = ({ cells }: Row): boolean => cells[0].startsWith("# ");
  const rows = splitPairs(
    table.filter((row) => !isComment(row) && !filledCells(row).every((cell) => RULE.test(cell))),
    omitted,
  );
  const layout = layoutOf(rows, languages);
  checkLanguages(layout, file, languages);
  const header: Row | undefined = rows[layout.header];
  if (!layout.columns.length && rows.length > layout.header + 1) {
    throw new ElakaError("no one column here holds the words. Head that column, and no other, with Word.", {
      file,
      line: header?.line,
    });
  }
  const titles = rows.slice(0, Math.max(0, layout.header + Number(layout.mayBePair)));
  for (const row of [...table.filter(isComment), ...titles]) {
    omitted.add("taken for a title, a header or a comment", filledCells(row).join(" | "), row.line);
  }
  if (!header && standsOut(rows) && filledCells(rows[0]).every((cell) => /^\p{Lu}\p{Ll}/u.test(cell))) {
    const cause = "this first row is read as a pair. If it is a header, change it to Word and Gloss";
    omitted.add(cause, filledCells(rows[0]).join(" | "), rows[0].line);
  }
  const body = rows.slice(layout.header + 1).filter((row) => !header || !repeatsHeader(row, header, file));
  for (const { gloss, language } of layout.columns) {
    const heading = header?.cells[gloss] ?? "";
    if (!language && /\p{L}\P{L}+\p{L}/u.test(heading)) omitted.add("taken for the working language", heading);
  }
  const pairs = new Map<string, WordPair>();
  for (const column of new Set(layout.columns.map(({ word }) => word))) {
    for (const { word, gloss, language } of pairsIn(body, column, layout, omitted)) {
      const pair = language && languages.includes(language) ? { word, gloss, language } : { word, gloss };
      const key = `${lowerCase(word)}\t${gloss}\t${language}`;
      if (!pairs.has(key)) pairs.set(key, pair);
    }
  }
  if (!pairs.size) {
    throw new ElakaError("no word pairs are in this file. Put a word, a tab and its gloss on each line.", { file });
  }
  noteUnreadCells(body, header, layout, omitted);
  omitted.report(file, options);
  return [...pairs.values()];
}

/** The pairs as they are matched with the words of texts and vectors: in lower case, and with `to come` as `come`. */
export function foldedPairs(typed: readonly WordPair[]): WordPair[] {
  const pairs = new Map<string, WordPair>();
  for (const pair of typed) {
    for (const word of matchingWords(pair.word, pair.gloss)) {
      for (const gloss of matchingForms(pair.gloss)) {
        pairs.set(`${word}\t${gloss}\t${pair.language}`, { ...pair, word, gloss });
      }
    }
  }
  return [...pairs.values()];
}

/** The pairs in a table's rows, folded for matching. */
export function wordPairsOf(table: readonly Row[], file: string, options: ListOptions = {}): WordPair[] {
  return foldedPairs(typedPairsOf(table, file, options));
}

/** The rows of a list in TSV, CSV or xlsx, or typed with a pair on each line. Titles and headers are among them. */
export async function readListRows(path: string, options: ReadOptions): Promise<Row[]> {
  const bytes = readBytes(path);
  checkIsNoDocument(bytes, path);
  return isZip(bytes) ? parseWorkbook(bytes, path, options) : parseList(decode(bytes, path, options), path);
}

/** The pairs of a word list in TSV, CSV or xlsx, or typed with a pair on each line, folded for matching. */
export async function readWordList(path: string, options: ListOptions = {}): Promise<WordPair[]> {
  return wordPairsOf(await readListRows(path, options), path, options);
}
