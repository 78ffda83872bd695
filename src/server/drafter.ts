/** The process that makes the page's drafts. It stays between them, with the project and its translators in memory. */
import type { Progress, RunOptions } from "../core/run.js";
import { type JobInput, JobProcess, type JobResult } from "./jobs.js";

/** After this long without a request, the process gives its memory back. */
const IDLE_MS = 10 * 60_000;
/** A draft that nobody waits for any more is stopped if it takes longer than starting again would. */
const RESTART_MS = 1500;

type DraftJob = "draft" | "draftSources";

export class Drafter {
  /** Of the job in hand. */
  progress: Progress | undefined;
  private process: JobProcess | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: RunOptions) {}

  /** Jobs take turns. One whose `request` has been dropped by then, as when the user types on, is passed over. */
  run<Name extends DraftJob>(name: Name, input: JobInput<Name>, request: AbortSignal): Promise<JobResult<Name>> {
    const result = this.queue.then(() => this.runNow(name, input, request));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async runNow<Name extends DraftJob>(
    name: Name,
    input: JobInput<Name>,
    request: AbortSignal,
  ): Promise<JobResult<Name>> {
    request.throwIfAborted();
    clearTimeout(this.idleTimer);
    const process = this.process?.isRunning ? this.process : new JobProcess(this.options.signal);
    this.process = process;
    let stepBegan = 0;
    const onProgress = (progress: Progress): void => {
      if (progress.step !== this.progress?.step) stepBegan = Date.now();
      this.progress = progress;
      // Learning goes on, since the next draft needs it too.
      if (request.aborted && progress.step === "Translating" && Date.now() - stepBegan > RESTART_MS) process.stop();
    };
    try {
      return await process.run(name, input, { ...this.options, onProgress });
    } finally {
      this.progress = undefined;
      this.idleTimer = setTimeout(() => process.release(), IDLE_MS).unref();
    }
  }
}
