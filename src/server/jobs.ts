/** Runs long tasks in a process of their own, so that the page stays quick and a task can be stopped at any moment. */
import { type ChildProcess, fork } from "node:child_process";
import { distPath } from "../core/dist.js";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import type { JobMessage, JobName, Jobs } from "./page-job.worker.js";

export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

/** A process that takes one job at a time, until it is stopped or `signal` aborts. */
export class JobProcess {
  isRunning = true;
  private readonly child: ChildProcess;
  private listener: { onMessage(message: JobMessage): void; onEnd(error: Error): void } | undefined;

  constructor(signal?: AbortSignal) {
    const script = distPath("page-job.worker.js");
    const end = (error: Error): void => {
      this.isRunning = false;
      this.listener?.onEnd(error);
    };
    this.child = fork(script, { serialization: "advanced", execArgv: [], signal, killSignal: "SIGKILL" })
      .on("message", (message: JobMessage) => this.listener?.onMessage(message))
      .on("error", end)
      .on("close", () => end(new ElakaError("The work stopped before its end. Memory may have run out.")));
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    { onProgress, onNotice, threads, seed }: RunOptions,
  ): Promise<JobResult<Name>> {
    return new Promise((resolve, reject) => {
      const onMessage = (message: JobMessage): void => {
        if ("progress" in message) onProgress?.(message.progress);
        else if ("notice" in message) onNotice?.(message.notice);
        else if ("result" in message) resolve(message.result as JobResult<Name>);
        else reject(message.isExpected ? new ElakaError(message.fault) : new Error(message.fault));
      };
      this.listener = { onMessage, onEnd: reject };
      this.child.send({ name, input, options: { threads, seed } });
    });
  }

  stop(): void {
    this.isRunning = false;
    this.child.kill("SIGKILL");
  }

  /** Lets the process end by itself, which it does when it has no job. */
  release(): void {
    this.isRunning = false;
    if (this.child.connected) this.child.disconnect();
  }
}

export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options: RunOptions,
): Promise<JobResult<Name>> {
  const process = new JobProcess(options.signal);
  return process.run(name, input, options).finally(() => process.release());
}
