/** The build that the page started: one at a time, with its progress kept for whichever tab asks. */
import { ElakaError } from "../core/errors.js";
import type { Progress, RunOptions } from "../core/run.js";
import { runJob } from "./jobs.js";
import type { Jobs } from "./page-job.worker.js";

export interface BuildState {
  state: "running" | "done" | "doubted" | "failed" | "cancelled";
  progress?: Progress;
  notices: string[];
  error?: string;
  /** What looks wrong with a doubted build, which has changed nothing. */
  doubts?: readonly string[];
}

type BuildInput = Parameters<Jobs["build"]>[0];

export class Builder {
  latest: BuildState | undefined;
  private input: BuildInput | undefined;
  private canceller = new AbortController();

  constructor(private readonly options: RunOptions) {}

  start(input: BuildInput): void {
    if (this.latest?.state === "running") throw new ElakaError("A build is already running.");
    const build: BuildState = { state: "running", notices: [] };
    this.latest = build;
    this.input = input;
    this.canceller = new AbortController();
    const { signal } = this.canceller;
    runJob("build", input, {
      ...this.options,
      signal,
      onProgress: (progress) => Object.assign(build, { progress }),
      onNotice: (notice) => build.notices.push(notice),
    }).then(
      (doubts) => Object.assign(build, doubts.length ? { state: "doubted", doubts } : { state: "done" }),
      ({ message }: Error) =>
        Object.assign(build, signal.aborted ? { state: "cancelled" } : { state: "failed", error: message }),
    );
  }

  /** Goes ahead with the very build that was doubted, whatever the form holds by now. */
  insist(): void {
    if (this.latest?.state !== "doubted" || !this.input) throw new ElakaError("No build is waiting for an answer.");
    this.start({ ...this.input, force: true });
  }

  /** A build is stored in one transaction, so stopping it leaves the one before. */
  cancel(): void {
    if (this.latest?.state === "doubted") this.latest = { state: "cancelled", notices: [] };
    this.canceller.abort();
  }
}
