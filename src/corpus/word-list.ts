/** Word lists: a word and its glosses on each row of a table, or a pair on each line. */
import { ElakaError } from "../core/errors.js";
import type { ReadOptions } from "../core/read.js";
import { type Row, readTable } from "./table.js";

export interface WordPair {
  word: string;
  gloss: string;
}

/** The names that people give the two columns, in the commoner working languages. */
const WORD_HEADER =
  /^(?:words?|head ?word|lexeme(?: form)?|lemma|form|citation form|entry|term|vernacular|source|src|lx|mots?|lexème|vedette|neno|palabra|palavra|kata|слово)$/;
const GLOSS_HEADER =
  /^(?:gloss(?:es)?|meanings?|translations?|definitions?|sense|target|tgt|ge|glose|sens|traduction|maana|tafsiri|glosa|significado|traducción|tradução|arti|перевод|значение)\b/;
/** A language's name heads the glosses, unless another column is plainly theirs. */
const LANGUAGE_HEADER =
  /^(?:english|eng|french|français|anglais|kiingereza|spanish|español|inglés|portuguese|português|indonesian|russian)$/;
const NUMBER = /^[\d.,#]+$/;
/** A header is among the first rows, below any title. */
const HEADER_ROWS = 10;

interface Layout {
  firstRow: number;
  word: number;
  gloss: number;
}

/** The columns that hold text in most rows: not empty ones, and not counts or row numbers. */
function textColumns(rows: readonly Row[]): number[] {
  const filled: number[] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      filled[column] = (filled[column] ?? 0) + Number(cell !== "" && !NUMBER.test(cell));
    }
  }
  const columns = [...filled.keys()].filter((column) => filled[column] > 0);
  const usual = columns.filter((column) => filled[column] > rows.length / 2);
  return usual.length > 1 ? usual : columns;
}

function layoutOf(rows: readonly Row[]): Layout {
  const columns = textColumns(rows);
  let layout = { firstRow: 0, word: columns[0], gloss: columns[1] };
  for (const [index, { cells }] of rows.slice(0, HEADER_ROWS).entries()) {
    if (cells.filter(Boolean).length < 2) continue;
    const names = cells.map((cell) => cell.toLowerCase().replace(/ ?\(.*|:$/, ""));
    const named = (header: RegExp): number | undefined => columns.find((column) => header.test(names[column] ?? ""));
    const gloss = named(GLOSS_HEADER) ?? named(LANGUAGE_HEADER);
    const word = named(WORD_HEADER);
    // Further down, "neno, word" and "maana, meaning" are entries, so a later header must name both columns.
    const isFirst = rows.slice(0, index).every((row) => row.cells.filter(Boolean).length < 2);
    if (gloss === undefined || (!isFirst && (word === undefined || layout.firstRow))) continue;
    layout = { firstRow: index + 1, word: word ?? columns.find((column) => column !== gloss) ?? 0, gloss };
  }
  return layout;
}

/** The alternatives in a cell, in lower case and without remarks in brackets, numbering or quotation marks. */
export function alternatives(cell: string): string[] {
  return cell
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, "")
    .split(/[;,/|،؛；，]/)
    .map((part) => part.replace(/^[\s"“”-]+(?:\d[.)] )?|^\d[.)] |(?<![\s"“”-])[\s"“”-]+$/g, "").replace(/ {2,}/g, " "))
    .filter(Boolean);
}

/** Every word in a table's rows with each of its glosses, once, in lower case. `to come` is `come`. */
export function wordPairsOf(table: readonly Row[], file: string): WordPair[] {
  let rows = table.filter(({ cells }) => !cells[0].startsWith("# "));
  const spaced = rows.filter(({ cells }) => cells.length === 1 && cells[0].split(" ").length === 2);
  if (spaced.length > rows.length / 2) rows = spaced.map(({ line, cells }) => ({ line, cells: cells[0].split(" ") }));
  const layout = layoutOf(rows);
  const pairs = new Map<string, WordPair>();
  for (const { cells } of rows.slice(layout.firstRow)) {
    const glosses = alternatives(cells[layout.gloss] ?? "").map((gloss) => gloss.replace(/^to /, ""));
    for (const word of alternatives(cells[layout.word] ?? "")) {
      for (const gloss of glosses) pairs.set(`${word}\t${gloss}`, { word, gloss });
    }
  }
  if (pairs.size) return [...pairs.values()];
  throw new ElakaError("no word pairs are in this file. Put a word, a tab and its gloss on each line.", { file });
}

/** The pairs of a word list in TSV, CSV or xlsx, or with a space between word and gloss. */
export async function readWordList(path: string, options: ReadOptions = {}): Promise<WordPair[]> {
  return wordPairsOf(await readTable(path, options), path);
}
