/** The kernels of kernels/words.ts, and the records that they take. Use inside `withHeap`. */
import { allocate, type KernelRecord, onHeap } from "../compute/heap.js";
import { loadKernels } from "../compute/kernels.js";
import type { Letters } from "./letters.js";

const kernels = loadKernels<{
  numberAll(numbering: KernelRecord, hashes: Int32Array, count: number, step: number, numbers: Int32Array): number;
  numberTokens(
    numbering: KernelRecord,
    text: Uint8Array,
    isSpace: Uint8Array,
    lines: number,
    ends: Int32Array,
    tokens: Int32Array,
    bounds: Int32Array,
  ): number;
  findPrefixes(
    letters: KernelRecord,
    before: Int16Array,
    mask: number,
    beginnings: KernelRecord,
    tallies: Int32Array,
  ): number;
  hashStems(letters: KernelRecord, prefixes: KernelRecord, hashes: Int32Array): void;
  fillSpellings(letters: KernelRecord, spellings: Uint32Array): void;
}>("words");
export const wordKernels = kernels.call;

/** The mask of a table by hash that has more than `size` slots. */
export function maskFor(size: number): number {
  return 2 ** Math.ceil(Math.log2(size + 1)) - 1;
}

export interface Numbering {
  fields: KernelRecord;
  /** The hash that has each number. */
  hashes: Int32Array;
}

/** A numbering for up to `most` distinct hashes. */
export function emptyNumbering(most: number): Numbering {
  const [hashes, mask] = [allocate(Int32Array, most), maskFor(1.5 * most)];
  return {
    fields: kernels.record("Numbering", { count: 0, hashes, mask, slots: allocate(Int32Array, mask + 1) }),
    hashes,
  };
}

/** Numbers every `step`th hash. */
export function numbered(hashes: Int32Array, step = 1): Numbering & { numbers: Int32Array } {
  const numbers = allocate(Int32Array, Math.ceil(hashes.length / step));
  const { fields, hashes: distinct } = emptyNumbering(numbers.length);
  const count = wordKernels.numberAll(fields, onHeap(hashes), numbers.length, step, numbers);
  return { fields, hashes: distinct.subarray(0, count), numbers };
}

export function lettersRecord({ codes, isMark, starts }: Letters): KernelRecord {
  return kernels.record("Letters", { words: starts.length - 1, codes, isMark, starts });
}
