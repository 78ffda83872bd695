/** Runs one function of plain data in a thread of its own, while the calling thread does other work. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { distPath } from "../core/dist.js";

/**
 * Starts `script`, a `*.worker.ts` that answers its `workerData` with one message, and calls `meanwhile`.
 * If that fails or `signal` is aborted, the thread ends too.
 */
export async function besideThread<Answer, Result>(
  script: string,
  workerData: unknown,
  meanwhile: () => Result,
  signal?: AbortSignal,
): Promise<[Answer, Result]> {
  const worker = new Worker(distPath(script), { workerData, execArgv: [] });
  try {
    const result = meanwhile();
    const [answer] = await once(worker, "message", { signal });
    return [answer, result];
  } finally {
    await worker.terminate();
  }
}
