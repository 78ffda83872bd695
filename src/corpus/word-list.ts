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
/** What columns other than the two hold: counts, row numbers and parts of speech. */
const NOT_A_WORD = /^(?:[\d.,#]+|(?:n|v|vt|vi|adj|adv|pron|prep|conj|num|interj|noun|verb|adjective|adverb)\.?)$/i;
/** What people type between a word and its gloss when they use no table. */
const TYPED_SEPARATOR = / ?= ?|: | [–—-] /;
/** A header is among the first rows, below any title. */
const HEADER_ROWS = 10;

interface Layout {
  firstRow: number;
  word: number;
  gloss: number;
}

/** The columns that hold text in most rows: not empty ones, and not numbers or parts of speech. */
function textColumns(rows: readonly Row[]): number[] {
  const filled: number[] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      filled[column] = (filled[column] ?? 0) + Number(cell !== "" && !NOT_A_WORD.test(cell));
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

/** Every word in a table's rows with each of its glosses, once, in lower case. `to come` is `come`. */
export function wordPairsOf(table: readonly Row[], file: string): WordPair[] {
  const rows = splitPairs(table.filter(({ cells }) => !cells[0].startsWith("# ")));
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
