/** Chooses a table's column of text, and names the columns and cells that are not read. */
import { REMARKS_HEADER, type Row } from "../rows.js";
import { indexOfPart, reportOtherParts, unknownPart } from "./parts.js";
import type { Source } from "./reading.js";
import { quoted, Warnings } from "./warnings.js";

/** A column with less than this share of the longest one's characters holds ids or remarks, unless the user names it. */
const TEXT_SHARE = 0.25;
const TEXT_HEADER = /^(?:verse ?)?(?:text[eo]?|scripture|maandishi)$/i;

export interface Column {
  index: number;
  header?: string;
  /** What chooses it after `#`: its header, or else its number from 1. */
  name: string;
  /** How many of its cells are not empty. */
  filled: number;
  /** Its characters, apart from those of numbers. */
  size: number;
}

/** The columns that have anything in them, apart from those that are `taken`. */
export function filledColumns(rows: readonly Row[], header: Row | undefined, taken: readonly number[]): Column[] {
  const columns: Column[] = [];
  for (const { cells } of rows) {
    cells.forEach((cell, index) => {
      if (!cell || taken.includes(index)) return;
      columns[index] ??= { index, name: String(index + 1), filled: 0, size: 0 };
      columns[index].filled++;
      columns[index].size += cell.replace(/[\d.,]/g, "").length;
    });
  }
  const names = new Set<string>();
  return columns.filter(Boolean).map((column) => {
    const written = header?.cells[column.index] || undefined;
    const name = written && !names.has(written) ? written : column.name;
    names.add(name);
    return { ...column, header: written, name };
  });
}

/** The columns that are long enough to be a text. */
export function longColumns(columns: readonly Column[]): Column[] {
  const longest = columns.reduce((most, { size }) => Math.max(most, size), 0);
  return columns.filter(({ size }) => size > TEXT_SHARE * longest);
}

/** The one that the user names, or else the one headed as the text, or else the first long one that is not for remarks. */
export function chooseColumn(columns: readonly Column[], source: Source): Column | undefined {
  const { part } = source;
  if (part === undefined || !columns.length) {
    const texts = longColumns(columns.filter(({ name }) => !REMARKS_HEADER.test(name.toLowerCase())));
    return columns.find(({ name, size }) => size && TEXT_HEADER.test(name)) ?? texts[0] ?? longColumns(columns)[0];
  }
  const names = columns.map(({ name }) => name);
  const named = columns[indexOfPart(names, part)] ?? columns.find(({ index }) => String(index + 1) === part);
  if (named) return named;
  throw unknownPart(names, source);
}

/** Names the other columns of words. A column with no header and few cells is no text, so its cells are named. */
export function reportUnreadColumns(
  rows: readonly Row[],
  read: Column,
  others: readonly Column[],
  source: Source,
): void {
  const isStray = ({ header, filled }: Column): boolean => !header && filled <= read.filled / 2;
  const texts = others.filter((column) => !isStray(column) && (column.size > 0 || column.index > read.index));
  reportOtherParts(
    read.name,
    texts.map(({ name }) => name),
    source,
  );
  const stray = new Set(others.filter(isStray).map(({ index }) => index));
  const warnings = new Warnings(source);
  for (const { cells, line } of stray.size ? rows : []) {
    const left = cells.filter((cell, index) => cell && stray.has(index));
    if (left.length) warnings.add(quoted(left.join(", ")), "is outside the column of text, so it is left out.", line);
  }
  warnings.report();
}
