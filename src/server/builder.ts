/** The build that the page started: one at a time, with its progress kept for whichever tab asks. */
import { ElakaError } from "../core/errors.js";
import type { Progress, RunOptions } from "../core/run.js";
import { runJob } from "./jobs.js";
import type { Jobs } from "./page-job.worker.js";

export interface BuildState {
  state: "running" | "done" | "failed" | "cancelled";
  progress?: Progress;
  notices: string[];
  error?: string;
}

export class Builder {
  latest: BuildState | undefined;
  private canceller = new AbortController();

  constructor(private readonly options: RunOptions) {}

  start(input: Parameters<Jobs["build"]>[0]): void {
    if (this.latest?.state === "running") throw new ElakaError("A build is already running.");
    const build: BuildState = { state: "running", notices: [] };
    this.latest = build;
    this.canceller = new AbortController();
    const { signal } = this.canceller;
    runJob("build", input, {
      ...this.options,
      signal,
      onProgress: (progress) => Object.assign(build, { progress }),
      onNotice: (notice) => build.notices.push(notice),
    }).then(
      () => Object.assign(build, { state: "done" }),
      ({ message }: Error) =>
        Object.assign(build, signal.aborted ? { state: "cancelled" } : { state: "failed", error: message }),
    );
  }

  /** A build is stored in one transaction, so stopping it leaves the one before. */
  cancel(): void {
    this.canceller.abort();
  }
}
