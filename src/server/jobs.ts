/** Runs a long task in a process of its own, so that the page stays quick and the task can be stopped at any moment. */
import { fork } from "node:child_process";
import { distPath } from "../core/dist.js";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import type { JobMessage, JobName, Jobs } from "./page-job.worker.js";

export function runJob<Name extends JobName>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress, onNotice, threads, seed }: RunOptions,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return new Promise((resolve, reject) => {
    const script = distPath("page-job.worker.js");
    const child = fork(script, { serialization: "advanced", execArgv: [], signal, killSignal: "SIGKILL" });
    child.on("message", (message: JobMessage) => {
      if ("progress" in message) onProgress?.(message.progress);
      else if ("notice" in message) onNotice?.(message.notice);
      else if ("result" in message) resolve(message.result as Awaited<ReturnType<Jobs[Name]>>);
      else reject(message.isExpected ? new ElakaError(message.fault) : new Error(message.fault));
    });
    child.on("error", reject);
    child.on("close", () => reject(new ElakaError("The work stopped before its end. Memory may have run out.")));
    child.send({ name, input, options: { threads, seed } });
  });
}
