/** Takes a run through its stages, doing only the jobs that have no receipt, and keeps count. */
import { type RunOptions, report } from "../../core/run.js";
import type { RunFolder } from "./folder.js";
import type { Job, OnEnd, Receipt, Runner } from "./jobs.js";

export interface Failure {
  /** The text, or the pair as `SOURCE with TARGET`. */
  name: string;
  kind: Job["kind"];
  reason: string;
}

function nameOf(job: Job): string {
  if (job.kind === "pair") return `${job.source.name} with ${job.target.name}`;
  return job.kind === "projection" ? job.target.name : job.name;
}

export class Stages {
  readonly failures: Failure[] = [];
  /** How many jobs of each kind this run has done itself. */
  readonly performed = { text: 0, vectors: 0, pair: 0, projection: 0 };

  constructor(
    private readonly folder: RunFolder,
    private readonly options: RunOptions,
  ) {}

  fail(job: Job, reason: string): void {
    this.failures.push({ name: nameOf(job), kind: job.kind, reason });
  }

  /** The receipts of the jobs that succeeded, now or earlier, in the jobs' order. */
  async run<Kind extends Job>(step: string, jobs: readonly Kind[], runner: Runner): Promise<Map<Kind, Receipt>> {
    const { folder, options } = this;
    const earlier = jobs.map((job) => folder.receiptOf(job));
    const missing = jobs.filter((_, place) => !earlier[place]);
    const reasons = new Map<Job, string | undefined>();
    const show = (): void =>
      report(options, step, reasons.size / missing.length, `${reasons.size} of ${missing.length}`);
    if (missing.length) {
      show();
      const onEnd: OnEnd = (job, reason) => {
        reasons.set(job, reason);
        show();
      };
      await runner.run(missing, onEnd, options.signal);
    }
    const receipts = new Map<Kind, Receipt>();
    for (const [place, job] of jobs.entries()) {
      const receipt = earlier[place] ?? folder.receiptOf(job);
      if (receipt) receipts.set(job, receipt);
      else this.fail(job, reasons.get(job) ?? "A worker did this job, but its result is not in this folder.");
      if (!receipt || earlier[place]) continue;
      this.performed[job.kind]++;
      for (const notice of receipt.notices ?? []) options.onNotice?.(notice);
    }
    return receipts;
  }
}
