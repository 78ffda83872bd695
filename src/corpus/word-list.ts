/** Word lists: a word and its glosses on each row of a table, or a pair on each line. */
import { decode, type ReadOptions } from "../core/decode.js";
import { ElakaError, located } from "../core/errors.js";
import { readBytes } from "../core/read.js";
import { checkIsNoDocument } from "./documents.js";
import { type Layout, layoutOf } from "./list-layout.js";
import { hasSeveralCells, haveSameCells, PARTS_OF_SPEECH, type Row } from "./rows.js";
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

/** What people and spreadsheets put where they have no word, and the rule under a header in Markdown. */
const PLACEHOLDER = /^(?:#[A-Z/0]+[!?]|#?N\/A|n\/a|[?–—]+|:?-+:?)$/;
const LEADING_PART_OF_SPEECH = new RegExp(`^(?:${PARTS_OF_SPEECH})\\. `);

/** The alternatives in a cell, in lower case and without remarks in brackets, numbering or quotation marks. */
function alternatives(cell = ""): string[] {
  if (PLACEHOLDER.test(cell)) return [];
  return cell
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]|<\/?[a-z]+>|&nbsp;|^[•*] /g, "")
    .split(/[;,/|،؛；，]/)
    .map((part) => part.replace(/^[\s"“”-]+(?:\d[.)] )?|^\d[.)] |(?<![\s"“”-])[\s"“”-]+$/g, "").replace(/ {2,}/g, " "))
    .filter(Boolean);
}

/** The glosses in a cell. `to come` is `come`, and `n. ‘water’.` is `water`. A word keeps such marks, as letters. */
function glossesIn(cell = ""): string[] {
  const bare = cell.replace(LEADING_PART_OF_SPEECH, "").replace(/(?<=[^.])\.$/, "");
  const isQuoted = /^[‘'].*[’']$/.test(bare);
  const glosses = alternatives(isQuoted ? bare.replace(/(?<=^|[,;] )[‘']|[’'](?=$|[,;])/g, "") : bare);
  return glosses.map((gloss) => gloss.replace(/^to /, ""));
}

/** Two columns that were lined up with one tab or several, as two cells. A spreadsheet's rows are all of one length. */
function closedUp(rows: readonly Row[]): readonly Row[] {
  if (new Set(rows.filter(hasSeveralCells).map(({ cells }) => cells.length)).size < 2) return rows;
  const closed = rows.map(({ line, cells }) => ({ line, cells: cells.filter(Boolean) }));
  const pairs = closed.filter(({ cells }) => cells.length > 1);
  return pairs.every(({ cells }) => cells.length === 2) ? pairs : rows;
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
  const rows = closedUp(splitPairs(table.filter(({ cells }) => !cells[0].startsWith("# "))));
  const layout = layoutOf(rows, languages);
  checkLayout(layout, file, options);
  const language = languages.find((tag) => tag === layout.language);
  const pairs = new Map<string, WordPair>();
  for (const row of rows.slice(layout.header + 1)) {
    if (haveSameCells(row, rows[layout.header])) continue;
    const glosses = layout.glosses.flatMap((column) => glossesIn(row.cells[column]));
    for (const word of alternatives(row.cells[layout.word])) {
      for (const gloss of glosses) {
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
  checkIsNoDocument(bytes, path);
  return isZip(bytes) ? parseWorkbook(bytes, path, options) : parseList(decode(bytes, path, options), path);
}

/** The pairs of a word list in TSV, CSV or xlsx, or typed with a pair on each line. */
export async function readWordList(path: string, options: ListOptions = {}): Promise<WordPair[]> {
  return wordPairsOf(await readListRows(path, options), path, options);
}
