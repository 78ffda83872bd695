/** Writing vectors as the text of a `.vec` file. */
import { allocate, onHeap, withHeap } from "../compute/heap.js";
import { rowRange } from "../compute/matrix.js";
import { type RunOptions, report, threadsOf } from "../core/run.js";
import { decimalKernels, SLAB_BYTES } from "./decimal.js";
import { ROWS_PER_TASK } from "./shape.js";
import { unbroken, type VectorTable } from "./table.js";

/** A space, a sign, and the ten characters of `0.00012345` or `1.2345e-12`. */
const MOST_NUMBER_BYTES = 12;

function formatRows({ words, matrix }: VectorTable, threads: number): Buffer {
  return withHeap(() => {
    const spelled = words.map(unbroken);
    const starts = allocate(Uint32Array, words.length + 1);
    for (const [row, word] of spelled.entries()) starts[row + 1] = starts[row] + Buffer.byteLength(word);
    const longest = Math.max(...spelled.map((_, row) => starts[row + 1] - starts[row]));
    const tasks = Math.ceil(words.length / ROWS_PER_TASK);
    // The kernel writes eight bytes at a time, and so a little past the last line.
    const taskBytes = ROWS_PER_TASK * (longest + matrix.columns * MOST_NUMBER_BYTES + 2);
    const text = allocate(Uint8Array, tasks * taskBytes);
    const lengths = allocate(Uint32Array, tasks);
    const letters = onHeap(new TextEncoder().encode(spelled.join("")));
    decimalKernels
      .spread(tasks, threads)
      .formatRows(letters, starts, onHeap(matrix.data), words.length, matrix.columns, text, taskBytes, lengths);
    return Buffer.concat(
      Array.from(lengths, (length, task) => text.subarray(task * taskBytes, task * taskBytes + length)),
    );
  });
}

/** The pieces of a `.vec` file. The largest number of each row has five digits. */
export function* formatVec({ words, matrix }: VectorTable, options: RunOptions = {}): Generator<string | Uint8Array> {
  yield `${matrix.rows} ${matrix.columns}\n`;
  const step = Math.ceil(SLAB_BYTES / (MOST_NUMBER_BYTES * (matrix.columns + 4)));
  for (let first = 0; first < matrix.rows; first += step) {
    report(options, "Writing vectors", first / matrix.rows);
    yield formatRows(
      { words: words.slice(first, first + step), matrix: rowRange(matrix, first, first + step) },
      threadsOf(options),
    );
  }
}
