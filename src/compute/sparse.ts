/** Tables in which most cells are zero, such as how often each word is linked to each other word. */
import { enlarged } from "../core/arrays.js";

export interface SparseRows {
  /** [rows + 1] Row `n` has the cells from `starts[n]` up to `starts[n + 1]`. */
  starts: Int32Array;
  /** [cells] */
  columns: Int32Array;
  /** [cells] */
  values: Float32Array;
}

/** Builds `SparseRows` a row at a time. */
export class RowBuilder {
  private readonly starts = [0];
  private columns = new Int32Array(1 << 10);
  private values = new Float32Array(1 << 10);
  private cells = 0;

  add(column: number, value: number): void {
    if (this.cells === this.columns.length) {
      this.columns = enlarged(this.columns, 2 * this.cells);
      this.values = enlarged(this.values, 2 * this.cells);
    }
    this.columns[this.cells] = column;
    this.values[this.cells++] = value;
  }

  endRow(): void {
    this.starts.push(this.cells);
  }

  /** Adds a row of the `most` largest sums in `tally`, largest first and times `scale`, and clears the tally. */
  addLargest(tally: Tally, most: number, scale = 1): void {
    const count = tally.rank(most);
    for (let place = 0; place < count; place++) this.add(tally.keys[place], scale * tally.sums[tally.keys[place]]);
    this.endRow();
    tally.clear();
  }

  finish(): SparseRows {
    const { cells } = this;
    return {
      starts: Int32Array.from(this.starts),
      columns: this.columns.slice(0, cells),
      values: this.values.slice(0, cells),
    };
  }
}

/** Sums of positive amounts by key. Clearing it takes as long as there were keys, so it can be used for each row. */
export class Tally {
  /** [bound] */
  readonly sums: Float64Array;
  /** The first `size` are the keys that have a sum. */
  readonly keys: Int32Array;
  size = 0;
  total = 0;

  /** Keys are whole numbers under `bound`. */
  constructor(bound: number) {
    this.sums = new Float64Array(bound);
    this.keys = new Int32Array(bound);
  }

  add(key: number, amount: number): void {
    if (!(amount > 0)) return;
    if (this.sums[key] === 0) this.keys[this.size++] = key;
    this.sums[key] += amount;
    this.total += amount;
  }

  addRow({ starts, columns, values }: SparseRows, row: number, scale = 1): void {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) this.add(columns[cell], scale * values[cell]);
  }

  /** Brings the `most` keys with the largest sums to the front of `keys`, in order, and returns how many there are. */
  rank(most: number): number {
    const { keys, sums, size } = this;
    const count = Math.min(most, size);
    for (let next = 1; next < size; next++) {
      const key = keys[next];
      let place = Math.min(next, count - 1);
      if (next >= count && sums[key] <= sums[keys[place]]) continue;
      keys[next] = keys[place];
      for (; place > 0 && sums[keys[place - 1]] < sums[key]; place--) keys[place] = keys[place - 1];
      keys[place] = key;
    }
    return count;
  }

  clear(): void {
    for (let place = 0; place < this.size; place++) this.sums[this.keys[place]] = 0;
    this.size = 0;
    this.total = 0;
  }
}

export function rowCount(rows: SparseRows): number {
  return rows.starts.length - 1;
}

/** The value in one cell, found by walking its row. */
export function cellOf({ starts, columns, values }: SparseRows, row: number, column: number): number {
  for (let cell = starts[row]; cell < starts[row + 1]; cell++) if (columns[cell] === column) return values[cell];
  return 0;
}

/** The places in `keys` at which each key stands, in order: those of key `k` are `places[starts[k]]` and on. */
export function placesByKey(keys: ArrayLike<number>, bound: number): { starts: Int32Array; places: Int32Array } {
  const starts = new Int32Array(bound + 1);
  for (let place = 0; place < keys.length; place++) starts[keys[place] + 1]++;
  for (let key = 0; key < bound; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const places = new Int32Array(keys.length);
  for (let place = 0; place < keys.length; place++) places[next[keys[place]]++] = place;
  return { starts, places };
}

/** [rowCount, columnCount] Sums cells that each have a row, a column and a value. A row keeps its `most` largest. */
export function sumCells(
  rows: Int32Array,
  columns: Int32Array,
  values: Float32Array,
  rowCount: number,
  columnCount: number,
  most: number,
  scaleFor: (rowTotal: number) => number = () => 1,
): SparseRows {
  const { starts, places } = placesByKey(rows, rowCount);
  const tally = new Tally(columnCount);
  const summed = new RowBuilder();
  for (let row = 0; row < rowCount; row++) {
    for (let index = starts[row]; index < starts[row + 1]; index++) {
      tally.add(columns[places[index]], values[places[index]]);
    }
    summed.addLargest(tally, most, scaleFor(tally.total));
  }
  return summed.finish();
}
