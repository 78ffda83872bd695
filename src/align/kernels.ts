/** The kernels of kernels/align.ts, and the records that they take. Use inside `withHeap`. */
import { allocate, type KernelRecord } from "../compute/heap.js";
import { loadKernels } from "../compute/kernels.js";
import type { Bridge } from "./alignment.js";
import type { AlignmentModel, Language } from "./model.js";
import { JUMPS, LEVELS, MARGIN, MOST_CANDIDATES, SPELLING_WORDS } from "./shape.js";

interface AlignKernels {
  listLines(corpus: KernelRecord, starts: Int32Array, lines: Int32Array, keyCount: number): void;
  seedTable(
    task: number,
    thread: number,
    tasks: number,
    model: KernelRecord,
    corpus: KernelRecord,
    concordance: KernelRecord,
    levelStarts: Int32Array,
  ): void;
  alignLines(
    task: number,
    thread: number,
    model: KernelRecord,
    corpus: KernelRecord,
    pairs: KernelRecord,
    pass: KernelRecord,
  ): void;
  bridgeLines(
    task: number,
    thread: number,
    corpus: KernelRecord,
    pairs: KernelRecord,
    bridges: KernelRecord,
    count: number,
  ): void;
  attachLines(
    task: number,
    thread: number,
    model: KernelRecord,
    corpus: KernelRecord,
    pairs: KernelRecord,
    grammaticality: Float32Array,
  ): void;
  clear(array: Float32Array | Int32Array, length: number): void;
  sumByGroup(groups: Int32Array, values: Float32Array, count: number, sums: Float64Array): void;
  smoothClasses(
    counts: Float32Array,
    classKinds: Int32Array,
    classes: number,
    width: number,
    weight: number,
    overall: Float32Array,
    byKind: Float32Array,
  ): void;
  estimateSteps(steps: Float32Array, classes: number, overall: Float32Array): void;
  estimateEndingRatios(ratios: Float32Array, targetLinks: Float32Array): void;
  countLinks(task: number, thread: number, model: KernelRecord, corpus: KernelRecord, pairs: KernelRecord): void;
  countPriors(
    model: KernelRecord,
    corpus: KernelRecord,
    pairs: number,
    source: Int32Array,
    target: Int32Array,
    weights: Float32Array,
  ): void;
  packLinks(
    corpus: KernelRecord,
    starts: Int32Array,
    source: Uint16Array,
    target: Uint16Array,
    posterior: Float32Array,
  ): void;
}

export const kernels = loadKernels<AlignKernels>("align");

function languageRecord({ vocabulary: { tokenCount, occurrences }, habits }: Language): KernelRecord {
  return kernels.record("Language", { tokenCount, occurrences, ...habits });
}

export function modelRecord({ source, target, pass: _, ...tables }: AlignmentModel): KernelRecord {
  return kernels.record("Model", { source: languageRecord(source), target: languageRecord(target), ...tables });
}

export function bridgeRecord(bridge: Bridge): KernelRecord {
  const [toSource, toTarget] = [bridge.toSource, bridge.toTarget].map((links) =>
    kernels.record("Alignment", { ...links }),
  );
  return kernels.record("Bridge", { toSource, toTarget });
}

/** The length of a row for lines of up to `longest` words, with their marks, padding and margins. */
export function roomFor(longest: number): number {
  return 4 * Math.ceil((longest + 2) / 4) + 2 * MARGIN;
}

/** The fields of a `Line` in kernels/align/pair.ts. */
export function lineFields(room: number): Record<string, number | Float32Array> {
  const rows = (count: number): Float32Array => allocate(Float32Array, count * room);
  return {
    length: 0,
    room,
    words: rows(1),
    keys: rows(LEVELS),
    hashes: rows(LEVELS),
    rarity: rows(LEVELS),
    backOff: rows(LEVELS),
    scale: rows(LEVELS),
    kinds: rows(1),
    classes: rows(1),
    endings: rows(1),
    spellings: rows(SPELLING_WORDS),
    spellingSizes: rows(1),
    ownLinks: rows(1),
    ownChoice: rows(1),
    none: rows(1),
    rate: rows(1),
    emissions: rows(room),
    posteriors: rows(room),
    jumps: rows(JUMPS),
    choices: rows(1),
    fertilities: rows(1),
    candidateStarts: rows(1),
    candidates: rows(MOST_CANDIDATES),
    tallies: rows(MOST_CANDIDATES),
    leanings: rows(1),
    grammaticality: rows(1),
  };
}

/** A thread's working copy of a pair. */
export function pairRecord(room: number): KernelRecord {
  const [source, target] = [kernels.record("Line", lineFields(room)), kernels.record("Line", lineFields(room))];
  const [cells, moreCells, rows] = [room, room, 3].map((count) => allocate(Float32Array, count * room));
  return kernels.record("Pair", {
    source,
    target,
    cells,
    moreCells,
    rows,
    agreements: allocate(Float32Array, 3),
    random: 0,
  });
}
