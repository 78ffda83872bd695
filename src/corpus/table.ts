import { ElakaError } from "../core/errors.js";
import { MOST_CELLS } from "../core/limits.js";
import { splitLines } from "../core/read.js";
import { type Row, tidyRows } from "./rows.js";
import { tabSeparatedRows } from "./tab-separated.js";

/** In order of preference: the later ones are more often part of the text. */
const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE_CHARACTERS = 1 << 16;
/** As in `a, "b, c"`, where the space would keep the quotation marks from enclosing a cell. */
const SPACE_BEFORE_QUOTED = /(?<=[,;]) (?="[^"\n]*"(?:[,;](?! [^"])|$))/gm;

/** The separator that most lines have. One with a space after it counts for less, because prose has those. */
export function separatorOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS).replace(/(?<=^|[;,|\n])"(?:[^"\t]|"")*"/g, "x");
  const lines = sample.split(/[\r\n]/).filter((line) => line.trim());
  const scores = SEPARATORS.map((separator) => {
    const having = lines.filter((line) => line.includes(separator));
    if (separator === "\t") return having.length >= lines.length / 2 ? 3 * having.length : having.length;
    if (having.length < lines.length / 3) return 0;
    return having.length + having.filter((line) => line.replaceAll(`${separator} `, "").includes(separator)).length / 2;
  });
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined;
}

/** Like `parseTable` on the text's lines, but tells the line of the first badly quoted cell instead of refusing it. */
export async function parseRows(
  lines: readonly string[],
  separator: string | undefined,
): Promise<{ rows: Row[]; badLine?: number }> {
  if (separator === undefined || separator === "\t") return { rows: tidyRows(tabSeparatedRows(lines)) };
  const { default: papa } = await import("papaparse");
  // Excel's line that names the separator is no row.
  const csv = lines
    .join("\n")
    .replace(/^sep=.$/im, "")
    .replace(SPACE_BEFORE_QUOTED, "");
  const { data, errors } = papa.parse<string[]>(csv, { delimiter: separator, newline: "\n" });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
  return { rows: tidyRows(rows), badLine: errors.length ? (rows[errors[0].row ?? 0]?.line ?? 1) : undefined };
}

function checkCellCount(text: string, separator: string, file: string): void {
  if (text.length <= MOST_CELLS) return;
  let cells = 0;
  for (let at = text.indexOf(separator); at >= 0 && cells <= MOST_CELLS; at = text.indexOf(separator, at + 1)) cells++;
  if (cells <= MOST_CELLS) return;
  throw new ElakaError(`this has more than ${MOST_CELLS / 1e6} million cells, which is the limit. Split it.`, { file });
}

/** The rows of CSV or TSV text. Without any separator, each line is one cell. */
export async function parseTable(text: string, file: string, separator = separatorOf(text)): Promise<Row[]> {
  checkCellCount(text, separator ?? "\t", file);
  const { rows, badLine } = await parseRows(splitLines(text, file), separator);
  if (badLine === undefined) return rows;
  const way = 'Quote the whole cell and double each " inside it, or separate the cells with tabs.';
  throw new ElakaError(`a cell opens with a quotation mark and does not close with one. ${way}`, {
    file,
    line: badLine,
  });
}
