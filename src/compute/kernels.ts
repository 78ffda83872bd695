/**
 * Calls into the AssemblyScript modules of kernels/, on this thread or spread over several.
 * Calls are synchronous. The calling thread works too, so it never waits for a worker to start.
 */
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { NumberArray } from "../core/arrays.js";
import { distPath } from "../core/dist.js";
import { addressOf, type KernelRecord, memory, record } from "./heap.js";
import { awaitEnd, exportsOf, type Job, newCounters, work } from "./job.js";
import { RECORDS_SECTION, type RecordLayout } from "./layout.js";

type Argument = number | NumberArray;

/** The kernels whose first two parameters are `task` and `thread`, without those two. */
export type Spread<Signatures> = {
  [Name in keyof Signatures]: Signatures[Name] extends (task: number, thread: number, ...rest: infer Rest) => unknown
    ? (...args: Rest) => void
    : never;
};

export interface Kernels<Signatures> {
  /** Runs a kernel once, on this thread. */
  call: Signatures;
  /** Runs `kernel(task, thread, ...args)` for each task below `tasks`. `thread` is below `threads`, for scratch space. */
  spread(tasks: number, threads: number): Spread<Signatures>;
  /** Makes an instance of one of the module's classes from its fields, by name. Arrays are copied to the heap if need be. */
  record(className: string, fields: Record<string, Argument>): KernelRecord;
}

const workers: Worker[] = [];

/** Starts the workers that `threads` threads need. Calling it early hides their start-up behind reading files. */
export function startThreads(threads: number): void {
  while (workers.length < threads - 1) {
    const workerData = { thread: workers.length + 1, memory };
    const worker = new Worker(distPath("kernel.worker.js"), { workerData, execArgv: [] });
    worker.unref();
    workers.push(worker);
  }
}

/** In Node 26 the optimising compiler needs what Liftoff has observed, and aborts the process without it. */
const LAST_NODE_TO_SKIP_LIFTOFF = 24;

/**
 * V8 starts WebAssembly on a quick, slow compiler, Liftoff, which costs a short job a tenth of its time. So where it
 * can be done, modules are optimised at once. The flags are put back, for the sake of other code.
 */
function compile(name: string): WebAssembly.Module {
  const bytes = readFileSync(distPath(`kernels/${name}.wasm`));
  // Node 20 has the fused multiply-add of relaxed SIMD behind a flag.
  if (!WebAssembly.validate(bytes)) setFlagsFromString("--experimental-wasm-relaxed-simd");
  if (Number.parseInt(process.versions.node, 10) > LAST_NODE_TO_SKIP_LIFTOFF) return new WebAssembly.Module(bytes);
  setFlagsFromString("--no-liftoff --no-wasm-lazy-compilation");
  const module = new WebAssembly.Module(bytes);
  setFlagsFromString("--liftoff --wasm-lazy-compilation --wasm-tier-up --wasm-dynamic-tiering");
  return module;
}

function layoutsOf(module: WebAssembly.Module): Record<string, RecordLayout> {
  return JSON.parse(Buffer.from(WebAssembly.Module.customSections(module, RECORDS_SECTION)[0]).toString());
}

function byName<Table>(run: (kernel: string, args: number[]) => unknown): Table {
  const get =
    (_: object, kernel: string) =>
    (...args: Argument[]) =>
      run(kernel, args.map(addressOf));
  return new Proxy({}, { get }) as Table;
}

/** The kernels of `kernels/NAME.ts`, compiled at their first use. Arrays are passed by address and must be on the heap. */
export function loadKernels<Signatures>(moduleName: string): Kernels<Signatures> {
  let compiled: WebAssembly.Module | undefined;
  const module = (): WebAssembly.Module => {
    compiled ??= compile(moduleName);
    return compiled;
  };
  let layouts: Record<string, RecordLayout> | undefined;
  return {
    record(className, fields) {
      layouts ??= layoutsOf(module());
      return record(layouts[className], fields);
    },
    call: byName((kernel, args) => exportsOf(moduleName, module(), memory)[kernel](...args)),
    spread: (tasks, threads) =>
      byName((kernel, args) => {
        const job: Job = { module: module(), moduleName, kernel, args, tasks, counters: newCounters() };
        const used = Math.max(1, Math.min(threads, tasks));
        startThreads(used);
        for (const worker of workers.slice(0, used - 1)) worker.postMessage(job);
        work(job, 0, memory);
        awaitEnd(job);
      }),
  };
}
