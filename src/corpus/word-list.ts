/** Word lists: a word and its glosses on each row of a table, or a pair on each line. */
import { decode, type ReadOptions } from "../core/decode.js";
import { ElakaError, located } from "../core/errors.js";
import { readBytes, splitLines } from "../core/read.js";
import { type Layout, layoutOf } from "./list-layout.js";
import { haveSameCells, type Row } from "./rows.js";
import { parseTable } from "./table.js";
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

/** What people type between a word and its gloss when they use no table. */
const TYPED_SEPARATOR = / ?= ?|: | [–—-] /;
/** A word and then such a separator, or else the spaces that line up two columns, before any that a table has. */
const TYPED_STARTS = [TYPED_SEPARATOR.source, " {2,}(?![\\s,;|])"].map(
  (separator) => new RegExp(`^ *([^\\s,;|"][^\\t,;|"]{0,60}?)(?:${separator})(?=[^\\t]*$)`),
);
/** What people and spreadsheets put where they have no word. */
const PLACEHOLDER = /^(?:#[A-Z/0]+[!?]|#?N\/A|n\/a|[?–—]+)$/;

/** The alternatives in a cell, in lower case and without remarks in brackets, numbering or quotation marks. */
function alternatives(cell = ""): string[] {
  if (PLACEHOLDER.test(cell)) return [];
  return cell
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]|<\/?[a-z]+>/g, "")
    .split(/[;,/|،؛；，]/)
    .map((part) => part.replace(/^[\s"“”-]+(?:\d[.)] )?|^\d[.)] |(?<![\s"“”-])[\s"“”-]+$/g, "").replace(/ {2,}/g, " "))
    .filter(Boolean);
}

/** Rows of one cell as two, if most hold a pair. The rows above the first plain pair are a title. */
function splitPairs(rows: readonly Row[]): readonly Row[] {
  for (const separator of [TYPED_SEPARATOR, " "]) {
    const isPair = ({ cells }: Row): boolean => cells.length === 1 && cells[0].split(separator).length === 2;
    if (rows.filter(isPair).length <= rows.length / 2) continue;
    return rows.slice(rows.findIndex(isPair)).map(({ line, cells }) => {
      const [word, ...gloss] = cells[0].split(separator);
      return { line, cells: [word, gloss.join(" ")] };
    });
  }
  return rows;
}

/** The rows of a list in a text file. Where it is typed as `enda = go, walk`, its commas part no cells. */
export function parseList(text: string, file: string): Promise<Row[]> {
  const lines = splitLines(text, file);
  const filled = lines.filter((line) => line.trim());
  const start = TYPED_STARTS.find((typed) => filled.filter((line) => typed.test(line)).length > filled.length / 2);
  return start
    ? parseTable(lines.map((line) => line.replace(start, "$1\t")).join("\n"), file, "\t")
    : parseTable(text, file);
}

/** Refuses glosses whose header names a language other than those wanted, and says which columns were guessed at. */
function checkLayout({ word, glosses, language, isGuessed }: Layout, file: string, options: ListOptions): void {
  const { languages = [], onNotice } = options;
  if (language && languages.length && !languages.includes(language)) {
    const advice = `To import them all the same, add --gloss-language ${language}.`;
    throw new ElakaError(`its glosses are in ${language}, not in ${languages[0]}. ${advice}`, { file });
  }
  if (!isGuessed) return;
  const advice = "To choose others, head them Word and Gloss.";
  onNotice?.(
    located(`the words are read from column ${word + 1} and the glosses from column ${glosses[0] + 1}. ${advice}`, {
      file,
    }),
  );
}

/** Every word in a table's rows with each of its glosses, once, in lower case. `to come` is `come`. */
export function wordPairsOf(table: readonly Row[], file: string, options: ListOptions = {}): WordPair[] {
  const { languages = [] } = options;
  const rows = splitPairs(table.filter(({ cells }) => !cells[0].startsWith("# ")));
  const layout = layoutOf(rows, languages);
  checkLayout(layout, file, options);
  const language = languages.find((tag) => tag === layout.language);
  const pairs = new Map<string, WordPair>();
  for (const row of rows.slice(layout.header + 1)) {
    if (haveSameCells(row, rows[layout.header])) continue;
    const glosses = layout.glosses.flatMap((column) => alternatives(row.cells[column]));
    for (const word of alternatives(row.cells[layout.word])) {
      for (const gloss of glosses.map((written) => written.replace(/^to /, ""))) {
        pairs.set(`${word}\t${gloss}`, language ? { word, gloss, language } : { word, gloss });
      }
    }
  }
  if (pairs.size) return [...pairs.values()];
  throw new ElakaError("no word pairs are in this file. Put a word, a tab and its gloss on each line.", { file });
}

/** The rows of a list in TSV, CSV or xlsx, or typed with a pair on each line. Titles and headers are among them. */
export async function readListRows(path: string, options: ReadOptions): Promise<Row[]> {
  const bytes = readBytes(path);
  return isZip(bytes) ? parseWorkbook(bytes, path, options) : parseList(decode(bytes, path, options), path);
}

/** The pairs of a word list in TSV, CSV or xlsx, or typed with a pair on each line. */
export async function readWordList(path: string, options: ListOptions = {}): Promise<WordPair[]> {
  return wordPairsOf(await readListRows(path, options), path, options);
}
