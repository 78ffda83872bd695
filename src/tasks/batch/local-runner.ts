/** Does jobs on this machine, one on each thread. The main thread stays free to report and to hold a queue's locks. */
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { distPath } from "../../core/dist.js";
import type { Job, JobFailure, OnEnd, Runner } from "./jobs.js";

export class JobPool {
  private readonly pool: Piscina;

  constructor(readonly threads: number) {
    const filename = pathToFileURL(distPath("batch.worker.js")).href;
    // A thread that stays keeps its compiled kernels.
    this.pool = new Piscina({ filename, minThreads: 0, maxThreads: threads, idleTimeout: Infinity, execArgv: [] });
  }

  /** Resolves to why the job failed, or to nothing. A thread that runs out of memory fails only its own job. */
  perform(job: Job, folder: string): Promise<JobFailure | undefined> {
    return this.pool
      .run({ job, folder })
      .catch((error: Error) => ({ reason: `The job's thread stopped: ${error.message}`, isLocal: false }));
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

export class LocalRunner implements Runner {
  private readonly pool: JobPool;

  constructor(
    private readonly folder: string,
    threads: number,
  ) {
    this.pool = new JobPool(threads);
  }

  async run(jobs: readonly Job[], onEnd: OnEnd, signal?: AbortSignal): Promise<void> {
    const waiting = jobs.values();
    const work = async (): Promise<void> => {
      for (const job of waiting) {
        signal?.throwIfAborted();
        onEnd(job, (await this.pool.perform(job, this.folder))?.reason);
      }
    };
    await Promise.all(Array.from({ length: this.pool.threads }, work));
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
