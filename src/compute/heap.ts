/**
 * The memory that kernels work in. It is a stack: `withHeap` frees all that was allocated inside it, so results are
 * copied out (`array.slice()`) before it returns.
 */
import { enlarged, type NumberArray } from "../core/arrays.js";
import { ElakaError } from "../core/errors.js";
import { HEAP_PAGES, PAGE_BYTES, type RecordLayout, STATIC_BYTES } from "./layout.js";

interface ArrayKind<Kind> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Kind;
  BYTES_PER_ELEMENT: number;
}

/** A cache line, so that threads writing to different arrays never share one, and a SIMD load may overrun an array. */
const ALIGNMENT = 64;

export const memory = new WebAssembly.Memory({ ...HEAP_PAGES, shared: true });

/** Growing the memory makes a new buffer object; views of the earlier ones stay valid. */
const buffers = new WeakSet<ArrayBufferLike>([memory.buffer]);
let top = STATIC_BYTES;
/** Memory above this has never been used, so it is zero without being touched. */
let highestTop = top;

/** Runs `work`, which must be synchronous, and then frees what it allocated. */
export function withHeap<Result>(work: () => Result): Result {
  const mark = top;
  try {
    return work();
  } finally {
    top = mark;
  }
}

function growTo(bytes: number): void {
  const pages = memory.buffer.byteLength / PAGE_BYTES;
  const needed = Math.ceil(bytes / PAGE_BYTES);
  if (needed <= pages) return;
  if (needed >= HEAP_PAGES.maximum) {
    throw new ElakaError("this job needs more than the 4 GB that kernels can address. Use a smaller input.");
  }
  memory.grow(Math.min(Math.max(needed, 2 * pages), HEAP_PAGES.maximum - 1) - pages);
  buffers.add(memory.buffer);
}

/** A new array whose first `filled` numbers are left for the caller to write. The rest, and its padding, are zero. */
function claim<Kind extends NumberArray>(kind: ArrayKind<Kind>, length: number, filled: number): Kind {
  const start = top;
  const end = start + Math.ceil((length * kind.BYTES_PER_ELEMENT + 16) / ALIGNMENT) * ALIGNMENT;
  growTo(end);
  // V8 fills shared memory an element at a time, so the widest element is the quickest.
  const wide = Float64Array.BYTES_PER_ELEMENT;
  const firstZero = Math.floor((start + filled * kind.BYTES_PER_ELEMENT) / wide);
  new Float64Array(memory.buffer).fill(0, firstZero, Math.min(end, highestTop) / wide);
  top = end;
  highestTop = Math.max(highestTop, end);
  return new kind(memory.buffer, start, length);
}

/** A zeroed array on the heap, which lasts until the enclosing `withHeap` returns. */
export function allocate<Kind extends NumberArray>(kind: ArrayKind<Kind>, length: number): Kind {
  return claim(kind, length, 0);
}

/** `array` itself if it is on the heap, or else a copy that is. */
export function onHeap<Kind extends NumberArray>(array: Kind): Kind {
  if (buffers.has(array.buffer)) return array;
  const copy = claim(array.constructor as unknown as ArrayKind<Kind>, array.length, array.length);
  copy.set(array);
  return copy;
}

/** Plain data with each array that is on the heap replaced by a copy that outlasts it. */
export function offHeap<Data>(data: Data): Data {
  if (ArrayBuffer.isView(data)) {
    const array = data as unknown as NumberArray;
    return (buffers.has(array.buffer) ? enlarged(array, array.length) : array) as Data;
  }
  if (typeof data !== "object" || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, offHeap(value)])) as Data;
}

/** What a kernel receives for an argument: a number as it is, an array as its address. */
export function addressOf(argument: number | NumberArray): number {
  if (typeof argument === "number") return argument;
  if (!buffers.has(argument.buffer)) throw new TypeError("A kernel was given an array that is not on the heap.");
  return argument.byteOffset;
}

/** An instance of one of a kernel's `@unmanaged` classes, on the heap. */
export type KernelRecord = Uint32Array;

/** Every field takes 32 bits: a number, or the address of an array or of another record. */
export function record(layout: RecordLayout, values: Record<string, number | NumberArray>): KernelRecord {
  const words = allocate(Uint32Array, layout.bytes / Uint32Array.BYTES_PER_ELEMENT);
  const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
  for (const [name, { offset, isFloat }] of Object.entries(layout.fields)) {
    const value = values[name];
    if (value === undefined) throw new TypeError(`A kernel's record was given no ${name}.`);
    const word = typeof value === "number" ? value : onHeap(value).byteOffset;
    (isFloat ? floats : words)[offset / Uint32Array.BYTES_PER_ELEMENT] = word;
  }
  return words;
}

/** What a kernel receives as a `Slice` of records. */
export function recordList(records: readonly KernelRecord[]): Uint32Array {
  return onHeap(Uint32Array.from(records, addressOf));
}
