/** The rows of a word list in a text file, which people type in many ways besides CSV and TSV. */
import { ElakaError } from "../core/errors.js";
import { splitLines } from "../core/read.js";
import { PARTS_OF_SPEECH } from "../text/as-typed.js";
import type { Omissions } from "./omissions.js";
import { filledCells, hasSeveralCells, type Row } from "./rows.js";
import { parseTable, separatorOf } from "./table.js";

/** What people type between a word and its gloss when they use no table. */
const TYPED_SEPARATOR = / ?(?:[=-]>|[=→—]) ?|: | [–-] /;
/**
 * A word and what follows it, before any separator that a table has: a typed separator, the spaces that line up two
 * columns, a part of speech, or the quotation marks in which linguists put a gloss.
 */
const TYPED_STARTS = [
  TYPED_SEPARATOR.source,
  " {2,}(?![\\s,;|])",
  ` (\\((?:${PARTS_OF_SPEECH})\\.?\\)|(?:${PARTS_OF_SPEECH})\\.) `,
  ` (?=[‘'“"].*[’'”"]\\.? *$)`,
].map((separator) => new RegExp(`^ *([^\\s,;|"][^\\t,;|"]{0,60}?)(?:${separator})([^\\t]*)$`));
/** The number or bullet of an item in a typed list. */
const ITEM_MARK = /^(?:\d+[.)]|[•*–-]) (?=\S)/;
/** The quotation marks around each gloss of `‘go’, ‘walk’.` */
const GLOSS_QUOTES = /(?<=^|[,;] )[‘'“"]|[’'”"](?=\.?$|[,;])(?:\.$)?/g;
/** A number or bullet before a pair. */
const BEFORE_PAIR = /^(?:\d+[.)]?|[•*–-]) (?=\S+ \S)/;
/** A count or score after a pair. */
const AFTER_PAIR = /(?<=\S \S+) (?=[\d.]+$)/;
/** As in `1,000`, where it parts no cells. */
const THOUSANDS_COMMA = /(?<= \d{1,3}),(?=\d{3}\b)/g;
/** `a,b;c` may be a word with two glosses, or two words with one. */
const COMMA_THEN_SEMICOLON = /^[^",;]+,( ?)[^ ;][^;]*;\1\S/;
/** A longer line is no typed pair. */
const LONGEST_PAIR = 200;

/** Rows of one cell as two, if most hold a pair. The rows above the first plain pair are a title. */
export function splitPairs(rows: readonly Row[], omitted: Omissions): readonly Row[] {
  const pairAndScore = ({ cells: [cell] }: Row): string[] =>
    cell.length > LONGEST_PAIR ? [cell] : cell.replace(BEFORE_PAIR, "").split(AFTER_PAIR);
  for (const separator of [TYPED_SEPARATOR, / /, /(?<=\p{L}):(?=\p{L})/u]) {
    const isPair = (row: Row): boolean => row.cells.length === 1 && pairAndScore(row)[0].split(separator).length === 2;
    if (rows.filter(isPair).length <= rows.length / 2) continue;
    const first = rows.findIndex(isPair);
    return rows.map((row, index) => {
      const [pair, ...score] = pairAndScore(row);
      const match = separator.exec(pair);
      if (index < first || row.cells.length > 1 || !match) return row;
      if (!isPair(row)) omitted.add("the first word of these lines is taken for the headword", pair, row.line);
      return {
        line: row.line,
        cells: [pair.slice(0, match.index), pair.slice(match.index + match[0].length), ...score],
      };
    });
  }
  return rows;
}

/** A typed line as a row of a table: the word, its glosses, and any part of speech that stood between them. */
function tabulated(line: string, start: RegExp): string {
  const [, word, ...rest] = start.exec(line) ?? [];
  const gloss = rest.pop()?.trim();
  if (gloss === undefined) return line;
  const isQuoted = /^[‘'“"].*[’'”"]\.?$/.test(gloss);
  return [word.replace(ITEM_MARK, ""), isQuoted ? gloss.replace(GLOSS_QUOTES, "") : gloss, ...rest].join("\t");
}

/** Two columns that were lined up with one tab or several, as two cells. A spreadsheet's rows are all of one length. */
function closedUp(rows: Row[]): Row[] {
  const pairs = rows.filter(hasSeveralCells);
  const isRagged = new Set(pairs.map(({ cells }) => cells.length)).size > 1;
  if (!isRagged || pairs.some((row) => filledCells(row).length > 2)) return rows;
  return rows.map((row) => ({
    ...row,
    cells: row.cells[0] || hasSeveralCells(row) ? filledCells(row) : ["", ...filledCells(row)],
  }));
}

/** A number such as `1,000` that was typed without quotation marks, in a row that it makes longer than the shortest. */
function withWholeNumbers(rows: Row[]): Row[] {
  const width = rows.filter(hasSeveralCells).reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  return rows.map((row) => {
    const rest = row.cells.slice(width - 1).join(",");
    const isNumber = row.cells.length > width && /^\d{1,3}(?:,\d{3})+$/.test(rest);
    return isNumber ? { ...row, cells: [...row.cells.slice(0, width - 1), rest] } : row;
  });
}

/** Where a list is typed as `enda = go, walk`, its commas part no cells. */
export async function parseList(text: string, file: string): Promise<Row[]> {
  const lines = splitLines(text, file);
  const filled = lines.filter((line) => line.trim());
  const start = TYPED_STARTS.find((typed) => filled.filter((line) => typed.test(line)).length > filled.length / 2);
  if (start) return parseTable(lines.map((line) => tabulated(line, start)).join("\n"), file, "\t");
  const separator = separatorOf(text.replace(THOUSANDS_COMMA, ""));
  if (separator === ";" && filled.every((line) => !line.includes(";") || COMMA_THEN_SEMICOLON.test(line))) {
    const way = 'Add a first line "Word,Gloss" or "Word;Gloss".';
    throw new ElakaError(`each line has a comma and then a semicolon, and either could end the word. ${way}`, { file });
  }
  const rows = await parseTable(text, file, separator ?? "\t");
  if (separator === ",") return withWholeNumbers(rows);
  return separator === "\t" ? closedUp(rows) : rows;
}
