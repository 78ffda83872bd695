/** Tables that stand side by side in one sheet, each with its own references. */
import { parseReference } from "../../scripture/reference.js";
import { hasSeveralCells, type Row } from "../rows.js";
import { columnsOf, type ReferenceColumns, SAMPLE_ROWS, writtenReferences } from "./reference-columns.js";

export interface Blocks {
  /** The columns of each table's references, from left to right. */
  references: ReferenceColumns[];
  /** Whether a table's text stands to the left of its references. */
  isTextFirst: boolean;
}

/** Of the rows that have references or words, the share that have both. */
function agreement(rows: readonly Row[], references: ReferenceColumns, column: number): number {
  const written = writtenReferences(rows, references);
  let [both, either] = [0, 0];
  rows.forEach(({ cells }, index) => {
    const cell = cells[column] ?? "";
    const [hasReference, hasWords] = [parseReference(written[index]), /\p{L}/u.test(cell) && !parseReference(cell)];
    if (hasReference && hasWords) both++;
    if (hasReference || hasWords) either++;
  });
  return both / (either || 1);
}

/** A further table has references of the same shape as the `main` ones, and beside them words in the same rows. */
export function findBlocks(rows: readonly Row[], main: ReferenceColumns): Blocks {
  const filled = rows.slice(0, SAMPLE_ROWS).filter(hasSeveralCells);
  const sample = filled.slice(Math.max(0, writtenReferences(filled, main).findIndex(parseReference)));
  const all = columnsOf(sample);
  const [start, end] = [Math.min(...main), Math.max(...main)];
  const nearest = [...all.filter((column) => column > end), ...all.filter((column) => column < start).reverse()];
  const agreements = nearest.map((column) => agreement(sample, main, column));
  const text = nearest[agreements.indexOf(Math.max(...agreements))] ?? end;
  const isTextFirst = text < start;
  const candidates = all
    .map((column) => main.map((own) => own + column - start))
    .filter((columns) => columns.every((column) => column < Math.min(start, text) || column > Math.max(end, text)))
    .filter((columns) => writtenReferences(sample, columns).some(parseReference));
  const inOrder = (references: ReferenceColumns[]): Blocks => ({
    references: [main, ...references].sort((a, b) => a[0] - b[0]),
    isTextFirst,
  });
  const possible = inOrder(candidates);
  const hasText = (columns: ReferenceColumns): boolean =>
    all.some(
      (column) =>
        (isTextFirst ? column < columns[0] : column > columns[0]) &&
        !columns.includes(column) &&
        referencesOf(column, possible) === columns &&
        agreement(sample, columns, column) > 0.5,
    );
  return inOrder(candidates.filter(hasText));
}

/** The references that go with a column of text. */
export function referencesOf(column: number, { references, isTextFirst }: Blocks): ReferenceColumns {
  return isTextFirst
    ? (references.find(([first]) => first > column) ?? references[references.length - 1])
    : (references.findLast(([first]) => first < column) ?? references[0]);
}
