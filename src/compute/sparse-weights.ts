/** Reweighting the cells of sparse rows. Each function leaves its input as it is. */
import { rowCount, type SparseRows } from "./sparse.js";

/** The same cells with new values. */
export function reweighted(
  rows: SparseRows,
  weigh: (value: number, column: number, cell: number, row: number) => number,
): SparseRows {
  const { starts, columns } = rows;
  const values = new Float32Array(columns.length);
  for (let row = 0; row < rowCount(rows); row++) {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
      values[cell] = weigh(rows.values[cell], columns[cell], cell, row);
    }
  }
  return { starts, columns, values };
}

export function columnSums({ columns, values }: SparseRows, columnCount: number): Float32Array {
  const sums = new Float32Array(columnCount);
  for (let cell = 0; cell < columns.length; cell++) sums[columns[cell]] += values[cell];
  return sums;
}

/** Each row with its largest cell at `lead`, and each other at its share of the largest to the given power. */
export function sharpened(rows: SparseRows, power: number, lead: number): SparseRows {
  const { starts, values } = rows;
  const leaders = starts.slice(0, -1);
  for (let row = 0; row < leaders.length; row++) {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
      if (values[cell] > values[leaders[row]]) leaders[row] = cell;
    }
  }
  return reweighted(rows, (value, _, cell, row) =>
    cell === leaders[row] ? lead : (value / values[leaders[row]]) ** power,
  );
}
