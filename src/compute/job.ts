/** A kernel call split into tasks, which threads take one at a time until none is left. */

export interface Job {
  module: WebAssembly.Module;
  moduleName: string;
  kernel: string;
  args: number[];
  tasks: number;
  /** Shared between the threads: see the indices below. */
  counters: Int32Array;
}

const TAKEN = 0;
const FINISHED = 1;
const FAILED = 2;

export type Exports = Record<string, (...args: number[]) => number>;

export function newCounters(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
}

const instances = new Map<string, Exports>();

/** This thread's instance of a module. */
export function exportsOf(name: string, module: WebAssembly.Module, memory: WebAssembly.Memory): Exports {
  const exports = instances.get(name) ?? (new WebAssembly.Instance(module, { env: { memory } }).exports as Exports);
  instances.set(name, exports);
  return exports;
}

/** Takes tasks until none is left. A task that traps still counts as finished, so that no thread waits for it. */
export function work(job: Job, thread: number, memory: WebAssembly.Memory): void {
  const kernel = exportsOf(job.moduleName, job.module, memory)[job.kernel];
  const { counters, tasks, args } = job;
  for (let task = Atomics.add(counters, TAKEN, 1); task < tasks; task = Atomics.add(counters, TAKEN, 1)) {
    try {
      kernel(task, thread, ...args);
    } catch {
      Atomics.store(counters, FAILED, 1);
    }
    if (Atomics.add(counters, FINISHED, 1) === tasks - 1) Atomics.notify(counters, FINISHED);
  }
}

/** Blocks until the other threads have finished the tasks that they took. */
export function awaitEnd({ counters, tasks, kernel }: Job): void {
  for (let done = Atomics.load(counters, FINISHED); done < tasks; done = Atomics.load(counters, FINISHED)) {
    Atomics.wait(counters, FINISHED, done);
  }
  if (Atomics.load(counters, FAILED)) throw new Error(`The kernel ${kernel} trapped.`);
}
