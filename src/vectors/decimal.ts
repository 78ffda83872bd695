/** The kernels that turn rows of numbers into decimal text and back. */
import { loadKernels } from "../compute/kernels.js";

export const decimalKernels = loadKernels<{
  parseRows(
    task: number,
    thread: number,
    text: Uint8Array,
    starts: Uint32Array,
    ends: Uint32Array,
    rows: number,
    dim: number,
    matrix: Float32Array,
    faults: Uint8Array,
  ): void;
  formatRows(
    task: number,
    thread: number,
    words: Uint8Array,
    wordStarts: Uint32Array,
    matrix: Float32Array,
    rows: number,
    dim: number,
    text: Uint8Array,
    taskBytes: number,
    lengths: Uint32Array,
  ): void;
}>("decimal");

/** Text is handled this much at a time. No line may be longer. */
export const SLAB_BYTES = 1 << 21;
