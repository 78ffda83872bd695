/** What each thread of a pool does: one job at a time. */
import { ElakaError, explained } from "../../core/errors.js";
import { RunFolder } from "./folder.js";
import type { Job } from "./jobs.js";
import { performPair } from "./pair-job.js";

async function perform(job: Job, folder: RunFolder): Promise<void> {
  if (folder.receiptOf(job)) return;
  folder.clear(job);
  if (job.kind === "pair") return performPair(job, folder);
  if (job.kind === "text") return (await import("./text-job.js")).performText(job, folder);
  const { performProjection, performVectors } = await import("./vector-jobs.js");
  return job.kind === "vectors" ? performVectors(job, folder) : performProjection(job, folder);
}

/** Resolves to why the job failed, or to nothing. */
export default async function attempt({ job, folder }: { job: Job; folder: string }): Promise<string | undefined> {
  try {
    await perform(job, new RunFolder(folder));
    return undefined;
  } catch (thrown) {
    const error = explained(thrown);
    return error instanceof ElakaError ? error.message : `Elaka failed unexpectedly: ${error}`;
  }
}
